// How the parts of an endless tiling relate. Each function is constexpr and returns a std::array.
//
//   from \ to   face        edge        vertex
//   face        neighbors   borders     corners
//   edge        joins       continues   endpoints
//   vertex      touches     protrudes   adjacent
//
// The parts around a face or a vertex come clockwise in (u, v) space drawn with v upward, and
// `neighbors(face)[i]` lies across `borders(face)[i]`.
#pragma once

#include <wayfield/detail/offset_tables.hpp>

namespace wayfield {
namespace detail {

template <class To, class From, std::size_t letters, std::size_t count>
constexpr std::array<To, count> shifted(const OffsetTable<letters, count>& table, From from) {
    const auto& offsets = table[std::min(letter_row(from.letter), letters - 1)];
    return [&]<std::size_t... i>(std::index_sequence<i...>) {
        return std::array<To, count>{To{from.u + offsets[i].u, from.v + offsets[i].v, offsets[i].letter}...};
    }(std::make_index_sequence<count>{});
}

}  // namespace detail

template <Tiling tiling>
constexpr auto neighbors(Face<tiling> face) {
    return detail::shifted<Face<tiling>>(detail::Offsets<tiling>::neighbors, face);
}

template <Tiling tiling>
constexpr auto borders(Face<tiling> face) {
    return detail::shifted<Edge<tiling>>(detail::Offsets<tiling>::borders, face);
}

template <Tiling tiling>
constexpr auto corners(Face<tiling> face) {
    return detail::shifted<Vertex<tiling>>(detail::Offsets<tiling>::corners, face);
}

template <Tiling tiling>
constexpr auto joins(Edge<tiling> edge) {
    return detail::shifted<Face<tiling>>(detail::Offsets<tiling>::joins, edge);
}

/// The edges that go on in a straight line; none on hexes.
template <Tiling tiling>
constexpr auto continues(Edge<tiling> edge) {
    return detail::shifted<Edge<tiling>>(detail::Offsets<tiling>::continues, edge);
}

template <Tiling tiling>
constexpr auto endpoints(Edge<tiling> edge) {
    return detail::shifted<Vertex<tiling>>(detail::Offsets<tiling>::endpoints, edge);
}

template <Tiling tiling>
constexpr auto touches(Vertex<tiling> vertex) {
    return detail::shifted<Face<tiling>>(detail::Offsets<tiling>::touches, vertex);
}

template <Tiling tiling>
constexpr auto protrudes(Vertex<tiling> vertex) {
    return detail::shifted<Edge<tiling>>(detail::Offsets<tiling>::protrudes, vertex);
}

template <Tiling tiling>
constexpr auto adjacent(Vertex<tiling> vertex) {
    return detail::shifted<Vertex<tiling>>(detail::Offsets<tiling>::adjacent, vertex);
}

}  // namespace wayfield
