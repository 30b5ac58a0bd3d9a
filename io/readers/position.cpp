#include "readers/readers.hpp"
#include "terminal.hpp"

namespace wayfield {
namespace {

using detail::fail;

template <class Number>
std::optional<std::pair<Number, Number>> parse_pair(std::string_view text) {
    const auto pieces = io::split(text, ',');
    if (pieces.size() != 2) return std::nullopt;
    const auto first = detail::parse_number<Number>(io::trim(pieces[0]));
    const auto second = detail::parse_number<Number>(io::trim(pieces[1]));
    if (!first || !second) return std::nullopt;
    return std::pair{*first, *second};
}

FaceId face_under(const Map& map, std::string_view text, Point point) {
    if (const auto face = map.pick<FaceId>(point)) return *face;
    const Box box = map.bounds();
    fail("the point ", text, " is off the map, whose faces lie within x ", box.min.x, " to ", box.max.x,
         " and y ", box.min.y, " to ", box.max.y);
}

std::vector<FaceId> faces_of_terrain(const Map& map, std::string_view name) {
    const TerrainLayer& layer = map.terrain();
    std::vector<bool> is_named;
    for (const TerrainId terrain : layer.terrains()) {
        const Terrain described = layer.describe(terrain);
        is_named.push_back(described.name == name || std::ranges::count(described.aliases, name) != 0);
    }
    std::vector<FaceId> faces;
    std::ranges::copy_if(map.faces(), std::back_inserter(faces),
                         [&](FaceId face) { return is_named[layer.of(face).index()]; });
    if (faces.empty()) fail("the map has no terrain ", io::in_quotes(name));
    return faces;
}

[[noreturn]] void fail_no_position(const Map& map, std::string_view text) {
    std::vector<std::string> names;
    for (const auto& place : map.places()) names.push_back(place.first);
    fail(io::in_quotes(text), " is not a position; write ",
         map.is_lattice() ? "COL,ROW in whole numbers" : "a face's number",
         ", @X,Y in world units, or terrain:NAME",
         names.empty() ? "" : ", or one of the map's names: " + io::listed(names));
}

}  // namespace

std::optional<Point> parse_point(std::string_view text) {
    const auto pair = text.starts_with('@') ? parse_pair<double>(text.substr(1)) : std::nullopt;
    return pair ? std::optional{Point{pair->first, pair->second}} : std::nullopt;
}

std::vector<FaceId> parse_positions(const Map& map, std::string_view text) {
    text = io::trim(text);
    if (const auto point = parse_point(text)) return {face_under(map, text, *point)};
    if (const auto at = parse_pair<int>(text); at && map.is_lattice())
        return {map.face(at->first, at->second)};
    if (const auto number = detail::parse_number<std::uint32_t>(text); number && !map.is_lattice())
        return {map.checked(FaceId{*number})};
    if (const auto place = map.places().find(std::string{text}); place != map.places().end())
        return place->second;
    constexpr std::string_view by_terrain = "terrain:";
    if (text.starts_with(by_terrain)) return faces_of_terrain(map, text.substr(by_terrain.size()));
    fail_no_position(map, text);
}

FaceId parse_position(const Map& map, std::string_view text) {
    const std::vector<FaceId> faces = parse_positions(map, text);
    if (faces.size() == 1) return faces.front();
    fail(io::in_quotes(text), " names ", faces.size(), " faces, such as ", map.label(faces[0]), " and ",
         map.label(faces[1]), ", but one is needed");
}

Coordinate parse_coordinate(std::string_view text) {
    for (const Letter letter :
         {Letter::none, Letter::W, Letter::S, Letter::E, Letter::N, Letter::L, Letter::R}) {
        const std::string ending = letter == Letter::none ? "" : ',' + io::lowercase(to_string(letter));
        if (!io::lowercase(text).ends_with(ending)) continue;
        if (const auto uv = parse_pair<int>(text.substr(0, text.size() - ending.size())))
            return {uv->first, uv->second, letter};
    }
    fail(io::in_quotes(text), " is not a coordinate; write U,V or U,V,LETTER");
}

}  // namespace wayfield
