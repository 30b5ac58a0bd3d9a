// Where a straight run over `OpenLines` must stop: at a blocked face, and wherever a face opens beside it.
// With these bits at hand, jump point search reads one word for 56 faces instead of three.
#pragma once

#include <wayfield/detail/open_lines.hpp>

namespace wayfield::detail {

class RunStops {
public:
    /// The steps in (u, v) along which runs go.
    static constexpr std::array<Position, 4> square_runs{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    static constexpr std::array<Position, 3> hex_runs{{{1, 0}, {-1, 1}, {0, -1}}};

    RunStops() = default;
    explicit RunStops(const OpenLines& open);

    /// Follows a change of this face in the lines.
    void mend(const OpenLines& open, Coordinate face);

    /// For one of the runs above. The bits lie as in the lines of its axis.
    [[nodiscard]] BitView of(std::size_t run) const { return {planes_[run].data()}; }

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    std::vector<std::vector<std::uint8_t>> planes_;
};

}  // namespace wayfield::detail
