// Gives each face one of a few colours by its value, in parallel.
#pragma once

#include <bit>

#include <wayfield/face_graph.hpp>

#include "pictures/face_colours.hpp"

namespace wayfield::io {

inline constexpr Colour blocked_colour = 0x33373D;
inline constexpr Colour unreached_colour = 0xD9DBDE;
inline constexpr Colour beyond_budget_colour = 0xFCF6E8;

struct ValuedFaces {
    const FaceGraph& graph;
    /// Copies the values of the faces from the first on. On a plain lattice it is asked for one row.
    std::function<void(FaceId first, std::span<double> values)> read;
    std::function<bool(FaceId)> is_beyond_budget;  ///< Or null.
};

/// Gives each value its place in the palette, or -1 unless it is finite.
using Banding = std::function<void(std::span<const double> values, std::span<int> bands)>;

/// `band_of` takes a finite value, and must take 0.
template <class BandOf>
Banding banding_by(BandOf band_of) {
    return [band_of](std::span<const double> values, std::span<int> bands) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            // Without a branch, since blocked faces are often scattered.
            const auto bits = std::bit_cast<std::uint64_t>(values[i]);
            const std::uint64_t finite = (((bits >> 52U & 0x7FFU) + 1) >> 11U) - 1;
            bands[i] =
                static_cast<int>(band_of(std::bit_cast<double>(bits & finite))) | ~static_cast<int>(finite);
        }
    };
}

/// Faces without a finite value are blocked or unreached. Precondition: the palette has under 250 colours.
FaceColours shade_faces(const ValuedFaces& faces, std::vector<Colour> palette, const Banding& banding);

}  // namespace wayfield::io
