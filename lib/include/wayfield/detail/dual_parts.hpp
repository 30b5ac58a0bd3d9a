// The dual of a lattice as a lattice of the dual tiling. Each part keeps the index that it has on the
// original, so the faces are not numbered row by row, and a face on the rim lacks the borders and corners
// beyond it.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include <wayfield/grid.hpp>

namespace wayfield::detail {

class Lattice;

/// The kind of grid whose seams run as this one's do.
GridKind dual_grid_kind(GridKind kind);

/// Coordinates and kinds of part are the dual's.
class DualParts {
public:
    /// Throws `Error` if the dual's grid is too large.
    explicit DualParts(std::shared_ptr<const Lattice> original);

    /// The smallest that holds all the vertices of the original's grid.
    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const Lattice& original() const { return *original_; }

    [[nodiscard]] std::size_t count(PartKind kind) const;
    /// Follows the wrap.
    [[nodiscard]] std::optional<std::uint32_t> find(PartKind kind, Coordinate part) const;
    [[nodiscard]] Coordinate coordinate(PartKind kind, std::uint32_t index) const;

    [[nodiscard]] std::optional<std::uint32_t> find_face(Position at) const {
        const auto col = static_cast<std::uint32_t>(at.col - inner_.origin.col);
        const auto row = static_cast<std::uint32_t>(at.row - inner_.origin.row);
        if (col >= inner_.columns || row >= inner_.rows) return find_outer_face(at);
        return inner_.first[row % period][col % period] + col / period * inner_.across +
               row / period * inner_.down;
    }
    [[nodiscard]] Position position(std::uint32_t face) const;

private:
    /// By the dual's kind of part and the row of a letter: what the part at 0,0 is on the other tiling.
    using Counterparts = std::array<std::array<Coordinate, 3>, 3>;

    /// The numbering of every lattice repeats after this many columns and rows.
    static constexpr int period = 4;

    /// Away from the rim of an unmasked grid, the faces' ids grow evenly from one period to the next.
    struct InnerFaces {
        Position origin{};
        std::uint32_t columns = 0;
        std::uint32_t rows = 0;
        std::array<std::array<std::uint32_t, period>, period> first{};
        std::uint32_t across = 0;
        std::uint32_t down = 0;
    };

    [[nodiscard]] Grid enclosing_grid() const;
    [[nodiscard]] InnerFaces inner_faces() const;
    [[nodiscard]] std::optional<std::uint32_t> find_outer_face(Position at) const;

    std::shared_ptr<const Lattice> original_;
    Counterparts to_dual_{};
    Counterparts to_original_{};
    Grid grid_;
    InnerFaces inner_;
};

}  // namespace wayfield::detail
