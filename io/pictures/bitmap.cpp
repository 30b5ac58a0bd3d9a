#include "pictures/bitmap.hpp"

#include <algorithm>

#include <wayfield/detail/huge_pages.hpp>
#include <wayfield/detail/parallel.hpp>

namespace wayfield::io {

Bitmap::Bitmap(int width, int height) : width_(width), height_(height), pixels_(new Colour[count()]) {
    detail::advise_huge_pages(pixels_.get(), pixels().size_bytes());
    paint(0, 0, width, height, [](int /*row*/, std::span<Colour> row) { std::ranges::fill(row, 0xFFFFFF); });
}

void Bitmap::paint(int left, int top, int width, int height, const RowPainter& painter) {
    detail::parallel_for(static_cast<std::size_t>(height), [&](std::size_t row) {
        const std::size_t start = (static_cast<std::size_t>(top) + row) * static_cast<std::size_t>(width_) +
                                  static_cast<std::size_t>(left);
        painter(static_cast<int>(row), pixels().subspan(start, static_cast<std::size_t>(width)));
    });
}

}  // namespace wayfield::io
