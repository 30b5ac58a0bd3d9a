#include "saved/packing.hpp"

#include <bit>
#include <unordered_map>

namespace wayfield::io {
namespace {

constexpr std::size_t most_remembered = 16'383;  // Their places take two bytes at most.
/// A longer text is spelt out each time, or a small file could ask for any amount of memory.
constexpr std::size_t longest_remembered = 64;

bool is_remembered(std::uint64_t /*bits*/, std::size_t known) {
    return known < most_remembered;
}
bool is_remembered(std::string_view text, std::size_t known) {
    return known < most_remembered && text.size() <= longest_remembered;
}

/// Each item is the place, from 1, of a remembered one; or 0 and then the item.
template <class List, class KeyOf, class Spell>
void pack_column(Packer& out, const List& items, const KeyOf& key_of, const Spell& spell) {
    using Key = decltype(key_of(items[0]));
    std::unordered_map<Key, std::size_t> places;
    auto last = places.cend();
    out.list(items, [&](const auto& item) {
        const Key key = key_of(item);
        if (last == places.cend() || last->first != key) last = places.find(key);
        if (last != places.cend()) return out.whole(last->second);
        out.whole(0);
        spell(item);
        if (is_remembered(key, places.size())) last = places.emplace(key, places.size() + 1).first;
    });
}

template <class List, class KeyOf, class Read>
List unpack_column(Unpacker& in, const KeyOf& key_of, const Read& read) {
    List items(in.count());
    List known;
    for (auto& item : items) {
        const std::uint32_t place = in.below(known.size() + 1, "repeated item");
        item = place == 0 ? read() : known[place - 1];
        if (place == 0 && is_remembered(key_of(item), known.size())) known.push_back(item);
    }
    return items;
}

constexpr auto bits_of_number = [](double value) { return std::bit_cast<std::uint64_t>(value); };
constexpr auto view_of_text = [](const std::string& text) { return std::string_view{text}; };

}  // namespace

void append_fixed(std::string& bytes, std::uint64_t value, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
}

std::uint64_t fixed_value(std::string_view bytes) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        value |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    return value;
}

void Packer::whole(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) bytes += static_cast<char>(value | 0x80U);
    bytes += static_cast<char>(value);
}

void Packer::number(double value) {
    append_fixed(bytes, bits_of_number(value), sizeof value);
}

void Packer::optional_number(std::optional<double> value) {
    flag(value.has_value());
    if (value) number(*value);
}

void Packer::text(std::string_view value) {
    whole(value.size());
    bytes += value;
}

void Packer::numbers(std::span<const double> values) {
    pack_column(*this, values, bits_of_number, [this](double value) { number(value); });
}

void Packer::texts(const Texts& values) {
    pack_column(*this, values, view_of_text, [this](const std::string& value) { text(value); });
}

std::string_view Unpacker::take(std::size_t size) {
    if (size > rest_.size()) detail::fail("its content ends too early");
    const std::string_view taken{rest_.data(), size};
    rest_.remove_prefix(size);
    return taken;
}

std::uint64_t Unpacker::whole() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 63; shift += 7) {
        const auto byte = static_cast<unsigned char>(take(1)[0]);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) return value;
    }
    detail::fail("a whole number is too large");
}

std::uint32_t Unpacker::below(std::uint64_t limit, const char* what) {
    const std::uint64_t value = whole();
    if (value >= limit) detail::fail("the ", what, ' ', value, " is out of range");
    return static_cast<std::uint32_t>(value);
}

std::size_t Unpacker::count() {
    const std::uint64_t value = whole();
    if (value > rest_.size()) detail::fail("it lists ", value, " items in ", rest_.size(), " bytes");
    return static_cast<std::size_t>(value);
}

double Unpacker::number() {
    return std::bit_cast<double>(fixed_value(take(sizeof(double))));
}

std::optional<double> Unpacker::optional_number() {
    return flag() ? std::optional{number()} : std::nullopt;
}

Numbers Unpacker::numbers() {
    return unpack_column<Numbers>(*this, bits_of_number, [this] { return number(); });
}

Texts Unpacker::texts() {
    return unpack_column<Texts>(*this, view_of_text, [this] { return text(); });
}

}  // namespace wayfield::io
