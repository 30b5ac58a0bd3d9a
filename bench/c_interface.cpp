// The same work through the shared C library and through C++. A ratio of 1 says that C costs nothing more.
#include <wayfield/wayfield.h>

#include <sstream>

#include <wayfield/io/saved_map.hpp>

#include "compare.hpp"

namespace wayfield::bench {
namespace {

void succeed(wayfield_status status) {
    if (status != WAYFIELD_OK) throw Error{wayfield_error_message()};
}

template <class Handle, class Create, class... Given>
std::shared_ptr<Handle> made(void (*free)(Handle*), Create create, Given... given) {
    Handle* handle = nullptr;
    succeed(create(given..., &handle));
    return {handle, free};
}

std::shared_ptr<wayfield_graph> c_graph_of(const Map& map) {
    std::ostringstream saved;
    write_map(map, saved);
    return made(wayfield_graph_free, wayfield_graph_read, saved.view().data(), saved.view().size());
}

/// A few percent drown in the machine's noise, unless the two take many short turns.
void compare_closely(benchmark::State& state, const Work& in_c, const Work& in_cpp) {
    for ([[maybe_unused]] const auto once : state) {
        std::vector<double> times;
        std::vector<double> ratios;
        for (int turn = 0; turn < 41; ++turn) {
            const double before = seconds_of(in_cpp);
            times.push_back((seconds_of(in_c) + seconds_of(in_c)) / 2);
            ratios.push_back((before + seconds_of(in_cpp)) / 2 / times.back());
        }
        state.SetIterationTime(median(times));
        state.counters["ratio"] = median(ratios);
    }
}

void c_paths(benchmark::State& state, const Map& map, const std::vector<Trip>& trips) {
    PathFinder finder{FaceGraph{map}};
    const auto c_finder = made(wayfield_finder_free, wayfield_finder_create, c_graph_of(map).get());
    std::vector<std::uint32_t> faces(map.face_count());
    double c_sum = 0;
    double sum = 0;
    const auto in_c = [&] {
        c_sum = 0;
        for (const auto [from, to] : trips) {
            wayfield_path path{};
            std::size_t count = 0;
            succeed(wayfield_finder_find(c_finder.get(), from.index(), to.index(), nullptr, nullptr, &path));
            succeed(wayfield_finder_faces(c_finder.get(), faces.data(), faces.size(), &count));
            c_sum += path.cost;
        }
    };
    compare_closely(state, in_c, [&] {
        sum = 0;
        for (const auto [from, to] : trips) sum += finder.find(from, to).cost;
    });
    require_same(c_sum, sum);
}

void c_field(benchmark::State& state) {
    const FaceGraph graph{generate_terrain({GridKind::hex_odd_r, 1024, 1024})};
    const auto c_graph = c_graph_of(graph.map());
    const wayfield_source source{central_face(graph).index(), 0};
    std::vector<double> c_costs(graph.map().face_count());
    std::vector<double> costs(c_costs.size());
    const auto in_c = [&] {
        const auto field = made(wayfield_field_free, wayfield_field_create, c_graph.get(), &source, 1U,
                                nullptr, nullptr, nullptr, nullptr);
        std::size_t count = 0;
        succeed(wayfield_field_costs(field.get(), c_costs.data(), c_costs.size(), &count));
    };
    // The two libraries would each keep a team of threads, and those would compete.
    succeed(wayfield_limit_threads(1));
    on_threads(1, [&] {
        compare_closely(state, in_c, [&] { distance_field(graph, FaceId{source.face}).copy_costs(costs); });
    });
    succeed(wayfield_limit_threads(0));
    for (std::size_t face = 0; face < costs.size(); ++face) require_same(c_costs[face], costs[face]);
}

void c_edits(benchmark::State& state) {
    const Map map = generate_terrain({GridKind::square8, 512, 512});
    FaceGraph graph{map};
    const auto c_graph = c_graph_of(map);
    const auto edits = made(wayfield_edits_free, wayfield_edits_create);
    const std::vector<FaceId> faces = random_open_faces(graph, 500, 1);
    const auto in_c = [&] {
        for (const double price : {infinity, 2.0}) {
            for (const FaceId face : faces) {
                succeed(wayfield_edits_clear(edits.get()));
                succeed(wayfield_edits_price(edits.get(), face.index(), price));
                succeed(wayfield_graph_apply(c_graph.get(), edits.get()));
            }
        }
    };
    compare_closely(state, in_c, [&] {
        for (const double price : {infinity, 2.0}) {
            for (const FaceId face : faces) graph.apply(Edits{}.price(face, price));
        }
    });
}

}  // namespace

void add_c_benchmarks() {
    for (const std::string name : {"brc202d", "16room_000", "maze512-8-0", "random512-10-0"}) {
        add("c/" + name, [name](benchmark::State& state) {
            const auto path = outside_map(state, "movingai/" + name + ".map.scen");
            if (!path) return;
            const Scenario scenario = read_scenario(*path);
            const Map map = read_map(scenario.find_map());
            c_paths(state, map, scenario.trips(map, 100));
        });
    }
    add("c/hex_terrain", [](benchmark::State& state) {
        const Map map = generate_terrain({GridKind::hex_odd_r, 512, 512});
        c_paths(state, map, random_trips(FaceGraph{map}, 100));
    });
    add("c/five_steps", [](benchmark::State& state) {
        const Map map{Grid{GridKind::hex_odd_r, 64, 64}};
        std::vector<Trip> trips;
        trips.reserve(10'000);
        for (int i = 0; i < 10'000; ++i)
            trips.push_back({map.face(i % 32, i / 32 % 32), map.face(i % 32 + 4, i / 32 % 32 + 2)});
        c_paths(state, map, trips);
    });
    add("c/field", c_field);
    add("c/edits", c_edits);
}

}  // namespace wayfield::bench
