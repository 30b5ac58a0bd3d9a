#include "readers/ldtk/layer.hpp"

#include <wayfield/detail/flips.hpp>

#include <wayfield/detail/numbers.hpp>

#include "files/strings.hpp"

namespace wayfield::io::ldtk {
namespace {

/// Null if the list has no such entry.
const JsonValue& with_uid(const JsonValue& holder, const char* list, const JsonValue& uid) {
    for (const JsonValue& entry : elements(member(holder, list))) {
        if (uid.is_number() && text_at(entry, "uid") == text_of(uid)) return entry;
    }
    return member(uid, "");
}

int whole_value(const JsonValue& value) {
    const auto whole = detail::parse_number<int>(text_of(value));
    if (!whole || *whole < 0) detail::fail(in_quotes(text_of(value)), " is no whole number of 0 or more");
    return *whole;
}

/// The cells that are not 0, and their values. Before LDtk 0.8 only those were listed, counted from 0.
std::vector<std::pair<int, int>> filled_cells(const JsonValue& layer, double cell_count) {
    std::vector<std::pair<int, int>> filled;
    if (!layer.contains("intGridCsv")) {
        for (const JsonValue& cell : elements(member(layer, "intGrid")))
            filled.emplace_back(whole_value(member(cell, "coordId")),
                                std::min(whole_value(member(cell, "v")), 1 << 30) + 1);
        return filled;
    }
    const std::span<const JsonValue> values = elements(member(layer, "intGridCsv"));
    if (static_cast<double>(values.size()) != cell_count)
        detail::fail("intGridCsv holds ", values.size(), " values, but the declared size is ", cell_count);
    for (std::size_t cell = 0; cell < values.size(); ++cell) {
        if (const int value = whole_value(values[cell]); value != 0)
            filled.emplace_back(static_cast<int>(cell), value);
    }
    return filled;
}

bool is_passage(const std::string& name) {
    return std::ranges::any_of(
        std::array{"ladder", "stair", "oneway", "one_way"},
        [small = lowercase(name)](const char* stem) { return small.find(stem) != std::string::npos; });
}

}  // namespace

Layer::Layer(const JsonValue& instance, const JsonValue& definitions)
    : instance_(instance),
      definitions_(definitions),
      name_(text_at(instance, "__identifier")),
      type_(text_at(instance, "__type")),
      cell_size_(number_at(instance, "__gridSize")),
      offset_{number_at(instance, "__pxTotalOffsetX", 0), number_at(instance, "__pxTotalOffsetY", 0)} {
    if (cell_size_ < 1) detail::fail("the layer ", in_quotes(name_), " has cells of ", cell_size_, " pixels");
}

std::span<const JsonValue> Layer::tiles() const {
    return elements(member(instance_, type_ == "AutoLayer" ? "autoLayerTiles" : "gridTiles"));
}

std::size_t Layer::tile_count() const {
    if (!is_int_grid()) return tiles().size();
    if (listed_cells() == 0) return elements(member(instance_, "intGrid")).size();
    return static_cast<std::size_t>(
        std::ranges::count_if(elements(member(instance_, "intGridCsv")),
                              [](const JsonValue& value) { return text_of(value) != "0"; }));
}

void Layer::fill_cell(Board& board, Point corner, Board::PieceId piece) const {
    if (cell_size_ != board.sheet().layout().transform()(0, 0)) {
        board.cover(Figure::rectangle({cell_size_, cell_size_}).transformed(moved_by(corner + offset_)),
                    piece);
        return;
    }
    // Just short of the middle, so that a cell that lies half aside lands where `cover` would put it.
    const double inset = cell_size_ / 2 - 1e-6;
    if (const auto face = board.sheet().face_under(corner + offset_ + Point{inset, inset}))
        board.put(*face, piece);
}

std::map<int, Piece> Layer::value_pieces(const std::set<int>& values, bool is_one_of_several) const {
    const JsonValue& definition = with_uid(definitions_, "layers", member(instance_, "layerDefUid"));
    std::map<int, const JsonValue*> described;
    for (int place = 0; const JsonValue& entry : elements(member(definition, "intGridValues"))) {
        ++place;
        described[entry.contains("value") ? whole_value(member(entry, "value")) : place] = &entry;
    }
    std::map<int, Piece> pieces;
    for (const int value : values) {
        const JsonValue& entry = described.contains(value) ? *described[value] : member(definition, "");
        const std::string number = std::to_string(value);
        const std::string in_layer = name_ + ':' + number;
        Piece& piece = pieces[value];
        piece.name = text_at(entry, "identifier");
        piece.aliases = {in_layer, number};
        add_label(piece, piece.name);
        add_label(piece, text_at(with_uid(definition, "intGridValuesGroups", member(entry, "groupUid")),
                                 "identifier"));
        add_alias(piece, "layer:" + name_);
        if (piece.name.empty()) piece.name = is_one_of_several ? in_layer : number;
        // Each value by itself, since a layer of collisions holds ladders too.
        const std::optional<double> spoken = price_spoken_of(name_);
        if (spoken && piece.hints.empty() && !is_passage(piece.name))
            piece.hints.emplace(piece.name, *spoken);
    }
    return pieces;
}

void Layer::paint_values(Board& board, bool is_one_of_several) const {
    const int columns = std::max(1, whole_value(member(instance_, "__cWid")));
    const auto filled = filled_cells(instance_, columns * number_at(instance_, "__cHei"));
    std::set<int> values;
    for (const auto& [cell, value] : filled) values.insert(value);
    std::map<int, Board::PieceId> ids;
    for (auto& [value, piece] : value_pieces(values, is_one_of_several))
        ids[value] = board.enrol(std::move(piece));
    for (const auto& [cell, value] : filled) {
        const auto [row, col] = std::div(cell, columns);
        fill_cell(board, {col * cell_size_, row * cell_size_}, ids[value]);
    }
}

void Layer::paint_tiles(Board& board) const {
    const JsonValue& tileset = with_uid(definitions_, "tilesets", member(instance_, "__tilesetDefUid"));
    std::map<std::string, std::vector<std::string>> tags;
    for (const JsonValue& tag : elements(member(tileset, "enumTags"))) {
        for (const JsonValue& id : elements(member(tag, "tileIds")))
            tags[text_of(id)].push_back(text_at(tag, "enumValueId"));
    }
    // Rules draw an auto-layer after an IntGrid, so its names say nothing new of walls.
    const bool is_drawn_by_rules = type_ == "AutoLayer";
    std::map<std::pair<std::string, std::string>, Board::PieceId> ids;
    for (const JsonValue& tile : tiles()) {
        const auto [entry, is_new] = ids.try_emplace({text_at(tile, "t"), text_at(tile, "f")});
        if (is_new) {
            const auto& [id, flips] = entry->first;
            const std::vector<std::string>& own = tags[id];
            Piece piece{.name = own.empty() ? "layer:" + name_ : own.front(), .role = Piece::Role::hidden};
            for (const std::string& tag : own) add_label(piece, tag);
            add_label(piece, name_, "layer:");
            if (flips == "1" || flips == "3") add_alias(piece, detail::flips::horizontal);
            if (flips == "2" || flips == "3") add_alias(piece, detail::flips::vertical);
            if (is_drawn_by_rules) piece.hints.clear();
            entry->second = board.enrol(std::move(piece));
        }
        fill_cell(board, pair_at(tile, "px"), entry->second);
    }
}

void Layer::add_entities(Board& board, bool paints) const {
    for (const JsonValue& entity : elements(member(instance_, "entityInstances"))) {
        const Point size{number_at(entity, "width", cell_size_), number_at(entity, "height", cell_size_)};
        const Point pivot = entity.contains("__pivot") ? pair_at(entity, "__pivot") : Point{};
        const Point corner = pair_at(entity, "px") + offset_ - Point{pivot.x * size.x, pivot.y * size.y};
        const Figure figure = Figure::rectangle(size).transformed(moved_by(corner));

        Piece piece{.name = text_at(entity, "__identifier"), .role = Piece::Role::object};
        std::set<std::string> names{piece.name};
        Properties fields;
        for (const JsonValue& field : elements(member(entity, "fieldInstances"))) {
            const std::string key = text_at(field, "__identifier");
            const std::string value = text_at(field, "__value");
            if (!value.empty()) fields[key] = value;
            if (lowercase(key) != "name") continue;
            names.insert(value);
            add_own_name(piece, value);
        }
        add_properties(piece, fields);
        add_label(piece, piece.name);
        for (const JsonValue& tag : elements(member(entity, "__tags"))) {
            names.insert(text_of(tag));
            add_label(piece, text_of(tag));
        }
        add_label(piece, name_, "layer:");
        names.erase("");
        board.name(names, corner + 0.5 * size, figure);
        if (paints) board.add_object(corner + 0.5 * size, figure, piece);
    }
}

}  // namespace wayfield::io::ldtk
