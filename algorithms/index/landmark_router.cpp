#include "index/landmark_router.hpp"

#include <wayfield/detail/estimator.hpp>

#include "search/best_first.hpp"

namespace wayfield::detail {
namespace {

struct LandmarkProblem {
    const CompiledGraph& graph;
    const LandmarkTable& table;
    const Estimator& estimator;
    Node goal;

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) const {
        graph.for_each_move(Node{state}, Direction::from,
                            [&](Node next, Ticks cost) { offer(next.index(), label + cost); });
    }
    [[nodiscard]] Ticks estimate(State state) const {
        return std::max(table.bound(Node{state}, goal), estimator(Node{state}));
    }
    [[nodiscard]] bool is_goal(State state) const { return state == goal.index(); }
};

class LandmarkRouter final : public Router {
public:
    LandmarkRouter(const CompiledGraph& graph, const std::optional<LandmarkTable>& table)
        : graph_(graph), table_(table), estimator_(graph), loop_(graph.nodes.count) {}

    Answer route(Node from, Node to, Ticks limit, std::vector<FaceId>* faces) override {
        estimator_.aim_at({&to, 1});
        loop_.reset(graph_.summary.typical_step, limit);
        const BestFirst::Stop stop =
            counting_steps_if(graph_.summary.has_free_moves,
                              LandmarkProblem{graph_, table_.value(), estimator_, to}, [&](auto problem) {
                                  loop_.seed(problem, from.index(), 0);
                                  return loop_.advance(problem, ~std::size_t{0});
                              });
        if (stop != BestFirst::Stop::at_goal)
            return {{}, loop_.expanded(), stop == BestFirst::Stop::over_limit};
        if (faces != nullptr) {
            for (Node at = to; at != from; at = Node{loop_.parent(at.index())})
                faces->push_back(graph_.face(at));
            faces->push_back(graph_.face(from));
            std::ranges::reverse(*faces);
        }
        return {loop_.label(to.index()), loop_.expanded()};
    }

private:
    const CompiledGraph& graph_;
    const std::optional<LandmarkTable>& table_;
    Estimator estimator_;
    BestFirst loop_;
};

}  // namespace

std::unique_ptr<Router> make_landmark_router(const CompiledGraph& graph,
                                             const std::optional<LandmarkTable>& table) {
    return std::make_unique<LandmarkRouter>(graph, table);
}

}  // namespace wayfield::detail
