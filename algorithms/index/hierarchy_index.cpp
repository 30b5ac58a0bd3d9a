// Joins a query's ends to the hierarchy, and turns its routes back into faces.

#include "index/hierarchy_index.hpp"

#include <wayfield/detail/huge_pages.hpp>

#include "index/corners.hpp"
#include "index/costs_to_goal.hpp"
#include "index/hierarchy_search.hpp"
#include "search/cheapest_move.hpp"
#include "search/straight_route.hpp"

namespace wayfield::detail {
namespace {

class HierarchyRouter final : public Router, private Guide {
public:
    HierarchyRouter(const CompiledGraph& graph, std::shared_ptr<const HierarchyIndex> data)
        : data_(std::move(data)), graph_(graph), search_(data_->hierarchy) {}

    Answer route(Node from, Node to, Ticks limit, std::vector<FaceId>* faces) override {
        const bool by_corners = data_->kind >= IndexKind::corners;
        Answer answer =
            by_corners ? with_jump_geometry(graph_,
                                            [&](const auto& geometry) {
                                                return across_open_ground(geometry, from, to, limit, faces);
                                            })
                       : between_faces(from, to, faces);
        if (answer.cost <= limit) return answer;
        if (faces != nullptr) faces->clear();
        return {{}, answer.expanded, true};
    }

    const Guide* guide_to(Node goal) override {
        if (data_->kind >= IndexKind::corners) return nullptr;
        if (!to_goal_) to_goal_ = std::make_unique<CostsToGoal>(data_->hierarchy);
        to_goal_->aim_at(rank(goal));
        return this;
    }

private:
    /// It guides only within one query, before which the index has checked.
    void require_current() const override {}
    [[nodiscard]] Ticks bound(Node from, Node /*to*/) const override { return to_goal_->from(rank(from)); }

    [[nodiscard]] Vertex rank(Node node) const { return data_->ranks[graph_.face(node).index()]; }

    Answer between_faces(Node from, Node to, std::vector<FaceId>* faces) {
        const std::optional<Ticks> cost =
            search_.run(std::array{End{rank(from), 0}}, std::array{End{rank(to), 0}});
        if (cost && faces != nullptr) {
            const std::vector<Vertex>& route = search_.route();
            faces->reserve(route.size());
            for (const Vertex vertex : route) faces->emplace_back(data_->hierarchy.originals[vertex]);
        }
        return {cost, search_.expanded()};
    }

    template <class Geometry>
    Answer through_corners(const Geometry& geometry, std::array<Uv, 2> ends) {
        for (const std::size_t side : {0U, 1U}) {
            const auto add = [&](Uv corner) {
                nearby_[side].push_back({rank(geometry.node(corner)), geometry.distance(ends[side], corner)});
            };
            is_corner(geometry, ends[side]) ? add(ends[side])
                                            : for_each_direct_corner(geometry, data_->plain, ends[side], add);
        }
        return {search_.run(nearby_[0], nearby_[1]), search_.expanded()};
    }

    /// Sets `only_turn_` if the route has one jump point that the goal's side leaves out.
    template <class Geometry>
    Answer through_jump_points(const Geometry& geometry, std::array<Uv, 2> ends) {
        const JumpGraph& jumps = data_->jumps;
        jumps.for_each_after(geometry, {ends[0]}, [&](Vertex vertex, Ticks cost) {
            nearby_[0].push_back({vertex, cost});
        });
        jumps.for_each_before(geometry, ends[1], [&](Vertex vertex, Ticks cost) {
            nearby_[1].push_back({vertex, cost});
        });
        Answer answer{search_.run(nearby_[0], nearby_[1]), search_.expanded()};
        for (const auto [vertex, cost] : nearby_[0]) {
            const JumpGraph::JumpPoint& point = jumps.points()[vertex];
            const Ticks total = cost + geometry.distance(point.at, ends[1]);
            if (point.is_entered || total >= answer.cost.value_or(max_step) ||
                !geometry.is_clear(point.at, ends[1]))
                continue;
            answer.cost = total;
            only_turn_.assign(1, vertex);
        }
        return answer;
    }

    template <class Geometry>
    Answer across_open_ground(const Geometry& geometry, Node from, Node to, Ticks limit,
                              std::vector<FaceId>* faces) {
        const std::array ends{geometry.uv(from), geometry.uv(to)};
        if (const auto straight = straight_route(geometry, ends[0], ends[1], limit, faces)) return *straight;
        for (std::vector<End>& list : nearby_) list.clear();
        only_turn_.clear();
        const Answer answer = data_->kind == IndexKind::corners ? through_corners(geometry, ends)
                                                                : through_jump_points(geometry, ends);
        if (!answer.cost || faces == nullptr) return answer;

        geometry.begin_faces(ends[0], *answer.cost, *faces);
        Uv at = ends[0];
        for (const Vertex vertex : only_turn_.empty() ? search_.route() : only_turn_)
            geometry.add_faces(std::exchange(at, data_->places[vertex]), data_->places[vertex], *faces);
        geometry.add_faces(at, ends[1], *faces);
        return answer;
    }

    std::shared_ptr<const HierarchyIndex> data_;
    const CompiledGraph& graph_;
    HierarchySearch search_;
    std::unique_ptr<CostsToGoal> to_goal_;
    std::array<std::vector<End>, 2> nearby_;
    std::vector<Vertex> only_turn_;
};

template <class Item>
void move_to_huge_pages(std::vector<Item>& items) {
    std::vector<Item> moved;
    reserve_huge(moved, items.size()).assign(items.begin(), items.end());
    items.swap(moved);
}

/// By rank: whether any arc leads to it.
std::vector<bool> entered_vertices(const Hierarchy& hierarchy) {
    std::vector<bool> is_entered(hierarchy.vertex_count());
    for (Vertex vertex = 0; vertex < is_entered.size(); ++vertex)
        is_entered[vertex] = !hierarchy.arcs(1, vertex).empty();
    for (const Hierarchy::Arc& arc : hierarchy.sides[0].arcs) is_entered[arc.other] = true;
    return is_entered;
}

/// Rooms, mazes and game maps take under 30 a face over their corners. Scattered obstacles take hundreds or
/// thousands, and more as the map grows. Over moves, only landmarks could take its place, so it may take
/// longer.
std::uint64_t affordable_work(const CompiledGraph& graph, const BaseGraph& base) {
    constexpr std::uint64_t fewest_faces = 1U << 16U;
    return (base.kind == IndexKind::moves ? 2048 : 64) *
           std::max<std::uint64_t>(graph.map.face_count(), fewest_faces);
}

}  // namespace

std::shared_ptr<const HierarchyIndex> try_hierarchy(const CompiledGraph& graph, const BaseGraph& base,
                                                    const Progress& progress) {
    std::optional<Hierarchy> hierarchy =
        contract(base.keys.size(), base.arcs, base.is_symmetric, affordable_work(graph, base), progress);
    if (!hierarchy) return nullptr;
    for (Vertex& vertex : hierarchy->originals) vertex = base.keys[vertex];
    return std::make_shared<HierarchyIndex>(graph, base.kind, *std::move(hierarchy));
}

std::unique_ptr<Router> make_hierarchy_router(const CompiledGraph& graph,
                                              std::shared_ptr<const HierarchyIndex> index) {
    return std::make_unique<HierarchyRouter>(graph, std::move(index));
}

HierarchyIndex::HierarchyIndex(const CompiledGraph& graph, IndexKind index_kind, Hierarchy built)
    : kind(index_kind), hierarchy(std::move(built)) {
    move_to_huge_pages(hierarchy.core_costs);
    for (Hierarchy::Side& side : hierarchy.sides) move_to_huge_pages(side.arcs);
    if (kind == IndexKind::jump_points) {
        jumps = with_jump_geometry(graph, [&](const auto& geometry) {
            return JumpGraph{graph, geometry, hierarchy.originals, entered_vertices(hierarchy)};
        });
        for (const JumpGraph::JumpPoint& point : jumps.points()) places.push_back(point.at);
        return;
    }
    ranks.assign(graph.map.face_count(), no_vertex);
    for (Vertex rank = 0; rank < hierarchy.vertex_count(); ++rank) ranks[hierarchy.originals[rank]] = rank;
    if (kind == IndexKind::moves) {
        original = graph;
        return;
    }
    plain = without_corners(graph, hierarchy.originals);
    for (const Vertex face : hierarchy.originals) {
        const Coordinate at = graph.map.coordinate(FaceId{face});
        places.push_back({at.u, at.v});
    }
}

bool HierarchyIndex::still_bounds(const CompiledGraph& graph, std::span<const Node> changed) const {
    if (!original) return false;
    return std::ranges::all_of(changed, [&, &before = *original](Node node) {
        bool holds = before.is_open(node) || !graph.is_open(node);
        graph.for_each_move(node, Direction::from, [&](Node next, Ticks cost) {
            holds = holds && cost >= cheapest_move(before, node, next);
        });
        return holds;
    });
}

std::size_t HierarchyIndex::memory_bytes() const {
    const auto bytes = [](const auto&... lists) { return (std::span{lists}.size_bytes() + ...); };
    std::size_t total =
        plain.memory_bytes() + jumps.memory_bytes() +
        bytes(ranks, places, hierarchy.originals, hierarchy.core_costs, hierarchy.core_parents);
    for (const auto& side : hierarchy.sides) total += bytes(side.starts, side.arcs);
    return total;
}

}  // namespace wayfield::detail
