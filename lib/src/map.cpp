#include <wayfield/map.hpp>

#include <array>
#include <cmath>

#include <wayfield/layout.hpp>

namespace wayfield {
namespace {

using detail::fail;

const Grid& validated(const Grid& grid) {
    grid.validate();
    return grid;
}

}  // namespace

Map::Map(const Grid& grid) : Map(grid, TerrainLayer::open_ground(validated(grid).cell_count())) {}

Map::Map(const Grid& grid, TerrainLayer terrain)
    : lattice_(std::make_shared<detail::Lattice>(detail::LatticeFaces{validated(grid)})),
      layout_(std::make_shared<Layout>(grid.kind)) {
    set_terrain(std::move(terrain));
}

Map Map::from_rows(GridKind kind, const std::vector<std::string>& rows, Position origin, Wrap wrap) {
    const std::size_t columns = rows.empty() ? 0 : rows.front().size();
    std::vector<Terrain> terrains;
    std::string characters;
    std::vector<std::uint8_t> faces;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].size() != columns) {
            fail("row ", row, " has ", rows[row].size(), " faces, but the first has ", columns);
        }
        for (const char character : rows[row]) {
            if (characters.find(character) == std::string::npos) {
                characters += character;
                terrains.push_back(terrain_of_character({character}));
            }
            faces.push_back(static_cast<std::uint8_t>(characters.find(character)));
        }
    }
    return {Grid{kind, static_cast<int>(columns), static_cast<int>(rows.size()), origin, wrap},
            TerrainLayer{std::move(terrains), std::move(faces)}};
}

void Map::set_terrain(TerrainLayer terrain) {
    const std::size_t expected = lattice().count(PartKind::face);
    if (terrain.face_count() != expected) {
        fail("the map has ", expected, " faces, but terrain is given for ", terrain.face_count());
    }
    terrain_ = std::make_shared<TerrainLayer>(std::move(terrain));
    for (const TerrainId id : terrain_->terrains()) {
        const double price = terrain_->price(id).value_or(0);
        if (price >= 0 || terrain_->count(id) == 0) continue;
        for (const FaceId face : faces()) {
            if (terrain_->of(face) == id)
                fail("the price at ", label(face), " is ", price, "; it must be 0 or more");
        }
    }
}

Map Map::masked(const std::function<bool(Position)>& keep) const {
    detail::Subset cells{grid().cell_count()};
    std::vector<FaceId> kept;
    for (const FaceId face : faces()) {
        const Position at = position(face);
        if (!keep(at)) continue;
        cells.insert(lattice().faces().cell_at(at));
        kept.push_back(face);
    }
    if (kept.empty()) fail("the mask leaves no faces");
    cells.seal();
    Map result = *this;
    result.lattice_ = std::make_shared<detail::Lattice>(detail::LatticeFaces{grid(), std::move(cells)});
    result.set_terrain(terrain_->subset(kept));
    return result;
}

Map Map::with_terrain(TerrainLayer terrain) const {
    Map result = *this;
    result.set_terrain(std::move(terrain));
    return result;
}

Map Map::with_layout(const Layout& layout, StepLength length) const {
    Map result = *this;
    result.layout_ = std::make_shared<Layout>(layout);
    result.step_length_ = length;
    return result;
}

Map Map::with_step_cost(StepCost step_cost) const {
    Map result = *this;
    result.step_cost_ = step_cost;
    return result;
}

FaceId Map::face(Position at) const {
    if (const auto found = find_face(at)) return *found;
    const Grid& shape = grid();
    if (shape.contains(at)) fail("position ", at, " is off the map: the mask leaves it out");
    fail("position ", at, " is off the map, which has columns ", shape.origin.col, " to ",
         shape.origin.col + shape.columns - 1, " and rows ", shape.origin.row, " to ",
         shape.origin.row + shape.rows - 1);
}

std::string Map::label(FaceId face) const {
    return to_string(position(face));
}

std::size_t Map::memory_bytes() const {
    return lattice().memory_bytes() + terrain_->memory_bytes();
}

void Map::fail_unknown(PartKind kind, std::uint32_t index) const {
    constexpr std::array names{"face", "edge", "vertex"};
    fail("the map has no ", names.at(static_cast<std::size_t>(kind)), ' ', index, "; the last is ",
         lattice().count(kind) - 1);
}

}  // namespace wayfield
