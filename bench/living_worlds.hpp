// Seeded worlds as games have them, with prices, walls and stairs.
#pragma once

#include <random>
#include <utility>

#include <wayfield/face_graph.hpp>

namespace wayfield::bench {

inline constexpr double road_price = 0.5;

/// The same numbers on every platform.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    /// Both ends included.
    int between(int least, int most) {
        return least + static_cast<int>(engine_() % static_cast<unsigned>(most - least + 1));
    }
    /// One that passes the test.
    template <class Test>
    FaceId face(const Map& map, const Test& is_wanted) {
        for (;;) {
            const FaceId drawn{static_cast<std::uint32_t>(engine_() % map.face_count())};
            if (is_wanted(drawn)) return drawn;
        }
    }

private:
    std::mt19937 engine_;
};

/// Each takes the side of a square map.
FaceGraph hex_terrain(int side, unsigned seed);
FaceGraph square8_terrain(int side, unsigned seed);
/// Plain ground with discs of rough ground and of rock, walled rooms with doors, and a grid of roads.
FaceGraph colony(int side, unsigned seed);
/// Three colonies of half the side, each joined to the next by 24 two-way stairs.
FaceGraph three_floors(int side, unsigned seed);

}  // namespace wayfield::bench
