#pragma once

#include <random>

#include <wayfield/face_graph.hpp>

namespace wayfield::detail {

/// So many different open faces, or all of them, in rising order. A seed draws the same on every platform.
inline std::vector<FaceId> sample_open_faces(const FaceGraph& graph, std::optional<std::size_t> count,
                                             std::uint64_t seed) {
    if (count == 0U) fail("a sample needs at least one source");
    std::mt19937_64 random{seed};
    std::size_t left = graph.open_face_count();
    const std::size_t wanted = std::min(count.value_or(left), left);
    std::vector<FaceId> faces;
    for (const FaceId face : graph.map().faces()) {
        if (graph.is_open(face) && random() % left-- < wanted - faces.size()) faces.push_back(face);
    }
    return faces;
}

}  // namespace wayfield::detail
