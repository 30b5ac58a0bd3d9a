#include <wayfield/range.hpp>

#include "search/budget.hpp"
#include "search/query.hpp"

namespace wayfield {
namespace {

const Range::Entry* entry_of(const std::vector<Range::Entry>& entries, FaceId face) {
    const auto found = std::ranges::lower_bound(entries, face, {}, &Range::Entry::face);
    return found != entries.end() && found->face == face ? &*found : nullptr;
}

struct RangeProblem {
    const detail::Marks& marks;
    detail::Ticks limit;
    std::vector<detail::Node>& settled;

    template <class Offer>
    void expand(detail::State state, detail::Ticks label, Offer&& offer) const {
        settled.emplace_back(state);
        if (marks.has(detail::Node{state}, detail::Marks::zone)) return;
        marks.for_each_move(detail::Node{state}, [&](detail::Node next, detail::Ticks cost) {
            if (label + cost <= limit || limit == detail::max_distance) offer(next.index(), label + cost);
        });
    }
    [[nodiscard]] static detail::Ticks estimate(detail::State /*state*/) { return 0; }
    [[nodiscard]] static bool is_goal(detail::State /*state*/) { return false; }
};

}  // namespace

Range detail::find_range(Query& scratch, FaceId from, double budget, const Obstacles& obstacles) {
    const CompiledGraph& graph = scratch.graph;
    BestFirst& loop = scratch.loop;
    Marks& marks = scratch.marks;
    std::vector<Node>& settled = scratch.trail;
    const Node start = graph.open_node(from, "start");
    marks.assign(start, {}, obstacles);
    settled.clear();
    const Ticks limit = budget_ticks(graph.metric.scale, budget);
    loop.reset(graph.summary.typical_step, limit);
    const BestFirst::Stop stop = counting_steps_if(graph.summary.has_free_moves,
                                                   RangeProblem{marks, limit, settled}, [&](auto problem) {
                                                       loop.seed(problem, start.index(), 0);
                                                       return loop.advance(problem, ~std::size_t{0});
                                                   });
    if (stop == BestFirst::Stop::over_limit) graph.metric.scale.fail_overflow();

    std::vector<Range::Entry> ends;
    std::vector<Range::Entry> crossed;
    ends.reserve(settled.size());
    std::ranges::sort(settled);
    for (const Node node : settled) {
        (marks.has(node, Marks::occupied) ? crossed : ends)
            .push_back({graph.face(node), graph.face(Node{loop.parent(node.index())}),
                        graph.metric.scale.cost(loop.label(node.index()))});
    }
    // Only a dual numbers its faces in another order than its nodes.
    if (graph.map.is_dual()) {
        for (auto* const entries : {&ends, &crossed}) std::ranges::sort(*entries, {}, &Range::Entry::face);
    }
    return {std::move(ends), std::move(crossed)};
}

Range::Range(std::vector<Entry> ends, std::vector<Entry> crossed)
    : ends_(std::move(ends)), crossed_(std::move(crossed)) {}

double Range::cost(FaceId face) const {
    const Entry* const entry = entry_of(ends_, face);
    if (entry == nullptr) return infinity;
    return entry->cost;
}

std::vector<FaceId> Range::route(FaceId face) const {
    std::vector<FaceId> faces;
    for (const Entry* entry = entry_of(ends_, face); entry != nullptr;) {
        faces.push_back(entry->face);
        if (entry->previous == entry->face) break;
        entry = entry_of(contains(entry->previous) ? ends_ : crossed_, entry->previous);
    }
    std::ranges::reverse(faces);
    return faces;
}

std::vector<EdgeId> Range::outline(const Map& map) const {
    std::vector<EdgeId> edges;
    for (const Entry& entry : ends_) {
        for (const EdgeId edge : map.borders(entry.face)) {
            const IdList<FaceId> sides = map.joins(edge);
            if (sides.size() == 1 || !std::ranges::all_of(sides, [&](FaceId side) { return contains(side); }))
                edges.push_back(edge);
        }
    }
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    return edges;
}

}  // namespace wayfield
