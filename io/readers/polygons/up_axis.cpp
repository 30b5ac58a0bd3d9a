// An OBJ file does not say whether Y or Z is up. With the wrong one, its floors stand as walls.
#include "readers/polygons/up_axis.hpp"

#include <Eigen/Geometry>

#include <wayfield/detail/message.hpp>

namespace wayfield::io {
namespace {

/// Twice as long as the face is large.
Eigen::Vector3d normal_of(const Polygons& mesh, std::span<const std::uint32_t> corners) {
    const auto corner = [&](std::size_t i) {
        const Point at = mesh.vertices[corners[i]];
        return Eigen::Vector3d{at.x, at.y, mesh.heights[corners[i]]};
    };
    Eigen::Vector3d normal = Eigen::Vector3d::Zero();
    for (std::size_t i = 2; i < corners.size(); ++i)
        normal += (corner(i - 1) - corner(0)).cross(corner(i) - corner(0));
    return normal;
}

/// The mesh as seen down one axis.
struct ViewDown {
    double floor_area = 0;
    bool has_area = false;
    bool has_wall = false;

    void add(double area, double area_seen) {
        constexpr double steepest_floor = 0.5;  // The cosine of 60 degrees.
        constexpr double flattest_wall = 0.1;   // That of 84.
        if (area_seen >= steepest_floor * area) floor_area += area;
        has_area = has_area || area_seen > 0;
        has_wall = has_wall || area_seen < flattest_wall * area;
    }
};

}  // namespace

bool is_upright(const Polygons& mesh, std::size_t face) {
    constexpr double flattest = 0.02;  // The cosine of 89 degrees. Navigation meshes have slivers beyond 84.
    const Eigen::Vector3d normal = normal_of(mesh, mesh.corners(face));
    return std::abs(normal.z()) < flattest * std::hypot(normal.x(), normal.y(), normal.z());
}

void require_floor(const Polygons& mesh, bool z_up) {
    ViewDown chosen;
    ViewDown other;
    for (std::size_t face = 0; face < mesh.ring_count(); ++face) {
        const Eigen::Vector3d normal = normal_of(mesh, mesh.corners(face));
        const double area = std::hypot(normal.x(), normal.y(), normal.z());
        chosen.add(area, std::abs(normal.z()));
        other.add(area, std::abs(normal.y()));
    }
    // Hills on their side have slopes that pass for floors, but no face that is level. A room with tall walls
    // has one, which is a wall down the other axis.
    const bool lies_on_its_side =
        (chosen.floor_area == 0 || !other.has_wall) && other.floor_area > 2 * chosen.floor_area;
    if (lies_on_its_side) {
        detail::fail("with ", z_up ? 'Z' : 'Y', " up this mesh stands on its side, so it has no floor; ",
                     z_up ? "leave out the option 'z_up'" : "the option 'z_up' makes X-Y the ground",
                     detail::Setting{"z_up"});
    }
    if (!chosen.has_area)
        detail::fail("this mesh has no area when seen from above, so it has no floor; export it with Y up");
}

}  // namespace wayfield::io
