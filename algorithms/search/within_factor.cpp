#include "search/within_factor.hpp"

#include "search/tuned_problems.hpp"

namespace wayfield::detail {
namespace {

double weight_for(double factor, const Summary& summary) {
    // A heavier one hardly changes the order, and would sooner bring estimates to their cap.
    constexpr double heaviest = 64;
    // Rounding a weighted estimate to ticks can add a tick to each paid step. Where that is far below the
    // accuracy of costs, the weight stays round: equal keys need no sorting.
    constexpr double negligible = 1e-9;
    const double rounding = 2 / static_cast<double>(summary.cheapest_paid_step);
    return std::clamp(rounding < negligible ? factor : factor - rounding, 1.0, heaviest);
}

}  // namespace

template <class Work>
void WithinFactor::with_weighted_problem(Aim& aim, const Work& work) {
    counting_steps_if(query_.graph.summary.has_free_moves, Weighted<Aimed<OverFaces>>{{query_, moves_, aim}},
                      work);
}

void WithinFactor::begin(Aim& aim, Ticks limit) {
    found_.reset();
    is_weighted_ = query_.solver != Solver::dijkstra;
    is_consistent_ = query_.solver != Solver::own_estimate;
    if (!is_weighted_) return Cheapest::begin(aim, limit);
    query_.loop.reset(moves_.usual_step(), limit, weight_for(query_.options->factor, query_.graph.summary));
    with_weighted_problem(aim, [&](auto problem) { query_.loop.seed(problem, query_.start.index(), 0); });
}

void WithinFactor::reorder(Aim& aim) {
    is_consistent_ = false;
    if (!is_weighted_) return Cheapest::reorder(aim);
    with_weighted_problem(aim, [&](auto problem) { query_.loop.reorder(problem, moves_.usual_step()); });
}

BestFirst::Stop WithinFactor::advance_weighted(Aim& aim, std::size_t expansions) {
    if (const auto stop = advance_tuned<Weighted>(query_, expansions)) return *stop;
    BestFirst::Stop stop{};
    with_weighted_problem(aim, [&](auto problem) { stop = query_.loop.advance(problem, expansions); });
    return stop;
}

bool WithinFactor::accept(Aim& aim, Node goal) {
    const BestFirst& loop = query_.loop;
    const Ticks cost = loop.label(goal.index());
    found_ = goal;
    // A cheaper route would pass a waiting face that has its right label.
    least_ = cost;
    loop.for_each_waiting([&](State state) {
        if (const Ticks rest = aim.estimate(Node{state}); rest != no_route)
            least_ = std::min(least_, loop.label(state) + rest);
    });
    const auto needed =
        std::min(cost, static_cast<Ticks>(std::ceil(static_cast<double>(cost) / query_.options->factor)));
    if (is_consistent_ || least_ >= needed) return true;
    least_ = needed;
    query_.loop.lower_limit(needed - 1);
    return false;
}

Kind::Outcome WithinFactor::advance(Aim& aim, std::size_t expansions) {
    using enum BestFirst::Stop;
    const BestFirst& loop = query_.loop;
    if (is_weighted_) {
        const std::size_t before = loop.expanded();
        const Outcome weighted = outcome(advance_weighted(aim, expansions));
        if (weighted.stop == paused) return weighted;
        if (weighted.stop == at_goal ? accept(aim, weighted.goal) : !loop.has_passed_limit()) return weighted;
        is_weighted_ = false;
        Cheapest::reorder(aim);
        expansions -= loop.expanded() - before;
    }
    const Outcome exact = Cheapest::advance(aim, expansions);
    if (exact.stop == at_goal) found_.reset();
    return found_ && exact.stop != paused ? Outcome{at_goal, exact.expanded, *found_} : exact;
}

void WithinFactor::spell_out(Aim& aim, Node end, Path& path) {
    Cheapest::spell_out(aim, end, path);
    if (!found_) return;
    // A face on the way may have got a better parent since it was expanded.
    const Ticks cost = query_.cost_of_trail();
    path.cost = query_.graph.metric.scale.cost(cost);
    path.bound = proved_bound(cost, least_, query_.options->factor);
}

}  // namespace wayfield::detail
