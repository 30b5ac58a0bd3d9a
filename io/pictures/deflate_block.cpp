#include "pictures/deflate_block.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <queue>

#include <boost/endian/conversion.hpp>

namespace wayfield::io {
namespace {

constexpr unsigned longest_code = 15;
constexpr unsigned end_of_block = 256;
constexpr unsigned value_symbols = 286;
constexpr unsigned distance_symbols = 30;

/// The lowest is written first.
struct Bits {
    [[nodiscard]] Bits then(Bits next) const { return {bits | next.bits << count, count + next.count}; }

    std::uint64_t bits = 0;
    unsigned count = 0;
};

/// A number as the symbol of its range, and its place in that range.
struct RangedNumber {
    unsigned symbol = 0;
    Bits extra{};
};

/// Each doubling of the number has 2^`fineness` ranges.
RangedNumber in_ranges(unsigned number, unsigned fineness) {
    const unsigned extra = static_cast<unsigned>(std::bit_width(number >> fineness | 1U)) - 1;
    return {(extra << fineness) + (number >> extra), {number & ((1U << extra) - 1), extra}};
}

RangedNumber ranged_length(unsigned length) {
    if (length == DeflateBlock::longest_copy) return {value_symbols - 1};
    const auto [symbol, extra] = in_ranges(length - 3, 2);
    return {end_of_block + 1 + symbol, extra};
}

RangedNumber ranged_distance(unsigned distance) {
    return in_ranges(distance - 1, 1);
}

/// Huffman's (1952). Precondition: two symbols or more occur.
std::vector<unsigned> code_lengths(const std::vector<std::size_t>& counts) {
    using Tree = std::pair<std::size_t, std::size_t>;  // Its count, and its root.
    std::priority_queue<Tree, std::vector<Tree>, std::greater<>> trees;
    for (std::size_t symbol = 0; symbol < counts.size(); ++symbol) {
        if (counts[symbol] != 0) trees.emplace(counts[symbol], symbol);
    }
    std::vector<std::size_t> parents(counts.size());
    while (trees.size() > 1) {
        Tree joined{0, parents.size()};
        for (int child = 0; child < 2; ++child, trees.pop()) {
            joined.first += trees.top().first;
            parents[trees.top().second] = joined.second;
        }
        parents.push_back(0);
        trees.push(joined);
    }
    std::vector<unsigned> depths(parents.size());
    for (std::size_t node = parents.size(); node-- > 0;)
        depths[node] = parents[node] == 0 ? 0 : depths[parents[node]] + 1;
    depths.resize(counts.size());
    return depths;
}

Bits highest_first(unsigned code, unsigned length) {
    Bits bits;
    while (length-- > 0) bits = bits.then({code >> length & 1U, 1});
    return bits;
}

/// By symbol. The format derives them from their lengths.
std::vector<Bits> huffman_codes(std::vector<std::size_t> counts) {
    ++counts[0];  // A code needs two symbols.
    ++counts[1];
    std::vector<unsigned> lengths = code_lengths(counts);
    while (std::ranges::max(lengths) > longest_code) {
        for (std::size_t& count : counts) count = (count + 1) / 2;
        lengths = code_lengths(counts);
    }
    std::vector<Bits> codes(lengths.size());
    for (unsigned length = 1, next = 0; length <= longest_code; ++length, next *= 2) {
        for (std::size_t symbol = 0; symbol < lengths.size(); ++symbol) {
            if (lengths[symbol] == length) codes[symbol] = highest_first(next++, length);
        }
    }
    return codes;
}

/// It writes up to eight bytes ahead.
struct BitWriter {
    /// At most 56 bits.
    void put(Bits more) {
        held = held.then(more);
        boost::endian::store_little_u64(next, held.bits);
        next += held.count / 8;
        held = {held.bits >> (held.count / 8 * 8), held.count % 8};
    }

    unsigned char* next;
    Bits held{};
};

/// Each length takes four bits: the symbols for runs of lengths, which the format lists first, go unused.
void put_header(BitWriter& writer, const std::vector<Bits>& values, const std::vector<Bits>& distances) {
    constexpr Bits has_own_codes{4, 3};
    constexpr unsigned length_symbols = 19;
    writer.put(has_own_codes.then({value_symbols - 257, 5})
                   .then({distance_symbols - 1, 5})
                   .then({length_symbols - 4, 4}));
    for (unsigned place = 0; place < length_symbols; ++place) writer.put({place < 3 ? 0U : 4U, 3});
    for (const Bits code : values) writer.put(highest_first(code.count, 4));
    for (const Bits code : distances) writer.put(highest_first(code.count, 4));
}

/// It ends on a whole byte.
void put_empty_stored_block(BitWriter& writer) {
    writer.put({0, 3});
    writer.put({0, (8 - writer.held.count) % 8});
    writer.put({0xFFFF0000, 32});
}

}  // namespace

std::string DeflateBlock::finish() {
    std::array<RangedNumber, first_copy + longest_copy + 1> by_value;
    for (unsigned byte = 0; byte < first_copy; ++byte) by_value[byte] = {byte};
    for (unsigned length = 3; length <= longest_copy; ++length)
        by_value[first_copy + length] = ranged_length(length);

    std::vector<std::size_t> value_counts(value_symbols);
    std::vector<std::size_t> distance_counts(distance_symbols);
    value_counts[end_of_block] = 1;
    for (const Token token : tokens_) {
        ++value_counts[by_value[token.value].symbol];
        if (token.distance != 0) ++distance_counts[ranged_distance(token.distance).symbol];
    }
    const std::vector<Bits> values = huffman_codes(value_counts);
    const std::vector<Bits> distances = huffman_codes(distance_counts);

    constexpr std::size_t most_token_bytes = 6;
    constexpr std::size_t most_other_bytes = 200;
    std::string bytes(most_token_bytes * tokens_.size() + most_other_bytes, '\0');
    auto* const first = reinterpret_cast<unsigned char*>(bytes.data());
    BitWriter writer{first};
    put_header(writer, values, distances);
    for (const Token token : tokens_) {
        Bits bits = values[by_value[token.value].symbol].then(by_value[token.value].extra);
        if (token.distance != 0) {
            const auto [symbol, extra] = ranged_distance(token.distance);
            bits = bits.then(distances[symbol]).then(extra);
        }
        writer.put(bits);
    }
    writer.put(values[end_of_block]);
    put_empty_stored_block(writer);
    tokens_.clear();
    bytes.resize(static_cast<std::size_t>(writer.next - first));
    return bytes;
}

}  // namespace wayfield::io
