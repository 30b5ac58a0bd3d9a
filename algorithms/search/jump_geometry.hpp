// Directions for jumping on squares and hexes, in (u, v), numbered around the compass.
//
// Between two faces in the open, one cheapest route takes all its steps in an odd direction first, and the
// rest in an even direction beside it. Only a run in an even direction ever has to turn: where a face opens
// beside it.
#pragma once

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

enum class Compass : std::uint8_t { square4, hex, square8 };

inline Compass compass_of(const CompiledGraph& graph) {
    const GridKind kind = graph.map.grid().kind;
    if (tiling_of(kind) == Tiling::hex) return Compass::hex;
    return kind == GridKind::square8 && graph.rules.rule_set().diagonals != Diagonals::never
               ? Compass::square8
               : Compass::square4;
}

/// `col` is u and `row` is v.
using Uv = Position;

inline constexpr std::array<std::array<Uv, 8>, 3> compass_steps{
    {{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}},
     {{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}},
     {{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}}}};

template <Compass compass>
class JumpGeometry {
public:
    static constexpr int direction_count = 4 + 2 * static_cast<int>(compass);

    static constexpr Uv step(int direction) {
        return compass_steps[static_cast<std::size_t>(compass)]
                            [static_cast<std::size_t>(turned(direction, 0))];
    }
    static constexpr int turned(int direction, int by) {
        return (direction + by + direction_count) % direction_count;
    }
    static constexpr Uv moved(Uv at, int direction, int steps) {
        return {at.col + steps * step(direction).col, at.row + steps * step(direction).row};
    }

    /// The way between two faces in the open: so many steps in an odd direction, and then in an even one.
    struct Legs {
        int odd_direction;
        int odd_steps;
        int even_direction;
        int even_steps;
    };

    static Legs legs(Uv from, Uv to) {
        const Uv gap{to.col - from.col, to.row - from.row};
        for (int odd = 1;; odd += 2) {
            for (const int side : {-1, 1}) {
                // Two directions side by side span the lattice, so the counts are whole.
                const int even_steps = side * (step(odd).col * gap.row - step(odd).row * gap.col);
                const int odd_steps =
                    side * (gap.col * step(odd + side).row - gap.row * step(odd + side).col);
                if (even_steps >= 0 && odd_steps >= 0) return {odd, odd_steps, turned(odd, side), even_steps};
            }
        }
    }

    explicit JumpGeometry(const CompiledGraph& graph)
        : graph_(graph),
          kind_(graph.map.grid().kind),
          axes_(graph.topology.open_lines->axes.data()),
          straight_(graph.summary.plain_steps.u),
          odd_(compass == Compass::square8 ? graph.summary.plain_steps.diagonal : straight_) {}

    [[nodiscard]] Uv uv(Node node) const {
        const Coordinate face = to_coordinate(kind_, graph_.nodes.position(node));
        return {face.u, face.v};
    }
    [[nodiscard, gnu::always_inline]] Position position(Uv at) const {
        return compass == Compass::square8 ? at : to_position(kind_, {at.col, at.row});
    }
    [[nodiscard]] Node node(Uv at) const { return graph_.nodes.at(position(at)); }

    [[nodiscard]] Ticks step_cost(int direction) const { return direction % 2 == 0 ? straight_ : odd_; }
    [[nodiscard]] Ticks distance(Uv a, Uv b) const {
        const int du = magnitude(a.col - b.col);
        const int dv = magnitude(a.row - b.row);
        if (compass == Compass::hex)
            return straight_ * std::max({du, dv, magnitude(a.col - b.col + a.row - b.row)});
        return compass == Compass::square4 ? straight_ * (du + dv)
                                           : odd_ * std::min(du, dv) + straight_ * magnitude(du - dv);
    }

    [[nodiscard]] bool is_open(Uv at) const { return axes_[0].test(axes_[0].bit_of(at.col, at.row)); }
    [[nodiscard, gnu::always_inline]] bool can_step(Uv at, int direction) const {
        if (compass != Compass::square8 || direction % 2 == 0) return is_open(at + step(direction));
        return is_open(at + step(direction)) && is_open(at + step(direction - 1)) &&
               is_open(at + step(direction + 1));
    }

    /// The face that lies beside a run, to one side.
    static constexpr Uv beside(int direction, int side) {
        return step(direction + side * (compass == Compass::square8 ? 2 : 1));
    }

    /// A bit for each direction in which a run that has come to this face goes on.
    [[nodiscard]] unsigned onward_directions(Uv at, int arrival) const {
        unsigned directions = 1U << arrival;
        for (const int side : {-1, 1}) {
            if (!is_open(at + beside(arrival, side)) ||
                is_open(moved(at, arrival, -1) + beside(arrival, side)))
                continue;
            directions |= 1U << turned(arrival, side);
            if (compass == Compass::square8) directions |= 1U << turned(arrival, 2 * side);
        }
        return directions;
    }

    /// Calls `work.operator()<direction>()` for each even direction.
    template <class Work>
    static void for_each_even(const Work& work) {
        [&]<int... pair>(std::integer_sequence<int, pair...>) {
            (work.template operator()<2 * pair>(), ...);
        }(std::make_integer_sequence<int, direction_count / 2>{});
    }

    struct Run {
        int steps;     // To the last face before a wall, or to the first at which a side opens.
        bool is_turn;  // Which of the two.
    };

    template <int direction>
    [[nodiscard, gnu::always_inline]] Run run(Uv at) const {
        constexpr bool is_forward = scans_forward(direction);
        const BitLines& lines = axes_[axis_of(direction)];
        const auto offset = [&](Uv by) { return by.col * lines.per_u + by.row * lines.per_v; };
        const auto read = [&](std::int64_t bit) {
            return is_forward ? lines.from(bit) : lines.back_from(bit);
        };
        const auto openings = [](std::uint64_t side) {
            return side & ~(is_forward ? side << 1U : side >> 1U);
        };
        constexpr std::uint64_t ahead_mask = is_forward ? ((std::uint64_t{1} << sure_bits) - 1) << 1U
                                                        : ~std::uint64_t{0} << (64 - sure_bits) >> 1U;

        std::int64_t bit = lines.bit_of(at.col, at.row);
        for (int passed = 0;; passed += sure_bits, bit += is_forward ? sure_bits : -sure_bits) {
            const std::uint64_t walls = ~read(bit);
            const std::uint64_t stops = (walls | openings(read(bit + offset(beside(direction, -1)))) |
                                         openings(read(bit + offset(beside(direction, 1))))) &
                                        ahead_mask;
            if (stops == 0) continue;
            const int steps = is_forward ? std::countr_zero(stops) : std::countl_zero(stops);
            const bool is_wall = ((walls >> (is_forward ? steps : 63 - steps)) & 1U) != 0;
            return {passed + steps - (is_wall ? 1 : 0), !is_wall};
        }
    }

    /// How many faces in a row from the next one on are set in these lines, counted at least up to `most`.
    template <int direction>
    static int free_steps(const OpenLines& open, Uv at, int most) {
        constexpr bool is_forward = scans_forward(direction);
        const BitLines& lines = open.axes[axis_of(direction)];
        const std::int64_t bit = lines.bit_of(at.col, at.row);
        for (int passed = 0;; passed += sure_bits) {
            const int count = is_forward ? std::countr_one(lines.from(bit + 1 + passed))
                                         : std::countl_one(lines.back_from(bit - 1 - passed));
            if (count < sure_bits || passed >= most) return passed + std::min(count, sure_bits);
        }
    }

    /// Whether the legs between two faces can be walked.
    [[nodiscard]] bool is_clear(Uv from, Uv to) const {
        const Legs way = legs(from, to);
        for (int i = 0; i < way.odd_steps; ++i, from = from + step(way.odd_direction)) {
            if (!can_step(from, way.odd_direction)) return false;
        }
        bool is_free = false;
        for_each_even([&]<int even>() {
            if (even == way.even_direction)
                is_free =
                    free_steps<even>(*graph_.topology.open_lines, from, way.even_steps) >= way.even_steps;
        });
        return is_free;
    }

    /// Adds the first face of a route, and makes room for the rest.
    void begin_faces(Uv from, Ticks cost, std::vector<FaceId>& faces) const {
        faces.reserve(static_cast<std::size_t>(cost / straight_) + 1);
        faces.push_back(graph_.map.lattice().faces().face_at(position(from)));
    }

    /// Adds the faces after `from`, which is the last so far, up to `to`, along their legs.
    void add_faces(Uv from, Uv to, std::vector<FaceId>& faces) const {
        const LatticeFaces& numbering = graph_.map.lattice().faces();
        const Legs way = legs(from, to);

        for (const auto& [direction, steps] :
             {std::pair{way.odd_direction, way.odd_steps}, {way.even_direction, way.even_steps}}) {
            const Uv ahead = step(direction);
            if (compass == Compass::square8 && numbering.is_plain()) {
                const auto stride =
                    static_cast<std::uint32_t>(ahead.col + ahead.row * numbering.grid().columns);
                std::uint32_t index = faces.back().index();
                faces.resize(faces.size() + static_cast<std::size_t>(steps));
                std::generate(faces.end() - steps, faces.end(), [&] { return FaceId{index += stride}; });
                continue;
            }
            for (int i = 0; i < steps; ++i) faces.push_back(numbering.face_at(position(from = from + ahead)));
        }
    }

private:
    static constexpr int sure_bits = 56;

    static constexpr std::size_t axis_of(int direction) {
        return static_cast<std::size_t>(step(direction).row == 0 ? 0 : 1 + magnitude(step(direction).col));
    }
    static constexpr bool scans_forward(int direction) {
        return (axis_of(direction) == 1 ? step(direction).row : step(direction).col) > 0;
    }

    const CompiledGraph& graph_;
    GridKind kind_;
    const BitLines* axes_;
    Ticks straight_;
    Ticks odd_;
};

/// Calls `work` with the graph's geometry.
template <class Work>
auto with_jump_geometry(const CompiledGraph& graph, const Work& work) {
    const Compass compass = compass_of(graph);
    if (compass == Compass::square8) return work(JumpGeometry<Compass::square8>{graph});
    return compass == Compass::hex ? work(JumpGeometry<Compass::hex>{graph})
                                   : work(JumpGeometry<Compass::square4>{graph});
}

}  // namespace wayfield::detail
