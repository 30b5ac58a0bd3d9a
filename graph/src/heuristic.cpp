#include <wayfield/heuristic.hpp>

namespace wayfield {
namespace detail {

bool Estimator::has_few_roads(const CompiledGraph& graph) {
    // With more, an estimate takes longer than the expansions that it spares.
    constexpr std::size_t most_roads = 32;
    const std::vector<Node>& roads = graph.topology.cheap_faces->nodes;
    return graph.summary.is_nearly_plain && !roads.empty() && roads.size() <= most_roads;
}

void Estimator::lay_out() {
    std::vector<Link> portals;
    std::ranges::copy(graph_->topology.portals.all(), std::back_inserter(portals));
    graph_->is_lattice() ? lattice_.lay_out({*graph_, bounds_}, portals)
                         : polygons_.lay_out({*graph_, graph_->summary.ticks_per_length}, portals);
    knows_roads_ = roads_ == Roads::as_portals && has_few_roads(*graph_);
    if (knows_roads_) {
        for (const Node road : graph_->topology.cheap_faces->nodes) {
            graph_->for_each_move(road, Direction::toward, [&](Node near, Ticks cost) {
                portals.push_back({near, road, cost});
            });
            if (graph_->metric.charges_leaving)
                graph_->for_each_move(road, Direction::from, [&](Node far, Ticks cost) {
                    portals.push_back({road, far, cost});
                });
        }
        plain_.lay_out({*graph_, graph_->summary.plain_steps}, portals);
    }
    laid_out_ = graph_->log->revision;
}

void Estimator::aim_at(std::span<const Node> goals, Features features, Direction direction,
                       std::optional<Node> origin) {
    const bool is_known = supported.covers(features);
    bounds_ = is_known ? graph_->summary.bounds : StepBounds{};
    is_blind_ = true;
    if (!is_known || goals.empty()) return;
    if (laid_out_ != graph_->log->revision) lay_out();
    if (knows_roads_) plain_.aim_at(goals, direction, origin);
    graph_->is_lattice() ? lattice_.aim_at(goals, direction, origin)
                         : polygons_.aim_at(goals, direction, origin);
    is_blind_ = false;
}

}  // namespace detail

ExactHeuristic::ExactHeuristic(FaceGraph graph, std::span<const FaceId> goals)
    : graph_(std::move(graph)), estimator_(graph_.compiled()) {
    std::vector<detail::Node> nodes;
    nodes.reserve(goals.size());
    for (const FaceId goal : goals) nodes.push_back(graph_.compiled().node(goal));
    estimator_.aim_at(nodes);
}

double ExactHeuristic::operator()(FaceId face) const {
    const detail::CompiledGraph& compiled = graph_.compiled();
    compiled.log->require_current(revision_, "the heuristic");
    return compiled.metric.scale.cost(estimator_(compiled.node(face)));
}

}  // namespace wayfield
