// The edges and vertices of a bounded grid, numbered densely without a table over the map.
//
// Every edge and vertex is owned by the face with the same (u, v); on triangles, by the L half. Parts
// whose owner is in the grid are numbered by arithmetic. The rest lie on the rim and are listed.
#pragma once

#include <array>

#include <wayfield/detail/lattice_faces.hpp>
#include <wayfield/detail/offset_tables.hpp>

namespace wayfield::detail {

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

    [[nodiscard]] std::size_t memory_bytes() const;

private:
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
};

}  // namespace wayfield::detail
