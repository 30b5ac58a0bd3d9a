// A colony on two floors. Colonists haul stone up the stairs and wall in their store, while the doors keep
// raiders out and a fire is given a wide berth.

#include <iostream>

#include <wayfield/wayfield.hpp>

namespace {

using namespace wayfield;

Map make_keep() {
    const Map ground = Map::from_rows(GridKind::square8, {"...........",  //
                                                          ".#######...",  //
                                                          ".#.....#...",  //
                                                          ".#.........",  //
                                                          ".#######...",  //
                                                          "..........."});
    const Map loft = Map::from_rows(GridKind::square8, {"###########",  //
                                                        "#.......###",  //
                                                        "#.......###",  //
                                                        "#.......###",  //
                                                        "#.......###",  //
                                                        "###########"});
    const Map keep = Map::from_floors({ground, loft});
    return keep.with_stairways({{keep.face(2, 2, 0), keep.face(2, 2, 1)}});
}

struct Colonist {
    std::string name;
    FaceId at;
    std::optional<FaceId> site{};  // Where it is to build.
    bool has_stone = false;
    std::optional<HeldPath> way{};
};

class Colony {
public:
    Colony() {
        for (int row = 1; row <= 4; ++row) {
            if (row != 3) blueprints_.push_back(map_.face(5, row, 1));
        }
    }

    void tick() {
        for (Colonist& colonist : colonists_) work(colonist);
    }
    [[nodiscard]] bool is_done() const {
        return blueprints_.empty() &&
               std::ranges::none_of(colonists_, [](const Colonist& each) { return each.site.has_value(); });
    }

    /// Hangs a door in the new wall, and says who can get where. Regions answer that without a search.
    void report() {
        graph_.apply(Edits{}.gate(map_.face(5, 3, 1), {.needs = {"steward"}}));
        for (const Permissions& held : {Permissions{"raider"}, {"colonist"}, {"colonist", "steward"}}) {
            const Reachability regions{graph_, {.permissions = held}};
            const auto verdict = [&](FaceId goal) {
                return regions.can_reach(quarry_, goal) ? "reaches" : "cannot reach";
            };
            std::cout << "A " << held.back() << ' ' << verdict(map_.face(3, 3, 1)) << " the loft, and "
                      << verdict(map_.face(7, 2, 1)) << " the store.\n";
        }
    }

private:
    void work(Colonist& colonist) {
        if (!colonist.site && !blueprints_.empty()) {
            colonist.site = blueprints_.back();
            blueprints_.pop_back();
        }
        if (!colonist.site) return;
        // A way is planned once, and again only if building has broken it.
        if (!colonist.way || !colonist.way->is_walkable())
            colonist.way.emplace(graph_, plan(colonist, *colonist.site).faces, wary_.permissions);
        if (colonist.way->faces().size() > 1) {
            colonist.way->advance();
            colonist.at = colonist.way->faces().front();
        } else if (colonist.way->is_walkable()) {
            arrive(colonist, *colonist.site);
        }
    }

    Path plan(const Colonist& colonist, FaceId site) {
        if (!colonist.has_stone) return finder_.find(colonist.at, quarry_, {.obstacles = wary_});
        const Location at = map_.location(site);
        return finder_.find(colonist.at, map_.face(at.col - 1, at.row, at.floor), {.obstacles = wary_});
    }

    void arrive(Colonist& colonist, FaceId site) {
        if (colonist.has_stone) {
            if (std::ranges::count(colonists_, site, &Colonist::at) != 0) return;
            graph_.apply(Edits{}.block(site));
            std::cout << colonist.name << " builds a wall at " << map_.label(site) << ".\n";
            colonist.site.reset();
        }
        colonist.has_stone = !colonist.has_stone;
        colonist.way.reset();
    }

    Map map_ = make_keep();
    FaceGraph graph_{map_, Rules{}.gate(map_.face(7, 3, 0), {.open_to = {"colonist"}})};
    PathFinder finder_{graph_};
    FaceId quarry_ = map_.face(10, 0, 0);
    Obstacles wary_{.costs = {{map_.face(9, 2, 0), 20}}, .permissions = {"colonist"}};  // Of the fire.
    std::vector<FaceId> blueprints_;
    std::vector<Colonist> colonists_{{"The mason", map_.face(3, 3, 0)}, {"The porter", map_.face(0, 5, 0)}};
};

}  // namespace

int main() try {
    Colony colony;
    int ticks = 0;
    for (; !colony.is_done() && ticks < 500; ++ticks) colony.tick();
    std::cout << "The work " << (colony.is_done() ? "is done" : "is stuck") << " after " << ticks
              << " ticks.\n";
    colony.report();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
