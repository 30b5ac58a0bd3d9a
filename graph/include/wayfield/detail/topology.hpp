// Which moves exist. On a lattice a byte a face says which of the eight headings have a move that is two-way,
// and priced by terrain and height alone. All others (one-way moves, edge costs, portals, seams) are links.
// On other maps every move is a link.
#pragma once

#include <wayfield/detail/link_table.hpp>
#include <wayfield/detail/run_stops.hpp>
#include <wayfield/direction.hpp>

namespace wayfield::detail {

/// The low byte has a bit for each heading. The high byte is the price class, which kernels load with it.
using Cell = std::uint16_t;

/// The open faces whose price is below a given one, sorted.
struct CheapFaces {
    [[nodiscard]] std::size_t memory_bytes() const { return nodes.capacity() * sizeof(Node); }

    double below = 0;
    std::vector<Node> nodes;
};

struct Topology {
    static constexpr unsigned class_count = 256;

    [[nodiscard]] unsigned stencil_moves(Node node) const { return cells[node.index()] & 0xFFU; }
    [[nodiscard]] unsigned price_class(Node node) const { return cells[node.index()] >> 8U; }
    [[nodiscard]] bool is_open(Node node) const { return price_class(node) != blocked_class; }
    /// The headings that the grid has at a position, whatever lies there.
    [[nodiscard]] unsigned offered_headings(Position at) const {
        return headings_by_parity[static_cast<std::size_t>((at.col & 1) | (at.row & 1) << 1)];
    }
    [[nodiscard]] const LinkTable& links(Direction direction) const {
        return direction == Direction::from ? links_out : links_in;
    }

    SharedArray<Cell> cells;     // By node.
    unsigned blocked_class = 0;  // `class_count` if open faces need all the classes.
    std::array<std::uint8_t, 4> headings_by_parity{};
    LinkTable links_out;
    LinkTable links_in;
    LinkTable portals;  // Those of `links_out`.
    CopyOnWrite<OpenLines> open_lines;
    CopyOnWrite<RunStops> run_stops;  // Of those lines.
    bool has_tried_lines = false;     // They are made when nearly all open faces first have one price.
    // These two hold while the graph is nearly plain.
    unsigned common_class = 0;
    CopyOnWrite<CheapFaces> cheap_faces;
};

}  // namespace wayfield::detail
