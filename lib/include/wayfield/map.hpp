#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <wayfield/detail/lattice.hpp>
#include <wayfield/grid.hpp>
#include <wayfield/ids.hpp>
#include <wayfield/point.hpp>
#include <wayfield/terrain.hpp>

namespace wayfield {

class Layout;

/// What a step between neighbours is long.
enum class StepLength : std::uint8_t {
    unit,  ///< 1, and sqrt 2 for a square's diagonal.
    world  ///< The distance between their centres.
};

/// Whether a step pays the price of the face that it enters, or the mean of both faces' prices.
enum class StepCost : std::uint8_t { enter, mean };

/// A shape and its terrain. It never changes, and copies share their data, so pass it by value and
/// read it from any thread. Functions that take an id throw `Error` if the map has no such id.
class Map {
public:
    /// Open ground at price 1.
    explicit Map(const Grid& grid);
    /// Throws `Error` unless the layer has a face for each cell, with no negative or NaN price.
    Map(const Grid& grid, TerrainLayer terrain);

    /// A face for each byte, as `terrain_of_character` reads it. The rows must be equally long.
    static Map from_rows(GridKind kind, const std::vector<std::string>& rows, Position origin = {},
                         Wrap wrap = Wrap::none);

    /// The map of only the positions to keep. The others are absent, not blocked: they have no id.
    [[nodiscard]] Map masked(const std::function<bool(Position)>& keep) const;
    [[nodiscard]] Map with_terrain(TerrainLayer terrain) const;
    [[nodiscard]] Map with_layout(const Layout& layout, StepLength length = StepLength::unit) const;
    /// Sets how steps are priced where the rules do not say.
    [[nodiscard]] Map with_step_cost(StepCost step_cost) const;

    [[nodiscard]] const Grid& grid() const { return lattice().grid(); }
    [[nodiscard]] const Layout& layout() const { return *layout_; }
    [[nodiscard]] StepLength step_length() const { return step_length_; }
    [[nodiscard]] StepCost step_cost() const { return step_cost_; }
    [[nodiscard]] const TerrainLayer& terrain() const { return *terrain_; }

    [[nodiscard]] std::size_t face_count() const { return terrain_->face_count(); }
    /// Edges on the rim count; those on a seam count once.
    [[nodiscard]] std::size_t edge_count() const { return lattice().count(PartKind::edge); }
    [[nodiscard]] std::size_t vertex_count() const { return lattice().count(PartKind::vertex); }
    [[nodiscard]] IdRange<FaceId> faces() const { return IdRange<FaceId>{face_count()}; }

    /// Throws `Error` for a position off the map.
    [[nodiscard]] FaceId face(Position at) const;
    [[nodiscard]] FaceId face(int col, int row) const { return face({col, row}); }
    [[nodiscard]] std::optional<FaceId> find_face(Position at) const { return lattice().faces().find(at); }
    [[nodiscard]] Position position(FaceId face) const { return lattice().faces().position(checked(face)); }
    /// The face's position as users write it.
    [[nodiscard]] std::string label(FaceId face) const;

    [[nodiscard]] Point center(FaceId face) const;
    /// The face's corners, in order.
    [[nodiscard]] std::vector<Point> outline(FaceId face) const;
    [[nodiscard]] std::optional<FaceId> face_at(Point world) const;
    [[nodiscard]] Box bounds() const;

    [[nodiscard]] std::size_t memory_bytes() const;

    /// Returns the id, or throws `Error` if the map lacks it.
    FaceId checked(FaceId face) const {  // NOLINT(modernize-use-nodiscard): also called only to check
        if (face.index() >= face_count()) fail_unknown(PartKind::face, face.index());
        return face;
    }

    /// Not part of the stable interface.
    [[nodiscard]] const detail::Lattice& lattice() const { return *lattice_; }

private:
    [[noreturn]] void fail_unknown(PartKind kind, std::uint32_t index) const;
    void set_terrain(TerrainLayer terrain);

    std::shared_ptr<const detail::Lattice> lattice_;
    std::shared_ptr<const Layout> layout_;
    std::shared_ptr<const TerrainLayer> terrain_;
    StepLength step_length_ = StepLength::unit;
    StepCost step_cost_ = StepCost::enter;
};

}  // namespace wayfield
