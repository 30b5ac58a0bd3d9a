#include "index/hierarchy_search.hpp"

#include <wayfield/detail/message.hpp>

namespace wayfield::detail {

struct HierarchySearch::Climb {
    HierarchySearch& search;
    std::size_t side;

    template <class Offer>
    void expand(State vertex, Ticks label, Offer&& offer) const {
        const Hierarchy& hierarchy = search.hierarchy_;
        const BestFirst& own = search.loops_[side];
        if (vertex >= hierarchy.first_of_core())
            return search.entrances_[side].push_back({vertex - hierarchy.first_of_core(), label});
        if (side == 1 && search.loops_[0].is_closed(vertex) &&
            label + search.loops_[0].label(vertex) < search.best_) {
            search.best_ = label + search.loops_[0].label(vertex);
            search.tops_ = {vertex, vertex};
        }
        // A vertex that is cheaper by way of a higher one lies on no cheapest climb.
        for (const Hierarchy::Arc& arc : hierarchy.arcs(1 - side, vertex)) {
            if (own.known(arc.other) < label - arc.cost) return;
        }
        for (const Hierarchy::Arc& arc : hierarchy.arcs(side, vertex)) offer(arc.other, label + arc.cost);
    }
    [[nodiscard]] static Ticks estimate(State /*vertex*/) { return 0; }
    [[nodiscard]] static bool is_goal(State /*vertex*/) { return false; }
};

HierarchySearch::HierarchySearch(const Hierarchy& hierarchy)
    : hierarchy_(hierarchy),
      loops_{BestFirst{hierarchy.vertex_count()}, BestFirst{hierarchy.vertex_count()}} {
    const auto& arcs = hierarchy.sides[0].arcs;
    for (std::size_t i = 0; i < arcs.size(); i += arcs.size() / 64 + 1)
        usual_step_ = std::max(usual_step_, arcs[i].cost / 4);
}

std::optional<Ticks> HierarchySearch::run(std::span<const End> starts, std::span<const End> goals) {
    best_ = max_step;
    for (const std::size_t side : {0U, 1U}) {
        Climb climb{*this, side};
        entrances_[side].clear();
        loops_[side].reset(usual_step_, max_distance);
        for (const End& end : side == 0 ? starts : goals) loops_[side].seed(climb, end.vertex, end.cost);
        loops_[side].advance(climb, ~std::size_t{0});
    }
    // Entrances come cheapest first, and few beyond the first are not cheaper by way of an earlier one.
    const std::size_t size = hierarchy_.core_size;
    for (const std::size_t side : {0U, 1U}) {
        std::vector<End>& ends = entrances_[side];
        std::size_t kept = 0;
        for (const End end : ends) {
            const auto beats_it = [&](const End& other) {
                return other.cost + hierarchy_.core_costs[side == 0 || hierarchy_.is_symmetric
                                                              ? other.vertex * size + end.vertex
                                                              : end.vertex * size + other.vertex] <=
                       end.cost;
            };
            if (std::ranges::none_of(std::span{ends}.first(kept), beats_it)) ends[kept++] = end;
        }
        ends.resize(kept);
    }
    for (const End& in : entrances_[0]) {
        const Ticks* const row = &hierarchy_.core_costs[in.vertex * size];
        for (const End& out : entrances_[1]) {
            if (in.cost + row[out.vertex] + out.cost >= best_) continue;
            best_ = in.cost + row[out.vertex] + out.cost;
            tops_ = {hierarchy_.first_of_core() + in.vertex, hierarchy_.first_of_core() + out.vertex};
        }
    }
    return best_ == max_step ? std::nullopt : std::optional{best_};
}

void HierarchySearch::unpack(Vertex from, Vertex to) {
    const auto arcs = from < to ? hierarchy_.arcs(0, from) : hierarchy_.arcs(1, to);
    const auto arc = std::ranges::find(arcs, std::max(from, to), &Hierarchy::Arc::other);
    if (arc == arcs.end()) fail("the index is damaged");
    if (arc->middle == no_vertex) return route_.push_back(to);
    unpack(from, arc->middle);
    unpack(arc->middle, to);
}

const std::vector<Vertex>& HierarchySearch::route() {
    const Vertex first = hierarchy_.first_of_core();
    coarse_.assign(1, tops_[1]);
    while (coarse_.back() != tops_[0]) {
        if (coarse_.size() > hierarchy_.core_size) fail("the index is damaged");
        coarse_.push_back(
            first +
            hierarchy_.core_parents[(tops_[0] - first) * hierarchy_.core_size + coarse_.back() - first]);
    }
    for (const BestFirst& loop : loops_) {
        while (loop.parent(coarse_.back()) != coarse_.back()) coarse_.push_back(loop.parent(coarse_.back()));
        if (&loop == loops_.data()) std::ranges::reverse(coarse_);
    }
    route_.assign(1, coarse_.front());
    for (std::size_t i = 1; i < coarse_.size(); ++i) unpack(coarse_[i - 1], coarse_[i]);
    return route_;
}

}  // namespace wayfield::detail
