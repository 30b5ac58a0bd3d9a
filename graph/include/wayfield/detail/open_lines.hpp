// The open faces of a square or hex lattice as bits along each axis of its tiling, so that a jump point
// search can scan 56 faces at a time.
#pragma once

#include <array>
#include <cstring>
#include <vector>

#include <wayfield/grid.hpp>

namespace wayfield::detail {

/// A view of bits, which has 64 more on either side of any that is asked for.
struct BitView {
    [[nodiscard]] bool test(std::int64_t bit) const {
        return ((word_at(bit >> 6 << 3) >> (bit & 63)) & 1U) != 0;
    }

    /// At least 57 bits from this one on, lowest first.
    [[nodiscard]] std::uint64_t from(std::int64_t bit) const { return word_at(bit >> 3) >> (bit & 7); }
    /// At least 57 bits from this one back, highest first.
    [[nodiscard]] std::uint64_t back_from(std::int64_t bit) const {
        return word_at((bit >> 3) - 7) << (~bit & 7);
    }

    [[nodiscard]] std::uint64_t word_at(std::int64_t byte) const {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes + byte, sizeof word);
        return word;
    }

    const std::uint8_t* bytes;
};

/// Parallel lines, one after the other, with blocked faces all around them.
struct BitLines {
    /// A face's bit is `origin + u * per_u + v * per_v`.
    [[nodiscard]] std::int64_t bit_of(int u, int v) const { return origin + offset_of({u, v}); }
    [[nodiscard]] std::int64_t offset_of(Position step) const { return step.col * per_u + step.row * per_v; }
    [[nodiscard]] BitView bits() const { return {bytes.data()}; }

    std::int64_t origin = 0;
    std::int64_t per_u = 0;
    std::int64_t per_v = 0;
    std::vector<std::uint8_t> bytes;
};

struct OpenLines {
    /// All blocked. Empty for triangles, and for a grid so thin that slanted lines would be mostly padding.
    static OpenLines of(const Grid& grid);

    /// That of the lines along a step in (u, v).
    static constexpr std::size_t axis_of(Position step) { return step.row == 0 ? 0 : step.col == 0 ? 1 : 2; }

    void set(Coordinate face, bool is_open) {
        for (BitLines& lines : axes) {
            const std::int64_t bit = lines.bit_of(face.u, face.v);
            std::uint8_t& byte = lines.bytes[static_cast<std::size_t>(bit >> 3)];
            byte = static_cast<std::uint8_t>((byte & ~(1U << (bit & 7))) | (is_open ? 1U : 0U) << (bit & 7));
        }
    }

    [[nodiscard]] std::size_t memory_bytes() const {
        std::size_t total = 0;
        for (const BitLines& lines : axes) total += lines.bytes.size();
        return total;
    }

    /// The next bit is the next face along u, along v, and on hexes along (1, -1).
    std::vector<BitLines> axes;
};

}  // namespace wayfield::detail
