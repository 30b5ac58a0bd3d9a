// Collects the moves that lie on cheapest routes, and searches those from the end back, with a move for a
// state and bends for a label.

#include "search/fewest_bends.hpp"

#include <unordered_map>

#include <wayfield/detail/diagonal_moves.hpp>
#include <wayfield/detail/uv_space.hpp>

namespace wayfield::detail {
namespace {

class BendProblem {
public:
    struct Step {
        Node from;
        Node to;
        Point direction;
    };

    BendProblem(const CompiledGraph& graph, Node start) : graph_(graph), start_(start) {}

    void collect_from(Node end, const IsTight& is_tight) {
        for (std::vector<Node> waiting{end}; !waiting.empty();) {
            const Node to = waiting.back();
            waiting.pop_back();
            if (into_.contains(to)) continue;
            const auto first = static_cast<State>(steps.size());
            graph_.for_each_move(to, Direction::toward, [&](Node from, Ticks /*cost*/) {
                if (!is_tight(from, to)) return;
                steps.push_back({from, to, direction(from, to)});
                waiting.push_back(from);
            });
            into_[to] = {first, static_cast<State>(steps.size())};
        }
    }

    [[nodiscard]] std::pair<State, State> steps_into(Node node) const { return into_.at(node); }

    template <class Offer>
    void expand(State state, Ticks bends, Offer&& offer) const {
        const Point a = steps[state].direction;
        for (auto [earlier, end] = steps_into(steps[state].from); earlier != end; ++earlier) {
            const Point b = steps[earlier].direction;
            offer(earlier, bends + (std::abs(cross(a, b)) <= 1e-9 * dot(a, b) ? 0 : 1));
        }
    }
    [[nodiscard]] static Ticks estimate(State /*state*/) { return 0; }
    [[nodiscard]] bool is_goal(State state) const { return steps[state].from == start_; }

    std::vector<Step> steps;

private:
    [[nodiscard]] Point direction(Node from, Node to) const {
        if (!graph_.is_lattice()) {
            const Segment step = graph_.map.shape().step(from.index(), to.index());
            return step.to - step.from;
        }
        const Grid& grid = graph_.map.grid();
        const Position start = graph_.nodes.position(from);
        Position end = graph_.nodes.position(to);
        if (const auto step =
                has_staggered_diagonals(graph_) ? staggered_step(grid, start, end) : std::nullopt)
            return {1.0 * step->u, 1.0 * step->v};
        for (const Position offset : headings) {
            if (grid.wrapped(start + offset) == graph_.nodes.position(to) && !grid.contains(start + offset) &&
                std::max(magnitude(end.col - start.col), magnitude(end.row - start.row)) > 1)
                end = start + offset;
        }
        const auto center = [&](Position at) {
            return uv_center(tiling_of(grid.kind), PartKind::face, to_coordinate(grid.kind, at));
        };
        return center(end) - center(start);
    }

    const CompiledGraph& graph_;
    Node start_;
    std::unordered_map<Node, std::pair<State, State>> into_;
};

}  // namespace

std::vector<Node> straightest_route(const Query& query, std::span<const Node> ends, const IsTight& is_tight) {
    const CompiledGraph& graph = query.graph;
    const Node start = query.start;
    CountingSteps<BendProblem> counting{{graph, start}};
    BendProblem& problem = counting;
    std::vector<Node> reached;
    std::ranges::copy_if(ends, std::back_inserter(reached),
                         [&](Node end) { return query.loop.is_closed(end.index()); });
    if (std::ranges::count(reached, start) != 0) return {start};
    for (const Node end : reached) problem.collect_from(end, is_tight);

    BestFirst loop{problem.steps.size()};
    loop.reset(1, max_distance);
    const auto search = [&](auto& posed) {
        for (const Node end : reached) {
            for (auto [step, last] = problem.steps_into(end); step != last; ++step) loop.seed(posed, step, 0);
        }
        return loop.advance(posed, ~std::size_t{0});
    };
    if ((graph.summary.has_free_moves ? search(counting) : search(problem)) != BestFirst::Stop::at_goal)
        fail("the fewest bends need a heuristic that never overestimates");
    std::vector<Node> route{start};
    for (State step = loop.goal();; step = loop.parent(step)) {
        route.push_back(problem.steps[step].to);
        if (loop.parent(step) == step) return route;
    }
}

}  // namespace wayfield::detail
