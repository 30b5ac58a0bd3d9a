#include <wayfield/io/index_file.hpp>
#include <wayfield/io/picture.hpp>
#include <wayfield/io/read_map.hpp>
#include <wayfield/io/rules_file.hpp>
#include <wayfield/io/sql.hpp>
#include <wayfield/io/write.hpp>

#include "injection.hpp"
#include "jobs.hpp"
#include "support/catch.hpp"
#include "support/threads.hpp"

namespace wayfield::test {
namespace {

/// Fails each of the first allocations in turn, and then ever fewer of them, until the job gets through. It
/// must give the whole answer or throw, leave its file old or whole, and work again afterward.
void check_every_allocation(const Scratch& scratch, const Job& job) {
    scratch.write(job.name, "old");
    const std::pair expected{job.run(), scratch.read(job.name)};
    const std::vector<std::string> files = scratch.names();
    int failures = 0;
    for (long n = 0;; n += 1 + n / 40) {
        CAPTURE(job.name, n);
        scratch.write(job.name, "old");
        std::optional<double> answer;
        allocations.arm(n);
        try {
            answer = job.run();
        } catch (const std::exception&) {
            ++failures;
        }
        const bool has_struck = allocations.disarm();
        REQUIRE(scratch.names() == files);
        REQUIRE((scratch.read(job.name) == (answer ? expected.second : "old")));
        REQUIRE(answer.value_or(expected.first) == expected.first);
        if (has_struck) continue;
        REQUIRE(answer);
        break;
    }
    CAPTURE(job.name);
    CHECK(failures > 0);
}

double digest(const FaceGraph& graph) {
    auto sum = static_cast<double>(graph.map().places().size());
    for (const FaceId face : graph.map().faces()) {
        for (const Move move : graph.moves_from(face)) sum += move.cost;
    }
    return sum;
}

TEST_CASE("An index whose update has failed is out of date, and the next update mends it") {
    const FaceGraph original{generate_terrain({GridKind::square8, 20, 20})};
    const std::vector<Trip> trips = random_trips(original, 8);
    // Over free ground it has landmarks, and elsewhere cells.
    const double price = GENERATE(0.0, 1.5);
    bool has_struck = true;
    for (long n = 0; has_struck; n += 1 + n / 10) {
        CAPTURE(price, n);
        FaceGraph graph = original.snapshot();
        SearchIndex index{graph};
        graph.apply(Edits{}.price(trips[0].from, price));
        index.update();
        const SearchIndex frozen = index.snapshot();
        PathFinder finder{graph};
        finder.use(index);
        graph.apply(Edits{}.portal(trips[1].from, trips[1].to, 1).price(trips[2].to, 1));
        bool has_thrown = false;
        allocations.arm(n);
        try {
            index.update();
        } catch (const std::exception&) {
            has_thrown = true;
        }
        has_struck = allocations.disarm();
        if (has_thrown) REQUIRE_THROWS_AS(finder.find(trips[0].from, trips[0].to), OutOfDate);
        index.update();
        for (const auto [from, to] : trips)
            REQUIRE(finder.find(from, to).cost == finder.find(from, to, {Algorithm::dijkstra}).cost);
    }
}

TEST_CASE("A failed allocation in reading or compiling is a clean error") {
    const Scratch scratch;
    const Scratch samples;
    std::filesystem::copy(WAYFIELD_ROOT "/tests/fuzz/samples", samples / "",
                          std::filesystem::copy_options::recursive);
    std::filesystem::copy(samples / "image/room.pgm", samples / "ros");
    for (const std::string& format : map_formats()) {
        if (format == "gdal") continue;  // GDAL itself ends the program when it runs out of memory.
        for (const auto& sample : std::filesystem::directory_iterator{samples / format}) {
            if (format == "ros" && sample.path().extension() != ".yaml") continue;
            check_every_allocation(scratch,
                                   {sample.path().filename().string(), [&] {
                                        return digest(FaceGraph{read_map(sample.path(), {.format = format}),
                                                                Rules{}.cost("*", 2)});
                                    }});
        }
    }
    check_every_allocation(scratch, {"rules", [] {
                                         const RulesFile rules{WAYFIELD_ROOT "/data/island.toml", "knight"};
                                         const Map map =
                                             read_map(WAYFIELD_ROOT "/data/island.txt", rules.complete({}));
                                         return digest(FaceGraph{map, rules.rules_for(map)});
                                     }});
}

TEST_CASE("A failed allocation in a search leaves the finder fit for use") {
    const Scratch scratch;
    const FaceGraph graph{generate_terrain({GridKind::square8, 60, 60}, {.max_price = GENERATE(1, 9)})};
    const Trip trip = random_trips(graph, 1).front();
    for (const PathOptions& options :
         {PathOptions{}, PathOptions{.algorithm = Algorithm::dijkstra}, PathOptions{.fewest_bends = true}}) {
        const Path expected = PathFinder{graph}.find(trip.from, trip.to, options);
        bool has_struck = true;
        for (long n = 0; has_struck; ++n) {
            CAPTURE(n);
            PathFinder finder{graph};
            allocations.arm(n);
            try {
                finder.find(trip.from, trip.to, options);
            } catch (const std::bad_alloc&) {
            }
            has_struck = allocations.disarm();
            REQUIRE(finder.find(trip.from, trip.to, options).faces == expected.faces);
        }
    }
    check_every_allocation(scratch, {"walk", [&] { return Walker{graph}.walk(trip.from, trip.to).length; }});
    check_every_allocation(
        scratch,
        {"sight", [&] { return static_cast<double>(Sight{graph}.field_of_view(trip.from).size()); }});
    check_every_allocation(scratch, {"diameter", [&] { return diameter(graph, {.samples = 2}).cost; }});
}

TEST_CASE("A reused finder allocates only its result") {
    const GridKind kind = GENERATE(GridKind::square8, GridKind::hex_odd_r);
    const FaceGraph graph{generate_terrain({kind, 60, 60}, {.max_price = GENERATE(1, 9), .blocked = 0.2})};
    const Trip trip = random_trips(graph, 1).front();
    PathFinder finder{graph};
    const std::array queries{PathOptions{},
                             PathOptions{Algorithm::astar},
                             PathOptions{Algorithm::dijkstra},
                             PathOptions{Algorithm::bfs},
                             PathOptions{.budget = 0.5, .or_nearest = true},
                             PathOptions{.obstacles = {.zones = {trip.to}}}};
    for (const PathOptions& options : queries) finder.find(trip.from, trip.to, options);
    for (const PathOptions& options : queries) {
        allocations.arm(1);
        const Path path = finder.find(trip.from, trip.to, options);
        REQUIRE_FALSE(allocations.disarm());
        REQUIRE_FALSE(path.faces.empty());
    }
}

TEST_CASE("A failed allocation in parallel work is a clean error") {
    const Scratch scratch;
    const Threads chosen{3};
    for (const Job& job : parallel_jobs(scratch)) check_every_allocation(scratch, job);
}

TEST_CASE("A failed allocation in writing leaves the old file") {
    const Scratch scratch;
    const FaceGraph graph{Map::from_rows(GridKind::square8, {"..3", "#.\""}), Rules{}.cost("\"", 2)};
    const Field field = distance_field(graph, FaceId{0});
    const SearchIndex index{graph};
    const auto check = [&](std::initializer_list<const char*> names, const auto& write) {
        for (const char* const name : names) {
            check_every_allocation(scratch, {name, [&, file = scratch / name] {
                                                 write(file);
                                                 return 0.0;
                                             }});
        }
    };
    check({"f.csv", "f.npy", "f.asc"}, [&](const auto& file) { write_field(field, file); });
    check({"g.csv", "g.dot", "g.graphml", "g.sqlite", "g.wayfield"},
          [&](const auto& file) { export_graph(graph, file); });
    check({"p.svg", "p.html"}, [&](const auto& file) { draw({graph, field}, file); });
    check({"m.txt"}, [&](const auto& file) { write_text_map(graph.map(), file); });
    check({"i.index"}, [&](const auto& file) { write_index(index, file); });
    check_every_allocation(
        scratch,
        {"read_index", [&, file = scratch / "stored", size = write_index(index, scratch / "stored")] {
             return static_cast<double>(read_index(file, graph).graph().move_count() + size);
         }});
}

}  // namespace
}  // namespace wayfield::test
