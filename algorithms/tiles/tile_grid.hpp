// A lattice cut into tiles of 16x16 faces, on every instruction set. Neighbours share a row or a column, so
// every move between adjacent positions lies within some tile. Other moves (portals, seams) are leaps.
//
//   0 1 . . . 15
//             15 16 . . . 30
#pragma once

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

inline constexpr int tile_side = 16;
inline constexpr int tile_pitch = tile_side - 1;

/// No route, or no move. A whole row of these can be summed.
inline constexpr Ticks barred = Ticks{1} << 58;
/// Labels are right below this. No route within a tile can lead from below it up to `barred`.
inline constexpr Ticks trusted_labels = barred / 2;

/// A value for each face of a tile's row or side.
struct alignas(64) Line : std::array<Ticks, tile_side> {
    static constexpr Line of(Ticks value) {
        Line line{};
        line.fill(value);
        return line;
    }
};

/// GCC drops a call that only prefetches, unless it is inlined.
[[gnu::always_inline]] inline void prefetch(const Line& line) {
    __builtin_prefetch(&line.front());
    __builtin_prefetch(&line.back());
}

/// The sides of a tile. Side s is opposite to s ^ 1.
enum Side : std::uint8_t { top_side, bottom_side, left_side, right_side, side_count };

/// A face of a tile: 16 times its row, plus its column.
using Place = unsigned;

constexpr Place place_at(int col, int row) {
    return static_cast<Place>(row * tile_side + col);
}
constexpr Position offset_of(Place place) {
    return {static_cast<int>(place % tile_side), static_cast<int>(place / tile_side)};
}
constexpr Place place_on(unsigned side, unsigned lane) {
    const unsigned across = side % 2 * tile_pitch;
    return side < left_side ? across * tile_side + lane : lane * tile_side + across;
}

/// A value for each face of a tile.
struct TileLabels {
    [[nodiscard]] Ticks operator[](Place place) const { return rows[place / tile_side][place % tile_side]; }
    Ticks& operator[](Place place) { return rows[place / tile_side][place % tile_side]; }
    void fill(Ticks value) { rows.fill(Line::of(value)); }

    std::array<Line, tile_side> rows;
};

struct Tile {
    [[nodiscard]] bool contains(Position offset) const {
        return offset.col >= 0 && offset.col < columns && offset.row >= 0 && offset.row < rows;
    }
    [[nodiscard]] Node node(Place place) const {
        return Node{first.index() + place / tile_side * stride + place % tile_side};
    }
    /// Calls `visit(place, link)` for the links of these rows.
    template <class Visit>
    void for_each_link(const LinkTable& table, unsigned row_bits, const Visit& visit) const {
        for (row_bits = table.empty() ? 0 : row_bits; row_bits != 0; row_bits &= row_bits - 1) {
            const Place left = place_at(0, std::countr_zero(row_bits));
            const Node start = node(left);
            table.for_each_between(
                start, Node{start.index() + static_cast<std::uint32_t>(columns)},
                [&](const Link& link) { visit(left + link.here.index() - start.index(), link); });
        }
    }
    [[nodiscard]] unsigned all_rows() const { return (1U << rows) - 1; }

    Position corner;
    Node first;
    std::uint32_t stride = 0;
    int columns = 0;  // Fewer than 16 at the map's rim.
    int rows = 0;
};

/// From the link's near end to its far end.
inline Position reach_of(const Nodes& nodes, const Link& link) {
    const Position near = nodes.position(link.here);
    const Position far = nodes.position(link.there);
    return {far.col - near.col, far.row - near.row};
}

/// The columns plus the rows between two nodes.
inline int steps_across(const Nodes& nodes, Node from, Node to) {
    const Position reach = reach_of(nodes, {from, to});
    return magnitude(reach.col) + magnitude(reach.row);
}

inline bool is_leap(const Nodes& nodes, const Link& link) {
    const Position reach = reach_of(nodes, link);
    return magnitude(reach.col) > 1 || magnitude(reach.row) > 1;
}

class TileGrid {
public:
    /// Tiles are numbered by rows.
    struct Spot {
        std::uint32_t tile = 0;
        Place place = 0;
    };
    static constexpr std::uint32_t no_tile = ~std::uint32_t{0};

    /// Whether a lattice's steps are small enough for the kernels.
    static bool fits(const CompiledGraph& graph, Ticks added = 0) {
        return graph.summary.dearest_step + added < Ticks{1} << 48;
    }

    explicit TileGrid(const CompiledGraph& graph)
        : nodes_(graph.nodes),
          map_rows_(graph.map.grid().rows),
          columns_(tiles_over(graph.map.grid().columns)),
          rows_(tiles_over(map_rows_)) {}

    [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(columns_ * rows_); }

    [[nodiscard]] Tile tile(std::uint32_t index) const {
        const Position offset{static_cast<int>(index) % columns_ * tile_pitch,
                              static_cast<int>(index) / columns_ * tile_pitch};
        const Position corner = nodes_.origin + offset;
        return {corner, nodes_.at(corner), nodes_.stride,
                std::min(tile_side, static_cast<int>(nodes_.columns) - offset.col),
                std::min(tile_side, map_rows_ - offset.row)};
    }

    /// By side; `no_tile` at the rim.
    [[nodiscard]] std::array<std::uint32_t, side_count> neighbors(std::uint32_t index) const {
        const auto across = static_cast<std::uint32_t>(columns_);
        const std::uint32_t col = index % across;
        return {index >= across ? index - across : no_tile,
                index + across < count() ? index + across : no_tile, col > 0 ? index - 1 : no_tile,
                col + 1 < across ? index + 1 : no_tile};
    }

    /// One of the tiles that hold the node, which stands for it at the end of a route or a leap.
    [[nodiscard]] Spot home(Node node) const {
        const Position at = nodes_.position(node);
        const Position offset{at.col - nodes_.origin.col, at.row - nodes_.origin.row};
        const int col = std::min(offset.col / tile_pitch, columns_ - 1);
        const int row = std::min(offset.row / tile_pitch, rows_ - 1);
        return {static_cast<std::uint32_t>(row * columns_ + col),
                place_at(offset.col - col * tile_pitch, offset.row - row * tile_pitch)};
    }

    /// Calls `visit(spot)` for each of the one, two or four tiles that hold the node.
    template <class Visit>
    void for_each_spot(Node node, const Visit& visit) const {
        const auto across = static_cast<std::uint32_t>(columns_);
        const auto and_leftward = [&](Spot spot) {
            visit(spot);
            if (spot.place % tile_side == 0 && spot.tile % across != 0)
                visit(Spot{spot.tile - 1, spot.place + tile_pitch});
        };
        const Spot spot = home(node);
        and_leftward(spot);
        if (spot.place < tile_side && spot.tile >= across)
            and_leftward({spot.tile - across, spot.place + place_at(0, tile_pitch)});
    }

private:
    static int tiles_over(int faces) { return std::max(1, (faces + tile_pitch - 2) / tile_pitch); }

    Nodes nodes_;
    int map_rows_;
    int columns_;
    int rows_;
};

}  // namespace wayfield::detail
