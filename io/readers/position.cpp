#include "readers/readers.hpp"

namespace wayfield {
namespace {

template <class Number>
std::optional<std::pair<Number, Number>> parse_pair(std::string_view text) {
    const auto pieces = io::split(text, ',');
    if (pieces.size() != 2) return std::nullopt;
    const auto first = detail::parse_number<Number>(io::trim(pieces[0]));
    const auto second = detail::parse_number<Number>(io::trim(pieces[1]));
    if (!first || !second) return std::nullopt;
    return std::pair{*first, *second};
}

}  // namespace

FaceId parse_position(const Map& map, std::string_view text) {
    text = io::trim(text);
    if (const auto point = text.starts_with('@') ? parse_pair<double>(text.substr(1)) : std::nullopt) {
        if (const auto face = map.face_at({point->first, point->second})) return *face;
        const Box box = map.bounds();
        detail::fail("the point ", text, " is off the map, which lies within x ", box.min.x, " to ",
                     box.max.x, " and y ", box.min.y, " to ", box.max.y);
    }
    if (const auto at = parse_pair<int>(text)) return map.face(at->first, at->second);
    detail::fail(io::in_quotes(text),
                 " is not a position; write COL,ROW in whole numbers, or @X,Y in world units");
}

}  // namespace wayfield
