#include "pictures/shades.hpp"

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/huge_pages.hpp>
#include <wayfield/detail/parallel.hpp>

namespace wayfield::io {

FaceColours shade_faces(const ValuedFaces& faces, std::vector<Colour> palette, const Banding& banding) {
    const auto blocked = static_cast<int>(palette.size());
    const int beyond_budget = blocked + 2;
    palette.insert(palette.end(), {blocked_colour, unreached_colour, beyond_budget_colour});

    const detail::CompiledGraph& graph = faces.graph.compiled();
    const std::size_t count = graph.map.face_count();
    // In a whole row, nodes follow each other as faces do.
    const bool has_rows = graph.is_lattice() && graph.map.lattice().faces().is_plain();
    const std::size_t run = has_rows ? static_cast<std::size_t>(graph.map.grid().columns) : 4096;
    std::vector<std::uint8_t> shades;
    detail::reserve_prepared(shades, count).resize(count);
    detail::run_ranges((count + run - 1) / run, [&](std::size_t begin, std::size_t end) {
        std::vector<double> values;
        std::vector<int> bands;
        for (std::size_t place = begin; place < end; ++place) {
            const auto first = static_cast<std::uint32_t>(place * run);
            values.resize(std::min(run, count - first));
            bands.resize(values.size());
            faces.read(FaceId{first}, values);
            banding(values, bands);
            const auto shade_the_rest = [&, blocked](const auto& node_at) {
                for (std::uint32_t i = 0; int& band : bands)
                    band += (band < 0 ? 1 : 0) * (1 + blocked + (graph.is_open(node_at(i++)) ? 1 : 0));
            };
            if (has_rows) {
                shade_the_rest([node = graph.node(FaceId{first}).index()](std::uint32_t i) {
                    return detail::Node{node + i};
                });
            } else {
                shade_the_rest([&](std::uint32_t i) { return graph.node(FaceId{first + i}); });
            }
            for (std::uint32_t i = 0; faces.is_beyond_budget && i < bands.size(); ++i) {
                if (faces.is_beyond_budget(FaceId{first + i})) bands[i] = beyond_budget;
            }
            std::ranges::transform(bands, &shades[first],
                                   [](int band) { return static_cast<std::uint8_t>(band); });
        }
    });
    return {std::move(palette), std::move(shades)};
}

}  // namespace wayfield::io
