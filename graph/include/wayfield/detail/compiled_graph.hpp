// Rules compiled for a map: the one source of moves for every algorithm.
//
// In columns and rows, the neighbours of a square, hex or triangle all lie among the eight cells
// around it. So every lattice has the same stencil, and a byte a face says which of the eight moves
// exist. Those moves are two-way and priced by terrain and height alone. All others (one-way moves, edge
// costs, portals, seams) are stored as links. On other maps a node is a face, and every move is a link.
#pragma once

#include <array>
#include <bit>
#include <vector>

#include <wayfield/detail/change_log.hpp>
#include <wayfield/detail/geometry.hpp>
#include <wayfield/detail/link_table.hpp>
#include <wayfield/detail/open_lines.hpp>
#include <wayfield/direction.hpp>
#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// Heading h is opposite to h ^ 1.
inline constexpr std::array<Position, 8> headings{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}}};

/// The low byte has a bit for each heading; the high byte is the price class.
using Cell = std::uint16_t;

/// Marks a blocked face in the step tables.
inline constexpr Ticks blocked_step = -1;

/// Rows are padded to blocks of this, but for thin maps, so that vector kernels need no bounds tests.
inline constexpr int row_alignment = 16;

constexpr int in_whole_blocks(int columns) {
    return (columns + row_alignment - 1) / row_alignment * row_alignment;
}

/// The least that a step along each axis of the tiling can cost.
struct StepBounds {
    Ticks u = 0;
    Ticks v = 0;
    Ticks diagonal = 0;
};

struct CompiledGraph {
    CompiledGraph(Map source, Rules source_rules);

    [[nodiscard]] bool is_lattice() const { return stride != 0; }

    [[nodiscard]] Node node_at(Position at) const {
        return Node{first_node + static_cast<std::uint32_t>(at.row - origin.row) * stride +
                    static_cast<std::uint32_t>(at.col - origin.col)};
    }
    [[nodiscard]] Position position(Node node) const {
        const std::uint32_t index = node.index() - first_node;
        return {origin.col + static_cast<int>(index % stride), origin.row + static_cast<int>(index / stride)};
    }
    /// Throws `Error` if the map has no such face.
    [[nodiscard]] Node node(FaceId face) const {
        return is_lattice() ? node_at(map.position(face)) : Node{map.checked(face).index()};
    }
    [[nodiscard]] FaceId face(Node node) const {
        return is_lattice() ? map.lattice().faces().face_at(position(node)) : FaceId{node.index()};
    }
    /// Throws `Error`, calling the face by `role`, if it is blocked.
    [[nodiscard]] Node open_node(FaceId face, const char* role) const;
    [[nodiscard]] double terrain_price(FaceId face) const { return prices[map.terrain().of(face).index()]; }
    [[nodiscard]] double price(FaceId face) const {
        return !is_tight.empty() && is_tight[face.index()] ? infinity : terrain_price(face);
    }
    /// The headings that the grid has at a position, whatever lies there.
    [[nodiscard]] unsigned offered_headings(Position at) const {
        return headings_by_parity[static_cast<std::size_t>((at.col & 1) | (at.row & 1) << 1)];
    }

    /// The extra for the edge between two neighbours, by its own rule and by its kind.
    [[nodiscard]] double crossing(FaceId from, FaceId to) const;
    /// The same for the two edges by which `side` leads round a diagonal. Positions may lie beyond a seam.
    [[nodiscard]] double extra_by_way_of(Position from, Position side, Position to) const;

    /// Lists the portals between open faces.
    void place_portals();
    /// Replaces all links, and renews the figures that depend on them.
    void store_links(std::vector<Link> links);

    [[nodiscard]] std::size_t node_count() const { return cells.size(); }

    [[nodiscard]] unsigned stencil_moves(Node node) const { return cells[node.index()] & 0xFFU; }
    [[nodiscard]] Node neighbor(Node node, int heading) const {
        return Node{node.index() + offsets[static_cast<std::size_t>(heading)]};
    }
    [[nodiscard]] std::uint32_t price_index(Node node) const {
        return prices_by_node ? node.index() : cells[node.index()] >> 8U;
    }
    /// By `price_index`: what a face adds to a step along this heading.
    [[nodiscard]] const Ticks* step_table(int heading) const {
        return step_ticks.data() + table_starts[static_cast<std::size_t>(heading) / 2];
    }
    [[nodiscard]] bool is_open(Node node) const { return step_ticks[price_index(node)] != blocked_step; }

    [[nodiscard]] Ticks stencil_cost(Node from, Node to, int heading) const {
        const Ticks* table = step_table(heading);
        const Ticks level = table[price_index(to)] + (charges_leaving ? table[price_index(from)] : 0);
        return heights.empty() ? level : level + climb_ticks(from, to);
    }
    [[nodiscard]] Ticks climb_ticks(Node from, Node to) const;
    [[nodiscard]] const LinkTable& links(Direction direction) const {
        return direction == Direction::from ? links_out : links_in;
    }

    /// Calls `visit(other, cost)` for each move out of the node (`from`) or into it (`toward`).
    template <class Visit>
    void for_each_move(Node node, Direction direction, Visit&& visit) const {
        for (unsigned moves = stencil_moves(node); moves != 0; moves &= moves - 1) {
            const int heading = std::countr_zero(moves);
            const Node other = neighbor(node, heading);
            const bool outward = direction == Direction::from;
            visit(other, stencil_cost(outward ? node : other, outward ? other : node, heading));
        }
        for (const Link& link : links(direction).of(node)) visit(link.far, link.cost);
    }

    Map map;
    Rules rules;
    std::vector<double> prices;             // By terrain.
    std::vector<double> class_prices;       // The different ones, unless `prices_by_node`.
    std::vector<std::size_t> class_counts;  // How many faces have each.
    unsigned blocked_class = 256;           // Past the classes only if they leave no room for it.
    std::vector<bool> is_tight;             // By face, for a large unit: whether it does not fit.
    CrossingCosts kind_costs;
    std::array<std::uint8_t, 4> headings_by_parity{};
    OpenLines open_lines;  // Only where all open faces have one price.
    bool has_edge_rules = false;
    ChangeLog log;
    std::vector<double> heights;  // By node, on lattices where climbing costs something.
    TickScale scale;

    Position origin;
    std::uint32_t stride = 0;
    std::uint32_t first_node = 0;
    std::array<std::uint32_t, 8> offsets{};  // By heading, modulo 2^32.
    std::vector<Cell> cells;

    bool charges_leaving = false;  // Under StepCost::mean, each face pays for half of the step.
    bool prices_by_node = false;   // More prices than a cell's byte can tell apart.
    std::size_t table_size = 0;
    std::array<std::size_t, 4> table_starts{};  // By heading / 2. Equal lengths share a table.
    std::vector<Ticks> step_ticks;

    LinkTable links_out;
    LinkTable links_in;

    StepBounds bounds;               // On lattices.
    std::vector<SpacePoint> points;  // On other maps, by node: no move costs less than
    double ticks_per_length = 0;     // this times the straight line between its ends.
    std::vector<Link> portals;
    std::size_t open_count = 0;
    std::size_t move_count = 0;
    bool has_free_moves = false;
    Ticks cheapest_paid_step = 1;
    Ticks typical_step = 1;
    Ticks dearest_step = 0;  // An upper bound.
};

}  // namespace wayfield::detail
