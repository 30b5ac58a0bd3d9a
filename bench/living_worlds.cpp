#include "living_worlds.hpp"

#include <wayfield/generate.hpp>

namespace wayfield::bench {
namespace {

enum Soil : std::uint8_t { plain, rough, rock, door, road };

class ColonyPlan {
public:
    ColonyPlan(int side, Dice& dice)
        : side_(side), dice_(dice), faces_(static_cast<std::size_t>(side * side), plain) {
        scatter_discs(rough, 1.0 / 7);
        scatter_discs(rock, 1.0 / 20);
        for (int top = 0; top + plot <= side; top += plot) {
            for (int left = 0; left + plot <= side; left += plot) {
                if (dice.between(0, 1) == 0) build_room({left, top});
            }
        }
        for (int line = 0; line < side; line += 2 * plot) {
            for (int along = 0; along < side; ++along) at({line, along}) = at({along, line}) = road;
        }
    }

    [[nodiscard]] const std::vector<std::uint8_t>& faces() const { return faces_; }

private:
    static constexpr int plot = 18;

    std::uint8_t& at(Position place) {
        const int index = place.row * side_ + place.col;
        return faces_[static_cast<std::size_t>(index)];
    }

    void scatter_discs(Soil soil, double share) {
        for (double left = share * side_ * side_; left > 0;) {
            const Position centre{dice_.between(0, side_ - 1), dice_.between(0, side_ - 1)};
            const int radius = dice_.between(3, 12);
            for (int row = std::max(0, centre.row - radius); row <= std::min(side_ - 1, centre.row + radius);
                 ++row) {
                for (int col = std::max(0, centre.col - radius);
                     col <= std::min(side_ - 1, centre.col + radius); ++col) {
                    if (std::hypot(col - centre.col, row - centre.row) > radius) continue;
                    left -= std::exchange(at({col, row}), soil) == soil ? 0 : 1;
                }
            }
        }
    }

    void build_room(Position corner) {
        const Position last{dice_.between(5, 12), dice_.between(5, 12)};
        corner =
            corner + Position{dice_.between(2, plot - 2 - last.col), dice_.between(2, plot - 2 - last.row)};
        for (int row = 0; row <= last.row; ++row) {
            for (int col = 0; col <= last.col; ++col)
                at(corner + Position{col, row}) = row % last.row == 0 || col % last.col == 0 ? rock : plain;
        }
        at(corner + Position{dice_.between(1, last.col - 1), dice_.between(0, 1) * last.row}) = door;
        at(corner + Position{dice_.between(0, 1) * last.col, dice_.between(1, last.row - 1)}) = door;
    }

    int side_;
    Dice& dice_;
    std::vector<std::uint8_t> faces_;
};

Map colony_map(int side, Dice& dice) {
    return {Grid{GridKind::square8, side, side},
            TerrainLayer{{{"plain", 1}, {"rough", 3}, {"rock", infinity}, {"door", 2}, {"road", road_price}},
                         ColonyPlan{side, dice}.faces()}};
}

}  // namespace

FaceGraph hex_terrain(int side, unsigned seed) {
    return FaceGraph{generate_terrain({GridKind::hex_odd_r, side, side}, {.seed = seed})};
}

FaceGraph square8_terrain(int side, unsigned seed) {
    return FaceGraph{generate_terrain({GridKind::square8, side, side}, {.seed = seed})};
}

FaceGraph colony(int side, unsigned seed) {
    Dice dice{seed};
    return FaceGraph{colony_map(side, dice)};
}

FaceGraph three_floors(int side, unsigned seed) {
    constexpr int stairs_a_floor = 24;
    constexpr double stair_cost = 3;
    Dice dice{seed};
    side /= 2;
    const FaceGraph apart{
        Map::from_floors({colony_map(side, dice), colony_map(side, dice), colony_map(side, dice)})};
    std::vector<Stairway> stairways;
    while (std::ssize(stairways) < std::ptrdiff_t{2} * stairs_a_floor) {
        const Location at{dice.between(0, side - 1), dice.between(0, side - 1),
                          static_cast<int>(stairways.size()) / stairs_a_floor};
        const FaceId below = apart.map().face(at);
        const FaceId above = apart.map().face(at.col, at.row, at.floor + 1);
        if (apart.is_open(below) && apart.is_open(above))
            stairways.push_back({below, above, "stairs", stair_cost});
    }
    return FaceGraph{apart.map().with_stairways(std::move(stairways))};
}

}  // namespace wayfield::bench
