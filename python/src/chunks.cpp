// The chunks of a distributed field. Python keeps each to one thread at a time.
//
// A *model* is a tiny graph that never changes, with the rules and the place in the world that all chunks
// share.
#include <wayfield/detail/field_chunk.hpp>

#include "conversions.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

using detail::FieldChunk;
/// The first column and row, and how many of each.
using CellBlock = std::array<int, 4>;
using TermsTuple = std::tuple<int, int, std::int64_t, bool>;

Grid box_grid(GridKind kind, const CellBlock& box) {
    return {.kind = kind, .columns = box[2], .rows = box[3], .origin = {box[0], box[1]}};
}

std::vector<Position> to_places(const Ids& pairs) {
    std::vector<Position> places(view(pairs).size() / 2);
    for (std::size_t i = 0; i < places.size(); ++i)
        places[i] = {static_cast<int>(view(pairs)[2 * i]), static_cast<int>(view(pairs)[2 * i + 1])};
    return places;
}

std::vector<std::int64_t> one_for_each(const std::vector<Position>& places, const Ids& values) {
    require_same_length(places.size(), view(values).size(), "places and their values");
    return to_vector(values);
}

template <class Number>
Array<Number> copy_of_core(const FieldChunk& chunk, void (FieldChunk::*copy)(std::span<Number>) const) {
    Array<Number> values({chunk.core().rows, chunk.core().columns});
    unlocked([&, out = std::span{values.mutable_data(), view(values).size()}](const Progress&) {
        (chunk.*copy)(out);
    });
    return values;
}

/// The map with the layout, the coordinates and the kind of steps of the model's.
Map placed_like(const Map& map, const Graph& model) {
    const Map& like = model.map();
    const Map placed = map.with_step_cost(like.step_cost()).with_layout(like.layout(), like.step_length());
    return like.coordinate_system() != nullptr ? placed.with_coordinate_system(*like.coordinate_system())
                                               : placed;
}

}  // namespace

void bind_chunks(py::module_& module) {
    opaque_class<FieldChunk>(module, "Chunk");
    module.def("count_costs", [](const Map& map, const Graph& model, const CellBlock& core) {
        return to_array<std::int64_t>(unlocked([&](const Progress&) {
            return detail::count_costs(placed_like(map, model), model.graph.rules(),
                                       box_grid(map.grid().kind, core));
        }));
    });
    module.def("unused_in_chunk", [](const Map& map, const Graph& model) {
        return unlocked([&](const Progress&) { return model.graph.rules().unused_terrains(map); });
    });
    module.def(
        "agree_on_field", [](const Ids& counts, const CellBlock& whole, const Reals& costs, double budget) {
            const auto [terms, slacks] =
                detail::agree_on_field(view(counts), box_grid(GridKind::square4, whole), view(costs), budget);
            return std::pair{TermsTuple{terms.graphs_places, terms.places, terms.top, terms.top_is_budget},
                             to_array<std::int64_t>(slacks)};
        });
    module.def("make_chunk", [](const Map& map, const Graph& model, const CellBlock& core,
                                const std::string& direction, const TermsTuple& terms, const Ids& sources) {
        return unlocked([&, places = to_places(sources)](const Progress&) {
            FieldChunk chunk{
                placed_like(map, model),
                model.graph.rules(),
                box_grid(map.grid().kind, core),
                parse_choice<Direction>("direction", direction),
                {std::get<0>(terms), std::get<1>(terms), std::get<2>(terms), std::get<3>(terms)}};
            chunk.require_sources(places);
            return chunk;
        });
    });
    module.def("trade_slacks", [](FieldChunk& chunk, const Ids& pairs, const Ids& offered) {
        const std::vector<Position> places = to_places(pairs);
        std::vector<std::int64_t> slacks = one_for_each(places, offered);
        unlocked([&](const Progress& progress) { chunk.trade_slacks(places, slacks, progress); });
        return to_array<std::int64_t>(slacks);
    });
    module.def("trade_nearest",
               [](FieldChunk& chunk, const Ids& pairs, const Ids& known, const Ids& offered) {
                   const std::vector<Position> places = to_places(pairs);
                   const std::vector<std::int64_t> slacks = one_for_each(places, known);
                   std::vector<std::int64_t> nearest = one_for_each(places, offered);
                   unlocked([&](const Progress&) { chunk.trade_nearest(places, slacks, nearest); });
                   return to_array<std::int64_t>(nearest);
               });
    module.def("chunk_costs",
               [](const FieldChunk& chunk) { return copy_of_core(chunk, &FieldChunk::copy_costs); });
    module.def("chunk_nearest",
               [](const FieldChunk& chunk) { return copy_of_core(chunk, &FieldChunk::copy_nearest); });
}

}  // namespace wayfield::python
