#pragma once

#include <random>

#include <wayfield/face_graph.hpp>

namespace wayfield::detail {

inline std::vector<FaceId> open_faces(const FaceGraph& graph) {
    std::vector<FaceId> faces;
    std::ranges::copy_if(graph.map().faces(), std::back_inserter(faces),
                         [&](FaceId face) { return graph.is_open(face); });
    return faces;
}

/// So many of the faces, or all of them, in their order. A seed draws the same on every platform.
inline std::vector<FaceId> sample_of(std::span<const FaceId> faces, std::optional<std::size_t> count,
                                     std::uint64_t seed) {
    if (count == 0U) fail("a sample needs at least one face");
    std::mt19937_64 random{seed};
    std::size_t left = faces.size();
    const std::size_t wanted = std::min(count.value_or(left), left);
    std::vector<FaceId> chosen;
    for (const FaceId face : faces) {
        if (random() % left-- < wanted - chosen.size()) chosen.push_back(face);
    }
    return chosen;
}

}  // namespace wayfield::detail
