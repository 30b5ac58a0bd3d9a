// A stand-in with the interface of the index of cells, and Dijkstra's algorithm inside.
#pragma once

#include <wayfield/progress.hpp>

#include "search/aids.hpp"
#include "search/best_first.hpp"

namespace wayfield::detail {

class CellIndex {
public:
    static bool suits(const CompiledGraph& graph) {
        return graph.is_lattice() && !graph.summary.has_free_moves &&
               !graph.summary.features.has(Feature::huge_costs);
    }
    CellIndex(const FaceGraph& /*graph*/, const Progress& progress) { report(progress, 0); }
    void mend(const CompiledGraph& /*graph*/, std::span<const Node> /*changed*/) {}
    [[nodiscard]] std::size_t memory_bytes() const { return sizeof(*this); }
};

class StandInRouter final : public Router {
public:
    explicit StandInRouter(const CompiledGraph& graph) : graph_(graph), loop_(graph.nodes.count) {}

    Answer route(Node from, Node to, Ticks limit, std::vector<FaceId>* faces) override {
        goal_ = to;
        loop_.reset(graph_.summary.typical_step, max_distance);
        loop_.seed(*this, from.index(), 0);
        if (loop_.advance(*this, ~std::size_t{0}) != BestFirst::Stop::at_goal) return {};
        if (loop_.label(to.index()) > limit) return {{}, 0, true};
        for (Node at = to; faces != nullptr; at = Node{loop_.parent(at.index())}) {
            faces->insert(faces->begin(), graph_.face(at));
            if (at == from) break;
        }
        return {loop_.label(to.index()), loop_.expanded()};
    }
    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) const {
        graph_.for_each_move(Node{state}, Direction::from,
                             [&](Node next, Ticks cost) { offer(next.index(), label + cost); });
    }
    static Ticks estimate(State /*state*/) { return 0; }
    [[nodiscard]] bool is_goal(State state) const { return state == goal_.index(); }

private:
    const CompiledGraph& graph_;
    BestFirst loop_;
    Node goal_;
};

inline std::unique_ptr<Router> make_cell_router(const CompiledGraph& graph,
                                                const std::optional<CellIndex>& /*cells*/) {
    return std::make_unique<StandInRouter>(graph);
}

}  // namespace wayfield::detail
