#include <wayfield/detail/dual_parts.hpp>

#include <wayfield/detail/lattice.hpp>
#include <wayfield/detail/stencil.hpp>
#include <wayfield/symmetry.hpp>

namespace wayfield::detail {
namespace {

template <class Counterparts>
Coordinate counterpart(const Counterparts& table, PartKind kind, Coordinate part) {
    const Coordinate first = table[static_cast<std::size_t>(kind)][letter_row(part.letter)];
    return {part.u + first.u, part.v + first.v, first.letter};
}

}  // namespace

GridKind dual_grid_kind(GridKind kind) {
    using enum GridKind;
    switch (kind) {
        case square8:
            return square4;
        case hex_odd_r:
        case hex_even_r:
            return triangle;
        case hex_odd_q:
        case hex_even_q:
            return triangle_q;
        case hex_axial:
            return triangle_rhombus;
        case triangle:
            return hex_odd_r;
        case triangle_q:
            return hex_odd_q;
        case triangle_rhombus:
            return hex_axial;
        default:
            return kind;
    }
}

DualParts::DualParts(std::shared_ptr<const Lattice> original) : original_(std::move(original)) {
    const Tiling from = original_->tiling();
    const Tiling to = tiling_of(dual_grid_kind(original_->grid().kind));
    // A square's vertex becomes the face of the same coordinates, whose centre lies half a face on.
    const Sixths shift = from == Tiling::square ? Sixths{3, 3} : Sixths{};
    for (const PartKind kind : {PartKind::face, PartKind::edge, PartKind::vertex}) {
        for (const Letter letter : letters_of(from, dual_kind(kind))) {
            const Coordinate part =
                part_centered_at(to, kind, center_in_sixths(from, dual_kind(kind), {0, 0, letter}) + shift);
            to_dual_[static_cast<std::size_t>(kind)][letter_row(letter)] = part;
            to_original_[static_cast<std::size_t>(kind)][letter_row(part.letter)] = {-part.u, -part.v,
                                                                                     letter};
        }
    }
    grid_ = enclosing_grid();
    grid_.validate();
    inner_ = inner_faces();
}

Grid DualParts::enclosing_grid() const {
    const Grid& original = original_->grid();
    const GridKind kind = dual_grid_kind(original.kind);
    const auto corner_of = [&](Position at, Coordinate offset) {
        const Coordinate face = to_coordinate(original.kind, at);
        const Coordinate vertex{face.u + offset.u, face.v + offset.v, offset.letter};
        return to_position(kind, counterpart(to_dual_, PartKind::face, vertex));
    };
    const auto corners_of = [&](Position at) {
        return offsets_of(original_->tiling(), Relationship::corners,
                          to_coordinate(original.kind, at).letter);
    };
    const Coordinate any_corner = corners_of(original.origin).front();
    const Position first = corner_of(original.origin, any_corner);
    Position low = first;
    Position high = first;
    for_each_rim_position(original, 2, [&](Position at) {
        for (const Coordinate offset : corners_of(at)) {
            const auto [col, row] = corner_of(at, offset);
            low = {std::min(low.col, col), std::min(low.row, row)};
            high = {std::max(high.col, col), std::max(high.row, row)};
        }
    });
    Grid grid{kind, high.col - low.col + 1, high.row - low.row + 1, low, original.wrap};
    if (kind == GridKind::triangle_rhombus) grid.columns += grid.columns % 2;
    if (grid.wraps_x())
        grid.columns = corner_of(original.origin + Position{original.columns, 0}, any_corner).col - first.col;
    if (grid.wraps_y())
        grid.rows = corner_of(original.origin + Position{0, original.rows}, any_corner).row - first.row;
    return grid;
}

DualParts::InnerFaces DualParts::inner_faces() const {
    constexpr int margin = 6;  // Beyond it, every vertex has its owner on the original's grid.
    const int columns = grid_.columns - 2 * margin;
    const int rows = grid_.rows - 2 * margin;
    if (original_->faces().is_masked() || std::min(columns, rows) <= period) return {};
    InnerFaces inner{grid_.origin + Position{margin, margin}, static_cast<std::uint32_t>(columns),
                     static_cast<std::uint32_t>(rows)};
    const auto face_at = [&](int col, int row) {
        return find_outer_face(inner.origin + Position{col, row}).value_or(0);
    };
    for (int row = 0; std::array<std::uint32_t, period> & faces : inner.first) {
        for (int col = 0; std::uint32_t & face : faces) face = face_at(col++, row);
        ++row;
    }
    inner.across = face_at(period, 0) - face_at(0, 0);
    inner.down = face_at(0, period) - face_at(0, 0);
    return inner;
}

std::size_t DualParts::count(PartKind kind) const {
    return original_->count(dual_kind(kind));
}

std::optional<std::uint32_t> DualParts::find(PartKind kind, Coordinate part) const {
    return original_->find(dual_kind(kind), counterpart(to_original_, kind, part));
}

std::optional<std::uint32_t> DualParts::find_outer_face(Position at) const {
    return find(PartKind::face, to_coordinate(grid_.kind, at));
}

Position DualParts::position(std::uint32_t face) const {
    const Coordinate vertex = original_->coordinate(PartKind::vertex, face);
    return grid_.wrapped(to_position(grid_.kind, counterpart(to_dual_, PartKind::face, vertex)));
}

Coordinate DualParts::coordinate(PartKind kind, std::uint32_t index) const {
    if (kind == PartKind::face) return to_coordinate(grid_.kind, position(index));
    const Coordinate part = counterpart(to_dual_, kind, original_->coordinate(dual_kind(kind), index));
    const Coordinate owner = to_coordinate(grid_.kind, owner_of(grid_, part));
    return {owner.u, owner.v, part.letter};
}

}  // namespace wayfield::detail
