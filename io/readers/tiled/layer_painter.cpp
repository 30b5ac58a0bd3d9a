#include "readers/tiled/layer_painter.hpp"

#include <wayfield/detail/flips.hpp>
#include <wayfield/terrain.hpp>

namespace wayfield::io::tiled {

Coordinate shift_of(const ParsedMap& map, Point offset, const Layout& board) {
    const GridKind kind = map.projection.kind;
    return shift_in_cells(kind, board,
                          map.projection.first_center() + offset - board.to_world(first_center(kind)));
}

Piece LayerPainter::piece_of(const MapObject& object, Piece::Role role, bool is_collision_shape) const {
    const std::string id = object.id == 0 ? "" : naming_.id_prefix + std::to_string(object.id);
    const auto named = object.properties.find(naming_.property.empty() ? "terrain" : naming_.property);
    const std::string terrain = named == object.properties.end() ? "" : named->second;
    const bool goes_by_class = naming_.property.empty() || naming_.property == "class";

    Piece piece{.name = "layer:" + layer_.path.back(), .role = role};
    for (const std::string& better : {id, object.name, goes_by_class ? object.class_name : "", terrain}) {
        if (!better.empty()) piece.name = better;
    }
    add_alias(piece, id);
    add_own_name(piece, object.name);
    add_properties(piece, object.properties);
    add_label(piece, terrain);
    add_label(piece, object.class_name);
    if (is_collision_shape && !piece.price) {
        add_alias(piece, "shape:collision");
        piece.price = infinity;
    }
    for (const std::string& name : layer_.path | std::views::reverse) add_label(piece, name, "layer:");
    if (layer_.path.size() > 1) add_alias(piece, "layer:" + layer_.full_name());
    add_label(piece, layer_.class_name);
    add_properties(piece, layer_.properties);
    const auto add_flip = [&](unsigned bit, const char* name) {
        if ((object.flags >> bit & 1U) != 0) add_alias(piece, name);
    };
    const bool is_on_hexes = tiling_of(map_.projection.kind) == Tiling::hex;
    add_flip(31, detail::flips::horizontal);
    add_flip(30, detail::flips::vertical);
    add_flip(29, is_on_hexes ? detail::flips::by_60 : detail::flips::diagonal);
    if (is_on_hexes) add_flip(28, detail::flips::by_120);
    return piece;
}

LayerPainter::Stamp LayerPainter::stamp_of(std::uint32_t gid, Piece::Role role, Coordinate shift) {
    const Tile& tile = map_.tilesets.tile(gid);
    MapObject described{.class_name = tile.class_name,
                        .properties = project_.completed(tile.properties, tile.class_name),
                        .id = without_flags(gid)};
    Stamp stamp;
    if (tile.has_collision()) {
        const Projection& projection = map_.projection;
        const Point size = tile.fits_grid ? projection.tile_size : tile.size;
        const Point corner = projection.first_center() + projection.to_image_corner + layer_.offset;
        const bool is_on_hexes = tiling_of(projection.kind) == Tiling::hex;
        stamp.covered = board_.sheet().footprint(
            tile.drawn_collision(size, gid, is_on_hexes).transformed(moved_by(corner - Point{0, size.y})),
            shift);
    }
    const auto is_own_cell = [](const CellRun& run) { return run.v == 0 && run.first <= 0 && run.end > 0; };
    const bool blocks_own_cell = std::ranges::any_of(stamp.covered, is_own_cell);
    if (blocks_own_cell && stamp.covered == std::vector<CellRun>{{0, 0, 1}}) stamp.covered.clear();
    // An edit that names the tile gets the first, which must not be flipped.
    board_.enrol(piece_of(described, role, blocks_own_cell));
    described.flags = gid - without_flags(gid);
    stamp.own = board_.enrol(piece_of(described, role, blocks_own_cell));
    if (!stamp.covered.empty()) stamp.shape = board_.enrol(piece_of(described, Piece::Role::hidden, true));
    return stamp;
}

std::size_t LayerPainter::paint_tiles(Piece::Role role) {
    Sheet& sheet = board_.sheet();
    const Coordinate shift = shift_of(map_, layer_.offset, sheet.layout());
    std::unordered_map<std::uint32_t, Stamp> stamps;
    std::vector<std::pair<Coordinate, const Stamp*>> overhanging;
    std::size_t lost = 0;
    layer_.for_each_tile([&](Position at, std::uint32_t gid) {
        const auto [entry, is_new] = stamps.try_emplace(gid);
        if (is_new) entry->second = stamp_of(gid, role, shift);
        const Coordinate cell = shifted(to_coordinate(map_.projection.kind, at), shift);
        if (const std::optional<FaceId> face = sheet.face(cell)) {
            board_.put(*face, entry->second.own);
        } else {
            ++lost;
        }
        if (!entry->second.covered.empty()) overhanging.emplace_back(cell, &entry->second);
    });
    for (const auto& [cell, stamp] : overhanging) {
        for (const FaceId face : sheet.faces_of(stamp->covered, cell)) board_.put(face, stamp->shape);
    }
    return lost;
}

MapObject::Drawing LayerPainter::drawing_of(const MapObject& object) const {
    const auto [middle, figure, collision] = object.drawing(map_.projection);
    const Eigen::Affine2d offset = moved_by(layer_.offset);
    return {offset * middle, figure.transformed(offset), collision.transformed(offset)};
}

void LayerPainter::paint_objects() {
    std::vector<const MapObject*> order;
    order.reserve(layer_.objects.size());
    for (const MapObject& object : layer_.objects) order.push_back(&object);
    if (layer_.is_drawn_top_down)
        std::ranges::stable_sort(order, {}, [](const MapObject* object) { return object->outline.anchor.y; });
    for (const MapObject* const object : order) {
        const MapObject::Drawing drawing = drawing_of(*object);
        Piece piece = piece_of(*object, Piece::Role::object, false);
        // Collision shapes that hold a centre have said which part of it is a wall.
        const bool has_shapes = !board_.sheet().faces_inside(drawing.collision).empty();
        if (has_shapes) piece.hints.clear();
        board_.add_object(drawing.middle, drawing.figure, piece);
        // They lie on top, since the price of its layer would otherwise open them.
        if (has_shapes)
            board_.cover(drawing.collision, board_.enrol(piece_of(*object, Piece::Role::object, true)));
    }
}

void LayerPainter::name_objects() {
    for (const MapObject& object : layer_.objects) {
        std::set<std::string> names{object.name, object.class_name};
        names.erase("");
        const MapObject::Drawing drawing = drawing_of(object);
        board_.name(names, drawing.middle, drawing.figure);
    }
}

}  // namespace wayfield::io::tiled
