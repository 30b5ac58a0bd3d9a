// Rules and edits arrive, and rules leave, as lists of the calls that make them.
#include <wayfield/detail/move_tables.hpp>
#include <wayfield/face_point.hpp>

#include <wayfield/io/slope_text.hpp>

#include "conversions.hpp"
#include "readers/world_point.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

/// The function's name, and its texts, faces and numbers.
using Call = std::tuple<std::string, Texts, std::vector<std::int64_t>, std::vector<double>>;

constexpr std::array gate_lists{&Gate::open_to, &Gate::needs, &Gate::closed_to};

class Arguments {
public:
    Arguments(const Map& map, const Call& call) : map_(map), call_(call) {}

    [[nodiscard]] bool are_for(std::string_view function) const { return std::get<0>(call_) == function; }
    [[nodiscard]] const Texts& texts() const { return std::get<1>(call_); }
    [[nodiscard]] const std::string& text(std::size_t place = 0) const { return texts().at(place); }
    [[nodiscard]] FaceId face(std::size_t place) const { return to_face(map_, std::get<2>(call_).at(place)); }
    [[nodiscard]] double number(std::size_t place) const { return std::get<3>(call_).at(place); }
    [[nodiscard]] std::pair<FaceId, FaceId> neighbors() const {
        return detail::lower_first(face(0), face(1));
    }

    /// Each permission's number says on which of the gate's lists it stands.
    template <class RulesOrEdits>
    RulesOrEdits& add_gate(RulesOrEdits& target) const {
        Gate gate;
        for (std::size_t i = 0; i < texts().size(); ++i)
            (gate.*gate_lists.at(static_cast<std::size_t>(number(i)))).push_back(text(i));
        return std::get<2>(call_).size() == 1 ? target.gate(face(0), gate)
                                              : target.gate(face(0), face(1), gate);
    }

    [[nodiscard]] std::vector<Facing> sides_after_name() const {
        std::vector<Facing> sides;
        for (std::size_t i = 1; i < texts().size(); ++i)
            sides.push_back(parse_choice<Facing>("side", text(i)));
        return sides;
    }

    /// For a call of "KIND value NAME", whose one id is a part of that kind.
    template <PartKind kind>
    bool add_if_value(Edits& edits) const {
        const auto& [function, words, ids, numbers] = call_;
        const std::string start = detail::concat(kind, " value ");
        if (!function.starts_with(start)) return false;
        const PartId<kind> part{map_.checked_index(kind, ids.at(0))};
        const std::string name = function.substr(start.size());
        numbers.empty() ? edits.value(part, name, words.at(0)) : edits.value(part, name, numbers[0]);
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
    if (given.are_for("slope")) return rules.slope(parse_slope(given.text()));
    if (given.are_for("max_slope")) return rules.max_slope(given.number(0));
    if (given.are_for("edge_kind_cost")) return rules.edge_kind_cost(given.text(), given.number(0));
    if (given.are_for("edge_cost"))
        return rules.edge_cost(given.face(0), given.face(1), given.number(0), given.number(1));
    if (given.are_for("one_way")) return rules.one_way(given.face(0), given.face(1));
    if (given.are_for("portal")) return rules.portal(given.face(0), given.face(1), given.number(0));
    if (given.are_for("transition_cost"))
        return rules.transition_cost(given.text(), given.text(1), given.number(0));
    if (given.are_for("closed_sides")) return rules.closed_sides(given.text(), given.sides_after_name());
    if (given.are_for("road_cost")) return rules.road_cost(given.text(), given.number(0));
    if (given.are_for("edge_kind")) return rules.edge_kind(given.face(0), given.face(1), given.text());
    if (given.are_for("gate")) return given.add_gate(rules);
    if (given.are_for("key")) return rules.key(given.face(0), given.text());
    if (given.are_for("lock")) return rules.lock(given.face(0), given.face(1));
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
    if (given.are_for("gate")) return given.add_gate(edits);
    if (given.are_for("key")) return edits.key(given.face(0), given.texts());
    if (given.add_if_value<PartKind::face>(edits) || given.add_if_value<PartKind::edge>(edits) ||
        given.add_if_value<PartKind::vertex>(edits))
        return edits;
    detail::fail("unknown edit");
}

Call gate_call(const Gate& gate, const std::vector<std::int64_t>& faces) {
    Texts names;
    std::vector<double> lists;
    for (std::size_t list = 0; list < gate_lists.size(); ++list) {
        std::ranges::copy(gate.*gate_lists[list], std::back_inserter(names));
        lists.resize(names.size(), static_cast<double>(list));
    }
    return {"gate", names, faces, lists};
}

std::vector<Call> rules_of(const Graph& graph) {
    const detail::RuleSet& rules = graph.graph.rules().rule_set();
    std::vector<Call> calls;
    const auto add = [&](const char* function, const Texts& texts, const std::vector<double>& numbers,
                         const std::vector<std::int64_t>& faces = {}) {
        calls.emplace_back(function, texts, faces, numbers);
    };
    for (const auto& [terrain, price] : rules.prices.in_order()) add("cost", {terrain}, {price});
    for (const auto& [kind, extra] : rules.edge_kind_costs.in_order()) add("edge_kind_cost", {kind}, {extra});
    for (const auto& [faces, extra] : rules.edge_costs) {
        const auto back = rules.edge_costs.find({faces.second, faces.first});
        add("edge_cost", {}, {extra, back == rules.edge_costs.end() ? 0 : back->second},
            {faces.first.index(), faces.second.index()});
    }
    for (const detail::Portal& portal : rules.portals) {
        if (!portal.is_stairway) add("portal", {}, {portal.cost}, {portal.from.index(), portal.to.index()});
    }
    for (const auto& [a, b] : rules.waived_kinds) add("waived_kind", {}, {}, {a.index(), b.index()});
    for (const auto& [a, b] : rules.opened_fences) add("opened_fence", {}, {}, {a.index(), b.index()});
    for (const auto& [from, to, extra] : rules.transitions.in_order())
        add("transition_cost", {from, to}, {extra});
    for (const auto& [terrain, bits] : rules.closed_sides.in_order()) {
        Texts words{terrain};
        for (const Facing side : detail::sides_in(bits)) words.push_back(word_for(side));
        add("closed_sides", words, {});
    }
    for (const auto& [kind, price] : rules.road_prices.in_order()) add("road_cost", {kind}, {price});
    for (const auto& [face, gate] : rules.face_gates) calls.push_back(gate_call(gate, {face.index()}));
    for (const auto& [ends, gate] : rules.passage_gates)
        calls.push_back(gate_call(gate, {ends.first.index(), ends.second.index()}));
    for (const auto& [face, granted] : rules.keys) {
        for (const std::string& name : granted) add("key", {name}, {}, {face.index()});
    }
    add("climb", {}, {rules.climb_up, rules.climb_down});
    if (const std::string model = rules.slope.text(); !model.empty()) add("slope", {model}, {});
    if (rules.max_slope) add("max_slope", {}, {*rules.max_slope});
    add("unit_size", {}, {static_cast<double>(rules.unit_size)});
    add("touching", {}, {rules.touching ? 1.0 : 0.0});
    if (rules.unit_radius > 0) add("unit_radius", {}, {rules.unit_radius});
    add(rules.asks_for_diagonals ? "diagonal_moves" : "diagonals", {word_for(rules.diagonals)}, {});
    if (rules.diagonal_length) add("diagonal_length", {}, {*rules.diagonal_length});
    if (rules.step_cost) add("step_cost", {word_for(*rules.step_cost)}, {});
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
