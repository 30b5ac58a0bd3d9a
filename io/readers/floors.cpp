#include "readers/floors.hpp"

#include <wayfield/detail/keep_each_once.hpp>

#include "files/strings.hpp"

namespace wayfield::io {
namespace {

using SortedFaces = std::vector<FaceId>;

struct UsualMarks {
    const char* kind;
    std::string_view foot;
    std::string_view head;
};

constexpr std::array usual_marks{UsualMarks{"stairs", "<", ">"}, UsualMarks{"stairs", "stairs", "stairs"},
                                 UsualMarks{"ramp", "ramp", "ramp"}, UsualMarks{"lift", "lift", "lift"}};

bool bears_mark(const Terrain& terrain, std::string_view mark) {
    const auto is_mark = [&](const std::string& name) { return lowercase(name) == mark; };
    return is_mark(terrain.name) || std::ranges::any_of(terrain.aliases, is_mark) ||
           std::ranges::any_of(terrain.stack, [&](const auto& piece) {
               return std::ranges::any_of(piece->aliases, is_mark);
           });
}

/// By their terrain, or by an object.
SortedFaces marked_faces(const Map& map, std::string_view mark) {
    const TerrainLayer& layer = map.terrain();
    std::vector<bool> is_marked;
    for (const TerrainId id : layer.terrains())
        is_marked.push_back(!layer.is_numeric(id) && bears_mark(layer.named(id), mark));
    SortedFaces faces;
    if (std::ranges::count(is_marked, true) != 0) {
        std::ranges::copy_if(map.faces(), std::back_inserter(faces),
                             [&](FaceId face) { return is_marked[layer.of(face).index()]; });
    }
    for (const Places* const places : {&map.places(), &map.objects().areas}) {
        for (const auto& [name, named] : *places) {
            if (lowercase(name) == mark) faces.insert(faces.end(), named.begin(), named.end());
        }
    }
    detail::keep_each_once(faces);
    return faces;
}

void join_straight_up(const Map& map, const std::string& kind, const SortedFaces& feet,
                      const SortedFaces& heads, std::vector<Stairway>& stairways) {
    for (const FaceId foot : feet) {
        const auto [col, row, floor] = map.location(foot);
        const std::optional<FaceId> above = map.find_face({col, row, floor + 1});
        if (above && std::ranges::binary_search(heads, *above)) stairways.push_back({foot, *above, kind});
    }
}

/// Marked objects that share a name of their own, one to a floor, are joined wherever they lie.
void join_namesakes(const Map& map, const UsualMarks& marks, const SortedFaces& marked,
                    std::vector<Stairway>& stairways) {
    for (const auto& [name, named] : map.places()) {
        SortedFaces ends = named;
        detail::keep_each_once(ends);
        const bool are_marked = lowercase(name) != marks.foot && std::ranges::all_of(ends, [&](FaceId face) {
                                    return std::ranges::binary_search(marked, face);
                                });
        const auto floor_of = [&](FaceId face) { return map.floor(face); };
        if (!are_marked || std::ranges::adjacent_find(ends, {}, floor_of) != ends.end()) continue;
        for (std::size_t i = 1; i < ends.size(); ++i) stairways.push_back({ends[i - 1], ends[i], marks.kind});
    }
}

/// A terrain that is nothing but a mark can be walked on, unless a rule says otherwise.
TerrainLayer with_priced_marks(const TerrainLayer& layer, const Map& map) {
    std::vector<Terrain> named;
    bool is_changed = false;
    for (const TerrainId id : layer.terrains()) {
        if (layer.is_numeric(id)) continue;
        Terrain& terrain = named.emplace_back(layer.named(id));
        const auto is_own = [name = lowercase(terrain.name)](const UsualMarks& marks) {
            return name == marks.foot || name == marks.head;
        };
        if (terrain.price || terrain.stack.size() > 1 || std::ranges::none_of(usual_marks, is_own)) continue;
        terrain.price = 1;
        is_changed = true;
    }
    if (!is_changed) return layer;
    std::vector<std::uint32_t> faces;
    faces.reserve(map.face_count());
    for (const FaceId face : map.faces()) faces.push_back(layer.of(face).index());
    return TerrainLayer::from_parts({layer.numbers().begin(), layer.numbers().end()}, layer.asks_for_rules(),
                                    std::move(named), std::move(faces));
}

Map with_more_stairways(const Map& map, std::vector<Stairway> stairways) {
    stairways.insert(stairways.begin(), map.stairways().begin(), map.stairways().end());
    const auto all_of = [](const Stairway& way) {
        return std::tie(way.from, way.to, way.kind, way.cost, way.is_one_way);
    };
    std::ranges::sort(stairways, {}, all_of);
    stairways.erase(std::unique(stairways.begin(), stairways.end()), stairways.end());
    return map.with_stairways(std::move(stairways));
}

}  // namespace

MapFile stack_floors(std::vector<MapFile> floors) {
    if (floors.size() == 1) return std::move(floors.front());
    std::vector<Map> maps;
    maps.reserve(floors.size());
    for (const MapFile& floor : floors) maps.push_back(floor.map);
    MapFile all{Map::from_floors(maps), floors.front().format};
    for (const MapFile& floor : floors) {
        all.layers.insert(all.layers.end(), floor.layers.begin(), floor.layers.end());
        for (const std::string& note : floor.notes) {
            if (std::ranges::count(all.notes, note) == 0) all.notes.push_back(note);
        }
    }
    return all;
}

std::optional<FaceId> parse_on_floor(const Map& map, std::string_view text) {
    const bool is_point = text.starts_with('@');
    if (!map.has_rows() || (is_point && map.floor_count() == 1)) return std::nullopt;
    const std::string_view numbers = text.substr(is_point ? 1 : 0);
    if (is_point && parse_pair<double>(numbers))
        detail::fail("the point ", text, " needs a floor as its third number, since the map has ",
                     map.floor_count());
    const std::size_t comma = numbers.rfind(',');
    const std::optional<int> floor = detail::parse_number<int>(trim(numbers.substr(comma + 1)));
    if (comma == std::string_view::npos || !floor) return std::nullopt;
    if (!is_point) {
        const auto at = parse_pair<int>(numbers.substr(0, comma));
        return at ? std::optional{map.face(at->first, at->second, *floor)} : std::nullopt;
    }
    const auto point = parse_pair<double>(numbers.substr(0, comma));
    if (!point) return std::nullopt;
    if (const auto face = map.pick<FaceId>({point->first, point->second}, *floor)) return face;
    detail::fail("the point ", text, " is off the map: that floor has no face there");
}

void add_usual_stairways(MapFile& file) {
    const Map& map = file.map;
    std::vector<Stairway> stairways;
    SortedFaces marked;
    for (const UsualMarks& marks : usual_marks) {
        const SortedFaces feet = marked_faces(map, marks.foot);
        const SortedFaces heads = marks.head == marks.foot ? feet : marked_faces(map, marks.head);
        join_straight_up(map, marks.kind, feet, heads, stairways);
        if (marks.head == marks.foot) join_namesakes(map, marks, feet, stairways);
        for (const SortedFaces* const faces : {&feet, &heads})
            marked.insert(marked.end(), faces->begin(), faces->end());
    }
    std::set<FaceId> ends;
    for (const Stairway& way : stairways) ends.insert({way.from, way.to});
    detail::keep_each_once(marked);
    std::erase_if(marked, [&](FaceId face) { return ends.contains(face); });
    if (!marked.empty()) {
        file.notes.push_back(
            detail::concat("the stairway that is marked at ", map.label(marked.front()), " has no other end",
                           marked.size() > 1 ? detail::concat(", like ", marked.size() - 1, " more") : ""));
    }
    file.map =
        with_more_stairways(map.with_terrain(with_priced_marks(map.terrain(), map)), std::move(stairways));
}

void add_stairways(MapFile& file, const StairMarks& marks) {
    const Map& map = file.map;
    std::vector<Stairway> stairways;
    detail::blame("the stairways of the kind " + in_quotes(marks.kind), [&] {
        SortedFaces feet = parse_positions(map, marks.foot);
        SortedFaces heads = parse_positions(map, marks.head);
        detail::keep_each_once(feet);
        detail::keep_each_once(heads);
        if (feet.size() == 1 && heads.size() == 1)
            stairways.push_back({feet.front(), heads.front(), marks.kind});
        else if (map.floor_count() > 1)
            join_straight_up(map, marks.kind, feet, heads, stairways);
        if (stairways.empty())
            detail::fail("no face of ", in_quotes(marks.head), " lies straight above one of ",
                         in_quotes(marks.foot));
    });
    file.map = with_more_stairways(map, std::move(stairways));
}

}  // namespace wayfield::io
