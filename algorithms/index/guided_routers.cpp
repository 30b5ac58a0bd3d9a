#include "index/guided_routers.hpp"

#include <wayfield/detail/estimator.hpp>

#include "index/costs_to_goal.hpp"
#include "search/best_first.hpp"
#include "search/cheapest_move.hpp"

namespace wayfield::detail {
namespace {

/// A* on the better of a consistent bound and the geometric one.
class GuidedRouter : public Router {
protected:
    explicit GuidedRouter(const CompiledGraph& compiled)
        : graph(compiled), estimator_(graph), loop_(graph.nodes.count) {}

    template <class Bound>
    Answer search(Node from, Node to, Ticks limit, std::vector<FaceId>* faces, const Bound& bound) {
        estimator_.aim_at({&to, 1}, Direction::from, from);
        loop_.reset(graph.summary.typical_step, limit);
        const BestFirst::Stop stop = counting_steps_if(
            graph.summary.has_free_moves, Problem<Bound>{graph, bound, estimator_, to}, [&](auto problem) {
                loop_.seed(problem, from.index(), 0);
                return loop_.advance(problem, ~std::size_t{0});
            });
        if (stop != BestFirst::Stop::at_goal)
            return {{}, loop_.expanded(), stop == BestFirst::Stop::over_limit};
        if (faces != nullptr) {
            for (Node at = to; at != from; at = Node{loop_.parent(at.index())})
                faces->push_back(graph.face(at));
            faces->push_back(graph.face(from));
            std::ranges::reverse(*faces);
        }
        return {loop_.label(to.index()), loop_.expanded()};
    }

    const CompiledGraph& graph;

private:
    template <class Bound>
    struct Problem {
        const CompiledGraph& graph;
        const Bound& bound;
        const Estimator& estimator;
        Node goal;

        template <class Offer>
        void expand(State state, Ticks label, Offer&& offer) const {
            graph.for_each_move(Node{state}, Direction::from,
                                [&](Node next, Ticks cost) { offer(next.index(), label + cost); });
        }
        [[nodiscard]] Ticks estimate(State state) const {
            const Ticks rest = bound(Node{state});
            return rest == no_route ? rest : std::max(rest, estimator(Node{state}));
        }
        [[nodiscard]] bool is_goal(State state) const { return state == goal.index(); }
    };

    Estimator estimator_;
    BestFirst loop_;
};

class LandmarkRouter final : public GuidedRouter {
public:
    LandmarkRouter(const CompiledGraph& compiled, const std::optional<LandmarkTable>& table)
        : GuidedRouter(compiled), table_(table) {}

    Answer route(Node from, Node to, Ticks limit, std::vector<FaceId>* faces) override {
        return search(from, to, limit, faces,
                      [&table = table_.value(), to](Node node) { return table.bound(node, to); });
    }

private:
    const std::optional<LandmarkTable>& table_;
};

class OldCostsRouter final : public GuidedRouter {
public:
    OldCostsRouter(const CompiledGraph& compiled, std::shared_ptr<const HierarchyIndex> index)
        : GuidedRouter(compiled),
          index_(std::move(index)),
          direct_(make_hierarchy_router(graph, index_)),
          to_goal_(index_->hierarchy) {}

    Answer route(Node from, Node to, Ticks limit, std::vector<FaceId>* faces) override {
        // The hierarchy's route is still a cheapest one if it has kept its cost. It does not count steps.
        if (!graph.summary.has_free_moves) {
            old_route_.clear();
            const Answer old = direct_->route(from, to, limit, &old_route_);
            if (!old.cost || old_route_costs(*old.cost)) {
                if (faces != nullptr) *faces = old_route_;
                return old;
            }
        }
        to_goal_.aim_at(rank(to));
        return search(from, to, limit, faces, [&](Node node) {
            const Ticks rest = to_goal_.from(rank(node));
            return rest >= max_step ? no_route : rest;
        });
    }

private:
    [[nodiscard]] Vertex rank(Node node) const { return index_->ranks[graph.face(node).index()]; }

    [[nodiscard]] bool old_route_costs(Ticks rest) const {
        for (std::size_t i = 1; i < old_route_.size() && rest >= 0; ++i)
            rest -= cheapest_move(graph, graph.node(old_route_[i - 1]), graph.node(old_route_[i]));
        return rest == 0;
    }

    std::shared_ptr<const HierarchyIndex> index_;
    std::unique_ptr<Router> direct_;
    CostsToGoal to_goal_;
    std::vector<FaceId> old_route_;
};

}  // namespace

std::unique_ptr<Router> make_landmark_router(const CompiledGraph& graph,
                                             const std::optional<LandmarkTable>& table) {
    return std::make_unique<LandmarkRouter>(graph, table);
}

std::unique_ptr<Router> make_old_costs_router(const CompiledGraph& graph,
                                              std::shared_ptr<const HierarchyIndex> index) {
    return std::make_unique<OldCostsRouter>(graph, std::move(index));
}

}  // namespace wayfield::detail
