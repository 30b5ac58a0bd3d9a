// Maps and worlds of the Tiled editor. Each face holds the stack of tiles and objects that lie on it.

#include <deque>

#include "readers/editors/layer_choice.hpp"
#include "readers/floors.hpp"
#include "readers/readers.hpp"
#include "readers/tiled/floor_numbers.hpp"
#include "readers/tiled/layer_painter.hpp"
#include "readers/tiled/world.hpp"

namespace wayfield::io {
namespace tiled {
namespace {

using Maps = std::deque<ParsedMap>;

Maps read_maps(const Element& root, Project& project, TilesetShelf& shelf) {
    Maps maps;
    if (!is_world(root)) {
        maps.emplace_back(root, Point{}, project, shelf);
        return maps;
    }
    for (const WorldEntry& entry : read_world(root)) {
        with_linked_file(root, entry.file_name,
                         [&](const Element& map) { maps.emplace_back(map, entry.place, project, shelf); });
        const Projection& first = maps.front().projection;
        const Projection& last = maps.back().projection;
        if (tiling_of(last.kind) == tiling_of(first.kind) &&
            last.layout.transform().linear() == first.layout.transform().linear())
            continue;
        root.fail(in_quotes(entry.file_name), " has tiles of another shape or size than ",
                  in_quotes(maps.front().path.filename().string()), ", so they make no one grid");
    }
    return maps;
}

/// The first map's, but with the world's own origin at 0,0 if that map lies whole cells away from it.
Layout layout_of(const Maps& maps, bool is_joined) {
    const ParsedMap& first = maps.front();
    const Layout& own = first.projection.layout;
    const Coordinate shift =
        is_joined ? shift_in_cells(first.projection.kind, own, first.offset) : Coordinate{};
    return Layout{moved_by(first.offset) * own.transform() * moved_by({-1.0 * shift.u, -1.0 * shift.v})};
}

/// An infinite map spans the tiles of all its layers, so that choosing layers moves no rim.
Grid extent_of(const Maps& maps, const Layout& layout) {
    const GridKind kind = maps.front().projection.kind;
    Position low{max_coordinate, max_coordinate};
    Position high{-max_coordinate, -max_coordinate};
    std::size_t filled = 0;
    for (const ParsedMap& map : maps) {
        const auto extend = [&](Position own, Coordinate shift) {
            const Position at = to_position(kind, shifted(to_coordinate(map.projection.kind, own), shift));
            low = {std::min(low.col, at.col), std::min(low.row, at.row)};
            high = {std::max(high.col, at.col), std::max(high.row, at.row)};
        };
        if (!map.size) {
            for (const Layer& layer : map.layers) {
                const Coordinate shift = shift_of(map, layer.offset, layout);
                layer.for_each_tile([&](Position at, std::uint32_t) { extend(at, shift); });
                filled += layer.tile_count;
            }
            continue;
        }
        // Two rows and columns at each corner, since staggered ones may land on the other parity.
        const auto [columns, rows] = *map.size;
        const Coordinate shift = shift_of(map, map.offset, layout);
        for (const int col : {0, std::min(1, columns - 1), std::max(0, columns - 2), columns - 1}) {
            for (const int row : {0, std::min(1, rows - 1), std::max(0, rows - 2), rows - 1})
                extend({col, row}, shift);
        }
        if (map.has_tile_layer()) filled += Grid{kind, columns, rows}.cell_count();
    }
    if (low.col > high.col) detail::fail("this infinite map has no tiles");
    const Grid grid{kind, high.col - low.col + 1, high.row - low.row + 1, low};
    require_filled(grid, filled);
    return grid;
}

bool are_alike(const Tileset& one, const Tileset& other) {
    const auto meaning = [](const auto& entry) {
        return std::tie(entry.first, entry.second.class_name, entry.second.properties);
    };
    return one.name == other.name && std::ranges::equal(one.tiles, other.tiles, {}, meaning, meaning);
}

/// Whether a global id means the same tile in each map.
bool share_ids(const Maps& maps) {
    const auto count = [](const ParsedMap& map) { return map.tilesets.by_first_id().size(); };
    const auto& longest = std::ranges::max_element(maps, {}, count)->tilesets.by_first_id();
    const auto is_same = [](const auto& one, const auto& other) {
        return one.first == other.first &&
               (one.second == other.second || are_alike(*one.second, *other.second));
    };
    return std::ranges::all_of(maps, [&](const ParsedMap& map) {
        const auto& own = map.tilesets.by_first_id();
        return std::equal(own.begin(), own.end(), longest.begin(), is_same);
    });
}

void require_naming_property(const Maps& maps, const std::string& property, Project& project) {
    if (property.empty() || property == "id") return;
    for (const ParsedMap& map : maps) {
        for (const auto& [first_id, tileset] : map.tilesets.by_first_id()) {
            for (const auto& [id, tile] : tileset->tiles) {
                if (property == "class" && !tile.class_name.empty()) return;
                if (project.completed(tile.properties, tile.class_name).contains(property)) return;
            }
        }
    }
    detail::fail("no tile has the property ", in_quotes(property));
}

/// A map of objects alone has a picture for its ground.
void lay_plain_ground(const ParsedMap& map, Board& board) {
    const auto has_tiles = [](const Layer& layer) { return layer.tile_count != 0; };
    if (!map.size || std::ranges::any_of(map.layers, has_tiles) ||
        std::ranges::none_of(map.layers, &Layer::holds_objects))
        return;
    const Board::PieceId ground = board.enrol({"ground", {"ground"}});
    const Coordinate shift = shift_of(map, map.offset, board.sheet().layout());
    board.sheet().allowance().spend(Grid{map.projection.kind, map.size->col, map.size->row}.cell_count());
    for (int row = 0; row < map.size->row; ++row) {
        for (int col = 0; col < map.size->col; ++col) {
            if (const auto face =
                    board.sheet().face(shifted(to_coordinate(map.projection.kind, {col, row}), shift)))
                board.put(*face, ground);
        }
    }
}

void paint_tile_layer(LayerPainter& painter, const TileLayer& layer, std::vector<std::string>& notes) {
    const std::size_t lost = painter.paint_tiles(layer.is_used ? Piece::Role::ground : Piece::Role::hidden);
    const std::string name = in_quotes(layer.name);
    if (lost != 0)
        notes.push_back(
            detail::concat("the offset of the layer ", name, " moves ", lost, " tiles off the map"));
    if (!layer.is_used && !price_spoken_of(layer.name))
        notes.push_back("the hidden layer " + name +
                        " counts only where it has a stated price; the option 'layers' makes it ground");
}

/// What belongs to one floor: by the options if they name floors, and otherwise by the layers' numbers.
struct FloorFilter {
    /// Null for a layer of another floor. It is valid until the next call.
    const Layer* part_of(const Layer& whole, bool is_taken) {
        if (!numbers) return is_taken || !is_named ? &whole : nullptr;
        part = numbers->part_on(floor, whole);
        return part ? &*part : nullptr;
    }

    const std::optional<FloorNumbers>& numbers;
    bool is_named;
    int floor;
    std::optional<Layer> part{};
};

MapFile paint(const Maps& maps, Board& board, Project& project, const ReadOptions& options,
              LayerChoice& choice, FloorFilter filter) {
    const bool has_one_numbering = share_ids(maps);
    std::vector<TileLayer> listing;
    std::vector<std::string> notes;
    for (const ParsedMap& map : maps) {
        const std::string prefix = maps.size() > 1 ? map.path.stem().string() + ':' : "";
        const Naming naming{options.terrain, has_one_numbering ? "" : prefix};
        lay_plain_ground(map, board);
        for (const Layer& whole : map.layers) {
            const bool is_taken = choice.takes(whole.path, whole.full_name());
            const Layer* const part = filter.part_of(whole, is_taken);
            if (part == nullptr) continue;
            const Layer& layer = *part;
            LayerPainter painter{board, map, layer, project, naming};
            if (layer.holds_objects) {
                painter.name_objects();
                if (is_taken) painter.paint_objects();
                continue;
            }
            const bool is_ground = choice.is_given() ? is_taken : layer.is_visible;
            listing.push_back({prefix + layer.full_name(), layer.tile_count, is_ground});
            if (is_taken) paint_tile_layer(painter, listing.back(), notes);
        }
    }
    MapFile result = board.finish();
    result.layers = std::move(listing);
    result.notes.insert(result.notes.end(), notes.begin(), notes.end());
    return result;
}

/// Each floor takes memory for the whole grid, however few its tiles are.
void require_filled_floors(const Maps& maps, const Grid& grid, int floors) {
    std::size_t filled = 0;
    for (const ParsedMap& map : maps) {
        for (const Layer& layer : map.layers) {
            for (const Chunk& chunk : layer.chunks) filled += chunk.ids.size();
        }
    }
    require_filled(detail::Floors::of(grid, floors).sheet(), filled);
}

/// Nothing if all layers are on one floor.
std::optional<FloorNumbers> numbered_floors(const Maps& maps) {
    FloorNumbers numbers{maps};
    return numbers.count() == 1 ? std::nullopt : std::optional{std::move(numbers)};
}

MapFile paint_floors(const Maps& maps, const Layout& layout, Project& project, const ReadOptions& options) {
    const std::optional<FloorNumbers> numbers = options.floors.empty() ? numbered_floors(maps) : std::nullopt;
    const int count = numbers ? numbers->count() : std::max(1, static_cast<int>(options.floors.size()));
    const Grid grid = extent_of(maps, layout);
    if (count > 1) require_filled_floors(maps, grid, count);
    std::vector<MapFile> floors;
    for (int floor = 0; floor < count; ++floor) {
        LayerChoice choice{options.floors.empty() ? options.layers : options.floors[floors.size()]};
        Board board{grid, layout, options, {{"empty", infinity, {"0"}}, 1}};
        floors.push_back(
            paint(maps, board, project, options, choice, {numbers, !options.floors.empty(), floor}));
        choice.require_all_met();
    }
    MapFile result = stack_floors(std::move(floors));
    if (numbers && numbers->lowest() != 0)
        result.notes.push_back(
            detail::concat("floors count from 0, which is the file's floor ", numbers->lowest()));
    for (const ParsedMap& map : maps) {
        for (const Layer& layer : map.layers) {
            if (!options.floors.empty() && !is_on_a_floor(options.floors, layer.path, layer.full_name()))
                result.notes.push_back(note_on_no_floor(layer.full_name()));
        }
    }
    return result;
}

}  // namespace
}  // namespace tiled

bool looks_like_tiled(const InputFile& file) {
    const auto first = file.first_words();
    if (first.empty()) return false;
    const auto has = [&](std::string_view key) { return file.bytes().find(key) != std::string_view::npos; };
    return first[0] == "<?xml" || first[0] == "<map" ||
           (looks_like_json(file) && (has("\"tilewidth\"") || (has("\"world\"") && has("\"fileName\""))));
}

MapFile read_tiled(const InputFile& file, const ReadOptions& options) {
    using namespace tiled;
    const Document document{file};
    Project project{file, options.project};
    TilesetShelf shelf{project};
    const Maps maps = read_maps(document.root(), project, shelf);
    return file.blame([&] {
        require_naming_property(maps, options.terrain, project);
        return paint_floors(maps, layout_of(maps, is_world(document.root())), project, options);
    });
}

}  // namespace wayfield::io
