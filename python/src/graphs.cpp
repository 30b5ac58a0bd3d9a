// Rules and edits arrive, and rules leave, as lists of the calls that make them.
#include <wayfield/detail/move_tables.hpp>
#include <wayfield/face_point.hpp>

#include "conversions.hpp"
#include "readers/world_point.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

/// The function's name, and its text, faces and numbers.
using Call = std::tuple<std::string, std::string, std::vector<std::int64_t>, std::vector<double>>;

class Arguments {
public:
    Arguments(const Map& map, const Call& call) : map_(map), call_(call) {}

    [[nodiscard]] bool are_for(std::string_view function) const { return std::get<0>(call_) == function; }
    [[nodiscard]] const std::string& text() const { return std::get<1>(call_); }
    [[nodiscard]] FaceId face(std::size_t place) const { return to_face(map_, std::get<2>(call_).at(place)); }
    [[nodiscard]] double number(std::size_t place) const { return std::get<3>(call_).at(place); }
    [[nodiscard]] std::pair<FaceId, FaceId> neighbors() const {
        return detail::lower_first(face(0), face(1));
    }

    /// For a call of "KIND value NAME", whose one id is a part of that kind.
    template <PartKind kind>
    bool add_if_value(Edits& edits) const {
        const auto& [function, text, ids, numbers] = call_;
        const std::string start = detail::concat(kind, " value ");
        if (!function.starts_with(start)) return false;
        const PartId<kind> part{map_.checked_index(kind, ids.at(0))};
        const std::string name = function.substr(start.size());
        numbers.empty() ? edits.value(part, name, text) : edits.value(part, name, numbers[0]);
        return true;
    }

private:
    const Map& map_;
    const Call& call_;
};

int to_unit_size(double size) {
    if (size != std::floor(size) || std::abs(size) > max_grid_side)
        detail::fail("the unit's size is ", size, "; it must be a whole number up to ", max_grid_side);
    return static_cast<int>(size);
}

Rules& add_rule(Rules& rules, const Arguments& given) {
    if (given.are_for("cost")) return rules.cost(given.text(), given.number(0));
    if (given.are_for("step_cost")) return rules.step_cost(parse_choice<StepCost>("step cost", given.text()));
    if (given.are_for("diagonal_moves"))
        return rules.diagonals(parse_choice<Diagonals>("diagonals", given.text()));
    if (given.are_for("diagonals")) {
        // Pickles before version 5 all hold this call, so it asks for no diagonals on a staggered grid.
        rules.rule_set_to_change().diagonals = parse_choice<Diagonals>("diagonals", given.text());
        return rules;
    }
    if (given.are_for("unit_radius")) return rules.unit_radius(given.number(0));
    if (given.are_for("diagonal_length")) return rules.diagonal_length(given.number(0));
    if (given.are_for("touching")) return rules.touching(given.number(0) != 0);
    if (given.are_for("unit_size")) return rules.unit_size(to_unit_size(given.number(0)));
    if (given.are_for("climb")) return rules.climb(given.number(0), given.number(1));
    if (given.are_for("edge_kind_cost")) return rules.edge_kind_cost(given.text(), given.number(0));
    if (given.are_for("edge_cost"))
        return rules.edge_cost(given.face(0), given.face(1), given.number(0), given.number(1));
    if (given.are_for("one_way")) return rules.one_way(given.face(0), given.face(1));
    if (given.are_for("portal")) return rules.portal(given.face(0), given.face(1), given.number(0));
    if (!given.are_for("waived_kind") && !given.are_for("opened_fence")) detail::fail("unknown rule");
    detail::RuleSet& set = rules.rule_set_to_change();
    (given.are_for("waived_kind") ? set.waived_kinds : set.opened_fences).insert(given.neighbors());
    return rules;
}

Edits& add_edit(Edits& edits, const Arguments& given) {
    if (given.are_for("terrain")) return edits.terrain(given.face(0), given.text());
    if (given.are_for("price")) return edits.price(given.face(0), given.number(0));
    if (given.are_for("edge_cost"))
        return edits.edge_cost(given.face(0), given.face(1), given.number(0), given.number(1));
    if (given.are_for("portal")) return edits.portal(given.face(0), given.face(1), given.number(0));
    if (given.add_if_value<PartKind::face>(edits) || given.add_if_value<PartKind::edge>(edits) ||
        given.add_if_value<PartKind::vertex>(edits))
        return edits;
    detail::fail("unknown edit");
}

std::vector<Call> rules_of(const Graph& graph) {
    const detail::RuleSet& rules = graph.graph.rules().rule_set();
    std::vector<Call> calls;
    const auto add = [&](const char* function, std::string_view text, const std::vector<double>& numbers,
                         const std::vector<std::int64_t>& faces = {}) {
        calls.emplace_back(function, text, faces, numbers);
    };
    for (const auto& [terrain, price] : rules.prices.in_order()) add("cost", terrain, {price});
    for (const auto& [kind, extra] : rules.edge_kind_costs.in_order()) add("edge_kind_cost", kind, {extra});
    for (const auto& [faces, extra] : rules.edge_costs) {
        const auto back = rules.edge_costs.find({faces.second, faces.first});
        add("edge_cost", {}, {extra, back == rules.edge_costs.end() ? 0 : back->second},
            {faces.first.index(), faces.second.index()});
    }
    for (const detail::Portal& portal : rules.portals)
        add("portal", {}, {portal.cost}, {portal.from.index(), portal.to.index()});
    for (const auto& [a, b] : rules.waived_kinds) add("waived_kind", {}, {}, {a.index(), b.index()});
    for (const auto& [a, b] : rules.opened_fences) add("opened_fence", {}, {}, {a.index(), b.index()});
    add("climb", {}, {rules.climb_up, rules.climb_down});
    add("unit_size", {}, {static_cast<double>(rules.unit_size)});
    add("touching", {}, {rules.touching ? 1.0 : 0.0});
    if (rules.unit_radius > 0) add("unit_radius", {}, {rules.unit_radius});
    add(rules.asks_for_diagonals ? "diagonal_moves" : "diagonals", word_for(rules.diagonals), {});
    if (rules.diagonal_length) add("diagonal_length", {}, {*rules.diagonal_length});
    if (rules.step_cost) add("step_cost", word_for(*rules.step_cost), {});
    return calls;
}

std::tuple<Ids, Ids, Reals> moves_of(const Graph& graph) {
    const std::vector<Move> moves = reading(graph, [&](const Progress&) {
        std::vector<Move> all;
        all.reserve(graph.graph.move_count());
        for (const FaceId face : graph.map().faces())
            std::ranges::copy(graph.graph.moves_from(face), std::back_inserter(all));
        return all;
    });
    return {to_array<std::int64_t>(moves, [](const Move& move) { return move.from.index(); }),
            to_array<std::int64_t>(moves, [](const Move& move) { return move.to.index(); }),
            to_array<double>(moves, [](const Move& move) { return move.cost; })};
}

/// From a face's id, or from the text of a point if there is one. It gives the face, x, y and the distance.
std::optional<std::tuple<std::uint32_t, double, double, double>> snap_of(const Graph& graph,
                                                                         std::int64_t face,
                                                                         const std::string& text,
                                                                         double within) {
    const std::optional<io::WorldPoint> point = io::parse_world_point(graph.map(), text);
    if (!point && !text.empty()) detail::fail("'", text, "' is not a point; write @X,Y or @X,Y,Z");
    const std::optional<FacePoint> found = point ? snap(graph.graph, point->at, within, point->height)
                                                 : snap(graph.graph, to_face(graph.map(), face), within);
    if (!found) return std::nullopt;
    return std::tuple{found->face.index(), found->point.x, found->point.y, found->moved};
}

}  // namespace

void bind_graphs(py::module_& module) {
    opaque_class<Graph>(module, "Graph");
    module.def("compile_graph", [](const Map& map, const std::vector<Call>& calls) {
        Rules rules;
        for (const Call& call : calls) add_rule(rules, {map, call});
        return share(unlocked([&](const Progress&) { return FaceGraph{map, rules}; }));
    });
    module.def("apply_edits", [](Graph& graph, const std::vector<Call>& calls) {
        Edits edits;
        for (const Call& call : calls) add_edit(edits, {graph.map(), call});
        graph.to_change();
        graph.graph.apply(edits);
    });
    module.def("snapshot_of", [](const Graph& graph) { return share(graph.graph.snapshot()); });
    module.def("map_of", [](const Graph& graph) { return Map{graph.map()}; });
    module.def("rules_of", rules_of);
    module.def("unused_terrains",
               [](const Graph& graph) { return graph.graph.rules().unused_terrains(graph.map()); });
    module.def("moves_of", moves_of);
    module.def("snap_of", snap_of);
    module.def("tying_weights", [](const Graph& graph, const Reals& costs) {
        const detail::TyingWeights& weights = graph.graph.move_tables().weights();
        return to_array<double>(view(costs), [&](double cost) { return weights.of(cost); });
    });
    module.def("graph_counts", [](const Graph& graph) {
        return std::tuple{graph.graph.open_face_count(), graph.graph.move_count(), graph.graph.revision()};
    });
    module.def("prices_of", [](const Graph& graph) {
        return to_array<double>(graph.map().faces(), [&](FaceId face) { return graph.graph.price(face); });
    });
    module.def("route_cost", [](const Graph& graph, const Ids& route) {
        return graph.graph.route_cost(to_faces(graph.map(), route));
    });
}

}  // namespace wayfield::python
