#include <wayfield/detail/lattice.hpp>

#include <wayfield/detail/stencil.hpp>

namespace wayfield::detail {
namespace {

/// Calls `visit` with each edge, or each vertex, of the face at a position.
template <class Visit>
void for_each_part_of(GridKind grid_kind, Position at, PartKind kind, const Visit& visit) {
    with_tiling(tiling_of(grid_kind), [&](auto tiling) {
        const auto face = Face<tiling()>::from(to_coordinate(grid_kind, at));
        if (kind == PartKind::edge) {
            for (const auto edge : borders(face)) visit(edge.coordinate());
        } else {
            for (const auto vertex : corners(face)) visit(vertex.coordinate());
        }
    });
}

}  // namespace

Lattice::Lattice(LatticeFaces faces)
    : faces_(std::move(faces)),
      edges_(number(PartKind::edge)),
      vertices_(number(PartKind::vertex)),
      owner_shift_(tiling() == Tiling::triangle ? 1 : 0) {
    constexpr int rim = 2 * inner_margin;
    if (!faces_.is_plain() || grid().columns < rim + 2 || grid().rows < rim + 2) return;
    inner_columns_ = static_cast<std::uint32_t>(grid().columns - rim);
    inner_rows_ = static_cast<std::uint32_t>(grid().rows - rim);
    for (std::size_t i = 0; i < inner_offsets_.size(); ++i) learn_inner_offsets(static_cast<Relationship>(i));
}

/// The offsets repeat every two columns and rows, so they are read off the first four inner cells.
void Lattice::learn_inner_offsets(Relationship relationship) {
    const PartKind source = source_kind(relationship);
    const PartKind target = target_kind(relationship);
    const auto first_part = [&](PartKind kind, std::uint32_t cell) {
        return kind == PartKind::face
                   ? cell
                   : (cell >> owner_shift_) * static_cast<std::uint32_t>(numbering(kind).letters.size());
    };
    const std::size_t letters = source == PartKind::face ? 1 : numbering(source).letters.size();
    for (std::uint32_t sample = 0; sample < 4 * letters; ++sample) {
        const std::uint32_t letter = sample / 4;
        const std::uint32_t col = inner_margin + sample % 2;
        const std::uint32_t row = inner_margin + sample / 2 % 2;
        const std::uint32_t cell = row * static_cast<std::uint32_t>(grid().columns) + col;
        const Coordinate part = coordinate(source, first_part(source, cell) + letter);
        InnerOffsets& offsets =
            inner_offsets_[static_cast<std::size_t>(relationship)][inner_case(letter, col, row)];
        for (const Coordinate step : offsets_of(tiling(), relationship, part.letter)) {
            offsets.steps[offsets.count++] =
                find(target, {part.u + step.u, part.v + step.v, step.letter}).value() -
                first_part(target, cell);
        }
    }
}

Lattice::Owned Lattice::owned(Coordinate part) const {
    return {owner_of(grid(), part), part.letter};
}

bool Lattice::is_owner(std::uint32_t cell) const {
    return to_coordinate(grid().kind, faces_.position_of_cell(cell)).letter != Letter::R;
}

Lattice::Numbering Lattice::number(PartKind kind) const {
    Numbering parts;
    parts.letters = letters_of(tiling(), kind);
    if (faces_.dual() != nullptr) return parts;
    auto owners = static_cast<std::uint32_t>(grid().cell_count());
    // Of triangles 2k and 2k + 1, exactly one is an L.
    if (tiling() == Tiling::triangle) owners = owners / 2 + (owners % 2 != 0 && is_owner(owners - 1) ? 1 : 0);
    parts.owned_count = owners * static_cast<std::uint32_t>(parts.letters.size());

    for_each_rim_position(grid(), 2, [&](Position at) {
        for_each_part_of(grid().kind, at, kind, [&](Coordinate part) {
            if (const Owned found = owned(part); !grid().contains(found.owner)) parts.rim.push_back(found);
        });
    });
    std::ranges::sort(parts.rim);
    parts.rim.erase(std::unique(parts.rim.begin(), parts.rim.end()), parts.rim.end());
    parts.rim.shrink_to_fit();

    if (faces_.is_masked()) {
        Subset present{parts.owned_count + parts.rim.size()};
        for (const FaceId face : IdRange<FaceId>{faces_.count()}) {
            for_each_part_of(grid().kind, faces_.position(face), kind, [&](Coordinate part) {
                if (const auto index = unmasked_index(parts, part)) present.insert(*index);
            });
        }
        present.seal();
        parts.present = std::move(present);
    }
    return parts;
}

std::optional<std::uint32_t> Lattice::unmasked_index(const Numbering& parts, Coordinate part) const {
    const Owned sought = owned(part);
    if (grid().contains(sought.owner)) {
        const std::uint32_t owner = faces_.cell_at(sought.owner) / (tiling() == Tiling::triangle ? 2 : 1);
        return static_cast<std::uint32_t>(owner * parts.letters.size() + letter_row(part.letter));
    }
    const auto found = std::ranges::lower_bound(parts.rim, sought);
    if (found == parts.rim.end() || *found != sought) return std::nullopt;
    return parts.owned_count + static_cast<std::uint32_t>(found - parts.rim.begin());
}

std::size_t Lattice::count(PartKind kind) const {
    if (kind == PartKind::face) return faces_.count();
    if (const DualParts* const dual = faces_.dual()) return dual->count(kind);
    const Numbering& parts = numbering(kind);
    return parts.present ? parts.present->size() : parts.owned_count + parts.rim.size();
}

std::optional<std::uint32_t> Lattice::find(PartKind kind, Coordinate part) const {
    if (const DualParts* const dual = faces_.dual()) return dual->find(kind, part);
    if (kind == PartKind::face) {
        const auto face = faces_.find(grid().wrapped(to_position(grid().kind, part)));
        return face ? std::optional{face->index()} : std::nullopt;
    }
    const Numbering& parts = numbering(kind);
    const auto index = unmasked_index(parts, part);
    if (!index || !parts.present) return index;
    return parts.present->contains(*index) ? std::optional{parts.present->rank(*index)} : std::nullopt;
}

Coordinate Lattice::coordinate(PartKind kind, std::uint32_t index) const {
    if (const DualParts* const dual = faces_.dual()) return dual->coordinate(kind, index);
    if (kind == PartKind::face) return to_coordinate(grid().kind, faces_.position(FaceId{index}));
    const Numbering& parts = numbering(kind);
    if (parts.present) index = parts.present->select(index);
    Owned part{};
    if (index >= parts.owned_count) {
        part = parts.rim[index - parts.owned_count];
    } else {
        const auto letters = static_cast<std::uint32_t>(parts.letters.size());
        std::uint32_t cell = index / letters;
        if (tiling() == Tiling::triangle) cell = 2 * cell + (is_owner(2 * cell) ? 0 : 1);
        part = {faces_.position_of_cell(cell), parts.letters[index % letters]};
    }
    const Coordinate owner = to_coordinate(grid().kind, part.owner);
    return {owner.u, owner.v, part.letter};
}

int Lattice::floor_of(PartKind kind, std::uint32_t index) const {
    if (faces_.floors().count == 1) return 0;
    if (kind == PartKind::face) return faces_.floors().floor_at(faces_.position(FaceId{index}));
    // The owner of a part on the rim may lie in a gutter, so it takes a face that exists.
    const Coordinate part = coordinate(kind, index);
    const Relationship to_faces = kind == PartKind::edge ? Relationship::joins : Relationship::touches;
    for (const Coordinate step : offsets_of(tiling(), to_faces, part.letter)) {
        if (const auto face = find(PartKind::face, {part.u + step.u, part.v + step.v, step.letter}))
            return floor_of(PartKind::face, *face);
    }
    return 0;
}

Coordinate Lattice::coordinate_on_floor(PartKind kind, std::uint32_t index) const {
    return faces_.floors().raised(coordinate(kind, index), -floor_of(kind, index));
}

std::optional<std::uint32_t> Lattice::find_on_floor(PartKind kind, Coordinate part, int floor) const {
    const std::optional<std::uint32_t> index = find(kind, faces_.floors().raised(part, floor));
    return index && floor_of(kind, *index) == floor ? index : std::nullopt;
}

std::size_t Lattice::memory_bytes() const {
    if (const DualParts* const dual = faces_.dual()) return dual->original().memory_bytes();
    std::size_t bytes = faces_.memory_bytes();
    for (const Numbering* parts : {&edges_, &vertices_}) {
        bytes +=
            parts->rim.capacity() * sizeof(Owned) + (parts->present ? parts->present->memory_bytes() : 0);
    }
    return bytes;
}

}  // namespace wayfield::detail
