#include "batch/spread.hpp"

#include "search/budget.hpp"

namespace wayfield::detail {

struct Spread::Problem {
    Spread& spread;
    Direction direction;
    std::size_t missing;

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) const {
        spread.graph_.compiled().for_each_move(
            Node{state}, direction, [&](Node next, Ticks cost) { offer(next.index(), label + cost); });
    }
    [[nodiscard]] static Ticks estimate(State /*state*/) { return 0; }
    bool is_goal(State state) {
        spread.settled_.push_back(state);
        return std::ranges::binary_search(spread.wanted_, state) && --missing == 0;
    }
};

Spread::Spread(FaceGraph graph)
    : graph_(std::move(graph)), loop_(graph_.compiled().nodes.count), estimator_(graph_.compiled()) {}

bool Spread::seems_far(Node origin, Ticks budget, std::size_t most_expansions) {
    const CompiledGraph& graph = graph_.compiled();
    Ticks steps = budget == max_distance ? 0 : budget / graph.summary.typical_step;
    if (!wanted_.empty()) {
        estimator_.aim_at({&origin, 1}, Direction::from, origin);
        Ticks farthest = 0;
        for (const State state : wanted_) farthest = std::max(farthest, estimator_(Node{state}));
        steps = std::min(budget / graph.summary.typical_step, farthest / graph.summary.cheapest_paid_step);
    }
    return static_cast<double>(steps) > square_root(static_cast<double>(most_expansions));
}

void Spread::run(FaceId origin, Direction direction, double budget, std::span<const FaceId> wanted) {
    const CompiledGraph& graph = graph_.compiled();
    wanted_.clear();
    for (const FaceId face : wanted) wanted_.push_back(graph.node(face).index());
    std::ranges::sort(wanted_);
    wanted_.erase(std::unique(wanted_.begin(), wanted_.end()), wanted_.end());
    settled_.clear();
    field_.reset();

    const Ticks limit = budget_ticks(graph.metric.scale, budget);
    const std::size_t most_expansions = graph.summary.open_count / 32 + 16;
    // However far the budget goes, walls may end the spread early, so it always gets a short try.
    const bool is_far = seems_far(graph.node(origin), limit, most_expansions);
    Problem problem{*this, direction, wanted_.size()};
    loop_.reset(graph.summary.typical_step, limit);
    loop_.seed(problem, graph.node(origin).index(), 0);
    const BestFirst::Stop stop = loop_.advance(problem, is_far ? most_expansions / 64 : most_expansions);
    if (stop == BestFirst::Stop::over_limit && limit == max_distance) graph.metric.scale.fail_overflow();
    if (stop != BestFirst::Stop::paused) return;
    field_ = distance_field(graph_, origin, {.direction = direction, .budget = budget});
}

double Spread::cost(FaceId face) const {
    if (field_) return field_->cost(face);
    const State state = graph_.compiled().node(face).index();
    return loop_.is_closed(state) ? graph_.compiled().metric.scale.cost(loop_.label(state)) : infinity;
}

}  // namespace wayfield::detail
