// A* from both ends, a tile at a time, with no preparation. A route that is better than the best one known
// would have to pass a waiting face of each wave, so the search ends when their least keys add up to its
// cost.

#include "search/tile_search.hpp"

#include "search/tile_wave.hpp"

namespace wayfield::detail {
namespace {

/// About how often the usual step costs its estimate, at the least. The usual step may be a diagonal.
double usual_excess(const CompiledGraph& graph) {
    return static_cast<double>(graph.summary.typical_step) /
           (1.5 * static_cast<double>(std::max<Ticks>(graph.summary.bounds.u, 1)));
}

/// Among many portals an estimate is slow. It then spares no tiles if it is weak too, and among very many,
/// aiming it takes longer than a search without it.
bool is_worth_estimating(const CompiledGraph& graph) {
    constexpr std::size_t few_portals = 16;
    const std::size_t portals = graph.topology.portals.size();
    return portals <= few_portals || (usual_excess(graph) <= 1 && portals <= graph.summary.open_count / 2048);
}

void cut_loops(std::vector<Node>& trail) {
    std::vector<std::pair<Node, std::size_t>> visits;
    visits.reserve(trail.size());
    for (const Node node : trail) visits.emplace_back(node, visits.size());
    std::ranges::sort(visits);
    std::size_t kept = 0;
    for (std::size_t place = 0; place < trail.size(); ++place) {
        place = std::prev(std::ranges::upper_bound(visits, std::pair{trail[place], trail.size()}))->second;
        trail[kept++] = trail[place];
    }
    trail.resize(kept);
}

class TileRouter final : public FactorRouter {
public:
    TileRouter(const CompiledGraph& graph, const MoveFilter& filter)
        : graph_(graph),
          filter_(filter),
          potential_(graph),
          waves_{TileWave{graph, filter, potential_, Direction::from},
                 TileWave{graph, filter, potential_, Direction::toward}} {}

    Answer route_within(Node from, std::span<const Node> goals, Ticks limit, double factor,
                        std::vector<FaceId>* faces) override {
        if (!TileGrid::fits(graph_, filter_.added_in_all())) return {.has_given_up = true};
        // Waves that overrate the rest of the way pass each other, and search more.
        const Weight weight{std::min(factor, std::max(1.0, usual_excess(graph_)))};
        potential_.aim(from, is_worth_estimating(graph_) ? goals : goals.first(0), weight);
        waves_[0].begin({&from, 1});
        waves_[1].begin(goals);
        best_ = barred;
        const Ticks most = std::min(limit, trusted_labels - 1);
        const Ticks last_key = weight.times(most);
        for (Ticks key = 0; (key = least_key()) <= last_key && (key < best_ || best_ > most);) advance();

        Answer answer{.expanded = waves_[0].expanded() + waves_[1].expanded()};
        if (best_ <= most) {
            answer.cost = best_;
            if (!weight.is_one()) answer.least = std::min(best_, weight.divides_up(least_key()));
            if (faces != nullptr) finish_route(graph_, filter_, trace(), answer, *faces);
        } else if (best_ != barred || least_key() != max_distance || waves_[0].has_untrusted_labels() ||
                   waves_[1].has_untrusted_labels()) {
            (limit == most ? answer.is_over_limit : answer.has_given_up) = true;
        }
        return answer;
    }

private:
    /// The weight times the cost of any better route is at least this.
    [[nodiscard]] Ticks least_key() const {
        if (waves_[0].waiting() == 0 || waves_[1].waiting() == 0) return max_distance;
        return (waves_[0].least_key() + waves_[1].least_key()) / 2;
    }

    void advance() {
        const std::size_t side = waves_[0].waiting() <= waves_[1].waiting() ? 0 : 1;
        const std::uint32_t tile = waves_[side].settle_next();
        const TileLabels* const other = waves_[1 - side].labels(tile);
        if (other == nullptr) return;
        if (const Ticks sum = waves_[side].kernels().least_sum(*waves_[side].labels(tile), *other);
            sum < best_)
            std::tie(best_, meeting_) = std::pair{sum, tile};
    }

    std::vector<Node>& trace() {
        Place place = 0;
        while ((*waves_[0].labels(meeting_))[place] + (*waves_[1].labels(meeting_))[place] > best_) ++place;
        const Node middle = TileGrid{graph_}.tile(meeting_).node(place);
        trail_.assign(1, middle);
        waves_[0].trace(middle, trail_);
        std::ranges::reverse(trail_);
        waves_[1].trace(middle, trail_);
        return trail_;
    }

    const CompiledGraph& graph_;
    const MoveFilter& filter_;
    Potential potential_;
    std::array<TileWave, 2> waves_;
    Ticks best_ = barred;
    std::uint32_t meeting_ = 0;  // The tile in which the waves have found the best route.
    std::vector<Node> trail_;
};

}  // namespace

std::size_t head_start(const CompiledGraph& graph, Node start, std::span<const Node> goals, double factor) {
    constexpr int near = 8;
    constexpr std::size_t to_set_out = 128;
    constexpr std::size_t for_a_goal = 8;
    int steps = goals.empty() ? 0 : std::numeric_limits<int>::max();
    for (const Node goal : goals) steps = std::min(steps, steps_across(graph.nodes, start, goal));
    const bool may_go_straight = factor >= usual_excess(graph) && is_worth_estimating(graph);
    if (!may_go_straight && steps > near && goals.size() == 1) return 0;
    return to_set_out + for_a_goal * goals.size() +
           (may_go_straight ? 2 * static_cast<std::size_t>(steps) : 0);
}

void finish_route(const CompiledGraph& graph, const MoveFilter& filter, std::vector<Node>& trail,
                  Router::Answer& answer, std::vector<FaceId>& faces) {
    if (answer.least) cut_loops(trail);
    faces.reserve(trail.size());
    for (const Node node : trail) faces.push_back(graph.face(node));
    if (answer.least) answer.cost = filter.cost_of(trail);
}

std::unique_ptr<Router> make_tile_router(const CompiledGraph& graph, const MoveFilter& filter) {
    return std::make_unique<TileRouter>(graph, filter);
}

}  // namespace wayfield::detail
