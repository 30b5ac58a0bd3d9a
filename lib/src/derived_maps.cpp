// Maps whose parts are numbered anew from another map's, and so must carry its values over.
#include <wayfield/map.hpp>
#include <wayfield/symmetry.hpp>

#include "dual_layout.hpp"
#include "shapes/shapes.hpp"

namespace wayfield {
namespace {

Values values_that_remain(const Values& all, PartKind kind, const detail::Lattice& before,
                          const detail::Lattice& after) {
    return std::visit(
        [&]<class List>(const List& list) -> Values {
            List kept(after.count(kind));
            for (std::uint32_t part = 0; part < kept.size(); ++part)
                kept[part] = list[before.find(kind, after.coordinate(kind, part)).value()];
            return kept;
        },
        all);
}

Places places_that_remain(const Places& places, const Map& before, const Map& after) {
    Places remaining;
    for (const auto& [name, named] : places) {
        for (const FaceId face : named) {
            if (const auto found = after.find_face(before.position(face))) remaining[name].push_back(*found);
        }
    }
    return remaining;
}

std::vector<Stairway> stairways_that_remain(const Map& before, const Map& after) {
    std::vector<Stairway> remaining;
    for (const Stairway& way : before.stairways()) {
        const auto from = after.find_face(before.position(way.from));
        const auto to = after.find_face(before.position(way.to));
        if (from && to) remaining.push_back({*from, *to, way.kind, way.cost, way.is_one_way});
    }
    return remaining;
}

}  // namespace

Map Map::masked(const std::function<bool(Position)>& keep) const {
    if (is_dual()) detail::fail("a dual cannot be masked; mask the original map, or block these faces");
    detail::Subset cells{grid().cell_count()};
    std::vector<FaceId> kept;
    for (const FaceId face : faces()) {
        const Position at = position(face);
        if (!keep(at)) continue;
        cells.insert(lattice().faces().cell_at(at));
        kept.push_back(face);
    }
    if (kept.empty()) detail::fail("the mask leaves no faces");
    cells.seal();

    Map result = *this;
    result.set_lattice(detail::LatticeFaces{floors(), std::move(cells)});
    result.set_terrain(terrain_->subset(kept));
    for (const auto& [key, all] : *values_) {
        result = result.with_values(key.first, key.second,
                                    values_that_remain(*all, key.first, lattice(), result.lattice()));
    }
    Objects remaining{places_that_remain(objects().areas, *this, result), objects().strays};
    for (const detail::Fence& fence : objects().fences) {
        auto& kept_fence = remaining.fences.emplace_back(detail::Fence{fence.piece});
        for (const auto& [one, other] : fence.parted) {
            const auto first = result.find_face(position(one));
            const auto second = result.find_face(position(other));
            if (first && second) kept_fence.parted.emplace_back(*first, *second);
        }
    }
    return result.with_places(places_that_remain(places(), *this, result))
        .with_objects(std::move(remaining))
        .with_stairways(stairways_that_remain(*this, result));
}

Map Map::open_dual() const {
    if (floor_count() > 1) detail::fail("a map of several floors has no dual, and so no moves along edges");
    Map original = *this;
    original.values_ = {};
    Map result = original.with_places({}).with_objects({}).with_stairways({});
    result.original_ = std::make_shared<Map>(std::move(original));
    if (is_lattice() && (step_length_ == StepLength::unit ||
                         detail::has_one_length_an_axis(detail::dual_grid_kind(grid().kind), layout()))) {
        result.layout_ = std::make_shared<Layout>(detail::dual_layout(layout(), lattice().tiling()));
        result.set_lattice(detail::LatticeFaces{std::make_shared<detail::DualParts>(lattice_)});
    } else {
        result.lattice_ = nullptr;
        result.layout_ = nullptr;
        result.set_shape(detail::make_dual_shape(shape_));
    }
    result.set_terrain(TerrainLayer::open_ground(vertex_count()));
    return result;
}

Map Map::dual() const {
    Map result = original_ ? *original_ : open_dual();
    NamedValues swapped;
    for (const auto& [key, all] : *values_) swapped[{detail::dual_kind(key.first), key.second}] = all;
    result.values_ = detail::CopyOnWrite{std::move(swapped)};
    return result;
}

}  // namespace wayfield
