// Snapping looks in a box about the point, which doubles until it holds a face that is nearer than its sides.

#include <wayfield/face_point.hpp>

#include <wayfield/detail/elementary.hpp>
#include <wayfield/detail/face_plane.hpp>
#include <wayfield/layout.hpp>

#include "ground_plane.hpp"

namespace wayfield {
namespace detail {
namespace {

/// Null unless the map is a mesh that has them.
const Numbers* vertex_heights(const Map& map) {
    if (map.shape().source() == nullptr) return nullptr;
    return std::get_if<Numbers>(map.values(PartKind::vertex, height_values));
}

void require_height(const Map& map, double height) {
    if (vertex_heights(map) == nullptr)
        fail("a height picks a floor only on a mesh whose vertices have heights");
    if (!std::isfinite(height)) fail("the height is ", height, "; it must be finite");
}

/// Of the plane that fits a polygon's corners best. It is 0 without heights, and nothing for a face that has
/// no area when seen from above, since nobody stands there.
std::optional<double> surface_height(const Map& map, FaceId face, Point point) {
    const Numbers* const heights = vertex_heights(map);
    const auto height_of = [heights](VertexId corner) {
        const double height = heights == nullptr ? 0 : (*heights)[corner.index()];
        return std::isfinite(height) ? height : 0;
    };
    const FacePlane plane{map, face, point, height_of};
    return plane.is_wider_than(1e-14) ? std::optional{plane.height_at_point()} : std::nullopt;
}

Point nearest_on_face(const Map& map, FaceId face, Point point) {
    const GroundPlane plane{map, point};
    Point nearest;
    double least = infinity;
    bool is_inside = false;
    for (const Ring& ring : map.outline(face)) {
        is_inside = is_inside != ring_covers(ring, point, true);
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point foot = plane.nearest({ring[i], ring[(i + 1) % ring.size()]});
            if (plane.distance(foot) < least)
                std::tie(nearest, least) = std::pair{foot, plane.distance(foot)};
        }
    }
    const bool is_on_border = length(nearest - point) <= 1e-14 * length(point);
    return is_inside || is_on_border ? point : nearest;
}

/// The positions on a floor of a lattice that may meet a box, up to once round each seam.
struct PositionRange {
    PositionRange(const Map& map, Box box) {
        const Grid& grid = map.floor_grid();
        constexpr double farthest = 2.0 * max_coordinate;
        const auto corners_of = [](Box of) {
            return std::array{of.min, of.max, Point{of.min.x, of.max.y}, Point{of.max.x, of.min.y}};
        };
        Box uv = Box::empty();
        for (const Point corner : corners_of(box)) uv.extend(map.layout().to_uv(corner));
        Box spanned = Box::empty();
        for (const Point corner : corners_of(uv)) {
            const Point kept{std::clamp(corner.x, -farthest, farthest),
                             std::clamp(corner.y, -farthest, farthest)};
            const Position at = to_position(grid.kind, uv_enclosing_face(tiling_of(grid.kind), kept));
            spanned.extend({1.0 * at.col, 1.0 * at.row});
        }
        spanned = spanned.grown(3);
        const Position seams{grid.wraps_x() ? grid.columns : 0, grid.wraps_y() ? grid.rows : 0};
        const Position low = grid.origin + Position{-seams.col, -seams.row};
        const Position high = grid.origin + seams + Position{grid.columns - 1, grid.rows - 1};
        first = {std::max(low.col, static_cast<int>(spanned.min.x)),
                 std::max(low.row, static_cast<int>(spanned.min.y))};
        last = {std::min(high.col, static_cast<int>(spanned.max.x)),
                std::min(high.row, static_cast<int>(spanned.max.y))};
        is_all = first == low && last == high;
    }

    Position first;
    Position last;
    bool is_all = false;
};

class NearestOpenPoint {
public:
    NearestOpenPoint(const FaceGraph& graph, Point point, std::optional<double> height)
        : graph_(graph), map_(graph.map()), point_(point), height_(height) {}

    std::optional<FacePoint> within(double distance) {
        // No two points of a world are farther apart, and rounding must not lose one at just this distance.
        const double most = std::min(distance * (1 + 1e-9), 4 * largest_world_coordinate);
        for (double reach = std::min(first_reach(), most);; reach = std::min(2 * reach, most)) {
            const Box box = GroundPlane{map_, point_}.box(reach);
            const bool is_all = map_.is_lattice() ? look_on_lattice(box) : look_on_mesh(box);
            if (is_all || reach == most || (best_ && best_->moved < reach)) break;
        }
        return best_ && best_->moved <= most ? best_ : std::nullopt;
    }

private:
    /// About one face.
    [[nodiscard]] double first_reach() const {
        if (map_.is_lattice())
            return std::min(length(map_.layout().axes().i), length(map_.layout().axes().j));
        const Box bounds = map_.bounds();
        const double across = GroundPlane{map_, bounds.min}.distance(bounds.max);
        return across > 0 ? across / detail::square_root(static_cast<double>(map_.face_count())) : infinity;
    }

    // Both return whether a larger box would hold no more.
    bool look_on_mesh(Box box) {
        for (const std::uint32_t index : map_.shape().faces_near(box)) {
            if (graph_.is_open(FaceId{index})) consider(FaceId{index}, point_);
        }
        return encloses(box, map_.bounds());
    }

    bool look_on_lattice(Box box) {
        const Grid& grid = map_.floor_grid();
        const auto floor = static_cast<int>(height_.value_or(0));
        const auto center_of = [&](Position at) {
            return map_.layout().to_world(
                uv_center(tiling_of(grid.kind), PartKind::face, to_coordinate(grid.kind, at)));
        };
        const PositionRange range{map_, box};
        for (int row = range.first.row; row <= range.last.row; ++row) {
            for (int col = range.first.col; col <= range.last.col; ++col) {
                const Position at = grid.wrapped({col, row});
                // Beyond a seam, the point is carried over it instead of the face.
                if (const auto face = map_.find_face(Location{at.col, at.row, floor});
                    face && graph_.is_open(*face))
                    consider(*face, point_ + (center_of(at) - center_of({col, row})));
            }
        }
        return range.is_all;
    }

    void consider(FaceId face, Point from) {
        const GroundPlane plane{map_, from};
        const Point nearest = nearest_on_face(map_, face, from);
        double moved = plane.distance(nearest);
        if (!map_.is_lattice()) {
            const std::optional<double> surface = surface_height(map_, face, nearest);
            if (!surface) return;
            if (height_) moved = hypotenuse(moved, *surface - *height_);
        }
        const double to_center = plane.distance(map_.center(face));
        if (best_ && std::tie(best_->moved, best_to_center_, best_->face) <= std::tie(moved, to_center, face))
            return;
        best_ = {face, nearest, moved};
        best_to_center_ = to_center;
    }

    const FaceGraph& graph_;
    const Map& map_;
    Point point_;
    std::optional<double> height_;
    std::optional<FacePoint> best_;
    double best_to_center_ = 0;  // It decides between faces that are equally near.
};

void require_snapping(const Map& map, double within) {
    const bool is_distance = within >= 0;
    if (!is_distance) fail("the distance to snap is ", within, "; it must be 0 or more");
    if (map.is_dual()) fail("a position along edges cannot be snapped");
}

int floor_numbered(const Map& map, std::optional<double> height) {
    if (!height) fail("a point needs a floor, since the map has ", map.floor_count());
    if (*height != std::floor(*height) || std::abs(*height) > max_grid_side)
        fail("the floor is ", *height, "; it must be a whole number");
    return static_cast<int>(*height);
}

bool is_in_the_world(Point point) {
    return std::abs(point.x) <= largest_world_coordinate && std::abs(point.y) <= largest_world_coordinate;
}

}  // namespace
}  // namespace detail

std::optional<FacePoint> locate(const Map& map, Point point, double height) {
    detail::require_height(map, height);
    std::optional<FacePoint> found;
    if (!detail::is_in_the_world(point)) return found;
    double least = infinity;
    for (const std::uint32_t index : map.shape().faces_near({point, point})) {
        const FaceId face{index};
        const std::optional<double> surface = detail::surface_height(map, face, point);
        if (!surface || std::abs(*surface - height) >= least) continue;
        if (detail::nearest_on_face(map, face, point) != point) continue;
        least = std::abs(*surface - height);
        found = {face, point};
    }
    return found;
}

std::optional<FacePoint> snap(const FaceGraph& graph, Point point, double within,
                              std::optional<double> height) {
    const Map& map = graph.map();
    detail::require_snapping(map, within);
    std::optional<FacePoint> under;
    if (map.floor_count() > 1) {
        if (const auto face = map.pick<FaceId>(point, detail::floor_numbered(map, height)))
            under = {*face, point};
    } else if (height) {
        under = locate(map, point, *height);
    } else if (const auto face = map.pick<FaceId>(point)) {
        under = {*face, point};
    }
    if (under && !graph.is_open(under->face)) under.reset();
    if (!detail::is_in_the_world(point)) return under;
    // Just off a ledge, the ground far below is not what was meant.
    if (under && (!height || map.is_lattice() ||
                  std::abs(detail::surface_height(map, under->face, point).value_or(0) - *height) <= within))
        return under;
    const std::optional<FacePoint> nearest = detail::NearestOpenPoint{graph, point, height}.within(within);
    return nearest ? nearest : under;
}

std::optional<FacePoint> snap(const FaceGraph& graph, FaceId face, double within) {
    const Map& map = graph.map();
    detail::require_snapping(map, within);
    const Point center = map.center(face);
    if (graph.is_open(face)) return FacePoint{face, center};
    std::optional<double> height;
    if (map.floor_count() > 1) height = map.floor(face);
    if (detail::vertex_heights(map) != nullptr) height = detail::surface_height(map, face, center);
    return detail::NearestOpenPoint{graph, center, height}.within(within);
}

}  // namespace wayfield
