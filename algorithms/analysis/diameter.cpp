// Bounds each face's eccentricity from a few pivots in its region, until none can beat the best (Takes and
// Kosters, 2011). Pivots are by turns the face that may be farthest out, and the one that seems most central.

#include <wayfield/analysis.hpp>

#include <unordered_map>

#include <wayfield/detail/stopwatch.hpp>
#include <wayfield/detail/time_limit.hpp>
#include "batch/spread.hpp"
#include "regions/region_data.hpp"

namespace wayfield {
namespace {

using detail::Node;
using detail::Ticks;

class DiameterSearch {
public:
    explicit DiameterSearch(const FaceGraph& graph)
        : graph_(graph.compiled()),
          spread_(graph),
          is_searched_(graph_.nodes.count),
          bounds_(graph_.nodes.count) {}

    /// The members are those of one region, and no route from them costs more than `ceiling`.
    void settle(std::vector<Node> members, Ticks ceiling, std::size_t& pivots_left,
                const std::function<void(std::size_t)>& report) {
        for (const Node node : members) bounds_[node.index()] = {0, ceiling};
        std::vector<Node> candidates = members;
        const auto is_decided = [&](Node node) { return bounds_[node.index()].upper <= best_; };
        for (bool outward = true;
             std::erase_if(candidates, is_decided), !candidates.empty() && pivots_left > 0;
             outward = !outward, --pivots_left) {
            std::erase_if(members, [&](Node node) { return is_searched_[node.index()]; });
            search_from(
                outward
                    ? std::ranges::max(candidates, {}, [&](Node node) { return bounds_[node.index()].upper; })
                    : std::ranges::min(members, {}, [&](Node node) { return bounds_[node.index()].lower; }),
                members);
            report(candidates.size());
        }
        result.undecided += candidates.size();
    }

    Diameter result;

private:
    struct Bounds {
        Ticks lower = 0;
        Ticks upper = 0;
    };

    void search_from(Node pivot, std::span<const Node> members) {
        is_searched_[pivot.index()] = true;
        std::pair<Ticks, Node> farthest{-1, pivot};
        spread_.run(graph_.face(pivot), Direction::from, infinity);
        spread_.for_each_reached([&](Node node, Ticks ticks) {
            farthest = std::max(farthest, {ticks, node});
        });
        const Ticks reach = farthest.first;
        if (reach > best_) {
            best_ = reach;
            result.cost = graph_.metric.scale.cost(reach);
            result.ends = {graph_.face(pivot), graph_.face(farthest.second)};
        }
        bounds_[pivot.index()].upper = reach;
        if (members.size() == 1) return;
        // Other regions are reached here too, but their bounds are set anew when their turn comes.
        spread_.for_each_reached([&](Node node, Ticks ticks) {
            bounds_[node.index()].lower = std::max(bounds_[node.index()].lower, reach - ticks);
        });
        spread_.run(graph_.face(pivot), Direction::toward, infinity);
        spread_.for_each_reached([&](Node node, Ticks ticks) {
            Bounds& known = bounds_[node.index()];
            known = {std::max(known.lower, ticks), std::min(known.upper, ticks + reach)};
        });
    }

    const detail::CompiledGraph& graph_;
    detail::Spread spread_;
    std::vector<bool> is_searched_;
    std::vector<Bounds> bounds_;  // By node.
    Ticks best_ = -1;
};

Diameter diameter_from_pivots(const FaceGraph& graph, std::size_t pivots_left, const Progress& progress) {
    const detail::CompiledGraph& compiled = graph.compiled();
    const Reachability reachability{graph};
    std::unordered_map<FaceId, std::vector<Node>> members;
    for (const FaceId face : graph.map().faces()) {
        if (const auto region = reachability.region(face))
            members[region->first].push_back(compiled.node(face));
    }
    DiameterSearch search{graph};
    std::size_t faces_begun = 0;
    for (const Region& region : reachability.regions()) {
        faces_begun += region.size;
        const auto steps = static_cast<Ticks>(region.size - 1);
        const bool is_bounded = !reachability.data().has_one_way_exits() &&
                                compiled.summary.dearest_step <= detail::max_distance / (steps + 1);
        search.settle(std::move(members[region.first]),
                      is_bounded ? steps * compiled.summary.dearest_step : detail::max_distance, pivots_left,
                      [&](std::size_t undecided) {
                          detail::report(progress, static_cast<double>(faces_begun - undecided) /
                                                       static_cast<double>(graph.open_face_count()));
                      });
    }
    return search.result;
}

}  // namespace

Diameter diameter(const FaceGraph& graph, const SampleOptions& options) {
    if (graph.open_face_count() == 0) detail::fail("no face is open, so there is no diameter");
    if (options.samples == 0U) detail::fail("a sample needs at least one source");
    if (!options.samples && options.max_seconds != infinity) {
        // The map's size does not tell how many pivots it needs, so a trial does.
        constexpr std::size_t usually_enough = 32;
        const detail::Stopwatch stopwatch;
        const Diameter trial = diameter_from_pivots(graph, usually_enough, options.progress);
        if (trial.undecided == 0) return trial;
        detail::require_time("diameter",
                             stopwatch.seconds() / usually_enough * static_cast<double>(trial.undecided),
                             options.max_seconds);
    }
    return diameter_from_pivots(graph, options.samples.value_or(graph.open_face_count()), options.progress);
}

}  // namespace wayfield
