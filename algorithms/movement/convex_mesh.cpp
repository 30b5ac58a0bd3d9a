#include "movement/convex_mesh.hpp"

#include <queue>

#include <wayfield/layout.hpp>

#include "movement/crossing.hpp"

namespace wayfield::detail {
namespace {

struct Rectangle {
    Position corner;  // From the grid's.
    int columns = 0;
    int rows = 0;
};

/// Covers the open squares with rectangles, the largest that it finds first.
class RectangleCover {
public:
    explicit RectangleCover(const CompiledGraph& graph)
        : graph_(graph), grid_(graph.map.grid()), is_taken_(graph.node_count()) {}

    std::vector<Rectangle> run() {
        std::priority_queue<std::pair<std::int64_t, Position>> waiting;
        // Whatever is left has a top-left corner, so starting from those covers it all.
        const auto consider = [&](Position at) {
            if (is_free(at) && !leads(at, 1) && !leads(at, 3)) waiting.emplace(worth(largest_from(at)), at);
        };
        for (int row = 0; row < grid_.rows; ++row) {
            for (int col = 0; col < grid_.columns; ++col) {
                consider({col, row});
            }
        }
        std::vector<Rectangle> rectangles;
        while (!waiting.empty()) {
            const auto [promised, at] = waiting.top();
            waiting.pop();
            if (!is_free(at)) continue;
            const Rectangle found = largest_from(at);
            if (worth(found) < promised) {
                waiting.emplace(worth(found), at);
                continue;
            }
            rectangles.push_back(found);
            for (int row = 0; row < found.rows; ++row)
                std::fill_n(is_taken_.begin() + node(at + Position{0, row}).index(), found.columns, true);
            for (int row = 0; row < found.rows; ++row) consider(at + Position{found.columns, row});
            for (int col = 0; col < found.columns; ++col) consider(at + Position{col, found.rows});
        }
        return rectangles;
    }

private:
    static std::int64_t worth(const Rectangle& rectangle) {
        return std::int64_t{std::min(rectangle.columns, rectangle.rows)} * rectangle.columns * rectangle.rows;
    }

    [[nodiscard]] Node node(Position at) const { return graph_.node_at(grid_.origin + at); }
    [[nodiscard]] bool is_free(Position at) const {
        return grid_.contains(grid_.origin + at) && graph_.is_open(node(at)) && !is_taken_[node(at).index()];
    }
    [[nodiscard]] bool leads(Position at, int heading) const {
        return ((graph_.stencil_moves(node(at)) >> heading) & 1U) != 0 &&
               !is_taken_[graph_.neighbor(node(at), heading).index()];
    }

    [[nodiscard]] Rectangle largest_from(Position at) const {
        constexpr int longest_side = 256;
        Rectangle best{at, 1, 1};
        for (int rows = 1, most = longest_side;
             rows <= longest_side && (rows == 1 || leads(at + Position{0, rows - 2}, 2)); ++rows) {
            int columns = 1;
            while (columns < most && leads(at + Position{columns - 1, rows - 1}, 0) &&
                   (rows == 1 || leads(at + Position{columns, rows - 2}, 2)))
                ++columns;
            most = columns;
            if (worth({at, columns, rows}) > worth(best)) best = {at, columns, rows};
        }
        return best;
    }

    const CompiledGraph& graph_;
    const Grid& grid_;
    std::vector<bool> is_taken_;
};

class MeshMaker {
public:
    explicit MeshMaker(const FaceGraph& graph) : graph_(graph.compiled()), map_(graph.map()) {
        const Box box = map_.bounds();
        mesh_.tolerance = 1e-12 * std::max({std::abs(box.min.x), std::abs(box.min.y), std::abs(box.max.x),
                                            std::abs(box.max.y)});
        mesh_.cells_of.resize(map_.face_count());
    }

    void add_face(FaceId face) {
        std::vector<std::vector<Corner>> rings;
        const IdList<VertexId> vertices = map_.corners(face);
        std::map<std::pair<double, double>, std::uint32_t> by_place;
        for (const VertexId vertex : vertices)
            by_place[{map_.center(vertex).x, map_.center(vertex).y}] = vertex.index();
        const std::vector<Ring> outline = map_.outline(face);
        std::vector<std::size_t> depths;
        for (const Ring& ring : outline) {
            depths.push_back(static_cast<std::size_t>(
                std::ranges::count_if(outline, [&](const Ring& other) { return encloses(other, ring); })));
            std::vector<Corner>& corners = rings.emplace_back();
            for (const Point point : ring) corners.push_back({point, by_place.at({point.x, point.y})});
            if ((measure_ring(ring).area > 0) != (depths.back() % 2 == 0)) std::ranges::reverse(corners);
        }
        const auto first = static_cast<std::uint32_t>(mesh_.cell_count());
        for (std::size_t outer = 0; outer < rings.size(); ++outer) {
            if (depths[outer] % 2 != 0 ||
                std::abs(measure_ring(outline[outer]).area) <= mesh_.tolerance * map_side_)
                continue;
            std::vector<std::vector<Corner>> holes;
            for (std::size_t inner = 0; inner < rings.size(); ++inner) {
                if (depths[inner] == depths[outer] + 1 && encloses(outline[outer], outline[inner]))
                    holes.push_back(rings[inner]);
            }
            const auto pieces = convex_pieces(mesh_, rings[outer], std::move(holes));
            for (const auto& piece : pieces) add_cell(piece, face);
            mesh_.is_whole = mesh_.is_whole && !pieces.empty();
        }
        mesh_.cells_of[face.index()] = {first, static_cast<std::uint32_t>(mesh_.cell_count())};
    }

    /// A side is cut wherever another rectangle has a corner on it.
    void add_rectangles() {
        const Grid& grid = map_.grid();
        const std::vector<Rectangle> rectangles = RectangleCover{graph_}.run();
        const auto vertex_at = [&](Position at) {
            return static_cast<std::uint32_t>(at.row * (grid.columns + 1) + at.col);
        };
        std::vector<bool> is_cut(vertex_at({grid.columns, grid.rows}) + std::size_t{1});
        const auto for_each_rim_point = [](const Rectangle& rectangle, const auto& visit) {
            Position at = rectangle.corner;
            for (const Position step : {Position{1, 0}, Position{0, 1}, Position{-1, 0}, Position{0, -1}}) {
                for (int i = 0; i < (step.col != 0 ? rectangle.columns : rectangle.rows); ++i, at = at + step)
                    visit(at, i == 0);
            }
        };
        for (const Rectangle& rectangle : rectangles)
            for_each_rim_point(rectangle, [&](Position at, bool is_corner) {
                is_cut[vertex_at(at)] = is_cut[vertex_at(at)] || is_corner;
            });
        for (const Rectangle& rectangle : rectangles) {
            std::vector<Corner> corners;
            for_each_rim_point(rectangle, [&](Position at, bool /*is_corner*/) {
                if (is_cut[vertex_at(at)])
                    corners.push_back({map_.layout().to_world({1.0 * (grid.origin.col + at.col),
                                                               1.0 * (grid.origin.row + at.row)}),
                                       vertex_at(at)});
            });
            if (map_.layout().transform().linear().determinant() < 0) std::ranges::reverse(corners);
            const auto cell = static_cast<std::uint32_t>(mesh_.cell_count());
            add_cell(corners, map_.face(grid.origin + rectangle.corner));
            for (int i = 0; i < rectangle.columns * rectangle.rows; ++i) {
                mesh_.cells_of[map_.face(grid.origin + rectangle.corner +
                                         Position{i % rectangle.columns, i / rectangle.columns})
                                   .index()] = {cell, cell + 1};
            }
        }
    }

    ConvexMesh finish(bool is_merged) {
        std::ranges::sort(by_ends_);
        for (const auto& [from, to, index] : by_ends_) {
            const auto twin = std::ranges::lower_bound(by_ends_, std::array{to, from, 0U});
            if (twin == by_ends_.end() || (*twin)[0] != to || (*twin)[1] != from) continue;
            ConvexMesh::Side& side = mesh_.sides[index];
            side.twin = (*twin)[2];
            const std::pair faces{mesh_.faces[side.cell], mesh_.faces[mesh_.sides[side.twin].cell]};
            side.is_passable = is_merged || faces.first == faces.second ||
                               crossing(graph_, faces.first, faces.second).is_open;
        }
        return std::move(mesh_);
    }

private:
    static bool encloses(const Ring& outer, const Ring& inner) {
        return &outer != &inner &&
               std::ranges::any_of(inner, [&](Point point) { return ring_covers(outer, point, false); });
    }

    void add_cell(const std::vector<Corner>& corners, FaceId face) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Corner& next = corners[(i + 1) % corners.size()];
            by_ends_.push_back(
                {corners[i].vertex, next.vertex, static_cast<std::uint32_t>(mesh_.sides.size())});
            mesh_.sides.push_back({corners[i].at, next.at, static_cast<std::uint32_t>(mesh_.cell_count())});
        }
        mesh_.starts.push_back(static_cast<std::uint32_t>(mesh_.sides.size()));
        mesh_.faces.push_back(face);
    }

    const CompiledGraph& graph_;
    const Map& map_;
    double map_side_ = map_.bounds().longer_side();
    ConvexMesh mesh_;
    std::vector<std::array<std::uint32_t, 3>> by_ends_;  // Two vertices, and the side between them.
};

}  // namespace

ConvexMesh make_convex_mesh(const FaceGraph& graph, bool may_merge) {
    const Map& map = graph.map();
    const bool merges = may_merge && map.is_lattice() && map.grid().kind <= GridKind::square8 &&
                        !graph.compiled().has_edge_rules;
    MeshMaker maker{graph};
    if (merges) maker.add_rectangles();
    for (const FaceId face : map.faces()) {
        if (!merges && graph.is_open(face)) maker.add_face(face);
    }
    return maker.finish(merges);
}

}  // namespace wayfield::detail
