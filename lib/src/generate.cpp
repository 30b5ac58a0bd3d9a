#include <wayfield/generate.hpp>

#include <random>

#include <boost/pending/disjoint_sets.hpp>

#include <wayfield/detail/stencil.hpp>

namespace wayfield {
namespace {

// The standard fixes this engine's output but not the distributions', so those are not used.
using Random = std::mt19937_64;

constexpr std::uint8_t wall_index = 0;
constexpr std::uint8_t floor_index = 1;

double next_share(Random& random) {
    return static_cast<double>(random() >> 11) * 0x1p-53;
}

Map walls_and_floors(const Grid& grid, std::vector<std::uint8_t> cells) {
    return {grid, TerrainLayer{{detail::terrain_of_character("#"), detail::terrain_of_character(".")},
                               std::move(cells)}};
}

/// Calls `visit` with the cell of each neighbour that the grid has.
template <class Visit>
void for_each_neighbor_cell(const detail::LatticeFaces& faces, std::uint32_t cell, const Visit& visit) {
    detail::for_each_neighbor(faces.grid().kind, faces.position_of_cell(cell), [&](Position at) {
        if (const auto next = faces.find(faces.grid().wrapped(at))) visit(next->index());
    });
}

/// Random heights on a coarse grid, blended smoothly between its points.
class ValueNoise {
public:
    ValueNoise(const Grid& grid, int spacing, Random& random)
        : spacing_(spacing), width_(static_cast<std::size_t>(grid.columns / spacing) + 2) {
        heights_.resize(width_ * (static_cast<std::size_t>(grid.rows / spacing) + 2));
        for (double& height : heights_) height = next_share(random);
    }

    [[nodiscard]] double at(int col, int row) const {
        const std::size_t top =
            static_cast<std::size_t>(row / spacing_) * width_ + static_cast<std::size_t>(col / spacing_);
        const std::size_t bottom = top + width_;
        return blend(blend(heights_[top], heights_[top + 1], col),
                     blend(heights_[bottom], heights_[bottom + 1], col), row);
    }

private:
    [[nodiscard]] double blend(double from, double to, int position) const {
        const double share = static_cast<double>(position % spacing_) / spacing_;
        return from + (to - from) * share * share * (3 - 2 * share);
    }

    int spacing_;
    std::size_t width_;
    std::vector<double> heights_;
};

/// Opens, in random order, each wall face that joins floors not yet joined, and a few more for loops.
void open_doors(const Grid& grid, std::vector<std::uint8_t>& cells, int room_size, Random& random) {
    const detail::LatticeFaces faces{grid};
    boost::disjoint_sets_with_storage<> areas{cells.size()};
    std::vector<std::uint32_t> walls;
    const auto join_floors_around = [&](std::uint32_t cell) {
        for_each_neighbor_cell(faces, cell, [&](std::uint32_t next) {
            if (cells[next] == floor_index) areas.union_set(std::size_t{cell}, std::size_t{next});
        });
    };
    for (std::uint32_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell] == floor_index) {
            join_floors_around(cell);
        } else {
            walls.push_back(cell);
            std::swap(walls.back(), walls[random() % walls.size()]);
        }
    }
    const auto open = [&](std::uint32_t cell) {
        cells[cell] = floor_index;
        join_floors_around(cell);
    };
    for (const std::uint32_t wall : walls) {
        if (cells[wall] == floor_index) continue;
        std::vector<std::uint32_t> floors;
        // Among triangles and staggered squares, a door may need a second face.
        std::vector<std::pair<std::uint32_t, std::uint32_t>> beyond;  // A floor, and the face before it.
        for_each_neighbor_cell(faces, wall, [&](std::uint32_t next) {
            if (cells[next] == floor_index) {
                floors.push_back(next);
                beyond.emplace_back(next, wall);
            } else if (tiling_of(grid.kind) == Tiling::triangle || detail::is_staggered(grid.kind)) {
                for_each_neighbor_cell(faces, next, [&](std::uint32_t far) {
                    if (cells[far] == floor_index) beyond.emplace_back(far, next);
                });
            }
        });
        if (floors.empty()) continue;
        const bool makes_loop = random() % (2 * static_cast<std::uint64_t>(room_size)) == 0;
        for (const auto& [floor, before] : beyond) {
            const bool apart =
                areas.find_set(std::size_t{floor}) != areas.find_set(std::size_t{floors.front()});
            if (!apart && !makes_loop) continue;
            open(wall);
            open(before);
        }
    }
}

}  // namespace

Map generate_terrain(const Grid& grid, const TerrainOptions& options) {
    grid.validate();
    if (options.max_price < 1 || options.max_price > 9) {
        detail::fail("the highest price must be from 1 to 9, not ", options.max_price);
    }
    const bool is_chance = options.blocked >= 0 && options.blocked <= 1;
    if (!is_chance) detail::fail("the blocked share must be from 0 to 1, not ", options.blocked);
    if (options.feature_size < 1)
        detail::fail("the feature size must be 1 or more, not ", options.feature_size);

    std::vector<Terrain> terrains{detail::terrain_of_character("#")};
    for (int price = 1; price <= options.max_price; ++price) {
        terrains.push_back(detail::terrain_of_character(price == 1 ? "." : std::to_string(price)));
    }
    Random random{options.seed};
    const ValueNoise noise{grid, options.feature_size, random};
    std::vector<std::uint8_t> cells;
    cells.reserve(grid.cell_count());
    for (int row = 0; row < grid.rows; ++row) {
        for (int col = 0; col < grid.columns; ++col) {
            const int price =
                std::min(options.max_price, 1 + static_cast<int>(noise.at(col, row) * options.max_price));
            cells.push_back(next_share(random) < options.blocked ? wall_index
                                                                 : static_cast<std::uint8_t>(price));
        }
    }
    return {grid, TerrainLayer{std::move(terrains), std::move(cells)}};
}

Map generate_rooms(const Grid& grid, const RoomOptions& options) {
    grid.validate();
    if (options.room_size < 4) detail::fail("the room size must be 4 or more, not ", options.room_size);
    const auto is_wall = [&](int index, int count) {
        return (index + 1) % options.room_size == 0 && index + 2 < count;
    };
    std::vector<std::uint8_t> cells;
    cells.reserve(grid.cell_count());
    for (int row = 0; row < grid.rows; ++row) {
        for (int col = 0; col < grid.columns; ++col) {
            cells.push_back(is_wall(row, grid.rows) || is_wall(col, grid.columns) ? wall_index : floor_index);
        }
    }
    Random random{options.seed};
    open_doors(grid, cells, options.room_size, random);
    return walls_and_floors(grid, std::move(cells));
}

Map generate_maze(const Grid& grid, std::uint64_t seed) {
    grid.validate();
    const detail::LatticeFaces faces{grid};
    Random random{seed};
    std::vector<std::uint8_t> cells(grid.cell_count(), wall_index);
    // A depth-first dig that opens only faces with one open neighbour, so that no loop can form.
    const auto can_dig = [&](std::uint32_t cell) {
        const Position at = faces.position_of_cell(cell);
        const bool is_pillar = tiling_of(grid.kind) == Tiling::square && !detail::is_staggered(grid.kind) &&
                               ((at.col - grid.origin.col) & (at.row - grid.origin.row) & 1) != 0;
        int open_neighbors = 0;
        for_each_neighbor_cell(faces, cell, [&](std::uint32_t next) { open_neighbors += cells[next]; });
        return cells[cell] == wall_index && open_neighbors == 1 && !is_pillar;
    };
    std::vector<std::uint32_t> trail{0};
    std::vector<std::uint32_t> choices;
    cells[0] = floor_index;
    while (!trail.empty()) {
        choices.clear();
        for_each_neighbor_cell(faces, trail.back(), [&](std::uint32_t next) {
            if (can_dig(next)) choices.push_back(next);
        });
        if (choices.empty()) {
            trail.pop_back();
        } else {
            trail.push_back(choices[random() % choices.size()]);
            cells[trail.back()] = floor_index;
        }
    }
    return walls_and_floors(grid, std::move(cells));
}

}  // namespace wayfield
