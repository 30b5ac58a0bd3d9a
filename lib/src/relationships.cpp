#include <wayfield/relationships.hpp>

#include <wayfield/detail/message.hpp>

namespace wayfield {
namespace {

constexpr std::string_view letter_names = " WSENLR";

template <Tiling tiling, Relationship relationship>
std::span<const Coordinate> offset_row(Letter letter) {
    return detail::offset_table<tiling, relationship>[detail::letter_row(letter)];
}

template <Tiling tiling, std::size_t... relationship>
constexpr auto offset_row_readers(std::index_sequence<relationship...> /*all*/) {
    return std::array{&offset_row<tiling, static_cast<Relationship>(relationship)>...};
}

}  // namespace

std::span<const Coordinate> detail::offsets_of(Tiling tiling, Relationship relationship, Letter letter) {
    constexpr std::make_index_sequence<detail::relationship_names.size()> all;
    static constexpr std::array readers{offset_row_readers<Tiling::square>(all),
                                        offset_row_readers<Tiling::hex>(all),
                                        offset_row_readers<Tiling::triangle>(all)};
    return readers[static_cast<std::size_t>(tiling)][static_cast<std::size_t>(relationship)](letter);
}

std::string to_string(Tiling tiling) {
    constexpr std::array names{"square", "hex", "triangle"};
    return names.at(static_cast<std::size_t>(tiling));
}

std::string to_string(PartKind kind) {
    constexpr std::array names{"face", "edge", "vertex"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string to_string(Letter letter) {
    return std::string{letter_names.substr(static_cast<std::size_t>(letter), letter == Letter::none ? 0 : 1)};
}

std::string to_string(Coordinate part) {
    return detail::concat(part.u, ',', part.v, part.letter == Letter::none ? "" : ",", part.letter);
}

void detail::require_part(Tiling tiling, PartKind kind, Coordinate part) {
    const std::span<const Letter> letters = letters_of(tiling, kind);
    if (std::ranges::count(letters, part.letter) == 0) {
        std::string forms;
        for (const Letter letter : letters)
            forms += concat(forms.empty() ? "" : " or ", "U,V", letter == Letter::none ? "" : ",", letter);
        fail(part, " is no ", tiling, ' ', kind, "; write ", forms);
    }
    if (std::min(part.u, part.v) < -2 * max_coordinate || std::max(part.u, part.v) > 2 * max_coordinate) {
        fail(part, " passes the limit of ", max_coordinate, " on coordinates");
    }
}

std::vector<Coordinate> related(Tiling tiling, Relationship relationship, Coordinate part) {
    detail::require_part(tiling, detail::source_kind(relationship), part);
    std::vector<Coordinate> parts;
    for (const Coordinate offset : detail::offsets_of(tiling, relationship, part.letter)) {
        parts.push_back({part.u + offset.u, part.v + offset.v, offset.letter});
    }
    return parts;
}

}  // namespace wayfield
