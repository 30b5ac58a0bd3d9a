// Makes one map of several, each a floor. Their faces keep their order, floor after floor.
#include <cmath>

#include <wayfield/layout.hpp>
#include <wayfield/map.hpp>

namespace wayfield {
namespace {

std::optional<CoordinateSystem> system_of(const Map& map) {
    return map.coordinate_system() != nullptr ? std::optional{*map.coordinate_system()} : std::nullopt;
}

void require_stackable(const Map& map, const Map& ground, std::size_t floor) {
    const auto require = [&](bool holds, const auto&... fault) {
        if (!holds) detail::fail("floor ", floor, fault...);
    };
    require(map.has_rows(), " is no grid; polygons may overlap by themselves, and a dual cannot be a floor");
    require(map.floor_count() == 1, " has several floors itself");
    const Grid& grid = map.grid();
    const Grid& first = ground.grid();
    require(grid.kind == first.kind, " is a ", grid.kind, " grid, but floor 0 is ", first.kind);
    require(grid.wrap == first.wrap, " wraps in another way than floor 0");
    require(!grid.wraps_x() || (grid.columns == first.columns && grid.origin.col == first.origin.col),
            " has other columns than floor 0, so they cannot both wrap");
    require(map.layout().transform().matrix() == ground.layout().transform().matrix() &&
                map.step_length() == ground.step_length() && system_of(map) == system_of(ground),
            " has faces of another size than floor 0, or lies elsewhere in the world");
    require(map.step_cost() == ground.step_cost(), " has another step cost than floor 0");
}

/// Open ground with the faces of each floor, within the least grid that holds them all.
Map shape_of_floors(const std::vector<Map>& floors) {
    Grid plan = floors.front().grid();
    Position end = plan.origin;
    std::size_t faces = 0;
    for (const Map& floor : floors) {
        const auto& [kind, columns, rows, origin, wrap] = floor.grid();
        plan.origin = {std::min(plan.origin.col, origin.col), std::min(plan.origin.row, origin.row)};
        end = {std::max(end.col, origin.col + columns), std::max(end.row, origin.row + rows)};
        faces += floor.face_count();
    }
    plan.columns = end.col - plan.origin.col;
    plan.rows = end.row - plan.origin.row;
    Map whole{plan, static_cast<int>(floors.size())};
    if (whole.face_count() == faces) return whole;
    return whole.masked([&](Position on_sheet) {
        const auto [col, row, floor] = whole.floors().location(on_sheet);
        return floors[static_cast<std::size_t>(floor)].find_face({col, row}).has_value();
    });
}

/// Lists each different terrain once. Equal pieces of different floors become one.
class TerrainUnion {
public:
    std::uint32_t place_of(Terrain terrain) {
        for (auto& piece : terrain.stack) piece = pieces_.try_emplace(*piece, piece).first->second;
        const auto& [name, price, aliases, price_is_guess, stack] = terrain;
        const auto [entry, is_new] = places_.try_emplace({name, price, aliases, price_is_guess, stack},
                                                         static_cast<std::uint32_t>(terrains.size()));
        if (is_new) terrains.push_back(terrain);
        return entry->second;
    }

    std::vector<Terrain> terrains;

private:
    using Key = std::tuple<std::string, std::optional<double>, std::vector<std::string>, bool, Stack>;

    std::map<Piece, std::shared_ptr<const Piece>> pieces_;
    std::map<Key, std::uint32_t> places_;
};

TerrainLayer terrain_of_floors(const std::vector<Map>& floors) {
    const bool asks_for_rules =
        std::ranges::any_of(floors, [](const Map& floor) { return floor.terrain().asks_for_rules(); });
    TerrainUnion named;
    Numbers numbers;                    // Of the numeric faces.
    std::vector<std::uint32_t> places;  // By face: among the named terrains, or `numeric`.
    constexpr std::uint32_t numeric = std::numeric_limits<std::uint32_t>::max();
    for (const Map& floor : floors) {
        const TerrainLayer& layer = floor.terrain();
        std::vector<std::uint32_t> place_of;
        for (const TerrainId id : layer.terrains()) {
            // A price of 0 that was stated must not come to wait for a rule.
            const bool stays_numeric = layer.is_numeric(id) && (layer.asks_for_rules() == asks_for_rules ||
                                                                layer.numbers()[id.index()] > 0);
            place_of.push_back(stays_numeric ? numeric : named.place_of(layer.describe(id)));
        }
        for (const FaceId face : floor.faces()) {
            if (places.emplace_back(place_of[layer.of(face).index()]) == numeric)
                numbers.push_back(layer.numbers()[layer.of(face).index()]);
        }
    }
    TerrainLayer by_number =
        asks_for_rules ? TerrainLayer::from_numbers(numbers) : TerrainLayer::from_prices(numbers);
    if (named.terrains.empty()) return by_number;
    const std::span<const double> listed = by_number.numbers();
    for (std::uint32_t next = 0; std::uint32_t & place : places)
        place = place == numeric ? by_number.of(FaceId{next++}).index()
                                 : place + static_cast<std::uint32_t>(listed.size());
    return TerrainLayer::from_parts({listed.begin(), listed.end()}, asks_for_rules, std::move(named.terrains),
                                    std::move(places));
}

/// Parts on a floor that lacks these values get none.
Values values_of_floors(const std::vector<Map>& floors, const Map& stack, PartKind kind,
                        const std::string& name, const Values& sample) {
    const auto gather = [&]<class List>(List all) -> Values {
        for (int floor = 0; const Map& map : floors) {
            const Values* const values = map.values(kind, name);
            if (values != nullptr && !std::holds_alternative<List>(*values))
                detail::fail("the ", kind, " values '", name,
                             "' are numbers on one floor, and texts on another");
            for (std::uint32_t part = 0; values != nullptr && part < map.count(kind); ++part) {
                const Coordinate at = map.lattice().coordinate(kind, part);
                all[stack.lattice().find_on_floor(kind, at, floor).value()] = std::get<List>(*values)[part];
            }
            ++floor;
        }
        return all;
    };
    return std::holds_alternative<Texts>(sample) ? gather(Texts(stack.count(kind)))
                                                 : gather(Numbers(stack.count(kind), std::nan("")));
}

Map with_values_of_floors(Map stack, const std::vector<Map>& floors) {
    for (const Map& floor : floors) {
        for (const PartKind kind : {PartKind::face, PartKind::edge, PartKind::vertex}) {
            for (const std::string& name : floor.value_names(kind)) {
                if (stack.values(kind, name) != nullptr) continue;
                stack = stack.with_values(
                    kind, name, values_of_floors(floors, stack, kind, name, *floor.values(kind, name)));
            }
        }
    }
    return stack;
}

/// What names faces, gathered floor by floor.
struct Furnishings {
    void add(const Map& floor) {
        add_places(floor.places(), places);
        add_places(floor.objects().areas, objects.areas);
        objects.strays.insert(floor.objects().strays.begin(), floor.objects().strays.end());
        for (detail::Fence fence : floor.objects().fences) {
            for (auto& [one, other] : fence.parted)
                std::tie(one, other) = std::pair{moved(one), moved(other)};
            objects.fences.push_back(std::move(fence));
        }
        for (Stairway way : floor.stairways()) {
            way.from = moved(way.from);
            way.to = moved(way.to);
            stairways.push_back(std::move(way));
        }
        for (const std::string& note : floor.notes()) {
            if (std::ranges::count(notes, note) == 0) notes.push_back(note);
        }
        first_face += static_cast<std::uint32_t>(floor.face_count());
    }

    void add_places(const Places& own, Places& all) const {
        for (const auto& [name, faces] : own) {
            std::vector<FaceId>& named = all[name];
            for (const FaceId face : faces) named.push_back(moved(face));
        }
    }
    [[nodiscard]] FaceId moved(FaceId face) const { return FaceId{first_face + face.index()}; }

    std::uint32_t first_face = 0;
    Places places;
    Objects objects;
    std::vector<Stairway> stairways;
    std::vector<std::string> notes;
};

}  // namespace

Map Map::from_floors(const std::vector<Map>& floors) {
    if (floors.empty()) detail::fail("a map needs a floor, but none is given");
    const Map& ground = floors.front();
    Furnishings all;
    for (std::size_t floor = 0; floor < floors.size(); ++floor) {
        require_stackable(floors[floor], ground, floor);
        all.add(floors[floor]);
    }
    // A name that stood for only some of its objects would let "reaches every" pass.
    for (const auto& [name, point] : all.objects.strays) {
        constexpr std::string_view area = "area:";
        name.starts_with(area) ? all.objects.areas.erase(name.substr(area.size())) : all.places.erase(name);
    }
    Map stack = with_values_of_floors(shape_of_floors(floors), floors)
                    .with_terrain(terrain_of_floors(floors))
                    .with_layout(ground.layout(), ground.step_length())
                    .with_step_cost(ground.step_cost())
                    .with_places(std::move(all.places))
                    .with_objects(std::move(all.objects))
                    .with_stairways(std::move(all.stairways))
                    .with_notes(std::move(all.notes));
    stack.system_ = ground.system_;
    return stack;
}

}  // namespace wayfield
