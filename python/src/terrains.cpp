// A map's terrain, tiles and objects as plain tuples, for making maps and for opening pickles before
// version 4.
#include "conversions.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

using TerrainTuple = std::tuple<std::string, std::optional<double>, Texts, bool>;
using PieceTuple =
    std::tuple<std::string, Texts, std::optional<double>, std::map<std::string, double>, std::uint8_t>;
/// Whether numbers ask for rules, the pieces, and each named terrain's stack of them.
using StackTuple = std::tuple<bool, std::vector<PieceTuple>, std::vector<std::vector<std::size_t>>>;
/// Areas, strays, and each fence's piece and faces.
using ObjectTuple = std::tuple<std::map<std::string, Ids>, std::map<std::string, std::pair<double, double>>,
                               std::vector<std::pair<PieceTuple, Ids>>>;

std::shared_ptr<const Piece> to_piece(const PieceTuple& tuple) {
    const auto& [name, aliases, price, hints, role] = tuple;
    return std::make_shared<Piece>(Piece{name, aliases, price, hints, static_cast<Piece::Role>(role)});
}

std::vector<Terrain> to_terrains(const std::vector<TerrainTuple>& tuples, const StackTuple& stacking) {
    const auto& [asks_for_rules, piece_tuples, stacks] = stacking;
    Stack pieces;
    std::ranges::transform(piece_tuples, std::back_inserter(pieces), to_piece);
    std::vector<Terrain> named;
    named.reserve(tuples.size());
    for (const auto& [name, price, aliases, is_guess] : tuples)
        named.push_back({name, price, aliases, is_guess});
    for (std::size_t terrain = 0; terrain < stacks.size(); ++terrain) {
        for (const std::size_t piece : stacks[terrain]) named.at(terrain).stack.push_back(pieces.at(piece));
    }
    return named;
}

/// Ids count the bare numbers first, and then the named terrains.
Map with_stacked_terrain(const Map& map, const Ids& ids, const Reals& numbers,
                         const std::vector<TerrainTuple>& tuples, const StackTuple& stacking) {
    std::vector<Terrain> named = to_terrains(tuples, stacking);
    const std::span<const double> bare = view(numbers);
    std::vector<std::uint32_t> faces = indices_below(ids, bare.size() + named.size(), "terrain");
    if (bare.empty()) return map.with_terrain({std::move(named), std::move(faces)});

    std::vector<double> prices(faces.size());
    std::ranges::transform(faces, prices.begin(),
                           [&](std::size_t id) { return bare[id < bare.size() ? id : 0]; });
    TerrainLayer layer =
        std::get<bool>(stacking) ? TerrainLayer::from_numbers(prices) : TerrainLayer::from_prices(prices);
    for (const FaceId face : IdRange<FaceId>{faces.size()}) {
        if (faces[face.index()] >= bare.size()) layer.assign(face, named[faces[face.index()] - bare.size()]);
    }
    return map.with_terrain(std::move(layer));
}

std::tuple<Ids, Reals, std::vector<TerrainTuple>> terrain_of(const Map& map) {
    const TerrainLayer& layer = map.terrain();
    std::vector<TerrainTuple> named;
    for (const TerrainId id : layer.terrains()) {
        if (layer.is_numeric(id)) continue;
        const Terrain& terrain = layer.named(id);
        named.emplace_back(terrain.name, terrain.price, terrain.aliases, terrain.price_is_guess);
    }
    return {to_array<std::int64_t>(map.faces(), [&](FaceId face) { return layer.of(face).index(); }),
            to_array<double>(layer.numbers()), named};
}

Map with_objects(const Map& map, const ObjectTuple& tuple) {
    const auto& [areas, strays, fences] = tuple;
    Objects objects;
    for (const auto& [name, ids] : areas) objects.areas.emplace(name, to_faces(map, ids));
    for (const auto& [name, point] : strays) objects.strays.emplace(name, Point{point.first, point.second});
    for (const auto& [piece, ids] : fences) {
        auto& fence = objects.fences.emplace_back(detail::Fence{to_piece(piece)});
        const std::vector<FaceId> faces = to_faces(map, ids);
        for (std::size_t i = 1; i < faces.size(); i += 2) fence.parted.emplace_back(faces[i - 1], faces[i]);
    }
    return map.with_objects(std::move(objects));
}

}  // namespace

void bind_terrains(py::module_& module) {
    module.def("with_terrain", [](const Map& map, const Ids& ids, const Reals& numbers,
                                  const std::vector<TerrainTuple>& named) {
        return with_stacked_terrain(map, ids, numbers, named, {});
    });
    module.def("with_stacked_terrain", with_stacked_terrain);
    module.def("terrain_of", terrain_of);
    module.def("with_numbers", [](const Map& map, const Reals& given) {
        return unlocked([&, numbers = view(given)](const Progress&) {
            return map.with_terrain(TerrainLayer::from_numbers(numbers));
        });
    });
    module.def("with_objects", with_objects);
}

}  // namespace wayfield::python
