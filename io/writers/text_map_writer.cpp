// Writes a map as text, if it would read back as the same map.
#include <wayfield/io/write.hpp>

#include <wayfield/layout.hpp>

#include "files/output_file.hpp"
#include "readers/grids/grid_line.hpp"
#include "readers/readers.hpp"

namespace wayfield {
namespace {

template <class... Pieces>
[[noreturn]] void refuse_as_text(const Pieces&... what) {
    detail::fail("a text map cannot hold ", what..., "; write_map keeps a map whole");
}

void require_only_terrain(const Map& map) {
    if (map.is_dual()) refuse_as_text("a dual");
    if (!map.is_lattice()) refuse_as_text("polygons");
    if (map.floor_count() > 1 || !map.stairways().empty()) refuse_as_text("floors or stairways");
    if (map.face_count() != map.grid().cell_count()) refuse_as_text("a masked map");
    for (const PartKind kind : {PartKind::edge, PartKind::face, PartKind::vertex}) {
        if (const auto names = map.value_names(kind); !names.empty())
            refuse_as_text("the ", kind, " values ", io::in_quotes(names.front()));
    }
    if (!map.places().empty()) refuse_as_text("the place ", io::in_quotes(map.places().begin()->first));
    const auto& [areas, strays, fences] = map.objects();
    if (!areas.empty() || !strays.empty() || !fences.empty()) refuse_as_text("objects or fences");
    if (map.step_length() != StepLength::unit ||
        map.layout().transform().matrix() != Layout{map.grid().kind}.transform().matrix())
        refuse_as_text("a layout");
    if (map.step_cost() != StepCost::enter) refuse_as_text("a step cost");
}

/// By terrain; empty for one that no face has.
std::vector<std::string> characters_of(const TerrainLayer& layer) {
    std::vector<std::string> characters(layer.terrains().size());
    for (const TerrainId id : layer.terrains()) {
        if (layer.count(id) == 0) continue;
        const Terrain terrain = layer.describe(id);
        if (io::character_count(terrain.name) != 1)
            refuse_as_text("the terrain ", io::in_quotes(terrain.name),
                           ", whose name is no single character");
        if (!terrain.aliases.empty() || !terrain.stack.empty() || terrain.price_is_guess)
            refuse_as_text("the other names, tiles or guessed price of the terrain ",
                           io::in_quotes(terrain.name));
        characters[id.index()] = terrain.name;
    }
    return characters;
}

/// Whether each character means the same in any text, unlike a space, a comma or a 0.
bool has_plain_characters(const TerrainLayer& layer) {
    return std::ranges::all_of(layer.terrains(), [&](TerrainId id) {
        if (layer.count(id) == 0) return true;
        const std::optional<double> price = layer.price(id);
        return price > 0.0 && price == detail::terrain_of_character(layer.name(id)).price;
    });
}

void require_same_reading(const Map& map, const std::string& text) {
    std::optional<Map> read;
    try {
        read = read_map("the text", {}, FileSource{[&](const std::filesystem::path&) { return text; }});
    } catch (const Error& error) {
        refuse_as_text("these characters, which would not read back (", error.what(), ')');
    }
    if (!read->is_lattice() || read->grid() != map.grid())
        refuse_as_text("these characters, which would read back as another grid");
    const TerrainLayer& before = map.terrain();
    const TerrainLayer& after = read->terrain();
    for (const FaceId face : map.faces()) {
        const std::string name = before.name(before.of(face));
        if (name != after.name(after.of(face)) ||
            before.price(before.of(face)) != after.price(after.of(face)))
            refuse_as_text("the terrain ", io::in_quotes(name),
                           ", which would read back with another name or price");
    }
}

std::string text_of_map(const Map& map) {
    require_only_terrain(map);
    const std::vector<std::string> characters = characters_of(map.terrain());
    const Grid& grid = map.grid();
    std::string text = io::grid_line(grid);
    text.reserve(text.size() + grid.cell_count() + static_cast<std::size_t>(grid.rows));
    for (int row = 0; row < grid.rows; ++row) {
        for (int col = 0; col < grid.columns; ++col)
            text += characters[map.terrain().of(map.face(grid.origin + Position{col, row})).index()];
        text += '\n';
    }
    if (!has_plain_characters(map.terrain())) require_same_reading(map, text);
    return text;
}

}  // namespace

void write_text_map(const Map& map, std::ostream& out) {
    out << text_of_map(map);
}

void write_text_map(const Map& map, const std::filesystem::path& path) {
    io::OutputFile file{path};
    write_text_map(map, file.stream());
    file.commit();
}

}  // namespace wayfield
