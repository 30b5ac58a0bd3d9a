#pragma once

#include <vector>

#include <wayfield/ids.hpp>

#include "pictures/bitmap.hpp"

namespace wayfield::io {

/// Gives each face's colour: from a table with a byte for each face, or else from a function.
class FaceColours {
public:
    FaceColours() = default;
    explicit FaceColours(std::function<Colour(FaceId)> function) : function_(std::move(function)) {}
    /// `shades` has each face's place in the palette.
    FaceColours(std::vector<Colour> palette, std::vector<std::uint8_t> shades)
        : palette_(std::move(palette)), shades_(std::move(shades)) {}

    Colour operator()(FaceId face) const {
        return function_ ? function_(face) : palette_[shades_[face.index()]];
    }

private:
    std::function<Colour(FaceId)> function_;
    std::vector<Colour> palette_;
    std::vector<std::uint8_t> shades_;
};

}  // namespace wayfield::io
