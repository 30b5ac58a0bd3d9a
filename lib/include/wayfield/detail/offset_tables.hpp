// The nine relationships of each tiling, for the parts at 0,0. Add (u, v) for any other part.
// A table has a row for each letter of the part that is asked about, in the order of `letters_of`.
#pragma once

#include <array>
#include <span>

#include <wayfield/tiling.hpp>

namespace wayfield::detail {

template <std::size_t letters, std::size_t related>
using OffsetTable = std::array<std::array<Coordinate, related>, letters>;

template <Tiling>
struct Offsets;

// clang-format off
template <>
struct Offsets<Tiling::square> {
    static constexpr Letter W = Letter::W, S = Letter::S;
    static constexpr std::array face_letters{Letter::none};
    static constexpr std::array edge_letters{W, S};
    static constexpr std::array vertex_letters{Letter::none};

    static constexpr OffsetTable<1, 4> neighbors{{{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}}}};
    static constexpr OffsetTable<1, 4> borders{{{{{0, 1, S}, {1, 0, W}, {0, 0, S}, {0, 0, W}}}}};
    static constexpr OffsetTable<1, 4> corners{{{{{1, 1}, {1, 0}, {0, 0}, {0, 1}}}}};
    static constexpr OffsetTable<2, 2> joins{{{{{0, 0}, {-1, 0}}},
                                              {{{0, 0}, {0, -1}}}}};
    static constexpr OffsetTable<2, 2> continues{{{{{0, 1, W}, {0, -1, W}}},
                                                  {{{1, 0, S}, {-1, 0, S}}}}};
    static constexpr OffsetTable<2, 2> endpoints{{{{{0, 1}, {0, 0}}},
                                                  {{{1, 0}, {0, 0}}}}};
    static constexpr OffsetTable<1, 4> touches{{{{{0, 0}, {0, -1}, {-1, -1}, {-1, 0}}}}};
    static constexpr OffsetTable<1, 4> protrudes{{{{{0, 0, W}, {0, 0, S}, {0, -1, W}, {-1, 0, S}}}}};
    static constexpr OffsetTable<1, 4> adjacent = neighbors;
};

template <>
struct Offsets<Tiling::hex> {
    static constexpr Letter W = Letter::W, N = Letter::N, E = Letter::E, L = Letter::L, R = Letter::R;
    static constexpr std::array face_letters{Letter::none};
    static constexpr std::array edge_letters{W, N, E};
    static constexpr std::array vertex_letters{L, R};

    static constexpr OffsetTable<1, 6> neighbors{{{{{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}}}}};
    static constexpr OffsetTable<1, 6> borders{{
        {{{0, 0, N}, {0, 0, E}, {1, -1, W}, {0, -1, N}, {-1, 0, E}, {0, 0, W}}}}};
    static constexpr OffsetTable<1, 6> corners{{
        {{{1, 0, L}, {0, 0, R}, {1, -1, L}, {-1, 0, R}, {0, 0, L}, {-1, 1, R}}}}};
    static constexpr OffsetTable<3, 2> joins{{{{{0, 0}, {-1, 1}}},
                                              {{{0, 1}, {0, 0}}},
                                              {{{1, 0}, {0, 0}}}}};
    static constexpr OffsetTable<3, 0> continues{};
    static constexpr OffsetTable<3, 2> endpoints{{{{{-1, 1, R}, {0, 0, L}}},
                                                  {{{1, 0, L}, {-1, 1, R}}},
                                                  {{{0, 0, R}, {1, 0, L}}}}};
    static constexpr OffsetTable<2, 3> touches{{{{{0, 0}, {-1, 0}, {-1, 1}}},
                                                {{{1, 0}, {1, -1}, {0, 0}}}}};
    static constexpr OffsetTable<2, 3> protrudes{{{{{0, 0, W}, {-1, 0, E}, {-1, 0, N}}},
                                                  {{{1, -1, N}, {1, -1, W}, {0, 0, E}}}}};
    static constexpr OffsetTable<2, 3> adjacent{{{{{-1, 1, R}, {-1, 0, R}, {-2, 1, R}}},
                                                 {{{2, -1, L}, {1, -1, L}, {1, 0, L}}}}};
};

template <>
struct Offsets<Tiling::triangle> {
    static constexpr Letter W = Letter::W, S = Letter::S, E = Letter::E, L = Letter::L, R = Letter::R;
    static constexpr std::array face_letters{L, R};
    static constexpr std::array edge_letters{W, S, E};
    static constexpr std::array vertex_letters{Letter::none};

    static constexpr OffsetTable<2, 3> neighbors{{{{{0, 0, R}, {0, -1, R}, {-1, 0, R}}},
                                                  {{{0, 1, L}, {1, 0, L}, {0, 0, L}}}}};
    static constexpr OffsetTable<2, 3> borders{{{{{0, 0, E}, {0, 0, S}, {0, 0, W}}},
                                                {{{0, 1, S}, {1, 0, W}, {0, 0, E}}}}};
    static constexpr OffsetTable<2, 3> corners{{{{{0, 1}, {1, 0}, {0, 0}}},
                                                {{{1, 1}, {1, 0}, {0, 1}}}}};
    static constexpr OffsetTable<3, 2> joins{{{{{0, 0, L}, {-1, 0, R}}},
                                              {{{0, 0, L}, {0, -1, R}}},
                                              {{{0, 0, R}, {0, 0, L}}}}};
    static constexpr OffsetTable<3, 2> continues{{{{{0, 1, W}, {0, -1, W}}},
                                                  {{{1, 0, S}, {-1, 0, S}}},
                                                  {{{1, -1, E}, {-1, 1, E}}}}};
    static constexpr OffsetTable<3, 2> endpoints{{{{{0, 1}, {0, 0}}},
                                                  {{{1, 0}, {0, 0}}},
                                                  {{{1, 0}, {0, 1}}}}};
    static constexpr OffsetTable<1, 6> touches{{
        {{{-1, 0, R}, {0, 0, L}, {0, -1, R}, {0, -1, L}, {-1, -1, R}, {-1, 0, L}}}}};
    static constexpr OffsetTable<1, 6> protrudes{{
        {{{0, 0, W}, {0, 0, S}, {0, -1, E}, {0, -1, W}, {-1, 0, S}, {-1, 0, E}}}}};
    static constexpr OffsetTable<1, 6> adjacent = Offsets<Tiling::hex>::neighbors;
};
// clang-format on

/// Calls `visit` with the tiling as a compile-time constant.
template <class Visit>
constexpr decltype(auto) with_tiling(Tiling tiling, Visit&& visit) {
    if (tiling == Tiling::square) return visit(std::integral_constant<Tiling, Tiling::square>{});
    if (tiling == Tiling::hex) return visit(std::integral_constant<Tiling, Tiling::hex>{});
    return visit(std::integral_constant<Tiling, Tiling::triangle>{});
}

constexpr std::span<const Letter> letters_of(Tiling tiling, PartKind kind) {
    return with_tiling(tiling, [kind](auto known) -> std::span<const Letter> {
        using Tables = Offsets<known()>;
        if (kind == PartKind::face) return Tables::face_letters;
        if (kind == PartKind::edge) return Tables::edge_letters;
        return Tables::vertex_letters;
    });
}

/// A letter's row in the tables: its place in `letters_of`, which is the same on every tiling.
constexpr std::size_t letter_row(Letter letter) {
    constexpr std::array<std::uint8_t, 7> rows{0, 0, 1, 2, 1, 0, 1};
    return rows[static_cast<std::size_t>(letter)];
}

}  // namespace wayfield::detail
