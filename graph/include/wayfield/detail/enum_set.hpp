// A set of an enumeration's values, which must lie below 32, in one word.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace wayfield::detail {

template <class Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> members) {
        for (const Enum member : members) add(member);
    }

    /// With the values that have no name yet.
    static constexpr EnumSet all() { return EnumSet{}.with_bits(~std::uint32_t{0}); }

    constexpr void add(Enum member, bool is_present = true) { bits_ |= is_present ? bit(member) : 0; }
    constexpr void remove(Enum member, bool is_absent = true) { bits_ &= ~(is_absent ? bit(member) : 0); }

    [[nodiscard]] constexpr bool has(Enum member) const { return (bits_ & bit(member)) != 0; }
    [[nodiscard]] constexpr bool covers(EnumSet other) const { return (other.bits_ & ~bits_) == 0; }

    friend constexpr EnumSet operator|(EnumSet a, EnumSet b) { return a.with_bits(a.bits_ | b.bits_); }
    friend constexpr EnumSet operator&(EnumSet a, EnumSet b) { return a.with_bits(a.bits_ & b.bits_); }
    friend constexpr EnumSet operator~(EnumSet a) { return a.with_bits(~a.bits_); }
    friend constexpr bool operator==(EnumSet, EnumSet) = default;

private:
    static constexpr std::uint32_t bit(Enum member) {
        return std::uint32_t{1} << static_cast<unsigned>(member);
    }
    constexpr EnumSet with_bits(std::uint32_t bits) {
        bits_ = bits;
        return *this;
    }

    std::uint32_t bits_ = 0;
};

}  // namespace wayfield::detail
