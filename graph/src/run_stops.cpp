#include <wayfield/detail/run_stops.hpp>

#include <algorithm>
#include <span>

namespace wayfield::detail {
namespace {

bool has_hex_axes(const OpenLines& open) {
    return open.axes.size() == RunStops::hex_runs.size();
}

std::span<const Position> runs_over(const OpenLines& open) {
    if (open.axes.empty()) return {};
    if (has_hex_axes(open)) return RunStops::hex_runs;
    return RunStops::square_runs;
}

/// One direction of running, as distances between bits.
class RunBits {
public:
    static constexpr std::int64_t bytes_at_once = 7;

    RunBits(const OpenLines& open, Position step)
        : lines(open.axes[OpenLines::axis_of(step)]), ahead_(lines.offset_of(step)) {
        // On hexes, the two faces beside a run lie half a step ahead.
        const std::int64_t side = ahead_ * (step.row == 0 ? lines.per_v : lines.per_u);
        sides = {side, (has_hex_axes(open) ? ahead_ : 0) - side};
        // Nearer the ends lies only padding, whose sides cannot be read.
        first_byte = (std::abs(side) + 2) / 8 + 1;
        last_byte = std::ssize(lines.bytes) - first_byte - 8;
    }

    /// Works out the stops of some bytes from this one on.
    void refresh(std::vector<std::uint8_t>& plane, std::int64_t byte) const {
        byte = std::clamp(byte, first_byte, last_byte);
        const BitView open = lines.bits();
        std::uint64_t stops = ~open.from(8 * byte);
        for (const std::int64_t side : sides)
            stops |= open.from(8 * byte + side) & ~open.from(8 * byte + side - ahead_);
        std::memcpy(plane.data() + byte, &stops, bytes_at_once);
    }

    const BitLines& lines;
    std::array<std::int64_t, 2> sides{};
    std::int64_t first_byte;
    std::int64_t last_byte;

private:
    std::int64_t ahead_;
};

}  // namespace

RunStops::RunStops(const OpenLines& open) {
    for (const Position step : runs_over(open)) {
        const RunBits run{open, step};
        std::vector<std::uint8_t>& plane = planes_.emplace_back(run.lines.bytes.size(), 0xFF);
        for (std::int64_t byte = run.first_byte; byte < run.last_byte; byte += RunBits::bytes_at_once)
            run.refresh(plane, byte);
        run.refresh(plane, run.last_byte);
    }
}

void RunStops::mend(const OpenLines& open, Coordinate face) {
    for (std::size_t number = 0; number < planes_.size(); ++number) {
        const RunBits run{open, runs_over(open)[number]};
        const std::int64_t bit = run.lines.bit_of(face.u, face.v);
        for (const std::int64_t reader : {bit, bit - run.sides[0], bit - run.sides[1]})
            run.refresh(planes_[number], (reader - 1) / 8);
    }
}

std::size_t RunStops::memory_bytes() const {
    std::size_t total = 0;
    for (const std::vector<std::uint8_t>& plane : planes_) total += plane.size();
    return total;
}

}  // namespace wayfield::detail
