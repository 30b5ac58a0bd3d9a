// The relationships on the endless tilings. Each is constexpr and returns a std::array.
//
// The parts around a face or a vertex come clockwise in (u, v) space drawn with v upward.
// `neighbors(face)[i]` lies across `borders(face)[i]`, and `adjacent(vertex)[i]` at the far end of
// `protrudes(vertex)[i]`. A looser variant lists the plain relationship's parts first.
#pragma once

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include <wayfield/detail/relationship_tables.hpp>

namespace wayfield {

/// The parts that stand in a relationship to one, as in `related<Relationship::corners>(HexFace{1, 2})`. The
/// table in <wayfield/relationship.hpp> gives the kind of part that it takes.
template <Relationship relationship, Tiling tiling>
constexpr auto related(Part<tiling, detail::source_kind(relationship)> part) {
    using To = Part<tiling, detail::target_kind(relationship)>;
    constexpr auto& table = detail::offset_table<tiling, relationship>;
    const auto& offsets = table[(std::min)(detail::letter_row(part.letter), table.size() - 1)];
    return [&]<std::size_t... i>(std::index_sequence<i...>) {
        return std::array<To, sizeof...(i)>{
            To{part.u + offsets[i].u, part.v + offsets[i].v, offsets[i].letter}...};
    }(std::make_index_sequence<table[0].size()>{});
}

/// The batch form: an array for each part of a list.
template <Relationship relationship, std::ranges::input_range List>
auto related(const List& parts) {
    std::vector<decltype(related<relationship>(*std::ranges::begin(parts)))> lists;
    std::ranges::transform(parts, std::back_inserter(lists),
                           [](auto part) { return related<relationship>(part); });
    return lists;
}

/// The faces that share an edge with this one.
template <Tiling tiling>
constexpr auto neighbors(Face<tiling> face) {
    return related<Relationship::neighbors>(face);
}

/// The edges around a face.
template <Tiling tiling>
constexpr auto borders(Face<tiling> face) {
    return related<Relationship::borders>(face);
}

/// The vertices around a face.
template <Tiling tiling>
constexpr auto corners(Face<tiling> face) {
    return related<Relationship::corners>(face);
}

/// The two faces at an edge.
template <Tiling tiling>
constexpr auto joins(Edge<tiling> edge) {
    return related<Relationship::joins>(edge);
}

/// The edges that go on from this one in a straight line; none on hexes.
template <Tiling tiling>
constexpr auto continues(Edge<tiling> edge) {
    return related<Relationship::continues>(edge);
}

/// The two vertices at the ends of an edge.
template <Tiling tiling>
constexpr auto endpoints(Edge<tiling> edge) {
    return related<Relationship::endpoints>(edge);
}

/// The faces that meet at a vertex.
template <Tiling tiling>
constexpr auto touches(Vertex<tiling> vertex) {
    return related<Relationship::touches>(vertex);
}

/// The edges that end at a vertex.
template <Tiling tiling>
constexpr auto protrudes(Vertex<tiling> vertex) {
    return related<Relationship::protrudes>(vertex);
}

/// The vertices that are one edge away.
template <Tiling tiling>
constexpr auto adjacent(Vertex<tiling> vertex) {
    return related<Relationship::adjacent>(vertex);
}

/// The edges that share an endpoint with this one, at any angle.
template <Tiling tiling>
constexpr auto connects(Edge<tiling> edge) {
    return related<Relationship::connects>(edge);
}

/// The faces that share a corner with this one.
template <Tiling tiling>
constexpr auto neighbors_with_diagonals(Face<tiling> face) {
    return related<Relationship::neighbors_with_diagonals>(face);
}

/// The vertices that share a face with this one.
template <Tiling tiling>
constexpr auto adjacent_with_diagonals(Vertex<tiling> vertex) {
    return related<Relationship::adjacent_with_diagonals>(vertex);
}

/// For a tiling and a relationship that are known only at run time. Throws `Error` if the part's
/// letter is not one that its kind has on the tiling, or it lies beyond `max_coordinate`.
std::vector<Coordinate> related(Tiling tiling, Relationship relationship, Coordinate part);

}  // namespace wayfield
