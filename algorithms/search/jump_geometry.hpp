// Directions for jumping on squares and hexes, in (u, v), numbered around the compass.
//
// Between two faces in the open, one cheapest route takes all its steps in an odd direction first, and the
// rest in an even direction beside it. Only a run in an even direction ever has to turn: where a face opens
// beside it.
#pragma once

#include <optional>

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
    static constexpr bool has_diagonals = compass == Compass::square8;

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

    static constexpr int sure_bits = 56;

    static constexpr std::size_t axis_of(int direction) { return OpenLines::axis_of(step(direction)); }
    static constexpr bool scans_forward(int direction) {
        return (axis_of(direction) == 1 ? step(direction).row : step(direction).col) > 0;
    }

    /// The way between two faces in the open: so many steps in an odd direction, and then in an even one.
    struct Legs {
        int odd_direction;
        int odd_steps;
        int even_direction;
        int even_steps;
    };

    /// Nothing unless `to` lies in the wedge of this odd direction, between the even ones beside it.
    [[gnu::always_inline]] static std::optional<Legs> legs_beside(int odd, Uv from, Uv to) {
        const Uv gap{to.col - from.col, to.row - from.row};
        // Two directions side by side span the lattice, so the counts are whole.
        const int across = step(odd).col * gap.row - step(odd).row * gap.col;
        const auto along = [&](int side) {
            return side * (gap.col * step(odd + side).row - gap.row * step(odd + side).col);
        };
        // It is the lesser on the side to which the gap leans.
        const int odd_steps = std::min(along(-1), along(1));
        if (odd_steps < 0) return std::nullopt;
        return Legs{odd, odd_steps, across > 0 ? turned(odd, 1) : turned(odd, -1), magnitude(across)};
    }

    static Legs legs(Uv from, Uv to) {
        for (int odd = 1;; odd += 2) {
            if (const std::optional<Legs> way = legs_beside(odd, from, to)) return *way;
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

    [[nodiscard]] bool is_open(Uv at) const { return axes_[0].bits().test(axes_[0].bit_of(at.col, at.row)); }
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

    /// A face, as a place in the bits that runs in one even direction read.
    template <int direction>
    class Runner {
    public:
        Runner(const Topology& topology, Uv at)
            : lines_(topology.open_lines->axes[axis_of(direction)]),
              open_(lines_.bits()),
              stops_(topology.run_stops->of(compass == Compass::square4 ? direction : direction / 2)),
              line_length_(axis_of(direction) == 1 ? lines_.per_u : lines_.per_v),
              bit_(lines_.bit_of(at.col, at.row)) {}

        void move(int by) { bit_ += offset_of(step(by)); }
        [[nodiscard]] bool is_open(std::int64_t steps = 0) const { return open_.test(bit_ + ahead * steps); }

        /// The steps to the first face that is blocked, or at which a side opens.
        [[nodiscard, gnu::always_inline]] std::int64_t steps_to_stop() const {
            std::int64_t next = bit_ + ahead;
            std::uint64_t stops = 0;
            while ((stops = ahead > 0 ? stops_.from(next) : stops_.back_from(next)) == 0)
                next += ahead * sure_bits;
            return ahead > 0 ? next - bit_ + std::countr_zero(stops) : bit_ - next + std::countl_zero(stops);
        }

        /// A bit for the run's own direction, and for each odd one into which it turns after so many steps.
        [[nodiscard, gnu::always_inline]] unsigned onward_directions(std::int64_t steps) const {
            const auto turn = [&](int side) {
                const std::int64_t bit = bit_ + ahead * steps + offset_of(beside(direction, side));
                const unsigned opens = unsigned{open_.test(bit)} & unsigned{!open_.test(bit - ahead)};
                return opens << turned(direction, side);
            };
            return turn(-1) | 1U << direction | turn(1);
        }

    private:
        static constexpr std::int64_t ahead = scans_forward(direction) ? 1 : -1;

        /// As `BitLines::offset_of`, with all but the length of a line known when it is compiled.
        [[nodiscard, gnu::always_inline]] std::int64_t offset_of(Uv by) const {
            if (axis_of(direction) == 1) return by.col * line_length_ + by.row;
            return (axis_of(direction) == 0 ? by.row : by.col + by.row) * line_length_ + by.col;
        }

        const BitLines& lines_;
        BitView open_;
        BitView stops_;
        std::int64_t line_length_;
        std::int64_t bit_;
    };

    template <int direction>
    [[nodiscard, gnu::always_inline]] Runner<direction> runner(Uv at) const {
        return {graph_.topology, at};
    }

    /// How many faces in a row from the next one on are set in these lines, counted at least up to `most`.
    template <int direction>
    static int free_steps(const OpenLines& open, Uv at, int most) {
        constexpr bool is_forward = scans_forward(direction);
        const BitLines& lines = open.axes[axis_of(direction)];
        const std::int64_t bit = lines.bit_of(at.col, at.row);
        for (int passed = 0;; passed += sure_bits) {
            const int count = is_forward ? std::countr_one(lines.bits().from(bit + 1 + passed))
                                         : std::countl_one(lines.bits().back_from(bit - 1 - passed));
            if (count < sure_bits || passed >= most) return passed + std::min(count, sure_bits);
        }
    }

    /// Whether the legs between two faces can be walked.
    [[nodiscard]] bool is_clear(Uv from, Uv to) const {
        const Legs way = legs(from, to);
        for (int i = 0; i < way.odd_steps; ++i, from = from + step(way.odd_direction)) {
            if (!can_step(from, way.odd_direction)) return false;
        }
        return is_clear(from, way.even_direction, way.even_steps);
    }

    /// Whether so many steps in an even direction can be.
    [[nodiscard]] bool is_clear(Uv from, int direction, int steps) const {
        bool is_free = false;
        for_each_even([&]<int even>() {
            if (even == direction)
                is_free = free_steps<even>(*graph_.topology.open_lines, from, steps) >= steps;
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
