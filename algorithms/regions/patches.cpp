// Strips of a lattice are labelled in parallel. Their few patches are then joined, across the strips' rims
// and by links, on one thread. Without strips, every open face starts as a patch of its own.

#include "regions/patches.hpp"

#include <wayfield/detail/parallel.hpp>

#include "regions/disjoint_sets.hpp"
#include "regions/strip_kernel.hpp"

namespace wayfield::detail {
namespace {

constexpr int strip_rows = 64;

/// Each piece's label. Adds the patches that the pieces make.
std::vector<std::uint32_t> join_pieces(DisjointSets sets, std::span<const Patch> pieces, Patches& patches) {
    std::vector<std::uint32_t> labels = std::move(sets).numbered(1);
    patches.all.resize(1);
    for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
        if (labels[piece] == patches.all.size()) patches.all.push_back({pieces[piece].first});
        patches.all[labels[piece]].size += pieces[piece].size;
    }
    return labels;
}

Patches label_single_faces(const CompiledGraph& graph, const MoveFilter& filter) {
    Patches patches{ZeroedArray<std::uint32_t>{graph.map.face_count(), Use::whole}, {Patch{}}};
    for (const FaceId face : graph.map.faces()) {
        if (!filter.is_open(graph.node(face))) continue;
        patches.labels[face.index()] = static_cast<std::uint32_t>(patches.all.size());
        patches.all.push_back({face.index(), 1});
    }
    return patches;
}

Patches label_linked_faces(const CompiledGraph& graph, const MoveFilter& filter) {
    Patches patches = label_single_faces(graph, filter);
    const std::vector<Patch> faces = std::exchange(patches.all, {});
    const std::span pieces = std::span{faces}.subspan(1);
    const auto piece_of = [&](Node node) { return patches.labels[graph.face(node).index()] - 1; };
    DisjointSets sets;
    sets.grow_to(pieces.size());
    for (const Node node : IdRange<Node>{graph.nodes.count}) {
        for_each_partner(graph, filter, node, [&](Node next) {
            if (node < next) sets.join(piece_of(node), piece_of(next));
        });
    }
    const auto labels = join_pieces(std::move(sets), pieces, patches);
    for (std::size_t piece = 0; piece < pieces.size(); ++piece)
        patches.labels[pieces[piece].first] = labels[piece];
    return patches;
}

/// From cells of the grid to the faces of a masked map or a dual.
void renumber_by_face(const LatticeFaces& faces, Patches& patches) {
    ZeroedArray<std::uint32_t> by_face{faces.count(), Use::whole};
    for (auto face = static_cast<std::uint32_t>(faces.count()); face-- > 0;) {
        const std::uint32_t label = by_face[face] =
            patches.labels[faces.cell_at(faces.position(FaceId{face}))];
        if (label != 0) patches.all[label].first = face;
    }
    patches.labels = std::move(by_face);
}

Patches label_lattice(const CompiledGraph& graph) {
    const Grid& grid = graph.map.grid();
    std::vector<Strip> strips;
    for (int row = 0; row < grid.rows; row += strip_rows)
        strips.push_back(
            {row, std::min(strip_rows, grid.rows - row), grid.columns, (grid.columns + 63) / 64});
    parallel_for(strips.size(), [&](std::size_t i) { label_strip(graph, strips[i]); });
    parallel_for(strips.size() - 1, [&](std::size_t i) { join_strips(graph, strips[i], strips[i + 1]); });

    std::vector<Patch> pieces;
    DisjointSets sets;
    std::uint32_t before_above = 0;
    for (Strip& strip : strips) {
        strip.patches_before = static_cast<std::uint32_t>(pieces.size());
        pieces.insert(pieces.end(), strip.patches.begin(), strip.patches.end());
        sets.grow_to(pieces.size());
        for (const auto& [own, above] : strip.joined)
            sets.join(strip.patches_before + own, before_above + above);
        before_above = strip.patches_before;
    }
    const auto piece_of = [&](Node node) {
        const Position at = graph.nodes.position(node);
        const int row = at.row - grid.origin.row;
        const Strip& strip = strips[static_cast<std::size_t>(row / strip_rows)];
        return strip.patches_before +
               strip.patch_of_run[Strip::run_at(strip.row(row % strip_rows), at.col - grid.origin.col)];
    };
    const MoveFilter idle{graph};
    for (const Link& link : graph.topology.links_out.all()) {
        if (link.here < link.there && is_two_way(graph, idle, link))
            sets.join(piece_of(link.here), piece_of(link.there));
    }
    Patches patches{ZeroedArray<std::uint32_t>{grid.cell_count(), Use::whole}, {}};
    const auto labels = join_pieces(std::move(sets), pieces, patches);
    parallel_for(strips.size(), [&](std::size_t i) {
        write_strip(strips[i], labels.data() + strips[i].patches_before,
                    patches.labels.data() + std::ptrdiff_t{strips[i].first_row} * grid.columns);
    });
    if (const LatticeFaces& faces = graph.map.lattice().faces(); !faces.is_plain())
        renumber_by_face(faces, patches);
    return patches;
}

}  // namespace

Patches label_patches(const CompiledGraph& graph, const MoveFilter& filter, Solver solver) {
    if (solver == Solver::single_faces) return label_single_faces(graph, filter);
    return solver == Solver::strips ? label_lattice(graph) : label_linked_faces(graph, filter);
}

}  // namespace wayfield::detail
