// A*, Dijkstra and breadth-first search, as three problems for the one best-first loop.
#include <wayfield/path_finder.hpp>

#include <cmath>

#include <wayfield/detail/estimator.hpp>

#include "search/best_first.hpp"
#include "search/budget.hpp"

namespace wayfield {
namespace {

using detail::BestFirst;
using detail::CompiledGraph;
using detail::Node;
using detail::State;
using detail::Ticks;

class GoalSet {
public:
    explicit GoalSet(std::size_t node_count) : bits_(node_count / 64 + 1) {}

    /// Keeps only the goals that are open.
    void assign(const CompiledGraph& graph, std::span<const FaceId> faces) {
        for (const Node node : nodes_) bits_[node.index() / 64] = 0;
        nodes_.clear();
        for (const FaceId face : faces) {
            const Node node = graph.node(face);
            if (!graph.is_open(node)) continue;
            nodes_.push_back(node);
            bits_[node.index() / 64] |= std::uint64_t{1} << (node.index() % 64);
        }
    }
    [[nodiscard]] bool contains(State state) const { return ((bits_[state / 64] >> (state % 64)) & 1U) != 0; }
    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }

private:
    detail::ZeroedArray<std::uint64_t> bits_;
    std::vector<Node> nodes_;
};

enum class Measure : bool { cost, steps };

template <Measure measure, class Estimate>
struct RouteProblem {
    const CompiledGraph& graph;
    const GoalSet& goals;
    const Estimate& estimate_node;

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) const {
        graph.for_each_move(Node{state}, Direction::from, [&](Node next, Ticks cost) {
            offer(next.index(), label + (measure == Measure::cost ? cost : 1));
        });
    }
    [[nodiscard]] Ticks estimate(State state) const { return estimate_node(Node{state}); }
    [[nodiscard]] bool is_goal(State state) const { return goals.contains(state); }
};

}  // namespace

class PathFinder::Search {
public:
    explicit Search(FaceGraph graph)
        : owner_(std::move(graph)),
          graph_(owner_.compiled()),
          loop_(graph_.node_count()),
          goals_(graph_.node_count()),
          estimator_(graph_) {}

    void use(const Reachability& reachability) {
        if (&reachability.graph().compiled() != &graph_)
            detail::fail("these regions are those of another graph");
        reachability_ = reachability;
    }

    Path find(FaceId from, std::span<const FaceId> goals, const PathOptions& options) {
        const Node start = graph_.open_node(from, "start");
        goals_.assign(graph_, goals);
        const auto can_reach = [&](FaceId goal) { return reachability_->can_reach(from, goal); };
        if (reachability_ && std::ranges::none_of(goals, can_reach)) goals_.assign(graph_, {});
        const auto no_estimate = [](Node) { return Ticks{0}; };
        if (options.algorithm == Algorithm::bfs) return run<Measure::steps>(start, no_estimate, options);
        if (options.algorithm == Algorithm::dijkstra) return run<Measure::cost>(start, no_estimate, options);
        if (options.heuristic) {
            return run<Measure::cost>(
                start, [&](Node node) { return users_estimate(options, node); }, options);
        }
        estimator_.aim_at(goals_.nodes());
        return run<Measure::cost>(start, estimator_, options);
    }

private:
    [[nodiscard]] Ticks users_estimate(const PathOptions& options, Node node) const {
        // An estimate below 0 is admissible too, but would let a goal leave the queue early.
        if (goals_.contains(node.index())) return 0;
        const FaceId face = graph_.face(node);
        const double estimate = options.heuristic(face);
        if (std::isnan(estimate)) detail::fail("the heuristic gives NaN at ", graph_.map.label(face));
        if (estimate == infinity) return detail::no_route;
        return std::min(graph_.scale.clamped_ticks(std::max(estimate, 0.0)), detail::max_step);
    }

    template <Measure measure, class Estimate>
    Path run(Node start, const Estimate& estimate, const PathOptions& options) {
        constexpr std::size_t expansions_between_reports = 1 << 16;
        const bool by_cost = measure == Measure::cost;
        const Ticks limit =
            detail::budget_ticks(by_cost ? graph_.scale : detail::TickScale{}, options.budget);
        if (goals_.nodes().empty()) return {};

        RouteProblem<measure, Estimate> problem{graph_, goals_, estimate};
        loop_.reset(by_cost ? graph_.typical_step : 1, limit);
        loop_.seed(problem, start.index(), 0);
        BestFirst::Stop stop{};
        while ((stop = loop_.advance(problem, expansions_between_reports)) == BestFirst::Stop::paused) {
            detail::report(options.progress, std::min(1.0, static_cast<double>(loop_.expanded()) /
                                                               static_cast<double>(graph_.open_count)));
        }

        Path path;
        path.expanded = loop_.expanded();
        if (stop == BestFirst::Stop::at_goal) {
            path.status = Status::found;
            path.faces = trace_faces();
            path.cost = graph_.scale.cost(by_cost ? loop_.label(loop_.goal()) : traced_cost());
        } else if (stop == BestFirst::Stop::over_limit) {
            if (limit == detail::max_distance) graph_.scale.fail_overflow();
            path.status = Status::out_of_budget;
        }
        return path;
    }

    [[nodiscard]] std::vector<FaceId> trace_faces() {
        trail_.clear();
        for (State state = loop_.goal();; state = loop_.parent(state)) {
            trail_.push_back(graph_.face(Node{state}));
            if (loop_.parent(state) == state) break;
        }
        return {trail_.rbegin(), trail_.rend()};
    }

    [[nodiscard]] Ticks traced_cost() const {
        Ticks total = 0;
        for (State state = loop_.goal(); loop_.parent(state) != state; state = loop_.parent(state)) {
            Ticks cheapest = detail::max_step;
            graph_.for_each_move(Node{loop_.parent(state)}, Direction::from, [&](Node next, Ticks cost) {
                if (next.index() == state) cheapest = std::min(cheapest, cost);
            });
            total += cheapest;
            if (total > detail::max_distance) graph_.scale.fail_overflow();
        }
        return total;
    }

    FaceGraph owner_;
    const CompiledGraph& graph_;
    BestFirst loop_;
    GoalSet goals_;
    detail::Estimator estimator_;
    std::vector<FaceId> trail_;
    std::optional<Reachability> reachability_;
};

PathFinder::PathFinder(FaceGraph graph) : search_(std::make_unique<Search>(std::move(graph))) {}
PathFinder::PathFinder(PathFinder&& other) noexcept = default;
PathFinder& PathFinder::operator=(PathFinder&& other) noexcept = default;
PathFinder::~PathFinder() = default;

void PathFinder::use(const Reachability& reachability) {
    search_->use(reachability);
}

Path PathFinder::find(FaceId from, std::span<const FaceId> goals, const PathOptions& options) {
    return search_->find(from, goals, options);
}

std::string to_string(Status status) {
    constexpr std::array names{"found", "unreachable", "out_of_budget"};
    return names.at(static_cast<std::size_t>(status));
}

}  // namespace wayfield
