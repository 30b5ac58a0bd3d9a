#include <wayfield/heuristic.hpp>

namespace wayfield {
namespace detail {
namespace {

/// With more places than this to head for, estimating costs more than it saves.
constexpr std::size_t most_anchors = 32;

}  // namespace

Ticks Estimator::by_straight_line(Node node) const {
    Ticks best = ceiling_;
    for (const Anchor& anchor : anchors_) {
        const double straight =
            distance(graph_->metric.points[node.index()], graph_->metric.points[anchor.node.index()]);
        best =
            std::min(best, static_cast<Ticks>(graph_->summary.ticks_per_length * straight) + anchor.onward);
    }
    return best;
}

void Estimator::add_anchor(Node node, Ticks onward) {
    if (!graph_->is_lattice()) return anchors_.push_back({node, {}, onward});
    const Grid& grid = graph_->map.grid();
    const Position at = graph_->nodes.position(node);
    const int reach_x = grid.wraps_x() ? grid.columns : 0;
    const int reach_y = grid.wraps_y() ? grid.rows : 0;
    for (int dy = -reach_y; dy <= reach_y; dy += grid.rows) {
        for (int dx = -reach_x; dx <= reach_x; dx += grid.columns) {
            anchors_.push_back({node, to_coordinate(kind_, at + Position{dx, dy}), onward});
        }
    }
}

void Estimator::aim_at(std::span<const Node> goals, Features features) {
    anchors_.clear();
    const bool is_known = supported.covers(features);
    bounds_ = is_known ? graph_->summary.bounds : StepBounds{};
    ceiling_ = 0;
    if (!is_known || goals.empty() || goals.size() > most_anchors) return;
    ceiling_ = max_step;
    for (const Node goal : goals) add_anchor(goal, 0);

    // A route through portals walks to some entrance, and from its last entrance on costs at least this.
    Ticks through_portal = max_step;
    for (const Link& portal : graph_->topology.portals.all())
        through_portal = std::min(through_portal, portal.cost + (*this)(portal.far));
    if (graph_->topology.portals.size() > most_anchors) {
        ceiling_ = through_portal;
        return;
    }
    for (const Link& portal : graph_->topology.portals.all()) add_anchor(portal.near, through_portal);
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
