#pragma once

#include <optional>
#include <string>
#include <vector>

#include <wayfield/detail/dual_parts.hpp>
#include <wayfield/detail/sheet_of_floors.hpp>
#include <wayfield/detail/subset.hpp>
#include <wayfield/grid.hpp>
#include <wayfield/ids.hpp>

namespace wayfield::detail {

/// Numbers the faces of a grid row by row, skipping the cells that a mask leaves out. A dual's faces are
/// numbered as the original's vertices instead.
class LatticeFaces {
public:
    explicit LatticeFaces(const Grid& grid) : grid_(grid), floors_{grid}, is_plain_(true) {}
    /// Precondition: the mask leaves out the gutters.
    LatticeFaces(const Floors& floors, Subset mask)
        : grid_(floors.sheet()),
          floors_(floors),
          mask_(std::move(mask)),
          has_whole_floors_(mask_->size() == floors.cell_count()) {}
    explicit LatticeFaces(std::shared_ptr<const DualParts> dual)
        : grid_(dual->grid()), floors_{grid_}, dual_(std::move(dual)) {}

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const Floors& floors() const { return floors_; }
    [[nodiscard]] bool is_masked() const { return mask_.has_value(); }
    /// Whether each cell is the face of the same number.
    [[nodiscard]] bool is_plain() const { return is_plain_; }
    /// Null unless it is a dual.
    [[nodiscard]] const DualParts* dual() const { return dual_.get(); }
    [[nodiscard]] std::size_t count() const {
        if (dual_) return dual_->count(PartKind::face);
        return mask_ ? mask_->size() : grid_.cell_count();
    }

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
        if (is_plain_) return FaceId{cell};
        if (!mask_) {
            const auto face = dual_->find_face(at);
            return face ? std::optional{FaceId{*face}} : std::nullopt;
        }
        if (!mask_->contains(cell)) return std::nullopt;
        return FaceId{mask_->rank(cell)};
    }
    /// Precondition: there is a face at the position.
    [[nodiscard]] FaceId face_at(Position at) const {
        if (is_plain_) return FaceId{cell_at(at)};
        return FaceId{mask_ ? mask_->rank(cell_at(at)) : dual_->find_face(at).value_or(0)};
    }

    [[nodiscard]] Position position(FaceId face) const {
        if (is_plain_) return position_of_cell(face.index());
        if (has_whole_floors_) {
            Position at = position_of_cell(face.index());
            at.row += (at.row - grid_.origin.row) / floors_.plan.rows * (floors_.pitch - floors_.plan.rows);
            return at;
        }
        return mask_ ? position_of_cell(mask_->select(face.index())) : dual_->position(face.index());
    }

    [[nodiscard]] std::size_t memory_bytes() const { return mask_ ? mask_->memory_bytes() : 0; }

private:
    Grid grid_;
    Floors floors_;
    std::optional<Subset> mask_;
    std::shared_ptr<const DualParts> dual_;
    bool is_plain_ = false;
    bool has_whole_floors_ = false;  // Whether the mask leaves out the gutters alone.
};

}  // namespace wayfield::detail
