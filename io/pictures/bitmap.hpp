#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

namespace wayfield::io {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// Paints one row of white pixels. It is called from several threads at once.
using RowPainter = std::function<void(int row, std::span<Colour> pixels)>;

class Bitmap {
public:
    /// All white.
    Bitmap(int width, int height);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] std::span<Colour> pixels() { return {pixels_.get(), count()}; }
    [[nodiscard]] std::span<const Colour> pixels() const { return {pixels_.get(), count()}; }

    /// Precondition: the bitmap holds this rectangle, whose rows the painter counts from its top.
    void paint(int left, int top, int width, int height, const RowPainter& painter);

private:
    [[nodiscard]] std::size_t count() const {
        return static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_);
    }

    int width_;
    int height_;
    std::unique_ptr<Colour[]> pixels_;  // NOLINT(modernize-avoid-c-arrays): one thread would fill a vector
};

}  // namespace wayfield::io
