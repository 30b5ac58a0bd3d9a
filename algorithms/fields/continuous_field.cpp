// What a continuous field needs of its graph, and the ways down it. Its costs are no sums of moves, so a way
// goes to whichever neighbour lies most steeply below.
#include <wayfield/layout.hpp>

#include "fields/field_data.hpp"

namespace wayfield::detail {

void require_continuous_ground(const FieldData& field) {
    const CompiledGraph& graph = field.moves.graph();
    const auto refuse = [](bool is_so, const char* what) {
        if (is_so) fail("a continuous field ", what);
    };
    const Map& map = graph.map;
    refuse(
        !map.is_lattice() || (map.grid().kind != GridKind::square4 && map.grid().kind != GridKind::square8),
        "needs a grid of squares");
    const auto [i, j] = map.layout().axes();
    refuse(
        map.step_length() == StepLength::world && std::abs(dot(i, j)) > 1e-9 * std::max(dot(i, i), dot(j, j)),
        "needs faces with right angles");
    refuse(graph.metric.climb.up + graph.metric.climb.down > 0 ||
               graph.metric.slopes.model.kind() != SlopeModel::Kind::level,
           "needs costs that are the same in every direction, and so takes no climbing and no slope model");
    refuse(graph.rules.rule_set().diagonal_length.has_value(), "takes no length for diagonals");
    refuse(graph.summary.has_free_moves, "needs prices above 0");
    refuse(!field.moves.filter().is_idle(), "takes no obstacles and no permissions");
}

unsigned continuous_moves(const CompiledGraph& graph, Node node) {
    unsigned moves = graph.topology.stencil_moves(node);
    if (graph.summary.features.has(Feature::diagonals)) return moves;
    // By diagonal heading, the two straight ones that make it up.
    constexpr std::array<unsigned, 4> parts{0b0101, 0b1010, 0b0110, 0b1001};
    for (unsigned diagonal = 0; diagonal < parts.size(); ++diagonal) {
        const unsigned back =
            graph.topology.stencil_moves(graph.nodes.neighbor(node, static_cast<int>(4 + diagonal)));
        const bool is_open = (moves & parts[diagonal]) == parts[diagonal] &&
                             (back & parts[diagonal ^ 1]) == parts[diagonal ^ 1];
        moves |= is_open ? 16U << diagonal : 0;
    }
    return moves;
}

namespace {

bool holds_its_seed(const FieldData& field, const Seed& seed) {
    return field.slack(seed.node) > 0 && field.slack(seed.node) == field.top - seed.distance;
}

}  // namespace

std::optional<Node> continuous_step(const FieldData& field, Node node) {
    const CompiledGraph& graph = field.moves.graph();
    const Ticks slack = field.slack(node);
    const auto is_own = [&](const Seed& seed) { return holds_its_seed(field, seed); };
    if (slack == 0 || std::ranges::any_of(seeds_between(field.seeds, node, node), is_own))
        return std::nullopt;
    for (const Link& link : graph.topology.links(opposite(field.direction)).of(node)) {
        if (field.slack(link.there) - field.to_field(link.cost) == slack) return link.there;
    }
    const auto length_of = [&](int heading) {
        return graph.metric.is_scaled() ? graph.run_length(node, heading)
                                        : graph.metric.lengths[static_cast<std::size_t>(heading) / 2];
    };
    const std::array lengths{length_of(0), length_of(2), length({length_of(0), length_of(2)})};
    std::optional<Node> step;
    double steepest = 0;
    for (unsigned moves = continuous_moves(graph, node); moves != 0; moves &= moves - 1) {
        const int heading = std::countr_zero(moves);
        const Node other = graph.nodes.neighbor(node, heading);
        const double fall = static_cast<double>(field.slack(other) - slack) /
                            lengths[static_cast<std::size_t>(std::min(heading / 2, 2))];
        if (fall > steepest) std::tie(steepest, step) = std::pair{fall, other};
    }
    return step;
}

void trace_continuous(FieldData& field) {
    const std::size_t count = field.moves.graph().nodes.count;
    field.nearest = ZeroedArray<std::uint32_t>{count};
    for (const Seed& seed : field.seeds) {
        std::uint32_t& owner = field.nearest[seed.node.index()];
        if (holds_its_seed(field, seed) && (owner == 0 || seed.source + 1 < owner)) owner = seed.source + 1;
    }
    std::vector<Node> way;
    for (const Node start : IdRange<Node>{count}) {
        std::optional at = start;
        for (; at && field.slack(*at) != 0 && field.nearest[at->index()] == 0;
             at = continuous_step(field, *at))
            way.push_back(*at);
        for (const Node node : way) field.nearest[node.index()] = at ? field.nearest[at->index()] : 0;
        way.clear();
    }
}

}  // namespace wayfield::detail
