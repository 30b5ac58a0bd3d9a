#include "map_arguments.hpp"

namespace wayfield::cli {
namespace {

struct InfoCommand : MapArguments {
    void declare_own(CLI::App& /*command*/) {}

    [[nodiscard]] ExitStatus run() const {
        const auto [graph, format] = load();
        const Map& map = graph.map();
        Json results{{"format", format},
                     {"grid", to_string(map.grid().kind)},
                     {"columns", map.grid().columns},
                     {"rows", map.grid().rows}};
        results.update(Json{{"faces", map.face_count()},
                            {"open_faces", graph.open_face_count()},
                            {"edges", map.edge_count()},
                            {"vertices", map.vertex_count()},
                            {"moves", graph.move_count()}});
        describe_terrain(map.terrain(), results);
        reporter.report(results, {graph});
        return yes;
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
