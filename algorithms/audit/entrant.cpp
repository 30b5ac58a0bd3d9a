#include <wayfield/detail/entrant.hpp>

#include <wayfield/detail/stopwatch.hpp>

namespace wayfield::detail {

Entrant::Entrant(const Contender& contender, FaceGraph graph, const Progress& progress)
    : contender_(contender), graph_(std::move(graph)) {
    const Stopwatch stopwatch;
    if (contender.heuristic) heuristic_ = contender.heuristic(graph_, progress);
    if (heuristic_ && heuristic_->traits().is_for_one_goal)
        fail("these estimates are for one goal, but trips have many; give those of all pairs");
    if (contender.uses_index) index_.emplace(graph_, progress);
    if (heuristic_ || index_) preparation_seconds_ = stopwatch.seconds();
}

std::size_t Entrant::memory_bytes() const {
    if (index_) return index_->memory_bytes();
    return heuristic_ ? heuristic_->memory_bytes() : 0;
}

PathFinder Entrant::make_finder() const {
    PathFinder finder{graph_};
    if (index_) finder.use(*index_);
    return finder;
}

void Entrant::aim(PathOptions& options, FaceId goal, double weight) const {
    options.algorithm = contender_.algorithm;
    if (!heuristic_) return;
    // An infinite estimate times 0 would be NaN.
    options.heuristic = [estimate = estimate_toward(graph_, *heuristic_, {&goal, 1}), weight](FaceId face) {
        return weight == 0 ? 0 : weight * estimate(face);
    };
}

std::optional<Heuristic> Entrant::estimator() const {
    if (heuristic_) return heuristic_;
    const Algorithm algorithm = contender_.algorithm;
    if (algorithm == Algorithm::automatic) return std::nullopt;
    return named_heuristic(graph_,
                           algorithm == Algorithm::astar || algorithm == Algorithm::jps ? "exact" : "zero");
}

std::string title_of(const Contender& contender, double weight) {
    return weight == 1 ? contender.name : concat(contender.name, " (w=", weight, ')');
}

std::string grid_name(const Map& map) {
    if (map.is_dual()) return "edges of " + grid_name(map.dual());
    return map.is_lattice() ? to_string(map.grid().kind) : "polygon";
}

double excess_of(const Run& run) {
    return run.cost <= run.optimum * (1 + 1e-8) ? 0 : run.cost / run.optimum - 1;
}

}  // namespace wayfield::detail
