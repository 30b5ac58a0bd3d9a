// A route that costs at most a factor times the optimum, by weighted A* (Pohl, 1970).
//
// No face is reopened, which under a consistent estimate still keeps the factor (Likhachev, Gordon and Thrun,
// 2003). Where that proof does not apply, or a budget has hidden the goal, plain A* carries on from the same
// labels, only until the route in hand is proved good enough (Thayer and Ruml, 2008). So the work is at most
// one expansion a face, plus that of an exact search.
#pragma once

#include "search/cheapest.hpp"

namespace wayfield::detail {

/// What a path states as its bound, given that no route costs less than `least`, nor than `cost / factor`.
inline double proved_bound(Ticks cost, Ticks least, double factor) {
    if (cost <= least) return 1;
    return least == 0 ? factor : std::min(factor, static_cast<double>(cost) / static_cast<double>(least));
}

class WithinFactor final : public Cheapest {
public:
    using Cheapest::Cheapest;

    void begin(Aim& aim, Ticks limit) override;
    Outcome advance(Aim& aim, std::size_t expansions) override;
    void reorder(Aim& aim) override;
    void spell_out(Aim& aim, Node end, Path& path) override;

private:
    template <class Work>
    void with_weighted_problem(Aim& aim, const Work& work);
    BestFirst::Stop advance_weighted(Aim& aim, std::size_t expansions);
    /// Takes the route that the weighted search has found. True if it is known to be within the factor.
    bool accept(Aim& aim, Node goal);

    bool is_weighted_ = false;
    bool is_consistent_ = false;  // One consistent estimate has led the whole search.
    std::optional<Node> found_;   // The end of a route that may not be the cheapest.
    Ticks least_ = 0;             // No route costs less, once `found_` is the answer.
};

}  // namespace wayfield::detail
