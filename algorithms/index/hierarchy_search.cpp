#include "index/hierarchy_search.hpp"

#include <wayfield/detail/message.hpp>

namespace wayfield::detail {

/// Most entrances are cheaper by way of another. The cheapest go first, since they beat the most.
void HierarchySearch::drop_beaten_entrances(std::size_t side) {
    std::vector<End>& ends = climbs_[side].entrances;
    const std::size_t size = hierarchy_.core_size;
    const bool by_row = side == 0 || hierarchy_.is_symmetric;
    constexpr std::size_t few = 16;
    for (std::size_t kept = 0; kept + few < ends.size(); ++kept) {
        const auto first = ends.begin() + static_cast<std::ptrdiff_t>(kept);
        std::iter_swap(first, std::ranges::min_element(first, ends.end(), {}, &End::cost));
        const End best = *first;
        const Ticks* const costs = &hierarchy_.core_costs[best.vertex * (by_row ? size : 1)];
        std::size_t left = kept + 1;
        for (const End end : std::span{ends}.subspan(left)) {
            ends[left] = end;
            left += best.cost + costs[end.vertex * (by_row ? 1 : size)] > end.cost ? 1 : 0;
        }
        ends.resize(left);
    }
}

std::optional<Ticks> HierarchySearch::run(std::span<const End> starts, std::span<const End> goals) {
    Ticks best = max_step;

    for (const std::size_t side : {0U, 1U}) {
        climbs_[side].run(side == 0 ? starts : goals);

        drop_beaten_entrances(side);
    }
    for (const Vertex vertex : climbs_[0].reached()) {
        if (climbs_[0].label(vertex) + climbs_[1].label(vertex) >= best) continue;
        best = climbs_[0].label(vertex) + climbs_[1].label(vertex);
        tops_ = {vertex, vertex};
    }
    for (const End& in : climbs_[0].entrances) {
        const Ticks* const row = &hierarchy_.core_costs[in.vertex * hierarchy_.core_size];
        for (const End& out : climbs_[1].entrances) {
            if (in.cost + row[out.vertex] + out.cost >= best) continue;
            best = in.cost + row[out.vertex] + out.cost;
            tops_ = {hierarchy_.first_of_core() + in.vertex, hierarchy_.first_of_core() + out.vertex};
        }
    }
    return best == max_step ? std::nullopt : std::optional{best};
}

Vertex HierarchySearch::middle_of(Vertex from, Vertex to) const {
    const auto arcs = from < to ? hierarchy_.arcs(0, from) : hierarchy_.arcs(1, to);
    const auto arc = std::ranges::find(arcs, std::max(from, to), &Hierarchy::Arc::other);
    if (arc == arcs.end()) fail("the index is damaged");
    return arc->middle;
}

/// Level by level, so that the reads of one level overlap.
void HierarchySearch::unpack() {
    legs_.clear();
    for (std::size_t i = 1; i < route_.size(); ++i)
        legs_.push_back({route_[i], middle_of(route_[i - 1], route_[i])});
    for (std::size_t before = 0; legs_.size() != before; legs_.swap(finer_legs_)) {
        before = legs_.size();
        for (const Leg& leg : legs_) {
            if (leg.middle != no_vertex) hierarchy_.prefetch_arcs(leg.middle);
        }
        finer_legs_.clear();
        Vertex from = route_.front();
        for (const Leg& leg : legs_) {
            if (leg.middle != no_vertex) finer_legs_.push_back({leg.middle, middle_of(from, leg.middle)});
            finer_legs_.push_back(
                {leg.to, leg.middle == no_vertex ? no_vertex : middle_of(leg.middle, leg.to)});
            from = leg.to;
        }
    }
    route_.resize(1);
    for (const Leg& leg : legs_) route_.push_back(leg.to);
}

const std::vector<Vertex>& HierarchySearch::route() {
    const Vertex first = hierarchy_.first_of_core();
    route_.assign(1, tops_[1]);
    while (route_.back() != tops_[0]) {
        if (route_.size() > hierarchy_.core_size) fail("the index is damaged");
        route_.push_back(
            first +
            hierarchy_.core_parents[(tops_[0] - first) * hierarchy_.core_size + route_.back() - first]);
    }
    for (const Climb& climb : climbs_) {
        while (climb.parent(route_.back()) != route_.back()) route_.push_back(climb.parent(route_.back()));
        if (&climb == climbs_.data()) std::ranges::reverse(route_);
    }
    unpack();
    return route_;
}

}  // namespace wayfield::detail
