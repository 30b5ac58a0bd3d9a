// One level of an LDtk project. Its ground is open, and its IntGrid values need prices.

#include "readers/editors/layer_choice.hpp"
#include "readers/floors.hpp"
#include "readers/ldtk/layer.hpp"
#include "readers/readers.hpp"

namespace wayfield::io {
namespace ldtk {
namespace {

/// The faces are the cells of the finest IntGrid that is taken, or else of the finest layer.
const Layer& gridding_layer(const std::vector<Layer>& layers, const std::vector<bool>& is_taken) {
    const auto rank = [&](const Layer& layer) {
        return std::tuple{!is_taken[static_cast<std::size_t>(&layer - layers.data())], !layer.is_int_grid(),
                          layer.holds_entities(), layer.cell_size(), detail::length(layer.offset())};
    };
    return *std::ranges::min_element(layers, {}, rank);
}

Board empty_board(const JsonValue& level, const Layer& gridding, const ReadOptions& options) {
    const double size = gridding.cell_size();
    const auto cells = [&](const char* key) {
        return static_cast<int>(std::clamp(std::ceil(number_at(level, key) / size), 0.0, 1e9));
    };
    const Grid grid{GridKind::square4, cells("pxWid"), cells("pxHei")};
    require_filled(grid, gridding.listed_cells());
    return {
        grid, Layout{gridding.offset(), {size, 0}, {0, size}}, options, {{"0", 1, {"empty"}}, std::nullopt}};
}

/// The entities of a layer that is not taken still name places, unless they may belong to another floor.
MapFile paint_floor(const std::vector<Layer>& layers, Board board, LayerChoice choice, bool is_whole_level) {
    const bool has_several_grids = std::ranges::count_if(layers, &Layer::is_int_grid) > 1;
    std::vector<TileLayer> listing;
    for (const Layer& layer : layers) {
        const bool is_taken = choice.takes({}, layer.name());
        if (!is_taken && !is_whole_level) continue;
        detail::blame("in the layer " + in_quotes(layer.name()), [&] {
            if (layer.holds_entities()) return layer.add_entities(board, is_taken);
            listing.push_back({layer.name(), layer.tile_count(), is_taken});
            if (!is_taken) return;
            layer.is_int_grid() ? layer.paint_values(board, has_several_grids) : layer.paint_tiles(board);
        });
    }
    MapFile result = board.finish();
    result.layers = std::move(listing);
    return result;
}

MapFile read_level(const JsonValue& level, const JsonValue& definitions, const ReadOptions& options) {
    const bool is_whole_level = options.floors.empty();
    const auto names_by_floor = is_whole_level ? decltype(options.floors)(1, options.layers) : options.floors;
    std::vector<Layer> layers;
    std::vector<bool> is_taken;
    for (const JsonValue& instance : elements(member(level, "layerInstances")) | std::views::reverse)
        is_taken.push_back(
            is_on_a_floor(names_by_floor, {}, layers.emplace_back(instance, definitions).name()));
    if (layers.empty()) detail::fail("the level has no layers");

    std::vector<MapFile> floors;
    for (const std::vector<std::string>& names : names_by_floor) {
        LayerChoice choice{names};
        for (const Layer& layer : layers) choice.takes({}, layer.name());
        choice.require_all_met();
        floors.push_back(paint_floor(layers, empty_board(level, gridding_layer(layers, is_taken), options),
                                     choice, is_whole_level));
        if (floors.size() > 1) floors.back().map = as_upper_ldtk_floor(floors.back().map);
    }
    MapFile result = stack_floors(std::move(floors));
    for (std::size_t i = 0; i < layers.size() && !is_whole_level; ++i) {
        if (!is_taken[i]) result.notes.push_back(note_on_no_floor(layers[i].name()));
    }
    return result;
}

/// We never read a project's pictures, but they are the user's, as its other levels are.
void refer_to_companions(const InputFile& file, const JsonValue& root) {
    const auto refer = [&](const JsonValue& list, const char* key) {
        for (const JsonValue& entry : elements(list)) {
            if (const std::string name = text_at(entry, key); !name.empty()) file.refer_to(name);
        }
    };
    const auto refer_to_levels = [&](const JsonValue& world) {
        for (const char* const key : {"externalRelPath", "bgRelPath"}) refer(member(world, "levels"), key);
    };
    refer(member(member(root, "defs"), "tilesets"), "relPath");
    refer_to_levels(root);
    std::ranges::for_each(elements(member(root, "worlds")), refer_to_levels);
}

}  // namespace
}  // namespace ldtk

Map as_upper_ldtk_floor(const Map& floor) {
    const TerrainLayer& layer = floor.terrain();
    std::vector<Terrain> terrains;
    for (const TerrainId id : layer.terrains()) {
        Terrain& terrain = terrains.emplace_back(layer.named(id));
        const auto shows = [](const auto& piece) { return piece->role == Piece::Role::ground; };
        if (std::ranges::none_of(terrain.stack, shows))
            terrain = {.name = "air", .aliases = {"air", "empty", "0"}, .stack = terrain.stack};
    }
    std::vector<std::uint32_t> faces;
    faces.reserve(floor.face_count());
    for (const FaceId face : floor.faces()) faces.push_back(layer.of(face).index());
    return floor.with_terrain({std::move(terrains), std::move(faces)});
}

bool looks_like_ldtk(const InputFile& file) {
    return looks_like_json(file) && file.bytes().find("\"layerInstances\"") != std::string_view::npos;
}

MapFile read_ldtk(const InputFile& file, const ReadOptions& options) {
    using namespace ldtk;
    const JsonDocument root = parse_json(file);
    const JsonValue& entry = choose_level(file, root, options.level);
    refer_to_companions(file, root);
    const auto read = [&](const InputFile& holder, const JsonValue& level) {
        return holder.blame([&] { return read_level(level, member(root, "defs"), options); });
    };
    const std::string source = text_at(entry, "externalRelPath");
    if (member(entry, "layerInstances").is_array() || source.empty()) return read(file, entry);
    return file.blame([&] {
        const InputFile own = file.linked(source);
        return read(own, parse_json(own));
    });
}

}  // namespace wayfield::io
