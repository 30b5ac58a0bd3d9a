#include <wayfield/detail/keep_each_once.hpp>
#include <wayfield/face_graph.hpp>

#include "readers/floors.hpp"
#include "readers/readers.hpp"
#include "readers/world_point.hpp"
#include "terminal.hpp"

namespace wayfield {
namespace {

using detail::fail;
using io::parse_pair;

std::optional<Coordinate> coordinate_in(std::string_view text) {
    for (const Letter letter :
         {Letter::none, Letter::W, Letter::S, Letter::E, Letter::N, Letter::L, Letter::R}) {
        const std::string ending = letter == Letter::none ? "" : ',' + io::lowercase(to_string(letter));
        if (!io::lowercase(text).ends_with(ending)) continue;
        if (const auto uv = parse_pair<int>(text.substr(0, text.size() - ending.size())))
            return Coordinate{uv->first, uv->second, letter};
    }
    return std::nullopt;
}

/// Of a stack's tiles that show, only the topmost is the terrain, unless a lower one says something of its
/// price.
bool answers_to(const Terrain& terrain, std::string_view name) {
    if (terrain.name == name || std::ranges::count(terrain.aliases, name) != 0) return true;
    bool is_covered = false;
    for (const auto& piece : terrain.stack) {
        const bool shows = piece->role == Piece::Role::ground;
        const bool counts = !shows || !is_covered || piece->price || !piece->hints.empty();
        if (counts && std::ranges::count(piece->aliases, name) != 0) return true;
        is_covered = is_covered || shows;
    }
    return false;
}

std::vector<FaceId> faces_of_terrain(const Map& map, std::string_view name) {
    const TerrainLayer& layer = map.terrain();
    std::vector<bool> is_named;
    for (const TerrainId terrain : layer.terrains())
        is_named.push_back(answers_to(layer.describe(terrain), name));
    std::vector<FaceId> faces;
    std::ranges::copy_if(map.faces(), std::back_inserter(faces),
                         [&](FaceId face) { return is_named[layer.of(face).index()]; });
    if (faces.empty()) fail("the map has no terrain ", io::in_quotes(name));
    return faces;
}

std::string place_names(const Map& map) {
    std::vector<std::string> names;
    for (const auto& place : map.places()) names.push_back(place.first);
    return io::listed(names);
}

/// A place that is no object has no more area than its faces.
std::vector<FaceId> faces_of_area(const Map& map, const std::string& name) {
    for (const Places* const places : {&map.objects().areas, &map.places()}) {
        if (const auto found = places->find(name); found != places->end()) return found->second;
    }
    fail("the map has no object ", io::in_quotes(name), "; its names are ", place_names(map));
}

FaceId numbered_face(const Map& map, std::string_view text, std::uint32_t number) {
    const auto named = map.places().find(std::string{text});
    if (named != map.places().end() && named->second != std::vector{FaceId{number}}) {
        fail(io::in_quotes(text), " is one face's number, and the name of face ",
             map.label(named->second.front()), "; write face:", text, " or name:", text);
    }
    return map.checked(FaceId{number});
}

[[noreturn]] void fail_no_position(const Map& map, std::string_view text) {
    fail(io::in_quotes(text), " is not a position; write ",
         map.floor_count() > 1 ? "COL,ROW,FLOOR in whole numbers"
         : map.is_lattice()    ? "COL,ROW in whole numbers"
                               : "a face's number",
         ", @X,Y in world units, or terrain:NAME",
         map.places().empty() ? "" : ", or one of the map's names: " + place_names(map));
}

/// A vertex by its number or its coordinates, or the corners of the faces that a name stands for.
std::vector<FaceId> vertices_named(const Map& dual_map, std::string_view text) {
    const Map original = dual_map.dual();
    if (const auto coordinate = original.is_lattice() ? coordinate_in(text) : std::nullopt) {
        if (const auto vertex = original.find<VertexId>(*coordinate)) return {dual(*vertex)};
        fail("the map has no vertex ", *coordinate);
    }
    if (const auto number = original.is_lattice() ? std::nullopt : detail::parse_number<std::uint32_t>(text))
        return {dual(original.checked(VertexId{*number}))};
    const std::string name{text};
    const auto has_prefix = [&](std::string_view prefix) { return name.starts_with(prefix); };
    if (!original.places().contains(name) && !original.objects().strays.contains(name) &&
        std::ranges::none_of(std::array{"terrain:", "area:", "name:", "face:"}, has_prefix)) {
        fail(io::in_quotes(text), " is not a vertex; write ",
             original.is_lattice() ? "U,V or U,V,LETTER" : "its number", ", or @X,Y in world units");
    }
    std::vector<FaceId> corners;
    for (const FaceId face : parse_positions(original, text)) {
        for (const VertexId corner : original.corners(face)) corners.push_back(dual(corner));
    }
    detail::keep_each_once(corners);
    return corners;
}

/// Whether the text names some of a dual's own places or terrains.
bool names_own_faces(const Map& map, std::string_view text) {
    constexpr std::string_view terrain = "terrain:";
    const TerrainLayer& layer = map.terrain();
    const bool is_bare = layer.terrains().size() == 1 && layer.has_name(".");
    if (text.starts_with(terrain))
        return !is_bare && (layer.is_numeric() || layer.has_name(std::string{text.substr(terrain.size())}));
    return !coordinate_in(text) && map.places().contains(std::string{text});
}

}  // namespace

std::vector<FaceId> parse_positions(const Map& map, std::string_view text) {
    text = io::trim(text);
    if (const auto face = io::parse_on_floor(map, text)) return {*face};
    if (const auto point = io::parse_world_point(map, text)) return {io::face_under(map, *point)};
    if (map.is_dual() && !names_own_faces(map, text)) return vertices_named(map, text);
    if (const auto at = parse_pair<int>(text); at && map.is_lattice())
        return {map.face(at->first, at->second)};
    const std::string name{text};
    const auto number = map.is_lattice() ? std::nullopt : detail::parse_number<std::uint32_t>(text);
    if (number && (*number < map.face_count() || !map.places().contains(name)))
        return {numbered_face(map, text, *number)};
    if (const auto place = map.places().find(name); place != map.places().end()) return place->second;
    if (const auto stray = map.objects().strays.find(name); stray != map.objects().strays.end())
        fail("an object of ", io::in_quotes(name), " lies off the map, at @", stray->second.x, ',',
             stray->second.y);

    const std::size_t colon = name.find(':');
    const std::string kind = name.substr(0, colon + 1);
    const std::string rest = name.substr(colon + 1);
    if (kind == "terrain:") return faces_of_terrain(map, rest);
    if (kind == "area:") return faces_of_area(map, rest);
    if (kind == "name:" && map.places().contains(rest)) return map.places().at(rest);
    if (const auto face = detail::parse_number<std::uint32_t>(rest);
        kind == "face:" && face && !map.is_lattice())
        return {map.checked(FaceId{*face})};
    fail_no_position(map, text);
}

std::vector<FaceId> parse_sources(const FaceGraph& graph, std::string_view text) {
    std::vector<FaceId> faces = parse_positions(graph.map(), text);
    const auto is_blocked = [&](FaceId face) { return !graph.is_open(face); };
    if (io::trim(text).starts_with("area:") && !std::ranges::all_of(faces, is_blocked))
        std::erase_if(faces, is_blocked);
    return faces;
}

FaceId parse_position(const Map& map, std::string_view text) {
    const std::vector<FaceId> faces = parse_positions(map, text);
    if (faces.size() == 1) return faces.front();
    fail(io::in_quotes(text), " names ", faces.size(), map.is_dual() ? " vertices" : " faces", ", such as ",
         map.label(faces[0]), " and ", map.label(faces[1]), ", but one is needed");
}

Coordinate parse_coordinate(std::string_view text) {
    if (const auto coordinate = coordinate_in(text)) return *coordinate;
    fail(io::in_quotes(text), " is not a coordinate; write U,V or U,V,LETTER");
}

}  // namespace wayfield
