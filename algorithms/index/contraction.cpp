// Each round takes the vertices that are less important than all their neighbours, and finds their shortcuts
// in parallel. A vertex's importance is renewed only when its turn comes, and it waits if that has risen.

#include <atomic>
#include <cmath>
#include <numeric>
#include <utility>

#include <wayfield/detail/parallel.hpp>

#include "index/hierarchy.hpp"
#include "search/best_first.hpp"

namespace wayfield::detail {
namespace {

/// Runs jobs in parallel, and reports one share throughout.
template <class Job>
void run_cancellably(std::size_t count, const Progress& progress, double share, const Job& job) {
    run_jobs(count, progress ? [&](double /*share_of_jobs*/) { return progress(share); } : Progress{}, job);
}

struct NewArc {
    Vertex from;
    Vertex to;
    std::uint32_t hops;
    Ticks cost;
};

/// The graph that is left.
struct Remainder {
    struct Arc {
        Vertex other;
        Vertex middle;
        std::uint32_t hops;
        Ticks cost;
    };

    [[nodiscard]] std::vector<Arc>& arcs(std::size_t side, Vertex vertex) {
        return lists[is_symmetric ? 0 : side][vertex];
    }
    [[nodiscard]] const std::vector<Arc>& arcs(std::size_t side, Vertex vertex) const {
        return lists[is_symmetric ? 0 : side][vertex];
    }

    void add(const NewArc& shortcut, Vertex middle) {
        for (const std::size_t side : {0U, 1U}) {
            std::vector<Arc>& list = arcs(side, side == 0 ? shortcut.from : shortcut.to);
            const Arc arc{side == 0 ? shortcut.to : shortcut.from, middle, shortcut.hops, shortcut.cost};
            const auto known = std::ranges::find(list, arc.other, &Arc::other);
            if (known == list.end())
                list.push_back(arc);
            else if (arc.cost < known->cost)
                *known = arc;
        }
    }

    bool is_symmetric;
    std::array<std::vector<std::vector<Arc>>, 2> lists{};
    std::vector<std::uint8_t> is_candidate{};
};

/// Looks for routes that make a vertex's shortcuts needless.
class WitnessSearch {
public:
    explicit WitnessSearch(const Remainder& graph)
        : graph_(graph), loop_(graph.is_candidate.size()), needs_(graph.is_candidate.size()) {}

    std::vector<NewArc> shortcuts_for(Vertex vertex) {
        constexpr std::size_t most_expansions = 200;
        std::vector<NewArc> shortcuts;
        skipped_ = vertex;
        const auto& entries = graph_.arcs(1, vertex);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const Remainder::Arc& entry = entries[i];
            const auto exits = std::span{graph_.arcs(0, vertex)}.subspan(graph_.is_symmetric ? i + 1 : 0);
            limit_ = 0;
            unmet_ = 0;
            for (const Remainder::Arc& exit : exits) {
                if (exit.other == entry.other) continue;
                needs_[exit.other] = 2 * (entry.cost + exit.cost) + 1;
                limit_ = std::max(limit_, needs_[exit.other] - 1);
                ++unmet_;
            }
            if (unmet_ == 0) continue;
            loop_.reset(std::max<Ticks>(limit_ / 2, 1), limit_);
            loop_.seed(*this, entry.other, 0);
            loop_.advance(*this, most_expansions);
            for (const Remainder::Arc& exit : exits) {
                if (std::exchange(needs_[exit.other], 0) != 0)
                    shortcuts.push_back(
                        {entry.other, exit.other, entry.hops + exit.hops, entry.cost + exit.cost});
            }
        }
        return shortcuts;
    }

    /// Labels are twice the cost. A route through a vertex that may go earlier in this round counts 1 more,
    /// so that two vertices cannot be each other's witnesses.
    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) {
        work += graph_.arcs(0, state).size();
        label |= graph_.is_candidate[state] != 0 && state < skipped_ ? 1 : 0;
        for (const Remainder::Arc& arc : graph_.arcs(0, state)) {
            const Ticks next = label + 2 * arc.cost;
            if (next > limit_ || arc.other == skipped_) continue;
            if (next < needs_[arc.other]) {
                needs_[arc.other] = 0;
                --unmet_;
            }
            offer(arc.other, next);
        }
    }
    [[nodiscard]] static Ticks estimate(State /*state*/) { return 0; }
    [[nodiscard]] bool is_goal(State /*state*/) const { return unmet_ == 0; }

    std::uint64_t work = 0;  // The arcs read.

private:
    const Remainder& graph_;
    BestFirst loop_;
    ZeroedArray<Ticks> needs_;  // By vertex: the label that a witness must be below; 0 if none is sought.
    std::size_t unmet_ = 0;
    Ticks limit_ = 0;
    Vertex skipped_ = 0;
};

class Contraction {
public:
    Contraction(std::size_t count, std::span<const WeightedArc> arcs, bool is_symmetric,
                std::uint64_t most_work, const Progress& progress)
        : progress_(progress),
          most_work_(most_work),
          graph_{is_symmetric},
          left_(count),
          levels_(count),
          ratios_(count),
          is_current_(count) {
        graph_.lists = {decltype(graph_.lists)::value_type(count),
                        decltype(graph_.lists)::value_type(is_symmetric ? 0 : count)};
        graph_.is_candidate.resize(count);
        for (const WeightedArc& arc : arcs) graph_.add({arc.from, arc.to, 1, arc.cost}, no_vertex);
        std::iota(left_.begin(), left_.end(), Vertex{0});
        run_cancellably(count, progress_, 0,
                        [&](std::size_t vertex) { simulate(static_cast<Vertex>(vertex)); });
    }

    std::optional<Hierarchy> run(std::size_t core_size) {
        while (left_.size() > core_size && work_ <= most_work_) run_round(left_.size() - core_size);
        if (work_ > most_work_ || work_of_table() > most_work_) return std::nullopt;
        Hierarchy result{graph_.is_symmetric, left_.size(), std::move(order_), {}, {}, {}};
        result.originals.insert(result.originals.end(), left_.begin(), left_.end());
        std::vector<Vertex> ranks(levels_.size());
        for (Vertex rank = 0; rank < ranks.size(); ++rank) ranks[result.originals[rank]] = rank;
        for (std::size_t side = 0; side < (graph_.is_symmetric ? 1U : 2U); ++side) {
            Hierarchy::Side& kept = result.sides[side];
            kept.starts.push_back(0);
            for (const Vertex vertex : result.originals) {
                for (const auto& arc : graph_.arcs(side, vertex))
                    kept.arcs.push_back({ranks[arc.other],
                                         arc.middle == no_vertex ? no_vertex : ranks[arc.middle], arc.cost});
                kept.starts.push_back(kept.arcs.size());
            }
        }
        return result;
    }

private:
    /// Its searches read each arc once for each vertex, but much faster than those for witnesses.
    [[nodiscard]] std::uint64_t work_of_table() const {
        std::uint64_t arcs = 0;
        for (const Vertex vertex : left_) arcs += graph_.arcs(0, vertex).size();
        return arcs * left_.size() / 8;
    }

    [[nodiscard]] std::pair<float, std::uint32_t> importance(Vertex vertex) const {
        return {static_cast<float>(levels_[vertex]) + ratios_[vertex], vertex * 2654435761U};
    }

    [[nodiscard]] bool is_least_around(Vertex vertex, float allowance = 0) const {
        auto own = importance(vertex);
        own.first -= allowance;
        const auto is_greater = [&](const Remainder::Arc& arc) { return own < importance(arc.other); };
        return std::ranges::all_of(graph_.arcs(0, vertex), is_greater) &&
               (graph_.is_symmetric || std::ranges::all_of(graph_.arcs(1, vertex), is_greater));
    }

    std::vector<NewArc> simulate(Vertex vertex) {
        if (work_ > most_work_) return {};  // All will be thrown away.
        auto search = searches_.borrow();
        std::vector<NewArc> shortcuts = search->shortcuts_for(vertex);
        work_ += std::exchange(search->work, 0);
        std::array<float, 2> removed{1, 1};
        for (std::size_t side = 0; side < (graph_.is_symmetric ? 1U : 2U); ++side) {
            for (const auto& arc : graph_.arcs(side, vertex))
                removed = {removed[0] + 1, removed[1] + static_cast<float>(arc.hops)};
        }
        float added_hops = 0;
        for (const NewArc& shortcut : shortcuts) added_hops += static_cast<float>(shortcut.hops);
        ratios_[vertex] = 4 * static_cast<float>(shortcuts.size()) / removed[0] + 2 * added_hops / removed[1];
        return shortcuts;
    }

    void run_round(std::size_t most) {
        parallel_for(left_.size(), [&](std::size_t i) {
            graph_.is_candidate[left_[i]] = is_least_around(left_[i]) ? 1 : 0;
        });
        std::vector<Vertex> candidates;
        std::ranges::copy_if(left_, std::back_inserter(candidates),
                             [&](Vertex vertex) { return graph_.is_candidate[vertex] != 0; });
        std::vector<std::vector<NewArc>> shortcuts(candidates.size());
        const double share = 1 - std::log(static_cast<double>(left_.size())) /
                                     std::log(static_cast<double>(levels_.size() + 1));
        run_cancellably(candidates.size(), progress_, share,
                        [&](std::size_t i) { shortcuts[i] = simulate(candidates[i]); });
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            const Vertex vertex = candidates[i];
            const bool had_waited = is_current_[vertex];
            is_current_[vertex] = true;
            if (most == 0 || (!had_waited && !is_least_around(vertex, 0.5F))) {
                graph_.is_candidate[vertex] = 0;
                continue;
            }
            --most;
            remove(vertex, shortcuts[i]);
        }
        std::erase_if(left_, [&](Vertex vertex) { return graph_.is_candidate[vertex] != 0; });
    }

    void remove(Vertex vertex, std::span<const NewArc> shortcuts) {
        order_.push_back(vertex);
        for (std::size_t side = 0; side < (graph_.is_symmetric ? 1U : 2U); ++side) {
            for (const auto& arc : graph_.arcs(side, vertex)) {
                std::erase_if(graph_.arcs(1 - side, arc.other),
                              [&](const auto& back) { return back.other == vertex; });
                levels_[arc.other] = std::max(levels_[arc.other], levels_[vertex] + 1);
                is_current_[arc.other] = false;
            }
        }
        for (const NewArc& shortcut : shortcuts) graph_.add(shortcut, vertex);
    }

    const Progress& progress_;
    std::uint64_t most_work_;
    std::atomic<std::uint64_t> work_ = 0;
    Remainder graph_;
    std::vector<Vertex> left_;
    std::vector<Vertex> order_;
    std::vector<std::uint32_t> levels_;
    std::vector<float> ratios_;  // Of the arcs and hops that contracting it adds, to those that it removes.
    std::vector<bool> is_current_;
    Pool<WitnessSearch> searches_{[this] { return WitnessSearch{graph_}; }};
};

struct CoreProblem {
    const Hierarchy& hierarchy;

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) const {
        const Vertex first = hierarchy.first_of_core();
        for (const Hierarchy::Arc& arc : hierarchy.arcs(0, first + state))
            offer(arc.other - first, label + arc.cost);
    }
    [[nodiscard]] static Ticks estimate(State /*state*/) { return 0; }
    [[nodiscard]] static bool is_goal(State /*state*/) { return false; }
};

void tabulate_core(Hierarchy& hierarchy, const Progress& progress) {
    const std::size_t size = hierarchy.core_size;
    hierarchy.core_costs.assign(size * size, max_step);
    hierarchy.core_parents.resize(size * size);
    Ticks usual_step = 1;
    for (Vertex vertex = hierarchy.first_of_core(); vertex < hierarchy.vertex_count(); vertex += 16) {
        for (const Hierarchy::Arc& arc : hierarchy.arcs(0, vertex))
            usual_step = std::max(usual_step, arc.cost / 4);
    }
    Pool<BestFirst> loops{[&] { return BestFirst{size}; }};
    run_cancellably(size, progress, 1, [&](std::size_t start) {
        auto loan = loops.borrow();
        BestFirst& loop = *loan;
        CoreProblem problem{hierarchy};
        loop.reset(usual_step, max_distance);
        loop.seed(problem, static_cast<State>(start), 0);
        loop.advance(problem, ~std::size_t{0});
        for (State end = 0; end < size; ++end) {
            if (!loop.is_closed(end)) continue;
            hierarchy.core_costs[start * size + end] = loop.label(end);
            hierarchy.core_parents[start * size + end] = static_cast<std::uint16_t>(loop.parent(end));
        }
    });
}

}  // namespace

std::optional<Hierarchy> contract(std::size_t vertex_count, std::span<const WeightedArc> arcs,
                                  bool is_symmetric, std::uint64_t most_work, const Progress& progress) {
    constexpr std::size_t largest_core = 4096;
    // The table grows with the graph, and faster where climbs would otherwise be long.
    const std::size_t wanted = std::max(
        static_cast<std::size_t>(10 * square_root(static_cast<double>(vertex_count))), vertex_count / 16);
    const std::size_t core_size = std::min({wanted, vertex_count / 4, largest_core});
    std::optional<Hierarchy> hierarchy =
        Contraction{vertex_count, arcs, is_symmetric, most_work, progress}.run(core_size);
    if (hierarchy) tabulate_core(*hierarchy, progress);
    return hierarchy;
}

}  // namespace wayfield::detail
