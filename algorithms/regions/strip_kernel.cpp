// Highway compiles this file once for each instruction set.

#include "regions/strip_kernel.hpp"

#include <cstring>

#include "regions/disjoint_sets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "regions/strip_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wayfield::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// A bit for each of 64 cells: whether its bits under the mask are these.
HWY_INLINE std::uint64_t cells_with(const Cell* cells, unsigned mask, unsigned bits) {
    const hn::CappedTag<Cell, 64> d;
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < 64; i += hn::Lanes(d)) {
        std::array<std::uint8_t, 8> bytes{};
        const auto masked = hn::And(hn::LoadU(d, cells + i), hn::Set(d, static_cast<Cell>(mask)));
        hn::StoreMaskBits(d, hn::Eq(masked, hn::Set(d, static_cast<Cell>(bits))), bytes.data());
        word |= std::bit_cast<std::uint64_t>(bytes) << i;
    }
    return word;
}

HWY_INLINE std::uint64_t inside(const Strip& strip, int word) {
    return ~std::uint64_t{0} >> std::max(0, 64 * (word + 1) - strip.columns);
}

HWY_INLINE std::uint64_t heading_bits(const Cell* cells, int heading) {
    return cells_with(cells, 1U << heading, 1U << heading);
}

HWY_INLINE std::uint64_t open_bits(const Topology& topology, std::uint32_t first) {
    if (topology.blocked_class == Topology::class_count) return ~std::uint64_t{0};
    return ~cells_with(&topology.cells[first], 0xFF00U, topology.blocked_class << 8U);
}

/// Calls `join(run, run above)` for the moves up from a row, but for those that a move beside them implies.
template <class Join>
HWY_INLINE void join_rows(const Strip& strip, const Cell* cells, const Strip::Word* above,
                          const Strip::Word* row, Join& join) {
    for (int word = 0; word < strip.words_a_row; ++word, cells += 64) {
        const std::uint64_t goes_on = row[word].open & ~row[word].starts;
        const std::uint64_t goes_on_above = above[word].open & ~above[word].starts;
        const std::uint64_t up = heading_bits(cells, 3) & row[word].open;
        const std::array<std::uint64_t, 3> needed{
            heading_bits(cells, 5) & row[word].open & ~(up & goes_on_above) & ~(up << 1U & goes_on),
            up & ~(up << 1U & goes_on & goes_on_above),
            heading_bits(cells, 7) & row[word].open & ~(up & goes_on_above >> 1U) & ~((up & goes_on) >> 1U)};
        for (int side = 0; side < 3; ++side) {
            for (std::uint64_t bits = needed[static_cast<std::size_t>(side)]; bits != 0; bits &= bits - 1) {
                const int col = 64 * word + std::countr_zero(bits);
                join(Strip::run_at(row, col), Strip::run_at(above, col + side - 1));
            }
        }
    }
}

/// Calls `visit(first cell of the word, bits, patch)` for sets of cells that cover the strip, in order.
template <class Visit>
HWY_INLINE void for_each_piece(const Strip& strip, const Visit& visit) {
    for (int row = 0; row < strip.rows; ++row) {
        for (int index = 0; index < strip.words_a_row; ++index) {
            const Strip::Word word = strip.row(row)[index];
            if (word.open == 0) continue;
            const auto cell = static_cast<std::uint32_t>(row * strip.columns + 64 * index);
            std::uint64_t starts = word.starts | (word.open & 1U);
            const std::uint32_t* patch =
                strip.patch_of_run.data() + word.runs_before - (word.open & ~word.starts & 1U);
            std::uint32_t differs = 0;
            for (int run = std::popcount(starts); run-- > 1;) differs |= patch[run] ^ patch[0];
            if (differs == 0) starts &= ~starts + 1;
            for (std::uint64_t rest = word.open; starts != 0; ++patch) {
                starts &= starts - 1;
                const std::uint64_t before_next = (starts - 1) & ~starts;
                visit(cell, rest & before_next, *patch);
                rest &= ~before_next;
            }
        }
    }
}

HWY_INLINE std::uint32_t first_node_of(const CompiledGraph& graph, int row) {
    return graph.nodes.first + static_cast<std::uint32_t>(row) * graph.nodes.stride;
}

void label_runs(const CompiledGraph& graph, Strip& strip) {
    strip.words.reserve(static_cast<std::size_t>(strip.rows) * static_cast<std::size_t>(strip.words_a_row));
    DisjointSets runs;
    const auto join = [&](std::uint32_t run, std::uint32_t above) HWY_ATTR { runs.join(run, above); };
    std::uint32_t run_count = 0;
    for (int row = 0; row < strip.rows; ++row) {
        const std::uint32_t first = first_node_of(graph, strip.first_row + row);
        for (int word = 0; word < strip.words_a_row; ++word) {
            const std::uint32_t node = first + 64 * static_cast<std::uint32_t>(word);
            const std::uint64_t open = open_bits(graph.topology, node) & inside(strip, word);
            strip.words.push_back({open, open & ~heading_bits(&graph.topology.cells[node], 1), run_count});
            run_count += static_cast<std::uint32_t>(std::popcount(strip.words.back().starts));
        }
        runs.grow_to(run_count);
        if (row > 0) join_rows(strip, &graph.topology.cells[first], strip.row(row - 1), strip.row(row), join);
    }
    strip.patch_of_run = std::move(runs).numbered(0);
    const auto first_cell = static_cast<std::uint32_t>(strip.first_row * strip.columns);
    for_each_piece(strip, [&](std::uint32_t cell, std::uint64_t bits, std::uint32_t patch) HWY_ATTR {
        if (patch == strip.patches.size())
            strip.patches.push_back({first_cell + cell + static_cast<std::uint32_t>(std::countr_zero(bits))});
        strip.patches[patch].size += static_cast<std::uint32_t>(std::popcount(bits));
    });
}

void join_runs(const CompiledGraph& graph, const Strip& above, Strip& strip) {
    const auto join = [&](std::uint32_t run, std::uint32_t run_above) HWY_ATTR {
        const std::pair patches{strip.patch_of_run[run], above.patch_of_run[run_above]};
        if (strip.joined.empty() || strip.joined.back() != patches) strip.joined.push_back(patches);
    };
    join_rows(strip, &graph.topology.cells[first_node_of(graph, strip.first_row)], above.row(above.rows - 1),
              strip.row(0), join);
}

void write_runs(const Strip& strip, const std::uint32_t* labels, std::uint32_t* out) {
    const hn::CappedTag<std::uint32_t, 64> d;
    const auto end = static_cast<std::uint32_t>(strip.rows * strip.columns);
    for_each_piece(strip, [&](std::uint32_t cell, std::uint64_t bits, std::uint32_t patch) HWY_ATTR {
        // A vector must not reach into the next strip, which another thread writes.
        if (cell + 64 > end || std::popcount(bits) < 8) {
            for (; bits != 0; bits &= bits - 1)
                out[cell + static_cast<std::uint32_t>(std::countr_zero(bits))] = labels[patch];
            return;
        }
        for (std::size_t i = 0; i < 64; i += hn::Lanes(d)) {
            const auto bytes = std::bit_cast<std::array<std::uint8_t, 8>>(bits >> i);
            hn::BlendedStore(hn::Set(d, labels[patch]), hn::LoadMaskBits(d, bytes.data()), d, out + cell + i);
        }
    });
}

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield::detail {

HWY_EXPORT(label_runs);
HWY_EXPORT(join_runs);
HWY_EXPORT(write_runs);

void label_strip(const CompiledGraph& graph, Strip& strip) {
    HWY_DYNAMIC_DISPATCH(label_runs)(graph, strip);
}
void join_strips(const CompiledGraph& graph, const Strip& above, Strip& strip) {
    HWY_DYNAMIC_DISPATCH(join_runs)(graph, above, strip);
}
void write_strip(const Strip& strip, const std::uint32_t* labels, std::uint32_t* out) {
    HWY_DYNAMIC_DISPATCH(write_runs)(strip, labels, out);
}

}  // namespace wayfield::detail
#endif
