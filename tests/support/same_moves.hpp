#pragma once

#include <algorithm>

#include "support/catch.hpp"
#include "support/plain_graph.hpp"

namespace wayfield::test {

inline std::vector<Move> sorted_moves(const FaceGraph& graph) {
    std::vector<Move> moves;
    for (const FaceId face : graph.map().faces()) {
        for (const Move move : graph.moves_from(face)) moves.push_back(move);
    }
    std::ranges::sort(moves);
    return moves;
}

inline void require_same_moves(const FaceGraph& actual, const FaceGraph& expected) {
    REQUIRE(sorted_moves(actual) == sorted_moves(expected));
    REQUIRE(actual.open_face_count() == expected.open_face_count());
    REQUIRE(actual.move_count() == expected.move_count());
    REQUIRE(std::ranges::all_of(actual.map().faces(),
                                [&](FaceId face) { return actual.price(face) == expected.price(face); }));
}

}  // namespace wayfield::test
