// Look-ups, SQL and polygon loading.
#include <fstream>

#include <wayfield/io/read_map.hpp>
#include <wayfield/io/sql.hpp>
#include <wayfield/wayfield.hpp>

#include "compare.hpp"

namespace wayfield::bench {
namespace {

/// The baseline is what a game would write for odd-r hexes: a table by row parity, and a bounds test.
void neighbors_against_a_table(benchmark::State& state) {
    static constexpr std::array<std::array<Position, 6>, 2> steps{
        {{{{0, 1}, {1, 0}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}},
         {{{1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {0, 1}}}}};
    const volatile int hidden_from_the_compiler = 2048;
    const int side = hidden_from_the_compiler;
    const Map map{Grid{GridKind::hex_odd_r, side, side}};
    std::array<std::uint64_t, 2> sums{};
    compare(
        state,
        [&] {
            std::uint64_t sum = 0;
            for (const FaceId face : map.faces()) {
                for (const FaceId next : map.neighbors(face)) sum += next.index();
            }
            sums[0] = sum;
        },
        [&] {
            std::uint64_t sum = 0;
            for (int face = 0; face < side * side; ++face) {
                const Position at{face % side, face / side};
                for (const Position step : steps[at.row & 1]) {
                    const auto [col, row] = at + step;
                    if (col >= 0 && col < side && row >= 0 && row < side)
                        sum += static_cast<std::uint32_t>(row * side + col);
                }
            }
            sums[1] = sum;
        });
    require_same(static_cast<double>(sums[0]), static_cast<double>(sums[1]));
}

/// The baseline is the same queries on 64x64.
void keyed_sql_on_a_large_map(benchmark::State& state) {
    const auto queries_on = [](int side) -> Work {
        return [side, database =
                          std::make_shared<Database>(FaceGraph{Map{Grid{GridKind::hex_odd_r, side, side}}})] {
            for (int i = 0; i < 100; ++i) {
                const SqlResult result =
                    database->query(detail::concat("SELECT e.u, e.v, e.letter FROM faces f JOIN face_edge ON "
                                                   "face = f.id JOIN edges e ON e.id = edge WHERE f.col = ",
                                                   i * 7919 % side, " AND f.row = ", i * 104729 % side));
                require_same(static_cast<double>(result.rows.size()), 6);
            }
        };
    };
    compare(state, queries_on(4096), queries_on(64));
}

/// Each brick has its own four vertices. In staggered rows, every long side needs splitting.
void write_bricks(const std::filesystem::path& path, int side, bool staggered) {
    std::ofstream out{path};
    for (int brick = 0; brick < side * side; ++brick) {
        const int z = brick / side;
        const int x = 2 * (brick % side) + (staggered ? z % 2 : 0);
        out << detail::concat("v ", x, " 0 ", z, "\nv ", x + 2, " 0 ", z, "\nv ", x + 2, " 0 ", z + 1, "\nv ",
                              x, " 0 ", z + 1, "\nf -4 -3 -2 -1\n");
    }
}

/// From file to graph. The baseline loads a quarter as many four times, so 1 is linear growth.
void load_a_million_polygons(benchmark::State& state, bool staggered) {
    const TemporaryFile large{"large.obj"};
    const TemporaryFile small{"small.obj"};
    write_bricks(large.path, 1000, staggered);
    write_bricks(small.path, 500, staggered);
    const auto load = [&](const std::filesystem::path& file, double side) {
        const double between_rows = (side - 1) * (staggered ? 2 * side - 1 : side);
        require_same(static_cast<double>(FaceGraph{read_map(file)}.move_count()),
                     2 * (side * (side - 1) + between_rows));
    };
    compare(
        state, [&] { load(large.path, 1000); },
        [&] {
            for (int i = 0; i < 4; ++i) load(small.path, 500);
        });
}

}  // namespace

void add_part_benchmarks() {
    add("parts/neighbors_against_a_table", neighbors_against_a_table);
    add("parts/sql_4096_against_64", keyed_sql_on_a_large_map);
    add("parts/million_polygons/aligned",
        [](benchmark::State& state) { load_a_million_polygons(state, false); });
    add("parts/million_polygons/staggered",
        [](benchmark::State& state) { load_a_million_polygons(state, true); });
}

}  // namespace wayfield::bench
