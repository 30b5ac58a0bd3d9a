// A hero fetches the keys to two doors and takes the amulet. Monsters wake when they see the hero, give
// chase, and flee once they are hurt.

#include <iostream>

#include <wayfield/wayfield.hpp>

namespace {

using namespace wayfield;

struct Monster {
    std::string name;
    FaceId at;
    int health = 2;
    bool is_awake = false;
};

class Dungeon {
public:
    /// False once the hero has the amulet, or is dead.
    bool play_turn() {
        move_hero();
        for (const FaceId face : sight_.field_of_view(hero_, sight_radius)) seen_[face] = true;
        chase_.move_source(0, hero_);
        flight_.update();
        for (Monster& monster : monsters_) move(monster);
        return hero_ != amulet_ && health_ > 0;
    }

    void report(int turns) const {
        for (const FaceId face : map_.faces()) {
            std::cout << (face == hero_ ? '@' : !seen_[face] ? ' ' : graph_.is_open(face) ? '.' : '#');
            if (map_.position(face).col + 1 == map_.grid().columns) std::cout << '\n';
        }
        std::cout << "The hero " << (hero_ == amulet_ ? "takes the amulet" : "fails") << " on turn " << turns
                  << ".\n";
    }

private:
    static constexpr double sight_radius = 6;

    Monster* monster_at(FaceId face) {
        const auto found = std::ranges::find_if(
            monsters_, [&](const Monster& each) { return each.at == face && each.health > 0; });
        return found == monsters_.end() ? nullptr : &*found;
    }

    void move_hero() {
        // The path fetches whichever keys are still needed.
        const FaceId next = finder_.find(hero_, amulet_, {.obstacles = pack_}).faces.at(1);
        if (Monster* const foe = monster_at(next)) {
            std::cout << (--foe->health > 0 ? "The hero wounds the " : "The hero slays the ") << foe->name
                      << ".\n";
            return;
        }
        hero_ = next;
        for (const std::string& key : graph_.rules().keys_at(hero_)) {
            std::cout << "The hero picks up the " << key << " key.\n";
            pack_.permissions.push_back(key);
            graph_.apply(Edits{}.key(hero_, {}));
        }
        // A door that has been opened stays so, for feet and eyes.
        if (!graph_.is_open(hero_)) {
            graph_.apply(Edits{}.gate(hero_, {}));
            sight_.set_opaque(hero_, false);
        }
    }

    void move(Monster& monster) {
        monster.is_awake = monster.is_awake || sight_.line_of_sight(monster.at, hero_, sight_radius);
        if (!monster.is_awake || monster.health <= 0) return;
        const bool is_hurt = monster.health == 1;
        const std::optional<FaceId> next = (is_hurt ? flight_ : chase_).next(monster.at);
        if (next == hero_ && !is_hurt) --health_;
        if (!next || next == hero_ || monster_at(*next) != nullptr) return;
        monster.at = *next;
        if (is_hurt && sight_.line_of_sight(monster.at, hero_, 2))
            std::cout << "The " << monster.name << " flees to " << map_.label(monster.at) << ".\n";
    }

    [[nodiscard]] Rules locks() const {
        Rules rules;
        rules.cost("+", 1).block("~");
        rules.gate(map_.face(7, 3), {.needs = {"iron"}}).gate(map_.face(14, 1), {.needs = {"gold"}});
        rules.key(map_.face(3, 5), "iron").key(map_.face(17, 5), "gold");
        return rules;
    }

    Map map_ = Map::from_rows(GridKind::square8, {"###################",  //
                                                  "#......#......+...#",  //
                                                  "#.#....#..~~..#...#",  //
                                                  "#.#....+..~~..#####",  //
                                                  "#.###..#..........#",  //
                                                  "#...#..#...#......#",  //
                                                  "###################"});
    FaceGraph graph_{map_, locks()};
    PathFinder finder_{graph_};
    Sight sight_{graph_, {.opaque = std::vector<std::string>{"#", "+"}}};

    FaceId hero_ = map_.face(5, 5);
    FaceId amulet_ = map_.face(17, 2);
    int health_ = 20;
    Obstacles pack_;
    std::vector<bool> seen_ = std::vector<bool>(map_.face_count());

    std::vector<Monster> monsters_{{"rat", map_.face(1, 1)}, {"goblin", map_.face(13, 5), 3}};
    Field chase_ =
        distance_field(graph_, hero_, {.direction = Direction::toward, .obstacles = {.takes_keys = false}});
    Field flight_ = flee_field(chase_);
};

}  // namespace

int main() try {
    Dungeon dungeon;
    int turns = 1;
    while (dungeon.play_turn() && turns < 200) ++turns;
    dungeon.report(turns);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
