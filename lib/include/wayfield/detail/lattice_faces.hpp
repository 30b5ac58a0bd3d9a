#pragma once

#include <optional>
#include <string>
#include <vector>

#include <wayfield/detail/subset.hpp>
#include <wayfield/grid.hpp>
#include <wayfield/ids.hpp>

namespace wayfield::detail {

/// Numbers the faces of a grid row by row, skipping the cells that a mask leaves out.
class LatticeFaces {
public:
    explicit LatticeFaces(const Grid& grid, std::optional<Subset> mask = {})
        : grid_(grid), mask_(std::move(mask)) {}

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] bool is_masked() const { return mask_.has_value(); }
    [[nodiscard]] std::size_t count() const { return mask_ ? mask_->size() : grid_.cell_count(); }

    /// Precondition: the grid contains the position.
    [[nodiscard]] std::uint32_t cell_at(Position at) const {
        return static_cast<std::uint32_t>((at.row - grid_.origin.row) * grid_.columns +
                                          (at.col - grid_.origin.col));
    }
    [[nodiscard]] Position position_of_cell(std::uint32_t cell) const {
        const auto columns = static_cast<std::uint32_t>(grid_.columns);
        return {grid_.origin.col + static_cast<int>(cell % columns),
                grid_.origin.row + static_cast<int>(cell / columns)};
    }

    /// Does not wrap.
    [[nodiscard]] std::optional<FaceId> find(Position at) const {
        if (!grid_.contains(at)) return std::nullopt;
        const std::uint32_t cell = cell_at(at);
        if (!mask_) return FaceId{cell};
        if (!mask_->contains(cell)) return std::nullopt;
        return FaceId{mask_->rank(cell)};
    }
    /// Precondition: there is a face at the position.
    [[nodiscard]] FaceId face_at(Position at) const {
        return FaceId{mask_ ? mask_->rank(cell_at(at)) : cell_at(at)};
    }

    [[nodiscard]] Position position(FaceId face) const {
        return position_of_cell(mask_ ? mask_->select(face.index()) : face.index());
    }

    [[nodiscard]] std::size_t memory_bytes() const { return mask_ ? mask_->memory_bytes() : 0; }

private:
    Grid grid_;
    std::optional<Subset> mask_;
};

}  // namespace wayfield::detail
