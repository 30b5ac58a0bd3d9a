// One block of the deflate format (RFC 1951), with Huffman codes of its own.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace wayfield::io {

class DeflateBlock {
public:
    static constexpr std::size_t longest_copy = 258;
    static constexpr std::size_t farthest_copy = 32'768;

    void add_literal(std::uint8_t byte) { tokens_.push_back({byte, 0}); }
    /// Repeats 3 bytes or more, which start `distance` back.
    void add_copy(std::size_t length, std::size_t distance) {
        tokens_.push_back(
            {static_cast<std::uint16_t>(first_copy + length), static_cast<std::uint16_t>(distance)});
    }
    /// Its bytes, which any block can follow. It is then empty again.
    std::string finish();

private:
    static constexpr std::size_t first_copy = 256;

    struct Token {
        std::uint16_t value;     // A literal, or `first_copy` and a length.
        std::uint16_t distance;  // 0 for a literal.
    };

    std::vector<Token> tokens_;
};

}  // namespace wayfield::io
