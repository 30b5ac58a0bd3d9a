// Prints a digest of each kind of answer, down to the last bit and the choice among equals, so that platforms
// can be compared. With any argument it prints them after each map, which shows where two platforms part.
#include <bit>
#include <iostream>
#include <sstream>

#include <wayfield/wayfield.hpp>

#include "support/world.hpp"

namespace wayfield::test {
namespace {

class Digest {
public:
    template <class... Items>
    void operator()(const Items&... items) {
        (add(items), ...);
    }

    std::uint64_t value = 1;
    int answers = 0;
    int refusals = 0;

private:
    template <class Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void add(Number number) {
        value = (std::rotl(value, 23) ^ static_cast<std::uint64_t>(number)) * 0x9E3779B97F4A7C15U;
    }
    void add(char letter) { add(static_cast<unsigned char>(letter)); }
    void add(double number) { add(std::bit_cast<std::uint64_t>(number)); }
    void add(Point point) { (*this)(point.x, point.y); }
    void add(const Path& path) {
        (*this)(path.status, path.cost, path.faces, path.expanded, path.method, path.bound, path.turns,
                path.facings);
    }
    template <class Tag>
    void add(Id<Tag> id) {
        add(id.index());
    }
    template <class Item>
    void add(const std::optional<Item>& item) {
        item ? add(*item) : add(-1);
    }
    template <std::ranges::range List>
    void add(const List& items) {
        for (const auto& item : items) add(item);
        add(-2);
    }
};

using Digests = std::map<std::string, Digest>;

void print(const Digests& digests, const std::string& prefix) {
    for (const auto& [kind, digest] : digests) {
        std::cout << prefix << kind << ' ' << std::hex << digest.value << std::dec << " (" << digest.answers
                  << " answers, " << digest.refusals << " refusals)\n";
    }
}

class Questions {
public:
    Questions(const FaceGraph& graph, int seed, Digests& digests)
        : graph_(graph), random_(seed), digests_(digests) {
        std::ranges::copy_if(graph.map().faces(), std::back_inserter(open_),
                             [&](FaceId face) { return graph.is_open(face); });
    }

    void ask_all() {
        if (open_.empty()) return;
        ask_about_map();
        ask_for_paths();
        ask_for_fields();
        ask_about_movement();
        ask_for_analyses();
        ask_through_edits();
    }

private:
    /// A refusal is an answer too.
    void ask(const std::string& kind, const std::function<void(Digest&)>& question, int times = 1) {
        for (Digest& digest = digests_[kind]; times > 0; --times) {
            try {
                question(digest);
                ++digest.answers;
            } catch (const Error& error) {
                digest(std::string_view{error.what()});
                ++digest.refusals;
            }
        }
    }

    // The order of a call's arguments is not fixed, so no call has two that draw.
    FaceId any() { return random_.pick(open_); }
    Trip any_trip() { return {any(), any()}; }
    std::vector<FaceId> some(std::size_t count) {
        std::vector<FaceId> faces(count);
        for (FaceId& face : faces) face = any();
        return faces;
    }
    Point any_point() {
        const auto [low, high] = graph_.map().bounds();
        return {random_.real(low.x, high.x), random_.real(low.y, high.y)};
    }

    void add_field(Digest& add, const Field& field) const {
        for (const FaceId face : open_) add(field.cost(face), field.next(face));
    }

    void ask_about_map() {
        const Map& map = graph_.map();
        ask("moves", [&](Digest& add) {
            for (const FaceId face : map.faces()) {
                add(map.center(face), map.outline(face));
                for (const Move move : graph_.moves_from(face)) add(move.to, move.cost);
            }
        });
        ask(
            "picking",
            [&](Digest& add) {
                for (const Point at : {any_point(), map.outline(any()).front().front()})
                    add(map.pick<FaceId>(at), map.pick<EdgeId>(at), map.pick<VertexId>(at));
            },
            8);
        ask(
            "snapping",
            [&](Digest& add) {
                if (const auto found = snap(graph_, any_point(), infinity))
                    add(found->face, found->point, found->moved);
            },
            4);
        ask("outlines", [&](Digest& add) {
            for (const Outline& outline : outlines(map, open_)) add(outline.outer, outline.holes);
        });
    }

    void ask_for_paths() {
        PathFinder finder{graph_};
        const auto paths = [&](const std::string& kind, const PathOptions& options) {
            ask(
                kind,
                [&](Digest& add) {
                    const FaceId from = any();
                    add(finder.find(from, some(random_.chance(0.7) ? 1 : 20), options));
                },
                4);
        };
        paths("paths", {});
        for (const Algorithm algorithm :
             {Algorithm::astar, Algorithm::dijkstra, Algorithm::bfs, Algorithm::jps})
            paths("paths-by-algorithm", {.algorithm = algorithm});
        paths("nearest-paths", {.budget = 12.5, .or_nearest = true});
        paths("fewest-bends", {.fewest_bends = true});
        paths("turns", {.turn_points = 21.5});
        paths("obstacles", {.obstacles = {.blocked = some(3), .costs = {{any(), 0.3}}}});
        paths("factors", {.factor = 1.3});
        paths("rotations", {.rotation = {.cost = 0.7}});
        ask("ranges", [&](Digest& add) {
            const Range range = finder.range(any(), 17.3);
            for (const Range::Entry& entry : range.entries()) add(entry.face, entry.previous, entry.cost);
        });
        const Landmarks landmarks{graph_, 4};
        finder.use(landmarks);
        paths("landmarks", {});
        const SearchIndex index{graph_};
        finder.use(index);
        paths("index", {});
        ask("index-files", [&](Digest& add) {
            std::ostringstream file;
            index.write(file);
            add(file.str());
        });
    }

    void ask_for_fields() {
        ask("fields", [&](Digest& add) {
            const Field field =
                distance_field(graph_, some(24), {.direction = Direction::toward, .nearest = true});
            add_field(add, field);
            for (const FaceId face : open_) add(field.nearest(face));
        });
        ask("continuous-fields",
            [&](Digest& add) { add_field(add, distance_field(graph_, some(2), {.continuous = true})); });
        ask("flee-fields", [&](Digest& add) { add_field(add, flee_field(distance_field(graph_, any()))); });
        ask("matrices", [&](Digest& add) {
            const std::vector<FaceId> sources = some(3);
            add(Batch{graph_}.matrix(sources, some(5)));
        });
    }

    void ask_about_movement() {
        ask(
            "sight",
            [&](Digest& add) {
                Sight sight{graph_};
                const auto [from, to] = any_trip();
                add(sight.field_of_view(from), sight.field_of_view(to, 6.5), sight.line_of_sight(from, to));
            },
            2);
        ask("walks", [&](Digest& add) {
            Walker walker{graph_};
            for (int i = 0; i < 6; ++i) {
                const auto [from, to] = any_trip();
                const Walk walk = walker.walk(from, to);
                add(walk.status, walk.points, walk.length, walk.cost, walk.expanded);
            }
        });
        ask(
            "smoothing",
            [&](Digest& add) {
                const auto [from, to] = any_trip();
                const SmoothPath smooth = smooth_path(graph_, PathFinder{graph_}.find(from, to).faces);
                add(smooth.corners, smooth.cost);
            },
            2);
        ask("crowds", [&](Digest& add) {
            const std::vector<FaceId> goals = some(5);
            std::vector<Trip> agents;
            for (std::size_t i = 0; i < open_.size(); i += 4 + open_.size() / 40)
                agents.push_back({open_[i], random_.pick(goals)});
            add(plan_crowd(graph_, agents, 30).ticks);
        });
    }

    void ask_for_analyses() {
        ask("chokepoints", [&](Digest& add) { add(chokepoints(graph_).faces); });
        ask("cuts", [&](Digest& add) {
            const std::vector<FaceId> starts = some(2);
            const std::vector<FaceId> goals = some(2);
            add(chokepoints_between(graph_, starts, goals), traps(graph_, starts, goals));
            add(minimum_cut(graph_, starts, goals));
        });
        ask("diameters", [&](Digest& add) {
            const Diameter found = diameter(graph_, {.samples = 6});
            add(found.cost, found.ends.from, found.ends.to, found.undecided);
        });
        ask("traffic", [&](Digest& add) { add(traffic(graph_, {.samples = 3})); });
        for (const std::string& name : heuristic_names()) {
            ask("audits", [&](Digest& add) {
                const Audit found = audit(graph_, named_heuristic(graph_, name, 2), {.samples = 2});
                add(found.mean_ratio, found.max_ratio, found.overestimates.count,
                    found.inconsistencies.count);
                if (const auto& worst = found.underestimates.worst)
                    add(worst->from, worst->to, worst->claimed);
            });
        }
    }

    void ask_through_edits() {
        ask("edits", [&](Digest& add) {
            Reachability regions{graph_};
            SearchIndex index{graph_};
            std::vector<FaceId> sources = some(20);
            Field field = distance_field(graph_, sources, {.nearest = true});
            for (std::size_t round = 0; round < 3; ++round) {
                const auto [from, to] = any_trip();
                graph_.apply(Edits{}
                                 .price(from, std::ranges::count(sources, from) == 0 ? infinity : 9)
                                 .price(to, 1.7));
                regions.update();
                index.update();
                field.update();
                sources[round] = to;
                field.move_source(round, to);
                add_field(add, field);
                for (const Region& region : regions.regions()) add(region.first, region.size);
                PathFinder finder{graph_};
                finder.use(index);
                add(finder.find(to, any()));
            }
        });
    }

    FaceGraph graph_;
    Random random_;
    Digests& digests_;
    std::vector<FaceId> open_;
};

Map with_hills(const Map& map, PartKind kind, Random& random) {
    Numbers heights(map.count(kind));
    for (double& height : heights) height = random.real(0, 0.6);
    return map.with_values(kind, height_values, heights);
}

/// Triangles and quadrilaterals with crooked corners, and some holes.
Map crooked_mesh(Random& random, bool is_geographic) {
    constexpr std::uint32_t side = 14;
    Polygons polygons;
    for (std::uint32_t row = 0; row <= side; ++row) {
        for (std::uint32_t col = 0; col <= side; ++col) {
            polygons.vertices.push_back({col + random.real(0, 0.4), 40 + row + random.real(0, 0.4)});
            polygons.heights.push_back(random.real(0, 1));
            if (row == side || col == side || random.chance(0.15)) continue;
            const std::uint32_t first = row * (side + 1) + col;
            std::vector<std::uint32_t> corners{first, first + 1, first + side + 2, first + side + 1};
            if (random.chance(0.2)) corners.pop_back();
            polygons.add_ring(corners);
        }
    }
    return Map{polygons, {.geographic = is_geographic}};
}

/// What `random_world` lacks: generated maps that are large enough for every method, and measured ground.
FaceGraph special_graph(int number) {
    Random random{number};
    const auto seed = static_cast<std::uint64_t>(number);
    const int round = number / 12;
    const Grid grid{
        std::array{GridKind::square8, GridKind::square4, GridKind::hex_odd_r, GridKind::triangle}.at(
            static_cast<std::size_t>(round)),
        96, 80};
    const Grid squares{GridKind::square8, 40, 30};
    const Layout slanted{{random.real(-9, 9), random.real(-9, 9)},
                         {random.real(1, 2), random.real(0, 0.5)},
                         {random.real(-0.5, 0), random.real(1, 2)}};
    switch (number % 12) {
        case 0:
            return FaceGraph{generate_terrain(grid, {.seed = seed})};
        case 1:
            return FaceGraph{generate_rooms(grid, {.seed = seed})};
        case 2:
            return FaceGraph{generate_maze(grid, seed)};
        case 3:
            return FaceGraph{generate_terrain(grid, {.seed = seed, .max_price = 1})};
        case 4:
            return FaceGraph{with_hills(generate_terrain(grid), PartKind::face, random),
                             Rules{}.slope(SlopeModel::tobler())};
        case 5:
            return FaceGraph{with_hills(generate_rooms(squares), PartKind::face, random),
                             Rules{}.slope(SlopeModel::r_walk()).climb(0.3)};
        case 6:
            return FaceGraph{
                generate_rooms({round % 2 == 0 ? GridKind::square4 : GridKind::hex_axial, 40, 30})
                    .with_layout(slanted, StepLength::world),
                Rules{}.unit_radius(0.3 * round)};
        case 7:
            return FaceGraph{generate_terrain(squares)
                                 .with_layout({{10, 50}, {0.01, 0}, {0, -0.01}})
                                 .with_coordinate_system(CoordinateSystem::wgs84())};
        case 8:
            return FaceGraph{generate_terrain(squares)
                                 .with_layout({{1e6, 6e6}, {90, 0}, {0, -90}})
                                 .with_coordinate_system({.kind = CoordinateSystem::Kind::web_mercator})};
        case 9:
            return FaceGraph{crooked_mesh(random, false), Rules{}.unit_radius(0.1 * round)};
        case 10:
            return FaceGraph{crooked_mesh(random, true)};
        default:
            return FaceGraph{crooked_mesh(random, false).dual()};
    }
}

void print_answers(bool after_each_map) {
    constexpr int special_maps = 48;
    constexpr int random_maps = 143;
    Digests digests;
    for (int number = 0; number < special_maps + random_maps; ++number) {
        const FaceGraph graph =
            number < special_maps ? special_graph(number) : random_world(number, 36).graph;
        Questions{graph, number, digests}.ask_all();
        if (after_each_map) print(std::exchange(digests, {}), std::to_string(number) + ' ');
    }
    print(digests, "");
}

}  // namespace
}  // namespace wayfield::test

int main(int argument_count, char** /*arguments*/) {
    try {
        wayfield::test::print_answers(argument_count > 1);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
