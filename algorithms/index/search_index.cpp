// Chooses the graph that a hierarchy is built on, and turns its routes back into faces.

#include "index/corners.hpp"
#include "index/hierarchy_search.hpp"
#include "index/index_data.hpp"
#include "search/jump_points.hpp"
#include "search/search.hpp"

namespace wayfield {
namespace detail {
namespace {

OpenLines without_corners(const CompiledGraph& graph, std::span<const Vertex> corner_faces) {
    OpenLines plain = graph.open_lines;
    for (const Vertex face : corner_faces) plain.set(graph.map.coordinate(FaceId{face}), false);
    return plain;
}

struct BaseGraph {
    IndexKind kind = IndexKind::moves;
    bool is_symmetric = true;
    std::vector<Vertex> faces;  // Rising.
    std::vector<WeightedArc> arcs;

    [[nodiscard]] Vertex vertex_of(FaceId face) const {
        return static_cast<Vertex>(std::ranges::lower_bound(faces, face.index()) - faces.begin());
    }
};

template <class Geometry>
BaseGraph corner_graph(const CompiledGraph& graph, const Geometry& geometry) {
    BaseGraph base{IndexKind::corners, true, {}, {}};
    for (const FaceId face : graph.map.faces()) {
        if (is_corner(geometry, geometry.uv(graph.node(face)))) base.faces.push_back(face.index());
    }
    const OpenLines plain = without_corners(graph, base.faces);
    for (Vertex vertex = 0; vertex < base.faces.size(); ++vertex) {
        const Uv from = geometry.uv(graph.node(FaceId{base.faces[vertex]}));
        for_each_direct_corner(geometry, plain, from, [&](Uv to) {
            base.arcs.push_back(
                {vertex, base.vertex_of(graph.face(geometry.node(to))), geometry.distance(from, to)});
        });
    }
    return base;
}

Ticks own_price(const CompiledGraph& graph, Node node) {
    return graph.step_ticks[graph.price_index(node)];
}

BaseGraph move_graph(const CompiledGraph& graph) {
    const bool has_one_length = graph.is_lattice() && graph.step_ticks.size() == graph.table_size;
    const bool is_plain =
        has_one_length && !graph.charges_leaving && graph.heights.empty() && graph.links_out.empty();
    BaseGraph base{is_plain ? IndexKind::both_prices : IndexKind::moves, true, {}, {}};
    for (const FaceId face : graph.map.faces()) {
        if (graph.is_open(graph.node(face))) base.faces.push_back(face.index());
    }
    for (Vertex vertex = 0; vertex < base.faces.size(); ++vertex) {
        const Node node = graph.node(FaceId{base.faces[vertex]});
        graph.for_each_move(node, Direction::from, [&](Node next, Ticks cost) {
            base.arcs.push_back(
                {vertex, base.vertex_of(graph.face(next)), cost + (is_plain ? own_price(graph, node) : 0)});
            bool is_mirrored = is_plain || !base.is_symmetric;
            if (!is_mirrored)
                graph.for_each_move(next, Direction::from, [&](Node back, Ticks back_cost) {
                    is_mirrored = is_mirrored || (back == node && back_cost == cost);
                });
            base.is_symmetric = base.is_symmetric && is_mirrored;
        });
    }
    return base;
}

std::shared_ptr<const IndexData> prepare(const FaceGraph& source, const Progress& progress) {
    const CompiledGraph& graph = source.compiled();
    if (graph.dearest_step > max_step / 16 / static_cast<Ticks>(graph.open_count + 1))
        fail("the costs are too large, or too fine, for an index of this map");
    const BaseGraph base =
        allows_jumps(graph)
            ? with_jump_geometry(graph, [&](const auto& geometry) { return corner_graph(graph, geometry); })
            : move_graph(graph);
    Hierarchy hierarchy = contract(base.faces.size(), base.arcs, base.is_symmetric, progress);
    for (Vertex& original : hierarchy.originals) original = base.faces[original];
    return std::make_shared<IndexData>(source, base.kind, std::move(hierarchy));
}

class IndexRouter final : public Router {
public:
    explicit IndexRouter(std::shared_ptr<const IndexData> data)
        : data_(std::move(data)), graph_(data_->graph.compiled()), search_(data_->hierarchy) {}

    Answer route(Node from, Node to, Ticks limit, std::vector<FaceId>* faces) override {
        graph_.log.require_current(data_->revision, "the index");
        const bool by_corners = data_->kind == IndexKind::corners;
        Answer answer = by_corners ? with_jump_geometry(graph_,
                                                        [&](const auto& geometry) {
                                                            return between_corners(geometry, from, to, faces);
                                                        })
                                   : between_faces(from, to, faces);
        if (answer.cost <= limit) return answer;
        if (faces != nullptr) faces->clear();
        return {{}, answer.expanded, true};
    }

private:
    using End = HierarchySearch::End;

    [[nodiscard]] Vertex rank(Node node) const { return data_->ranks[graph_.face(node).index()]; }

    Answer between_faces(Node from, Node to, std::vector<FaceId>* faces) {
        std::optional<Ticks> cost = search_.run(std::array{End{rank(from), 0}}, std::array{End{rank(to), 0}});
        if (cost && data_->kind == IndexKind::both_prices)
            cost = (*cost - own_price(graph_, from) + own_price(graph_, to)) / 2;
        if (cost && faces != nullptr) {
            const std::vector<Vertex>& route = search_.route();
            faces->reserve(route.size());
            for (const Vertex vertex : route) faces->emplace_back(data_->hierarchy.originals[vertex]);
        }
        return {cost, search_.expanded()};
    }

    template <class Geometry>
    Answer between_corners(const Geometry& geometry, Node from, Node to, std::vector<FaceId>* faces) {
        const std::array ends{geometry.uv(from), geometry.uv(to)};
        Answer answer{geometry.distance(ends[0], ends[1]), 1};
        const bool is_direct = geometry.is_clear(ends[0], ends[1]);
        if (!is_direct) {
            for (const std::size_t side : {0U, 1U}) {
                const auto add = [&](Uv corner) {
                    nearby_[side].push_back(
                        {rank(geometry.node(corner)), geometry.distance(ends[side], corner)});
                };
                nearby_[side].clear();
                is_corner(geometry, ends[side])
                    ? add(ends[side])
                    : for_each_direct_corner(geometry, data_->plain, ends[side], add);
            }
            answer = {search_.run(nearby_[0], nearby_[1]), search_.expanded()};
        }
        if (!answer.cost || faces == nullptr) return answer;
        faces->reserve(static_cast<std::size_t>(*answer.cost / graph_.bounds.u) + 1);
        faces->push_back(graph_.face(from));
        Uv at = ends[0];
        for (const Vertex vertex : is_direct ? std::span<const Vertex>{} : search_.route())
            geometry.add_faces(std::exchange(at, data_->corners[vertex]), data_->corners[vertex], *faces);
        geometry.add_faces(at, ends[1], *faces);
        return answer;
    }

    std::shared_ptr<const IndexData> data_;
    const CompiledGraph& graph_;
    HierarchySearch search_;
    std::array<std::vector<End>, 2> nearby_;
};

}  // namespace

IndexData::IndexData(FaceGraph source, IndexKind index_kind, Hierarchy built)
    : graph(std::move(source)),
      revision(graph.revision()),
      kind(index_kind),
      hierarchy(std::move(built)),
      ranks(graph.map().face_count(), no_vertex) {
    for (Vertex rank = 0; rank < hierarchy.vertex_count(); ++rank) ranks[hierarchy.originals[rank]] = rank;
    if (kind != IndexKind::corners) return;
    plain = without_corners(graph.compiled(), hierarchy.originals);
    for (const Vertex face : hierarchy.originals) {
        const Coordinate at = graph.map().coordinate(FaceId{face});
        corners.push_back({at.u, at.v});
    }
}

}  // namespace detail

SearchIndex::SearchIndex(const FaceGraph& graph, const Progress& progress)
    : data_(detail::prepare(graph, progress)) {}

const FaceGraph& SearchIndex::graph() const {
    return data_->graph;
}

std::size_t SearchIndex::memory_bytes() const {
    const auto bytes = [](const auto&... lists) { return (std::span{lists}.size_bytes() + ...); };
    const detail::Hierarchy& hierarchy = data_->hierarchy;
    std::size_t total = bytes(data_->ranks, data_->corners, hierarchy.originals, hierarchy.core_costs,
                              hierarchy.core_parents);
    for (const auto& side : hierarchy.sides) total += bytes(side.starts, side.arcs);
    for (const auto& lines : data_->plain.axes) total += bytes(lines.bytes);
    return total;
}

std::unique_ptr<detail::Router> SearchIndex::make_router() const {
    return std::make_unique<detail::IndexRouter>(data_);
}

void PathFinder::use(const SearchIndex& index) {
    search_->require_same_graph(index.graph(), "the index");
    search_->index = index.make_router();
}

}  // namespace wayfield
