#include "map_arguments.hpp"

namespace wayfield::cli {
namespace {

struct InfoCommand : MapArguments {
    void declare_own(CLI::App& /*command*/) {}

    [[nodiscard]] ExitStatus run() const {
        const auto [graph, format] = load();
        const Map& map = graph.map();
        Json results{{"format", format}, {"grid", map.is_lattice() ? to_string(map.grid().kind) : "polygon"}};
        if (map.is_lattice())
            results.update(Json{{"columns", map.grid().columns}, {"rows", map.grid().rows}});
        if (map.step_length() == StepLength::world)
            results["lengths"] = map.is_geographic() ? "metres" : "world units";
        results.update(Json{{"faces", map.face_count()},
                            {"open_faces", graph.open_face_count()},
                            {"edges", map.edge_count()},
                            {"vertices", map.vertex_count()},
                            {"moves", graph.move_count()}});
        describe_terrain(map.terrain(), results);
        for (const PartKind kind : {PartKind::face, PartKind::edge, PartKind::vertex}) {
            if (const auto names = map.value_names(kind); !names.empty())
                results[to_string(kind) + "_values"] = names;
        }
        results["places"] = Json::object();
        for (const auto& [name, faces] : map.places()) results["places"][name] = positions_json(map, faces);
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
