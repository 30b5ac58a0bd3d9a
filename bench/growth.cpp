// Whole runs of the program, on jobs where a set meets a loop. Each is timed at a tenth of its size and at
// its size, so a `growth` of 10 is linear, and one of 100 quadratic. To run these alone:
//
//     wayfield_bench --benchmark_filter='^(thin|scaling)/'

#include "growth_inputs.hpp"
#include "program.hpp"

namespace wayfield::bench {
namespace {

using detail::concat;

/// Fills in a command for a size.
using Job = std::function<void(Command&, int)>;

Job check_on_plain(const std::string& requirement) {
    return [=](Command& command, int faces) {
        const std::string map = command.file("plain.txt", open_map(side_for(faces), side_for(faces)));
        command.arguments = {"check", map, "--require", requirement};
    };
}

/// The goals are a lake that fills a quarter of the map, and the start is in the far corner.
void path_to_the_shore(Command& command, int goals) {
    const int shore = side_for(goals);
    const auto terrain = [&](Position at) { return at.col >= shore && at.row >= shore ? '~' : '.'; };
    command.arguments = {"path",        command.file("lake.txt", text_map(2 * shore, 2 * shore, terrain)),
                         "--cost",      "~=inf",
                         "--from",      "0,0",
                         "--to",        "terrain:~",
                         "--or-nearest"};
    command.expected_status = 1;
}

void walk_between(Command& command, const std::string& polygon, const std::string& from,
                  const std::string& to) {
    command.arguments = {"path",
                         command.file("polygon.geojson", polygon),
                         "--coordinates",
                         "planar",
                         "--walk",
                         "--from",
                         from,
                         "--to",
                         to};
}

void walk_among_holes(Command& command, int holes) {
    const double far = 3 * side_for(holes) + 0.5;
    walk_between(command, polygon_with_holes(side_for(holes)), "@0.5,0.5", concat('@', far, ',', far));
}

void walk_along_saws(Command& command, int corners) {
    walk_between(command, jagged_polygon(corners), "@1,-0.5", concat('@', corners / 2 - 2, ",9"));
}

/// The map grows too, so that each source has as many targets near it.
void targets_within_3(Command& command, int count) {
    const int side = side_for(18 * count);
    command.arguments = {"reach",     command.file("plain.txt", open_map(side, side)),
                         "--within",  "3",
                         "--sources", command.file("sources.csv", random_rows(count, 1, {side, side}, 1)),
                         "--targets", command.file("targets.csv", random_rows(count, 1, {side, side}, 2))};
}

void pairs_along_a_chain(Command& command, int moves) {
    const auto one_way = [](int i) {
        return concat("[[one_way]]\nfrom = [", i, ", 0]\nto = [", i + 1, ", 0]\n");
    };
    command.arguments = {"reach",   command.file("chain.txt", open_map(moves + 1, 1)),
                         "--rules", command.file("chain.toml", repeated(moves, one_way)),
                         "--pairs", command.file("pairs.csv", random_rows(moves, 2, {moves + 1, 1}, 3))};
}

void a_rule_for_each_terrain(Command& command, int count) {
    const auto rule = [](int i) { return concat('t', i, " = ", 1 + i % 9, '\n'); };
    command.arguments = {"path",    command.file("terrains.tmx", tiled_terrains(count)),
                         "--rules", command.file("terrains.toml", "[cost]\n" + repeated(count, rule)),
                         "--from",  "0,0",
                         "--to",    "9,0"};
}

void info_on_objects(Command& command, int count) {
    command.arguments = {"info", command.file("objects.tmx", tiled_objects(side_for(count)))};
}

/// Drawing a mesh sorts its faces into storeys.
Job draw_mesh(std::string (*mesh)(int)) {
    return [=](Command& command, int faces) {
        command.arguments = {"info", command.file("mesh.obj", mesh(faces)), "--draw",
                             command.file("mesh.svg", "")};
    };
}

void add_scaling(const std::string& name, int size, const Job& job) {
    add("scaling/" + name, [=](benchmark::State& state) {
        const auto seconds_at = [&](int each_size) {
            Command command;
            job(command, each_size);
            return median_seconds([&] { command.run(); });
        };
        while (state.KeepRunning()) {
            const double tenth = seconds_at(size / 10);
            const double whole = seconds_at(size);
            state.SetIterationTime(whole);
            state.counters["size"] = size;
            state.counters["tenth_ms"] = 1000 * tenth;
            state.counters["growth"] = whole / tenth;
        }
    });
}

/// The peak memory on 300,000 faces in one column and in one row. The time is the column's.
void add_thin(const std::string& name, const std::vector<std::string>& arguments) {
    add("thin/" + name, [=](benchmark::State& state) {
        const auto megabytes_for = [&](int columns, int rows) {
            Command command;
            command.arguments = arguments;
            command.arguments.insert(command.arguments.begin() + 1,
                                     command.file("thin.txt", open_map(columns, rows)));
            return command.run();
        };
        constexpr int faces = 300'000;
        while (state.KeepRunning()) {
            const double row = megabytes_for(faces, 1);
            double column = 0;
            state.SetIterationTime(seconds_of([&] { column = megabytes_for(1, faces); }));
            state.counters["row_mb"] = row;
            state.counters["column_mb"] = column;
            state.counters["column_over_row"] = column / row;
        }
    });
}

}  // namespace

void add_growth_benchmarks() {
    add_thin("landmarks", {"compare", "--heuristic", "landmarks", "--queries", "2"});
    add_thin("field", {"field", "--from", "0,0"});

    add_scaling("reaches_within", 360'000, check_on_plain("terrain:. reaches 0,0 within 5000"));
    add_scaling("reaches_every", 360'000, check_on_plain("terrain:. reaches every terrain:."));
    add_scaling("reaches_every_within", 360'000,
                check_on_plain("terrain:. reaches every terrain:. within 1198"));
    add_scaling("or_nearest", 90'000, path_to_the_shore);
    add_scaling("walk_holes", 4'900, walk_among_holes);
    add_scaling("walk_corners", 32'000, walk_along_saws);
    add_scaling("reach_within", 20'000, targets_within_3);
    add_scaling("one_way_pairs", 12'000, pairs_along_a_chain);
    add_scaling("terrain_rules", 12'000, a_rule_for_each_terrain);
    add_scaling("tiled_objects", 40'000, info_on_objects);
    add_scaling("stacked_faces", 40'000, draw_mesh(stacked_ramps));
    add_scaling("fan_of_faces", 40'000, draw_mesh(triangle_fan));
}

}  // namespace wayfield::bench
