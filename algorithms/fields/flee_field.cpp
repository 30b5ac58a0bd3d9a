// A field for fleeing (Walker, "The Incredible Power of Dijkstra Maps", 2010). Every face is a source that
// starts at a multiple of its cost from the threat, below 0. As that multiple is above 1, far ground
// outweighs the way there, and a near corner does not.
#include <cmath>

#include "fields/field_data.hpp"

namespace wayfield {
namespace detail {
namespace {

/// Leaves out the faces that have a better one a move away, which are nearly all.
std::vector<std::optional<Source>> list_refuges(const FieldData& field, const Flight& flight) {
    const CompiledGraph& graph = field.moves.graph();
    const FieldData& threat = flight.threat.data();
    const double out_of_reach = threat.budget == infinity ? flight.threat.summary().max_cost : threat.budget;
    const auto start_of = [&](Node node) {
        return -flight.daring * std::min(threat.cost(node), out_of_reach);
    };
    std::vector<std::optional<Source>> refuges;
    for (const Node node : IdRange<Node>{graph.nodes.count}) {
        if (!field.moves.is_open(node)) continue;
        const double start = start_of(node);
        bool is_outdone = false;
        field.moves.for_each_move(node, Direction::from, [&](Node next, Ticks cost) {
            is_outdone = is_outdone || start_of(next) + graph.metric.scale.cost(cost) < start;
        });
        if (!is_outdone) refuges.emplace_back(Source{graph.face(node), start});
    }
    return refuges;
}

FieldData compute_flight(Flight flight, Obstacles obstacles) {
    FieldData field{flight.threat.graph(), Direction::toward, std::move(obstacles)};
    field.sources = list_refuges(field, flight);
    flight.threats_changes = flight.threat.data().change_count();
    field.flight = std::move(flight);
    compute_anew(field);
    return field;
}

}  // namespace

void update_flight(FieldData& field, Flight flight) {
    flight.threat.update();
    if (field.revision == field.graph.revision() &&
        flight.threats_changes == flight.threat.data().change_count())
        return;
    const std::uint64_t changes = field.changes + 1;
    field = compute_flight(std::move(flight), field.moves.obstacles());
    field.changes = changes;
}

}  // namespace detail

Field flee_field(const Field& threat, double daring, std::optional<Obstacles> obstacles) {
    const bool is_daring = daring > 1 && daring < infinity;
    if (!is_daring) detail::fail("the daring is ", daring, "; it must be finite, and above 1");
    const Obstacles& of_threat = threat.data().leading_moves().obstacles();
    if (!obstacles) obstacles = of_threat;
    obstacles->takes_keys = obstacles->takes_keys && of_threat.takes_keys;
    return Field{std::make_shared<detail::FieldData>(
        detail::compute_flight({threat, daring, 0}, std::move(*obstacles)))};
}

}  // namespace wayfield
