// What algorithms need to know of a whole graph. It is the same for an edited graph as for a fresh one, but
// for `typical_step`, which only sizes queues, and for a plane that has outlasted the prices that needed it.
#pragma once

#include <cstddef>

#include <wayfield/detail/features.hpp>
#include <wayfield/detail/ticks.hpp>

namespace wayfield::detail {

/// The least that a step along each axis of the tiling can cost.
struct StepBounds {
    Ticks u = 0;
    Ticks v = 0;
    Ticks diagonal = 0;
};

struct Summary {
    Features features;  // They may name one that no move shows, but miss none.
    std::size_t open_count = 0;
    std::size_t move_count = 0;
    bool has_several_prices = false;
    bool has_free_moves = false;

    /// Every move is whole at so many decimal places, which may be fewer than the scale has.
    int places_used = 0;
    Ticks cheapest_paid_step = 1;  // Roughly.
    Ticks typical_step = 1;
    Ticks dearest_step = 0;   // An upper bound,
    Ticks dearest_route = 0;  // and one for routes that repeat no face, which stops at `max_distance`.

    StepBounds bounds;            // On lattices.
    double ticks_per_length = 0;  // Elsewhere, no move but a portal costs less for the line between its ends.

    /// Whether jumps would suit the lattice if a few `odd_faces` had the common price, and it had no rules.
    bool is_nearly_plain = false;
    std::size_t odd_faces = 0;
    StepBounds plain_steps;  // At the common price if so, and otherwise `bounds`.
};

/// With more faces at other prices, edge rules and portals than this, most long routes would meet one.
inline std::size_t most_exceptions(const Summary& summary) {
    return 8 + summary.open_count / 512;
}

}  // namespace wayfield::detail
