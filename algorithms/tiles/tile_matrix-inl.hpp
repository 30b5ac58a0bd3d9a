// The costs between all ports of a tile, 16 goals at a time: each face has a line, with a lane for each goal.
// Highway includes this file once for each instruction set.
#if defined(WAYFIELD_TILE_MATRIX) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_TILE_MATRIX
#undef WAYFIELD_TILE_MATRIX
#else
#define WAYFIELD_TILE_MATRIX
#endif

#include "tiles/tile_costs-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::detail::HWY_NAMESPACE {

class TileMatrix {
public:
    TileMatrix(const CompiledGraph& graph, const Tile& tile) : tile_(tile) {
        const TileCosts source{graph, tile};
        for (int row = 0; row < tile.rows; ++row) source.load(row, costs_[static_cast<std::size_t>(row)]);
    }

    void connect(std::span<const Place> ports, Line* matrix) {
        const std::size_t lines = ports.size() / tile_side;
        for (std::size_t line = 0; line < lines; ++line) {
            for (Line& face : faces_) Vectors::all(barred).store(face);
            FreshRows fresh{0, tile_pitch};
            for (std::size_t lane = 0; lane < tile_side; ++lane) {
                const Place goal = ports[line * tile_side + lane];
                if (!tile_.contains(offset_of(goal))) continue;
                faces_[goal][lane] = 0;
                fresh.add(goal);
                fresh.first = std::min(fresh.first, offset_of(goal).row);
            }
            settle(*this, tile_, fresh);
            for (std::size_t port = 0; port < ports.size(); ++port) {
                const bool exists = tile_.contains(offset_of(ports[port]));
                (exists ? Vectors::load(faces_[ports[port]]) : Vectors::all(barred))
                    .store(matrix[port * lines + line]);
            }
        }
    }

    template <int side>
    HWY_INLINE bool relax(int row, bool is_fresh) {
        const bool has_taken = tile_.contains({0, row + side}) && take<side>(row);
        if (!has_taken && !is_fresh) return false;
        Line* const faces = &faces_[place_at(0, row)];
        const TileCosts::Row& costs = costs_[static_cast<std::size_t>(row)];
        Vectors carried = Vectors::load(faces[0]);
        for (std::size_t col = 1; col < tile_side; ++col) {
            carried = cheaper(Vectors::load(faces[col]), carried + Vectors::all(costs[0][col - 1]));
            carried.store(faces[col]);
        }
        for (std::size_t col = tile_pitch; col-- > 0;) {
            carried = cheaper(Vectors::load(faces[col]), carried + Vectors::all(costs[1][col + 1]));
            carried.store(faces[col]);
        }
        return true;
    }

private:
    template <int side>
    HWY_INLINE bool take(int row) {
        Line* const faces = &faces_[place_at(0, row)];
        const int other_row = row + side;
        const Line* const others = &faces_[place_at(0, other_row)];
        const TileCosts::Row& costs = costs_[static_cast<std::size_t>(other_row)];
        constexpr auto ways = headings_to_row<-side>;
        Vectors gain = Vectors::all(0);
        for (std::size_t col = 0; col < tile_side; ++col) {
            // Round the ends of the line, the moves are barred.
            const auto by = [&](std::size_t way, std::size_t other) HWY_ATTR {
                return Vectors::load(others[other % tile_side]) +
                       Vectors::all(costs[ways[way]][other % tile_side]);
            };
            const Vectors before = Vectors::load(faces[col]);
            const Vectors after =
                cheaper(cheaper(before, by(1, col)), cheaper(by(0, col + 1), by(2, col + tile_pitch)));
            after.store(faces[col]);
            gain = greater(gain, before - after);
        }
        return differ(gain, Vectors::all(0));
    }

    std::array<Line, std::size_t{tile_side} * tile_side> faces_;
    std::array<TileCosts::Row, tile_side> costs_;
    Tile tile_;
};

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
