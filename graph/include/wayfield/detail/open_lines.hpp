// The open faces of a square or hex lattice as bits along each axis of its tiling, so that a jump point
// search can scan 56 faces at a time.
#pragma once

#include <array>
#include <cstring>
#include <vector>

#include <wayfield/grid.hpp>

namespace wayfield::detail {

/// Parallel lines, one after the other, with blocked faces all around them.
struct BitLines {
    /// A face's bit is `origin + u * per_u + v * per_v`.
    [[nodiscard]] std::int64_t bit_of(int u, int v) const { return origin + u * per_u + v * per_v; }

    [[nodiscard]] bool test(std::int64_t bit) const {
        return ((bytes[static_cast<std::size_t>(bit >> 3)] >> (bit & 7)) & 1) != 0;
    }

    /// At least 57 bits from this one on, lowest first.
    [[nodiscard]] std::uint64_t from(std::int64_t bit) const { return word_at(bit >> 3) >> (bit & 7); }
    /// At least 57 bits from this one back, highest first.
    [[nodiscard]] std::uint64_t back_from(std::int64_t bit) const {
        return word_at((bit >> 3) - 7) << (7 - (bit & 7));
    }

    std::int64_t origin = 0;
    std::int64_t per_u = 0;
    std::int64_t per_v = 0;
    std::vector<std::uint8_t> bytes;

private:
    [[nodiscard]] std::uint64_t word_at(std::int64_t byte) const {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data() + byte, sizeof word);
        return word;
    }
};

struct OpenLines {
    /// All blocked. Empty for triangles, and for a grid so thin that slanted lines would be mostly padding.
    static OpenLines of(const Grid& grid);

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
