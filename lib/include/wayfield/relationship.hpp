// The names of the ways in which a grid's parts relate.
//
//   from \ to   face        edge        vertex
//   face        neighbors   borders     corners
//   edge        joins       continues   endpoints
//   vertex      touches     protrudes   adjacent
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include <wayfield/tiling.hpp>

namespace wayfield {

/// The nine of the table above, and three looser ones.
enum class Relationship : std::uint8_t {
    neighbors,
    borders,
    corners,
    joins,
    continues,  ///< The edges that share an endpoint in a straight line; none on hexes.
    endpoints,
    touches,
    protrudes,
    adjacent,
    connects,                  ///< The edges that share an endpoint, at any angle.
    neighbors_with_diagonals,  ///< The faces that share a corner.
    adjacent_with_diagonals    ///< The vertices that share a face.
};

namespace detail {

/// In the order of `Relationship`.
inline constexpr std::array<std::string_view, 12> relationship_names{"neighbors",
                                                                     "borders",
                                                                     "corners",
                                                                     "joins",
                                                                     "continues",
                                                                     "endpoints",
                                                                     "touches",
                                                                     "protrudes",
                                                                     "adjacent",
                                                                     "connects",
                                                                     "neighbors-with-diagonals",
                                                                     "adjacent-with-diagonals"};

/// The one of the nine that a variant loosens.
constexpr Relationship plain_form(Relationship relationship) {
    if (relationship == Relationship::connects) return Relationship::continues;
    if (relationship == Relationship::neighbors_with_diagonals) return Relationship::neighbors;
    return relationship == Relationship::adjacent_with_diagonals ? Relationship::adjacent : relationship;
}

constexpr Relationship relationship_between(PartKind from, PartKind to) {
    return static_cast<Relationship>(3 * static_cast<int>(from) + static_cast<int>(to));
}

/// The kind of part that is asked about.
constexpr PartKind source_kind(Relationship relationship) {
    return static_cast<PartKind>(static_cast<int>(plain_form(relationship)) / 3);
}

/// The kind of part in the answer.
constexpr PartKind target_kind(Relationship relationship) {
    return static_cast<PartKind>(static_cast<int>(plain_form(relationship)) % 3);
}

/// The look-up by the other column of the same relation. A symmetric one is its own inverse.
constexpr Relationship inverse(Relationship relationship) {
    const PartKind from = source_kind(relationship);
    const PartKind to = target_kind(relationship);
    return from == to ? relationship : relationship_between(to, from);
}

/// Two parts of one kind are related when they share a part. This is the look-up that finds it.
constexpr Relationship shared_part(Relationship symmetric) {
    switch (symmetric) {
        case Relationship::neighbors:
            return Relationship::borders;
        case Relationship::neighbors_with_diagonals:
            return Relationship::corners;
        case Relationship::adjacent:
            return Relationship::protrudes;
        case Relationship::adjacent_with_diagonals:
            return Relationship::touches;
        default:
            return Relationship::endpoints;
    }
}

}  // namespace detail
}  // namespace wayfield
