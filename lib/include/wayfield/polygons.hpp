// The input for a polygon map.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

#include <wayfield/point.hpp>

namespace wayfield {

/// Faces as rings of indices into `vertices`. A ring may wind either way, and need not repeat its
/// first corner. Faces keep the order in which they are added.
class Polygons {
public:
    /// Whether a ring starts a face, or is another part or a hole of the latest one.
    enum class Role : std::uint8_t { face, part, hole };

    Polygons() = default;
    /// From the vertices, and one ring of their indices for each face.
    Polygons(std::vector<Point> points, const std::vector<std::vector<std::uint32_t>>& faces)
        : vertices(std::move(points)) {
        for (const auto& corners : faces) add_ring(corners);
    }

    /// Starts a face, or gives the latest face another part or a hole.
    void add_ring(std::span<const std::uint32_t> corners, Role role = Role::face) {
        corners_.insert(corners_.end(), corners.begin(), corners.end());
        ends_.push_back(corners_.size());
        roles_.push_back(role);
    }

    // Not part of the stable interface.
    [[nodiscard]] std::size_t ring_count() const { return roles_.size(); }
    [[nodiscard]] Role role(std::size_t ring) const { return roles_[ring]; }
    [[nodiscard]] std::span<const std::uint32_t> corners(std::size_t ring) const {
        const std::size_t start = ring == 0 ? 0 : ends_[ring - 1];
        return std::span{corners_}.subspan(start, ends_[ring] - start);
    }
    [[nodiscard]] std::size_t memory_bytes() const {
        const auto bytes = [](const auto&... lists) { return (std::span{lists}.size_bytes() + ...); };
        return bytes(vertices, heights, corners_, ends_, roles_);
    }

    std::vector<Point> vertices;
    /// Empty, or one for each vertex. Floors that lie above each other then stay apart, and the map's
    /// vertices and faces get the value "height".
    std::vector<double> heights;

private:
    std::vector<std::uint32_t> corners_;
    std::vector<std::size_t> ends_;
    std::vector<Role> roles_;
};

/// How a `Map` joins its polygons, and what their coordinates mean.
struct PolygonOptions {
    /// Vertices this near each other are one, and a vertex this near an edge lies on it. By default,
    /// 1e-7 of the map's longer side.
    std::optional<double> tolerance{};
    /// Whether a vertex in the middle of another face's edge splits that edge. Without this, faces are
    /// neighbours only where they have both ends of an edge in common.
    bool split_edges = true;
    /// x and y are degrees of longitude and latitude, and steps are metres along great circles. Faces meet
    /// across the antimeridian, unless they go all round the globe.
    bool geographic = false;
    /// Which way up pictures are drawn.
    bool y_up = true;

    // Not part of the stable interface.
    /// Keeps the longitudes as they are. A stored map must open as it was, however it was made.
    bool keeps_longitudes = false;
};

}  // namespace wayfield
