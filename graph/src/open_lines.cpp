#include <wayfield/detail/open_lines.hpp>

#include <bit>

#include <wayfield/detail/stencil.hpp>

namespace wayfield::detail {

OpenLines OpenLines::of(const Grid& grid) {
    const Tiling tiling = tiling_of(grid.kind);
    if (tiling == Tiling::triangle || std::endian::native != std::endian::little) return {};
    // A line's number and the place along it, as multiples of u (`col`) and v (`row`).
    constexpr std::array<std::pair<Position, Position>, 3> forms{
        {{{0, 1}, {1, 0}}, {{1, 0}, {0, 1}}, {{1, 1}, {1, 0}}}};
    const auto range_of = [&](Position form) {
        std::pair range{std::numeric_limits<std::int64_t>::max(), std::numeric_limits<std::int64_t>::min()};
        for_each_rim_position(grid, 1, [&](Position at) {
            const Coordinate face = to_coordinate(grid.kind, at);
            const std::int64_t value = std::int64_t{face.u} * form.col + std::int64_t{face.v} * form.row;
            range = {std::min(range.first, value - 1), std::max(range.second, value + 1)};
        });
        return range;
    };
    constexpr std::int64_t margin = 128;
    OpenLines result;
    for (const auto& [line, place] : std::span{forms}.first(tiling == Tiling::hex ? 3 : 2)) {
        const auto [first_line, last_line] = range_of(line);
        const auto [first_place, last_place] = range_of(place);
        const std::int64_t length = last_place - first_place + 1;
        const auto bits = static_cast<std::uint64_t>(length * (last_line - first_line + 1) + 2 * margin);
        if (bits > 8 * grid.cell_count() + (1U << 16U)) return {};
        BitLines& lines = result.axes.emplace_back();
        lines.origin = margin - first_line * length - first_place;
        lines.per_u = line.col * length + place.col;
        lines.per_v = line.row * length + place.row;
        lines.bytes.resize(static_cast<std::size_t>(bits / 8 + 1));
    }
    return result;
}

}  // namespace wayfield::detail
