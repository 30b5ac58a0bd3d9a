// Two players found settlements on the corners of a hex island, and join them by roads along the edges. The
// game is saved halfway, and finished from the file. Usage: settlers FOLDER

#include <iostream>
#include <set>

#include <wayfield/io/picture.hpp>
#include <wayfield/io/saved_map.hpp>
#include <wayfield/wayfield.hpp>

namespace {

using namespace wayfield;

constexpr std::array<std::string_view, 2> colours{"red", "blue"};

Map make_island() {
    const Map land = Map{Grid{GridKind::hex_axial, 5, 5, {-2, -2}}}.masked([](Position at) {
        return distance(HexFace{at.col, at.row}, HexFace{}) <= 2;
    });
    const std::vector<std::uint8_t> yields{0, 1, 1, 2, 0, 2, 1, 1, 2, 0, 0, 2, 0, 1, 2, 0, 2, 0, 1};
    const Map island = land.with_terrain({{{"field", 1}, {"hill", 3}, {"wood", 2}}, yields});
    return island.with_values(PartKind::edge, edge_kind_values, Texts(island.edge_count()))
        .with_values(PartKind::vertex, "town", Texts(island.vertex_count()));
}

/// Each player has a graph on the board's dual, where their own roads are cheap and the rival's are barred.
class Game {
public:
    explicit Game(const Map& board) : graphs_{planning_graph(board, 0), planning_graph(board, 1)} {}

    [[nodiscard]] Map board() const { return graphs_[0].map().dual(); }

    /// A settlement must be two edges from any other. False if the site is too near.
    bool settle(std::size_t player, VertexId site) {
        const Map now = board();
        const auto& towns = std::get<Texts>(*now.values(PartKind::vertex, "town"));
        const auto is_taken = [&](VertexId vertex) { return !towns[vertex.index()].empty(); };
        if (is_taken(site) || std::ranges::any_of(now.adjacent(site), is_taken)) return false;
        apply(Edits{}.value(dual(site), "town", std::string{colours.at(player)}));
        return true;
    }

    /// Builds the first missing road on the best way between the player's first two settlements, if there is
    /// one.
    bool build_road(std::size_t player) {
        const FaceGraph& graph = graphs_.at(player);
        const std::vector<FaceId> towns = towns_of(graph.map(), colours.at(player));
        const std::vector<FaceId> way = PathFinder{graph}.find(towns.at(0), towns.at(1)).faces;
        for (std::size_t i = 1; i < way.size(); ++i) {
            const EdgeId edge = graph.map().edge_between(way[i - 1], way[i]).value();
            if (!kind_of(graph.map(), edge).empty()) continue;
            apply(Edits{}.value(edge, edge_kind_values, std::string{colours.at(player)}));
            return true;
        }
        return false;
    }

    /// The most roads that the player can follow without taking one twice.
    [[nodiscard]] int longest_road(std::size_t player) const {
        const Rules only_mine =
            Rules{}.edge_kind_cost(std::string{colours.at(player)}, 0).edge_kind_cost("*", infinity);
        const FaceGraph roads{graphs_.at(player).map(), only_mine};
        std::set<EdgeId> taken;
        int longest = 0;
        for (const FaceId start : roads.map().faces())
            longest = std::max(longest, longest_from(roads, start, taken));
        return longest;
    }

private:
    static FaceGraph planning_graph(const Map& board, std::size_t player) {
        return FaceGraph{board.dual(), Rules{}
                                           .edge_kind_cost(std::string{colours.at(player)}, 0)
                                           .edge_kind_cost(std::string{colours.at(1 - player)}, infinity)
                                           .edge_kind_cost("*", 4)};
    }

    static const std::string& kind_of(const Map& map, EdgeId edge) {
        return std::get<Texts>(*map.values(PartKind::edge, edge_kind_values))[edge.index()];
    }

    static std::vector<FaceId> towns_of(const Map& corners, std::string_view colour) {
        const auto& owners = std::get<Texts>(*corners.values(PartKind::face, "town"));
        std::vector<FaceId> towns;
        std::ranges::copy_if(corners.faces(), std::back_inserter(towns),
                             [&](FaceId corner) { return owners[corner.index()] == colour; });
        return towns;
    }

    static int longest_from(const FaceGraph& roads, FaceId corner, std::set<EdgeId>& taken) {
        int longest = 0;
        for (const Move move : roads.moves_from(corner)) {
            const EdgeId edge = roads.map().edge_between(corner, move.to).value();
            if (!taken.insert(edge).second) continue;
            longest = std::max(longest, 1 + longest_from(roads, move.to, taken));
            taken.erase(edge);
        }
        return longest;
    }

    void apply(const Edits& edits) {
        for (FaceGraph& graph : graphs_) graph.apply(edits);
    }

    std::array<FaceGraph, 2> graphs_;
};

/// False once neither player has anything left to build.
bool play_round(Game& game) {
    const bool red_built = game.build_road(0);
    return game.build_road(1) || red_built;
}

}  // namespace

int main(int argc, char** argv) try {
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    const Map island = make_island();
    const auto corner = [&](int u, int v, Letter letter) {
        return island.find<VertexId>({u, v, letter}).value();
    };
    Game game{island};
    game.settle(0, corner(-1, -1, Letter::R));
    game.settle(0, corner(2, -1, Letter::L));
    game.settle(1, corner(-2, 1, Letter::R));
    game.settle(1, corner(2, 0, Letter::L));
    if (!game.settle(1, island.adjacent(corner(-2, 1, Letter::R))[0]))
        std::cout << "Blue may not settle so near.\n";

    for (int round = 0; round < 2; ++round) play_round(game);
    write_map(game.board(), folder / "board.wayfield");

    Game resumed{read_map(folder / "board.wayfield")};
    std::cout << "The saved game has red at " << resumed.longest_road(0) << " roads.\n";
    while (play_round(resumed)) continue;
    for (std::size_t player = 0; player < colours.size(); ++player)
        std::cout << "The longest road of " << colours.at(player) << " is " << resumed.longest_road(player)
                  << ".\n";

    write_map(resumed.board(), folder / "board.wayfield");
    draw({.graph = FaceGraph{resumed.board().dual()},
          .edge_values = edge_kind_values,
          .vertex_values = "town"},
         folder / "board.svg");
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
