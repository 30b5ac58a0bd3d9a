// A seeded game of paths, edits, fields and crowds. It prints a digest of each kind of answer on each grid,
// which must be the same on every platform, and from the ports of this file to C, C# and TypeScript.
#include <bit>
#include <iostream>

#include <wayfield/crowd.hpp>
#include <wayfield/field.hpp>

namespace {

using namespace wayfield;

constexpr int columns = 120;
constexpr int rows = 90;
constexpr std::uint32_t face_count = columns * rows;

/// Xorshift, which every language can do in 32 bits.
struct Dice {
    std::uint32_t state;

    std::uint32_t below(std::uint32_t limit) {
        state ^= state << 13U;
        state ^= state >> 17U;
        state ^= state << 5U;
        return state % limit;
    }
    /// Every seventh face is never blocked.
    FaceId open_face() { return FaceId{7 * below(face_count / 7)}; }
    /// One of so many prices from 1 up, in steps of a 37th.
    double price(std::uint32_t face, std::uint32_t prices) {
        if (below(6) == 0 && face % 7 != 0) return infinity;
        return 1 + below(prices) / 37.0;
    }
};

/// FNV-1a, over words.
struct Digest {
    std::uint32_t sum = 2166136261;

    void add(std::uint32_t word) { sum = (sum ^ word) * 16777619; }
    void add_cost(double cost) {
        for (const std::uint32_t word : std::bit_cast<std::array<std::uint32_t, 2>>(cost)) add(word);
    }
    void add_faces(const std::vector<FaceId>& faces) {
        for (const FaceId face : faces) add(face.index());
    }
};

void play(const char* name, GridKind kind, std::uint32_t price_count) {
    Dice dice{2026 + price_count};
    std::vector<double> prices(face_count);
    for (std::uint32_t face = 0; face < face_count; ++face) prices[face] = dice.price(face, price_count);
    FaceGraph graph{Map{Grid{kind, columns, rows}, TerrainLayer::from_prices(prices)}};
    PathFinder finder{graph};

    const std::array sources{Source{dice.open_face(), 0}, Source{dice.open_face(), 2.5}};
    Field field = distance_field(graph, sources, {.direction = Direction::toward});
    std::vector<Trip> agents;
    agents.reserve(60);
    for (std::uint32_t agent = 0; agent < 60; ++agent)
        agents.push_back({FaceId{agent * 175}, agent % 2 == 0 ? sources[0].face : dice.open_face()});
    Crowd crowd{graph, agents, 7};

    Digest paths;
    Digest fields;
    Digest crowds;
    std::vector<double> costs(face_count);
    for (int round = 0; round < 6; ++round) {
        for (int query = 0; query < 20; ++query) {
            const FaceId from = dice.open_face();
            const Path path = finder.find(from, dice.open_face());
            paths.add(static_cast<std::uint32_t>(path.status));
            paths.add_cost(path.cost);
            paths.add_faces(path.faces);
        }

        field.copy_costs(costs);
        for (const double cost : costs) fields.add_cost(cost);
        fields.add_faces(field.route(dice.open_face()));

        for (int tick = 0; tick < 15; ++tick) {
            crowd.step();
            crowds.add_faces(crowd.positions());
        }

        Edits edits;
        for (int edit = 0; edit < 40; ++edit) {
            const std::uint32_t face = dice.below(face_count);
            edits.price(FaceId{face}, dice.price(face, price_count));
        }
        if (round == 3) edits.portal(FaceId{7}, FaceId{7000}, 0.3);
        graph.apply(edits);
        field.update();
    }
    std::cout << name << " paths " << paths.sum << " fields " << fields.sum << " crowds " << crowds.sum
              << '\n';
}

}  // namespace

int main() try {
    play("level squares", GridKind::square8, 1);
    play("squares", GridKind::square8, 1000);
    play("hexes", GridKind::hex_odd_r, 100);
    play("triangles", GridKind::triangle, 30);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
