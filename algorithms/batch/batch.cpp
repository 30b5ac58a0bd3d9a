#include <wayfield/batch.hpp>

#include <unordered_map>

#include <wayfield/detail/parallel.hpp>
#include "batch/coverage.hpp"
#include "index/index_data.hpp"
#include "search/budget.hpp"

namespace wayfield {
namespace {

using detail::Spread;

/// Trips with a common end.
struct Group {
    FaceId origin;
    Direction direction;
    std::vector<std::size_t> trips{};
};

/// Each possible trip joins whichever of its ends more trips share.
std::vector<Group> group_trips(std::span<const Trip> trips, const Reachability& reachability) {
    std::unordered_map<FaceId, std::size_t> leaving;
    std::unordered_map<FaceId, std::size_t> arriving;
    for (const Trip& trip : trips) {
        ++leaving[trip.from];
        ++arriving[trip.to];
    }
    std::vector<Group> groups;
    std::array<std::unordered_map<FaceId, std::size_t>, 2> by_origin;
    for (std::size_t i = 0; i < trips.size(); ++i) {
        const auto [from, to] = trips[i];
        if (!reachability.can_reach(from, to)) continue;
        const Group group =
            leaving[from] >= arriving[to] ? Group{from, Direction::from} : Group{to, Direction::toward};
        const auto [entry, is_new] =
            by_origin[static_cast<std::size_t>(group.direction)].try_emplace(group.origin, groups.size());
        if (is_new) groups.push_back(group);
        groups[entry->second].trips.push_back(i);
    }
    return groups;
}

}  // namespace

class Batch::Workers {
public:
    explicit Workers(Reachability regions)
        : reachability(std::move(regions)),
          graph(reachability.graph()),
          finders([this] { return make_finder(); }),
          spreads([this] { return Spread{graph}; }) {}

    /// Calls `take(i, cost)` for each of the other ends that has a route.
    template <class Take>
    void search(FaceId origin, Direction direction, std::span<const FaceId> ends, double budget,
                const Take& take) {
        const auto trip_of = [&](FaceId end) {
            return direction == Direction::from ? Trip{origin, end} : Trip{end, origin};
        };
        std::vector<FaceId> wanted;
        std::vector<std::size_t> places;
        for (std::size_t i = 0; i < ends.size(); ++i) {
            if (const auto [from, to] = trip_of(ends[i]); !reachability.can_reach(from, to)) continue;
            wanted.push_back(ends[i]);
            places.push_back(i);
        }
        // A query of the index takes about as long as this many faces of a field.
        const detail::CompiledGraph& compiled = graph.compiled();
        const std::uint64_t faces_a_query =
            2000 + (index && index->data()->cells ? compiled.summary.open_count / 10 : 0);
        const bool are_few = wanted.size() <= 2 || (budget == infinity && wanted.size() * faces_a_query <
                                                                              compiled.summary.open_count);
        const auto find_alone = [&](std::size_t i) {
            const auto [from, to] = trip_of(ends[i]);
            take(i, finders.borrow()->find(from, to, {.budget = budget}).cost);
        };
        if (index && are_few && detail::supports(detail::Solver::index, compiled.summary.features) &&
            index->data()->beats_searches()) {
            auto loan = routers.borrow();
            for (const std::size_t i : places) {
                const auto [from, to] = trip_of(ends[i]);
                const detail::Router::Answer answer =
                    (*loan)->route(compiled.node(from), compiled.node(to),
                                   detail::budget_ticks(compiled.metric.scale, budget), nullptr);
                if (answer.has_given_up) {
                    find_alone(i);
                } else if (answer.cost) {
                    take(i, compiled.metric.scale.cost(*answer.cost));
                }
            }
            return;
        }
        constexpr std::size_t most_single_searches = 2;
        if (wanted.size() <= most_single_searches) {
            for (const std::size_t i : places) find_alone(i);
            return;
        }
        auto loan = spreads.borrow();
        Spread& spread = *loan;
        spread.run(origin, direction, budget, wanted);
        for (const std::size_t i : places) take(i, spread.cost(ends[i]));
    }

    [[nodiscard]] PathFinder make_finder() const {
        PathFinder finder{graph};
        if (index) finder.use(*index);
        return finder;
    }

    Reachability reachability;
    FaceGraph graph;
    detail::Pool<PathFinder> finders;
    detail::Pool<Spread> spreads;
    std::optional<SearchIndex> index;
    detail::Pool<std::unique_ptr<detail::Router>> routers{
        [this] { return detail::make_index_router(index->data()); }};
};

Batch::Batch(Reachability reachability) : workers_(std::make_unique<Workers>(std::move(reachability))) {
    workers_->reachability.require_for_all_units();
    detail::require_no_keys(workers_->graph, "a batch");
}
Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

void Batch::use(const SearchIndex& index) {
    detail::require_same_graph(workers_->graph.compiled(), index.graph(), "the index");
    workers_->index = index;
    workers_->routers.items().clear();
    workers_->finders.items().clear();
}

void Batch::update() {
    detail::require_no_keys(workers_->graph, "a batch");
    workers_->reachability.update();
    if (workers_->index) workers_->index->update();
}

const Reachability& Batch::reachability() const {
    return workers_->reachability;
}

std::vector<double> Batch::costs(std::span<const Trip> trips, const BatchOptions& options) {
    detail::require_budget(options.budget);
    const std::vector<Group> groups = group_trips(trips, reachability());
    std::vector<double> costs(trips.size(), infinity);
    detail::run_jobs(groups.size(), options.progress, [&](std::size_t job) {
        const Group& group = groups[job];
        std::vector<FaceId> ends;
        ends.reserve(group.trips.size());
        for (const std::size_t trip : group.trips)
            ends.push_back(group.direction == Direction::from ? trips[trip].to : trips[trip].from);
        workers_->search(group.origin, group.direction, ends, options.budget,
                         [&](std::size_t i, double cost) { costs[group.trips[i]] = cost; });
    });
    return costs;
}

std::vector<double> Batch::matrix(std::span<const FaceId> sources, std::span<const FaceId> targets,
                                  const BatchOptions& options) {
    detail::require_budget(options.budget);
    if (std::uint64_t{sources.size()} * targets.size() > std::vector<double>{}.max_size())
        throw std::bad_alloc{};
    std::vector<double> costs(sources.size() * targets.size(), infinity);
    const bool by_rows = sources.size() <= targets.size();
    const auto origins = by_rows ? sources : targets;
    detail::run_jobs(origins.size(), options.progress, [&](std::size_t job) {
        workers_->search(origins[job], by_rows ? Direction::from : Direction::toward,
                         by_rows ? targets : sources, options.budget, [&](std::size_t i, double cost) {
                             costs[by_rows ? job * targets.size() + i : i * targets.size() + job] = cost;
                         });
    });
    return costs;
}

std::vector<std::vector<Coverage>> Batch::coverage(std::span<const FaceId> sources,
                                                   std::span<const FaceId> targets,
                                                   std::span<const double> budgets,
                                                   const Progress& progress) {
    return coverage(sources, detail::CoverageQuestion{detail::FaceList{workers_->graph, targets}}, budgets,
                    progress);
}

std::vector<std::vector<Coverage>> Batch::coverage(std::span<const FaceId> sources,
                                                   const detail::CoverageQuestion& question,
                                                   std::span<const double> budgets,
                                                   const Progress& progress) {
    const FaceGraph& graph = workers_->graph;
    std::vector<detail::Ticks> limits;
    for (const double budget : budgets)
        limits.push_back(detail::budget_ticks(graph.compiled().metric.scale, budget));
    std::vector results(sources.size(), std::vector<Coverage>(budgets.size()));
    detail::run_jobs(sources.size(), progress, [&](std::size_t job) {
        if (budgets.empty() || !graph.is_open(sources[job])) return;
        auto loan = workers_->spreads.borrow();
        Spread& spread = *loan;
        spread.run(sources[job], question.direction, std::ranges::max(budgets));
        results[job] = detail::coverage_of(spread, question, graph.compiled(), limits);
    });
    return results;
}

}  // namespace wayfield
