// The edges and vertices of a bounded grid, numbered densely without a table over the map.
//
// Every edge and vertex is owned by the face with the same (u, v); on triangles, by the L half. Parts
// whose owner is in the grid are numbered by arithmetic. The rest lie on the rim and are listed. A dual
// leaves all of that to its `DualParts`.
#pragma once

#include <array>

#include <wayfield/detail/lattice_faces.hpp>
#include <wayfield/detail/relationship_tables.hpp>
#include <wayfield/id_list.hpp>

namespace wayfield::detail {

/// The position of the face that owns an edge or a vertex, carried over the seams.
constexpr Position owner_of(const Grid& grid, Coordinate part) {
    const Letter half = tiling_of(grid.kind) == Tiling::triangle ? Letter::L : Letter::none;
    return grid.wrapped(to_position(grid.kind, {part.u, part.v, half}));
}

class Lattice {
public:
    explicit Lattice(LatticeFaces faces);

    [[nodiscard]] const LatticeFaces& faces() const { return faces_; }
    [[nodiscard]] const Grid& grid() const { return faces_.grid(); }
    [[nodiscard]] Tiling tiling() const { return tiling_of(grid().kind); }

    [[nodiscard]] std::size_t count(PartKind kind) const;
    /// The part's dense index, if the map has it. Follows the wrap.
    [[nodiscard]] std::optional<std::uint32_t> find(PartKind kind, Coordinate part) const;
    [[nodiscard]] Coordinate coordinate(PartKind kind, std::uint32_t index) const;

    [[nodiscard]] int floor_of(PartKind kind, std::uint32_t index) const;
    // In these two, coordinates are those that the part would have on floor 0.
    [[nodiscard]] Coordinate coordinate_on_floor(PartKind kind, std::uint32_t index) const;
    [[nodiscard]] std::optional<std::uint32_t> find_on_floor(PartKind kind, Coordinate part, int floor) const;

    [[nodiscard]] std::size_t memory_bytes() const;

    /// Away from the rim of a plain grid, related ids lie at fixed offsets. Elsewhere this gives
    /// false, and leaves the list empty.
    template <Relationship relationship>
    [[nodiscard]] bool relate_inner(std::uint32_t index, IndexList& found) const {
        constexpr PartKind source = source_kind(relationship);
        constexpr PartKind target = target_kind(relationship);
        std::uint32_t cell = index;
        std::uint32_t letter = 0;
        if constexpr (source != PartKind::face) {
            const auto letters = static_cast<std::uint32_t>(numbering(source).letters.size());
            letter = index % letters;
            cell = index / letters << owner_shift_;
        }
        const auto columns = static_cast<std::uint32_t>(grid().columns);
        const std::uint32_t col = cell % columns;
        const std::uint32_t row = cell / columns;
        if (col - inner_margin >= inner_columns_ || row - inner_margin >= inner_rows_) return false;

        const InnerOffsets& offsets =
            inner_offsets_[static_cast<std::size_t>(relationship)][inner_case(letter, col, row)];
        std::uint32_t base = cell;
        if constexpr (target != PartKind::face) {
            base = (cell >> owner_shift_) * static_cast<std::uint32_t>(numbering(target).letters.size());
        }
        // A fixed length, so that the sum is a vector instruction or two.
        constexpr std::size_t longest = plain_form(relationship) == relationship ? 8 : most_related;
        const std::array<std::uint32_t, most_related> steps = offsets.steps;
        std::uint32_t* const ids = found.make_room(offsets.count);
        for (std::size_t i = 0; i < longest; ++i) ids[i] = base + steps[i];
        return true;
    }

private:
    /// No related part's owner lies further away than this, in columns or rows.
    static constexpr std::uint32_t inner_margin = 6;

    struct InnerOffsets {
        std::array<std::uint32_t, most_related> steps{};  // Modulo 2^32.
        std::uint32_t count = 0;
    };

    static std::size_t inner_case(std::uint32_t letter, std::uint32_t col, std::uint32_t row) {
        return 4 * letter + 2 * (row & 1U) + (col & 1U);
    }
    void learn_inner_offsets(Relationship relationship);

    /// A part, by its owner's wrapped position and its letter.
    struct Owned {
        Position owner;
        Letter letter;
        friend auto operator<=>(const Owned&, const Owned&) = default;
    };
    struct Numbering {
        std::span<const Letter> letters;
        std::uint32_t owned_count = 0;
        std::vector<Owned> rim;         // Sorted.
        std::optional<Subset> present;  // On masked maps: the parts of the faces that remain.
    };

    [[nodiscard]] const Numbering& numbering(PartKind kind) const {
        return kind == PartKind::edge ? edges_ : vertices_;
    }
    [[nodiscard]] Owned owned(Coordinate part) const;
    [[nodiscard]] bool is_owner(std::uint32_t cell) const;
    [[nodiscard]] std::optional<std::uint32_t> unmasked_index(const Numbering& parts, Coordinate part) const;
    [[nodiscard]] Numbering number(PartKind kind) const;

    LatticeFaces faces_;
    Numbering edges_;
    Numbering vertices_;
    unsigned owner_shift_;  // 1 on triangles, where every second cell is an owner.
    std::uint32_t inner_columns_ = 0;
    std::uint32_t inner_rows_ = 0;
    std::array<std::array<InnerOffsets, 12>, relationship_names.size()> inner_offsets_{};
};

}  // namespace wayfield::detail
