#include "movement/convex_mesh.hpp"

#include <wayfield/layout.hpp>

#include "movement/convex_pieces.hpp"
#include "movement/rectangle_cover.hpp"
#include "movement/side_links.hpp"

namespace wayfield::detail {
namespace {

class MeshMaker {
public:
    /// `cuts` are corners that edges get besides their ends.
    MeshMaker(const FaceGraph& graph, Cuts cuts)
        : graph_(graph.compiled()), map_(graph.map()), cuts_(std::move(cuts)) {
        const Box box = map_.bounds();
        mesh_.tolerance = 1e-12 * std::max({std::abs(box.min.x), std::abs(box.min.y), std::abs(box.max.x),
                                            std::abs(box.max.y)});
        mesh_.cells_of.resize(map_.face_count());
        if (map_.shape().source() != nullptr)
            heights_ = std::get_if<Numbers>(map_.values(PartKind::vertex, height_values));
        // Edits may have given only some vertices a height.
        if (heights_ != nullptr && !std::ranges::all_of(*heights_, [](double z) { return std::isfinite(z); }))
            heights_ = nullptr;
    }

    void add_open_faces() {
        for (const FaceId face : map_.faces()) {
            if (graph_.price(face) != infinity) add_face(face);
        }
    }

    /// A side is cut wherever another rectangle has a corner on it.
    void add_rectangles() {
        const Grid& grid = map_.grid();
        const std::vector<Rectangle> rectangles = cover_with_rectangles(graph_);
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
            if (map_.layout().axes().determinant() < 0) std::ranges::reverse(corners);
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
        if (std::ranges::adjacent_find(mesh_.heights, std::not_equal_to{}) == mesh_.heights.end())
            mesh_.heights = {};
        link_sides(mesh_, graph_, std::move(ends_), is_merged);
        return std::move(mesh_);
    }

    /// Where a ring touched the middle of an edge, which the face beyond that edge does not know.
    Cuts found_cuts;

private:
    void add_face(FaceId face) {
        const auto first = static_cast<std::uint32_t>(mesh_.cell_count());
        const auto pieces = convex_pieces(mesh_, rings_of(face), found_cuts);
        if (!pieces || pieces->empty()) {
            mesh_.faults.emplace(face, pieces ? Fault::no_area : Fault::crosses_itself);
            return;
        }
        for (const Corners& piece : *pieces) add_cell(piece, face);
        mesh_.cells_of[face.index()] = {first, static_cast<std::uint32_t>(mesh_.cell_count())};
    }

    std::vector<Corners> rings_of(FaceId face) {
        std::vector<std::pair<Place, std::uint32_t>> by_place;
        for (const VertexId vertex : map_.corners(face))
            by_place.emplace_back(place_of(map_.center(vertex)), vertex.index());
        std::ranges::sort(by_place);
        const auto corner_at = [&](Point at) -> Corner {
            const auto found = std::ranges::lower_bound(by_place, std::pair{place_of(at), 0U});
            if (found != by_place.end() && found->first == place_of(at))
                return {at, found->second, heights_ == nullptr ? 0 : (*heights_)[found->second]};
            const auto number = static_cast<std::uint32_t>(map_.vertex_count() + other_points_.size());
            return {at, other_points_.emplace(place_of(at), number).first->second};
        };
        std::vector<Corners> rings;
        for (const Ring& ring : map_.outline(face)) {
            Corners corners;
            std::ranges::transform(ring, std::back_inserter(corners), corner_at);
            rings.push_back(cuts_.empty() ? std::move(corners) : with_cuts(corners));
        }
        return rings;
    }

    [[nodiscard]] Corners with_cuts(const Corners& ring) const {
        Corners corners;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            corners.push_back(ring[i]);
            const auto found = cuts_.find(std::minmax(ring[i].vertex, ring[(i + 1) % ring.size()].vertex));
            if (found == cuts_.end()) continue;
            const auto added = corners.insert(corners.end(), found->second.begin(), found->second.end());
            std::ranges::stable_sort(added, corners.end(), {},
                                     [&](const Corner& cut) { return length(cut.at - ring[i].at); });
        }
        corners.erase(std::ranges::unique(corners, {}, &Corner::vertex).begin(), corners.end());
        return corners;
    }

    void add_cell(const Corners& corners, FaceId face) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Corner& next = corners[(i + 1) % corners.size()];
            ends_.push_back({corners[i].vertex, next.vertex, static_cast<std::uint32_t>(mesh_.sides.size())});
            mesh_.sides.push_back({corners[i].at, next.at, static_cast<std::uint32_t>(mesh_.cell_count())});
            if (heights_ != nullptr) mesh_.heights.push_back(corners[i].height);
        }
        mesh_.starts.push_back(static_cast<std::uint32_t>(mesh_.sides.size()));
        mesh_.faces.push_back(face);
    }

    using Place = std::pair<double, double>;
    static Place place_of(Point at) { return {at.x, at.y}; }

    const CompiledGraph& graph_;
    const Map& map_;
    Cuts cuts_;
    const Numbers* heights_ = nullptr;             // By vertex.
    std::map<Place, std::uint32_t> other_points_;  // A dual map's outlines also bend between vertices.
    ConvexMesh mesh_;
    std::vector<SideEnds> ends_;
};

}  // namespace

Point ConvexMesh::slope(std::uint32_t cell) const {
    if (heights.empty()) return {};
    const std::uint32_t first = starts[cell];
    double area = 0;
    Point sum;
    for (std::uint32_t side = first + 1; side + 1 < starts[cell + 1]; ++side) {
        const Point a = sides[side].from - sides[first].from;
        const Point b = sides[side].to - sides[first].from;
        area += cross(a, b);
        sum = sum + (heights[side] - heights[first]) * Point{b.y, -b.x} +
              (heights[side + 1] - heights[first]) * Point{-a.y, a.x};
    }
    return {sum.x / area, sum.y / area};
}

ConvexMesh make_convex_mesh(const FaceGraph& graph, bool may_merge) {
    const Map& map = graph.map();
    MeshMaker maker{graph, {}};
    if (may_merge && map.is_lattice() && map.grid().kind <= GridKind::square8 &&
        !graph.compiled().tariff.has_crossings()) {
        maker.add_rectangles();
        return maker.finish(true);
    }
    maker.add_open_faces();
    if (maker.found_cuts.empty()) return maker.finish(false);
    MeshMaker again{graph, std::move(maker.found_cuts)};
    again.add_open_faces();
    return again.finish(false);
}

}  // namespace wayfield::detail
