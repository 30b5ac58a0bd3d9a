#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <limits>

#include <wayfield/relationship.hpp>

namespace wayfield {

/// A dense index from 0. Each `Tag` makes a distinct type, so an edge cannot be passed for a face.
template <class Tag>
class Id {
    static constexpr bool is_face = std::same_as<Tag, std::integral_constant<PartKind, PartKind::face>>;

public:
    /// An id that no map has.
    constexpr Id() = default;
    /// The id with this index, which `index()` gives back and `<<` prints.
    constexpr explicit Id(std::uint32_t index) : index_(index) {}

    [[nodiscard]] constexpr std::uint32_t index() const { return index_; }
    friend constexpr auto operator<=>(Id, Id) = default;

    /// A face is also Boost's vertex, so it indexes plain arrays. It turns into no other kind of number.
    constexpr operator std::ptrdiff_t() const
        requires is_face
    {
        return index_;
    }
    constexpr operator std::size_t() const
        requires is_face
    {
        return index_;
    }

    template <class Char, class Traits>
    friend std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out, Id id) {
        return out << id.index_;
    }
    friend constexpr std::size_t hash_value(Id id) { return id.index_; }

private:
    std::uint32_t index_ = (std::numeric_limits<std::uint32_t>::max)();
};

/// The id of a face, an edge or a vertex, for templates that take any of them.
template <PartKind kind>
using PartId = Id<std::integral_constant<PartKind, kind>>;

// The ids of a map's parts, and of the terrains of its `TerrainLayer`. Only a `FaceId` indexes arrays as it
// is.
using FaceId = PartId<PartKind::face>;
using EdgeId = PartId<PartKind::edge>;
using VertexId = PartId<PartKind::vertex>;
using TerrainId = Id<struct TerrainTag>;

namespace detail {

template <Relationship relationship>
using SourceId = PartId<source_kind(relationship)>;
template <Relationship relationship>
using TargetId = PartId<target_kind(relationship)>;

template <PartKind kind>
constexpr PartKind kind_of(PartId<kind> /*id*/) {
    return kind;
}

}  // namespace detail

/// The ids from 0 up to a count, as a range.
template <class IdType>
class IdRange {
public:
    class Iterator {
    public:
        using value_type = IdType;
        using difference_type = std::ptrdiff_t;

        constexpr Iterator() = default;
        constexpr explicit Iterator(std::uint32_t index) : index_(index) {}
        constexpr IdType operator*() const { return IdType{index_}; }
        constexpr Iterator& operator++() {
            ++index_;
            return *this;
        }
        constexpr Iterator operator++(int) { return Iterator{index_++}; }
        friend constexpr bool operator==(Iterator, Iterator) = default;

    private:
        std::uint32_t index_ = 0;
    };

    /// The count itself is left out.
    constexpr explicit IdRange(std::size_t count) : count_(static_cast<std::uint32_t>(count)) {}
    [[nodiscard]] constexpr Iterator begin() const { return Iterator{0}; }
    [[nodiscard]] constexpr Iterator end() const { return Iterator{count_}; }
    [[nodiscard]] constexpr std::size_t size() const { return count_; }

private:
    std::uint32_t count_;
};

}  // namespace wayfield

template <class Tag>
struct std::hash<wayfield::Id<Tag>> {
    std::size_t operator()(wayfield::Id<Tag> id) const noexcept { return id.index(); }
};
