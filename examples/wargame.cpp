// Two armies fight on hexes until one is gone. Tanks pay to turn, zones of control stop them, woods hide
// them, and a shot in the back counts twice.

#include <iostream>

#include <wayfield/wayfield.hpp>

namespace {

using namespace wayfield;

struct Unit {
    std::string name;
    bool is_red = false;
    FaceId at;
    Facing facing = Facing::east;
    double points = 4;
    double turning = 1;  // The cost of a sixth of a turn.
    double least_range = 1;
    double range = 2;
    int health = 3;
};

/// A river runs between the columns 4 and 5, and a road crosses it on row 2.
Rules rules_of_war(const Map& map) {
    Rules rules;
    rules.cost("T", 2).cost("^", 5).edge_kind_cost("river", 2).road_cost("road", 0.5);
    for (const FaceId face : map.faces()) {
        const Position at = map.position(face);
        for (const FaceId beside : map.neighbors(face)) {
            const Position other = map.position(beside);
            if (at.col == 4 && other.col == 5) rules.edge_kind(face, beside, "river");
        }
    }
    for (int col = 0; col < 9; ++col) rules.edge_kind(map.face(col, 2), map.face(col + 1, 2), "road");
    return rules;
}

class Battle {
public:
    void play_turn() {
        for (Unit& unit : units_) {
            if (unit.health > 0 && !is_over()) command(unit);
        }
    }
    [[nodiscard]] bool has_units(bool is_red) const {
        return std::ranges::any_of(
            units_, [&](const Unit& unit) { return unit.is_red == is_red && unit.health > 0; });
    }
    [[nodiscard]] bool is_over() const { return !has_units(true) || !has_units(false); }

private:
    [[nodiscard]] Obstacles others_than(const Unit& unit) const {
        Obstacles others;
        for (const Unit& other : units_) {
            if (other.health <= 0 || &other == &unit) continue;
            if (other.is_red == unit.is_red) others.occupied.push_back(other.at);
            if (other.is_red != unit.is_red) others.enemy(graph_, other.at);
        }
        return others;
    }

    void command(Unit& unit) {
        const Obstacles others = others_than(unit);
        const Rotation rotation{unit.turning, unit.facing};
        const Range moves = finder_.range(unit.at, unit.points, others, {rotation, true});
        for (const Attack attack : sight_.attacks(moves, unit.range, unit.least_range)) {
            for (Unit& target : units_) {
                if (target.at != attack.target || target.is_red == unit.is_red || target.health <= 0)
                    continue;
                unit.at = attack.from;
                unit.facing = std::ranges::find(moves.entries(), unit.at, &Range::Entry::face)
                                  ->facing.value_or(unit.facing);
                return fire(unit, target);
            }
        }
        advance(unit, others, rotation);
    }

    /// Goes this turn's part of the fastest way to any hex from which an enemy can be shot.
    void advance(Unit& unit, const Obstacles& others, const Rotation& rotation) {
        std::vector<FaceId> posts;
        for (const FaceId enemy : others.blocked)
            std::ranges::copy(sight_.field_of_view(enemy, unit.range, unit.least_range),
                              std::back_inserter(posts));
        const Path march = finder_.find(unit.at, posts,
                                        {.or_nearest = true,
                                         .turn_points = unit.points,
                                         .obstacles = others,
                                         .rotation = rotation,
                                         .always_one_step = true});
        if (march.faces.size() < 2) return;
        const auto steps = static_cast<std::size_t>(std::ranges::count(march.turns, 1) - 1);
        unit.at = march.faces[steps];
        // A unit that gets nowhere this turn has spent it on turning.
        unit.facing = march.facings[std::max<std::size_t>(steps, 1)];
        std::cout << unit.name << " stands at " << map_.label(unit.at) << ", facing "
                  << to_string(unit.facing) << ".\n";
    }

    void fire(const Unit& unit, Unit& target) const {
        const bool is_from_behind = facing_toward(graph_, unit.at, target.at) == target.facing;
        target.health -= is_from_behind ? 2 : 1;
        std::cout << unit.name << " fires from " << map_.label(unit.at)
                  << (is_from_behind ? ", in the back," : "")
                  << (target.health > 0 ? " and hits: " : " and destroys: ") << target.name << ".\n";
    }

    Map map_ = Map::from_rows(GridKind::hex_odd_r,
                              {"..T....^..", ".TT...T...", "..........", "...^..TT..", "..T......."});
    FaceGraph graph_{map_, rules_of_war(map_)};
    PathFinder finder_{graph_};
    Sight sight_{graph_, {.opaque = std::vector<std::string>{"T", "^"}}};
    std::vector<Unit> units_{{"Red tank", true, map_.face(0, 0), Facing::west},
                             {"Red gun", true, map_.face(0, 4), Facing::east, 2, 0.5, 2, 4, 2},
                             {"Blue tank", false, map_.face(9, 4), Facing::west},
                             {"Blue scouts", false, map_.face(9, 0), Facing::west, 3, 0, 1, 1, 2}};
};

}  // namespace

int main() try {
    Battle battle;
    int turns = 0;
    for (; !battle.is_over() && turns < 50; ++turns) battle.play_turn();
    if (!battle.is_over()) return 1;
    std::cout << (battle.has_units(true) ? "Red" : "Blue") << " wins on turn " << turns << ".\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
