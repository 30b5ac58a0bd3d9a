#include "readers/editors/board.hpp"

#include "files/strings.hpp"

namespace wayfield::io {
namespace {

Map walked_map(const Grid& drawn, const Layout& layout, const ReadOptions& options) {
    Grid grid = drawn;
    grid.kind = options.grid.value_or(drawn.kind);
    grid.wrap = options.wrap;
    // Squares may be walked as any grid, since games draw hexes on plain tile maps too.
    if (grid.kind != drawn.kind && drawn.kind != GridKind::square4)
        detail::fail("the map is drawn as ", drawn.kind, ", and cannot be read as ", grid.kind);
    const bool is_as_drawn = grid.kind == drawn.kind || grid.kind == GridKind::square8;
    return Map{grid}.with_layout(is_as_drawn ? layout : Layout{grid.kind});
}

std::string quoted_list(const std::ranges::range auto& names) {
    std::vector<std::string> quoted;
    std::ranges::transform(names, std::back_inserter(quoted), in_quotes);
    return listed(quoted);
}

}  // namespace

void require_filled(const Grid& grid, std::size_t tiles) {
    constexpr std::size_t most_empty_cells = std::size_t{1} << 26U;
    if (grid.cell_count() > tiles + most_empty_cells) {
        detail::fail("the map reaches from ", grid.origin, " to ",
                     grid.origin + Position{grid.columns - 1, grid.rows - 1}, ", with more than ",
                     most_empty_cells, " empty cells among its tiles");
    }
    grid.validate();
}

Board::Board(const Grid& drawn, const Layout& layout, const ReadOptions& options, Flooring flooring)
    : sheet_(drawn, layout),
      map_(walked_map(drawn, layout, options)),
      flooring_(std::move(flooring)),
      faces_(drawn.cell_count()) {}

Board::PieceId Board::enrol(Piece piece) {
    const auto [entry, is_new] = piece_ids_.try_emplace(piece, static_cast<PieceId>(pieces_.size()));
    if (!is_new) return entry->second;
    const bool is_ground = piece.role == Piece::Role::ground;
    pieces_.push_back(std::make_shared<Piece>(std::move(piece)));
    // Each tile is a terrain by itself too, which edits can ask for by name.
    if (is_ground) pile_on(0, entry->second);
    return entry->second;
}

std::uint32_t Board::pile_on(std::uint32_t below, PieceId top) {
    if (last_pile_ != 0 && piles_[last_pile_].below == below && piles_[last_pile_].top == top)
        return last_pile_;
    if (below != 0 && piles_[below].top == top) return below;
    const auto [entry, is_new] =
        pile_ids_.try_emplace(std::uint64_t{below} << 32U | static_cast<std::uint32_t>(top),
                              static_cast<std::uint32_t>(piles_.size()));
    if (is_new) {
        piles_.push_back({below, top, piles_[below].height + 1});
        sheet_.allowance().spend(piles_.back().height);
    }
    return last_pile_ = entry->second;
}

void Board::put(FaceId face, PieceId piece) {
    faces_[face.index()] = pile_on(faces_[face.index()], piece);
}

bool Board::cover(const Figure& figure, PieceId piece) {
    const std::vector<FaceId> faces = sheet_.faces_inside(figure);
    for (const FaceId face : faces) put(face, piece);
    return !faces.empty();
}

void Board::add_object(Point middle, const Figure& figure, const Piece& piece) {
    const std::vector<FaceId> faces = sheet_.faces_inside(figure);
    const std::vector<Sheet::Cut> cuts = sheet_.cuts(figure, map_);
    if (faces.empty() && cuts.empty()) {
        const bool may_be_wall = piece.price == infinity || !piece.hints.empty();
        if (may_be_wall && sheet_.face_under(middle)) slight_.insert(piece.name);
        return;
    }
    const PieceId id = enrol(piece);
    for (const FaceId face : faces) put(face, id);
    if (cuts.empty()) return;
    auto& fence = objects_.fences.emplace_back(detail::Fence{pieces_[static_cast<std::size_t>(id)]});
    for (const auto [one, other] : cuts) fence.parted.emplace_back(one, other);
}

void Board::name(const std::set<std::string>& names, Point middle, const Figure& figure) {
    if (names.empty()) return;
    const std::optional<FaceId> face = sheet_.face_under(middle);
    std::vector<FaceId> area = sheet_.faces_inside(figure);
    for (const Sheet::Cut& cut : sheet_.cuts(figure, map_)) area.push_back(cut.nearer);
    if (area.empty() && face) area.push_back(*face);
    for (const std::string& name : names) {
        if (!face) objects_.strays.emplace(name, middle);
        if (face && placed_.emplace(name, *face).second) places_[name].push_back(*face);
        if (area.empty()) objects_.strays.emplace("area:" + name, middle);
        sheet_.allowance().spend(area.size());
        std::ranges::copy(area, std::back_inserter(objects_.areas[name]));
    }
}

Terrain Board::terrain_of(std::uint32_t pile) const {
    Stack stack;
    for (; pile != 0; pile = piles_[pile].below)
        stack.push_back(pieces_[static_cast<std::size_t>(piles_[pile].top)]);
    const auto shown =
        std::ranges::find(stack, Piece::Role::ground, [](const auto& piece) { return piece->role; });
    Terrain terrain =
        shown == stack.end() ? flooring_.bare : Terrain{(*shown)->name, flooring_.tiled, {}, true};
    terrain.stack = std::move(stack);
    return terrain;
}

TerrainLayer Board::terrain_layer() {
    std::vector<std::uint32_t> terrain_ids(piles_.size());
    for (const std::uint32_t pile : faces_) terrain_ids[pile] = 1;
    std::vector<Terrain> terrains;
    for (std::uint32_t pile = 0; pile < piles_.size(); ++pile) {
        if (terrain_ids[pile] == 0 && piles_[pile].height > 1) continue;
        terrain_ids[pile] = static_cast<std::uint32_t>(terrains.size());
        terrains.push_back(terrain_of(pile));
    }
    for (std::uint32_t& face : faces_) face = terrain_ids[face];
    return {std::move(terrains), std::move(faces_)};
}

MapFile Board::finish() {
    std::vector<std::string> lost;
    for (auto& [name, faces] : objects_.areas) {
        std::ranges::sort(faces);
        faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
        // A name that stood for only some of its objects would let "reaches every" pass.
        if (objects_.strays.contains("area:" + name)) faces.clear();
        if (!objects_.strays.contains(name)) continue;
        places_.erase(name);
        lost.push_back(name);
    }
    MapFile result{
        map_.with_terrain(terrain_layer()).with_places(std::move(places_)).with_objects(std::move(objects_))};
    if (!lost.empty())
        result.notes.push_back("an object of each of these names lies off the map: " + quoted_list(lost));
    if (!slight_.empty()) {
        result.notes.push_back(
            "an object of each of these names holds no face's centre, and so blocks nothing: " +
            quoted_list(slight_));
    }
    return result;
}

}  // namespace wayfield::io
