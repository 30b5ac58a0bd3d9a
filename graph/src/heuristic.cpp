#include <wayfield/heuristic.hpp>

namespace wayfield {
namespace detail {

void Estimator::aim_at(std::span<const Node> goals, Features features, Direction direction,
                       std::optional<Node> origin) {
    const bool is_known = supported.covers(features);
    bounds_ = is_known ? graph_->summary.bounds : StepBounds{};
    is_blind_ = true;
    if (!is_known || goals.empty()) return;
    if (laid_out_ != graph_->log->revision) {
        const LinkTable& portals = graph_->topology.portals;
        graph_->is_lattice() ? lattice_.lay_out({*graph_, bounds_}, portals)
                             : polygons_.lay_out({*graph_, graph_->summary.ticks_per_length}, portals);
        laid_out_ = graph_->log->revision;
    }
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
