// The dual of 1024x1024 hexes, against a triangle map of as many faces with the same prices at the same
// places.

#include <random>

#include "compare.hpp"

namespace wayfield::bench {
namespace {

struct Twins {
    FaceGraph dual;
    FaceGraph triangles;
};

/// The triangles have the dual's grid, with the few positions that it lacks blocked.
Twins make_twins(bool has_prices) {
    const Map open = Map{Grid{GridKind::hex_odd_r, 1024, 1024}}.dual();
    const Map ground = has_prices ? generate_terrain(open.grid()) : Map{open.grid()};
    const FaceGraph priced{ground};
    std::vector<double> by_vertex(open.face_count());
    std::vector<double> by_cell(ground.face_count(), infinity);
    for (const FaceId face : open.faces()) {
        const FaceId twin = ground.face(open.position(face));
        by_vertex[face.index()] = by_cell[twin.index()] = priced.price(twin);
    }
    return {FaceGraph{open.with_terrain(TerrainLayer::from_prices(by_vertex))},
            FaceGraph{ground.with_terrain(TerrainLayer::from_prices(by_cell))}};
}

/// Runs one job on both graphs, with the same places as each numbers them. The job's results must agree.
template <class MakeJob>
void compare_twins(benchmark::State& state, bool has_prices, const MakeJob& make_job) {
    const Twins twins = make_twins(has_prices);
    std::vector<FaceId> vertices = random_open_faces(twins.dual, 1000, 1);
    vertices.front() = central_face(twins.dual);
    std::vector<FaceId> faces;
    faces.reserve(vertices.size());
    for (const FaceId vertex : vertices)
        faces.push_back(twins.triangles.map().face(twins.dual.map().position(vertex)));
    auto on_dual = make_job(twins.dual, vertices);
    auto on_triangles = make_job(twins.triangles, faces);
    require_same(on_dual(), on_triangles());
    on_threads(1, [&] {
        compare(
            state, [&] { on_dual(); }, [&] { on_triangles(); });
    });
}

auto twenty_paths(const FaceGraph& graph, const std::vector<FaceId>& places) {
    return [places, finder = std::make_shared<PathFinder>(graph)] {
        double sum = 0;
        for (std::size_t i = 0; i < 40; i += 2) {
            const Path path = finder->find(places[i], places[i + 1]);
            sum += path.found() ? path.cost : 0;
        }
        return sum;
    };
}

auto one_field(const FaceGraph& graph, const std::vector<FaceId>& places) {
    return [graph, source = places.front()] { return distance_field(graph, source).summary().max_cost; };
}

/// Each place is blocked, and then opened.
auto thousand_blocks(const FaceGraph& graph, const std::vector<FaceId>& places) {
    return [graph = graph, places]() mutable {
        for (const FaceId face : places) graph.apply(Edits{}.block(face));
        const auto moves = static_cast<double>(graph.move_count());
        for (const FaceId face : places) graph.apply(Edits{}.price(face, 1));
        return moves;
    };
}

}  // namespace

void add_dual_benchmarks() {
    for (const bool has_prices : {false, true}) {
        const auto add_job = [has_prices](const std::string& name, auto make_job) {
            add("dual/" + name + (has_prices ? "/terrain" : "/open"),
                [=](benchmark::State& state) { compare_twins(state, has_prices, make_job); });
        };
        add_job("20_paths", twenty_paths);
        add_job("field", one_field);
        add_job("2000_edits", thousand_blocks);
    }
}

}  // namespace wayfield::bench
