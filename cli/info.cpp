#include "geo/georeference.hpp"
#include "map_arguments.hpp"

namespace wayfield::cli {
namespace {

struct InfoCommand : MapArguments {
    void declare_own(CLI::App& /*command*/) { shows_heights = true; }

    [[nodiscard]] ExitStatus run() const {
        const LoadedMap loaded = read();
        Json results = describe(loaded.file);
        try {
            const FaceGraph graph = compile(loaded);
            results["open_faces"] = graph.open_face_count();
            results["moves"] = graph.move_count();
            reporter.report(results, {graph});
        } catch (const UnpricedTerrain& error) {
            // Someone who has yet to price the terrains needs this most.
            if (reporter.wants_picture()) throw;
            results.erase("open_faces");
            results.erase("moves");
            reporter.print(results);
            note(error.what());
        }
        return yes;
    }

    static Json describe(const MapFile& file) {
        const Map& map = file.map;
        Json results{{"format", file.format},
                     {"grid", map.is_lattice() ? to_string(map.grid().kind) : "polygon"}};
        if (map.is_lattice()) {
            const Grid& grid = map.floor_grid();
            results.update(Json{{"columns", grid.columns},
                                {"rows", grid.rows},
                                {"origin", {grid.origin.col, grid.origin.row}}});
        }
        if (map.floor_count() > 1) results["floors"] = map.floor_count();
        std::map<std::string, std::size_t> stairways;
        for (const Stairway& way : map.stairways()) ++stairways[way.kind];
        if (!stairways.empty()) results["stairways"] = stairways;
        if (const std::string unit = map.length_unit(); !unit.empty()) results["lengths"] = unit;
        if (map.coordinate_system() != nullptr) results["crs"] = io::name_of(*map.coordinate_system());
        const Box box = map.bounds();
        results.update(Json{{"bounds", {box.min.x, box.min.y, box.max.x, box.max.y}},
                            {"faces", map.face_count()},
                            {"open_faces", 0},
                            {"edges", map.edge_count()},
                            {"vertices", map.vertex_count()},
                            {"moves", 0}});
        for (const TileLayer& layer : file.layers)
            results["layers"].push_back(
                {{"name", layer.name}, {"tiles", layer.tiles}, {"used", layer.is_used}});
        if (map.is_dual()) results["dual"] = true;
        if (file.rules) results["saved_rules"] = true;
        describe_terrain(map.terrain(), results);
        for (const PartKind kind : {PartKind::face, PartKind::edge, PartKind::vertex}) {
            if (const auto names = map.value_names(kind); !names.empty())
                results[to_string(kind) + "_values"] = names;
        }
        // An ordered object would search all its keys for each new one.
        std::map<std::string, Json> places;
        for (const auto& [name, faces] : map.places()) places[name] = positions_json(map, faces);
        results["places"] = places;
        return results;
    }

    static void describe_terrain(const TerrainLayer& layer, Json& results) {
        std::map<std::string, std::size_t> counts;
        if (layer.is_numeric() && layer.terrains().size() > 256) {
            Box range{{infinity, 0}, {0, 0}};
            for (const TerrainId terrain : layer.terrains()) {
                if (const double price = layer.price(terrain).value_or(infinity); price != infinity)
                    range.extend({price, 0});
            }
            results["min_price"] = range.min.x;
            results["max_price"] = range.max.x;
        } else {
            for (const TerrainId terrain : layer.terrains()) {
                if (layer.count(terrain) != 0) counts[layer.name(terrain)] += layer.count(terrain);
            }
        }
        results["terrains"] = counts;
    }
};

}  // namespace

Action declare_info(CLI::App& command) {
    return declare_map_command<InfoCommand>(command);
}

}  // namespace wayfield::cli
