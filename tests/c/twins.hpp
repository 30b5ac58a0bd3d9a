// Calls the C interface in a line, and makes the same world in both languages.
#pragma once

#include <wayfield/wayfield.h>

#include "support/catch.hpp"

namespace wayfield::test {

using Ids = std::vector<std::uint32_t>;

inline void ok(wayfield_status status) {
    if (status != WAYFIELD_OK) FAIL("status " << status << ": " << wayfield_error_message());
}

template <class Result, class Function, class... Given>
Result result_of(Function function, const Given&... given) {
    Result result{};
    ok(function(given..., &result));
    return result;
}

template <class Item, class Function, class... Given>
std::vector<Item> list_from(Function function, const Given&... given) {
    std::vector<Item> items(result_of<std::size_t>(function, given..., nullptr, 0U));
    result_of<std::size_t>(function, given..., items.data(), items.size());
    return items;
}

template <class Handle>
class Owned {
public:
    template <class Function, class... Given>
    Owned(void (*free)(Handle*), Function create, const Given&... given)
        : handle_(result_of<Handle*>(create, given...), free) {}

    operator Handle*() const { return handle_.get(); }

private:
    std::shared_ptr<Handle> handle_;
};

template <class List>
Ids ids_of(const List& list) {
    Ids ids;
    for (const auto id : list) ids.push_back(id.index());
    return ids;
}

inline const std::vector<const char*> yard{"..2..#..", ".#2#.#..", ".#...3..",
                                           ".###.#.9", "....5#..", "###..#.."};

struct Twins {
    explicit Twins(GridKind kind = GridKind::square8)
        : graph(Map::from_rows(kind, {yard.begin(), yard.end()})),
          c_map(wayfield_map_free, wayfield_map_from_rows, static_cast<int>(kind), yard.data(), yard.size(),
                nullptr) {}

    FaceGraph graph;
    Owned<wayfield_map> c_map;
    Owned<wayfield_graph> c_graph{wayfield_graph_free, wayfield_graph_create, c_map, nullptr};
    Owned<wayfield_finder> c_finder{wayfield_finder_free, wayfield_finder_create, c_graph};
};

inline void require_same_graph(const wayfield_graph* c_graph, const FaceGraph& graph) {
    for (const FaceId face : graph.map().faces()) {
        REQUIRE(result_of<double>(wayfield_graph_price, c_graph, face.index()) == graph.price(face));
        for (const Direction direction : {Direction::from, Direction::toward}) {
            std::vector<Move> moves;
            for (const auto [from, to, cost] : list_from<wayfield_move>(
                     wayfield_graph_moves, c_graph, face.index(), static_cast<int>(direction)))
                moves.push_back({FaceId{from}, FaceId{to}, cost});
            REQUIRE(std::ranges::equal(
                moves, direction == Direction::from ? graph.moves_from(face) : graph.moves_into(face)));
        }
    }
}

}  // namespace wayfield::test
