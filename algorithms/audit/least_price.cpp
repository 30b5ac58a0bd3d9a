#include <wayfield/detail/least_price.hpp>

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

double least_price(const FaceGraph& graph) {
    const CompiledGraph& compiled = graph.compiled();
    double least = infinity;
    for (const FaceId face : graph.map().faces()) {
        least = std::min(least, compiled.price(face));
        if (least != infinity && !compiled.summary.has_several_prices) break;
    }
    if (compiled.tariff.has_roads()) {
        for (const FaceId face : graph.map().faces()) {
            for (const Move move : graph.moves_from(face))
                least = std::min(least, compiled.tariff.road(face, move.to).value_or(infinity));
        }
    }
    return least == infinity ? 0 : least;
}

}  // namespace wayfield::detail
