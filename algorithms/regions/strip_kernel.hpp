// Labels a strip of a lattice's rows by its runs: stretches of a row that sideways moves join.
#pragma once

#include "regions/patches.hpp"

namespace wayfield::detail {

struct Strip {
    /// 64 cells of a row, a bit each.
    struct Word {
        std::uint64_t open = 0;
        std::uint64_t starts = 0;
        std::uint32_t runs_before = 0;
    };

    /// Precondition: the cell is open.
    [[nodiscard]] static std::uint32_t run_at(const Word* row, int col) {
        const Word& word = row[col / 64];
        return word.runs_before + static_cast<std::uint32_t>(std::popcount(word.starts << (63 - col % 64))) -
               1;
    }
    [[nodiscard]] const Word* row(int index) const {
        return words.data() + std::ptrdiff_t{index} * words_a_row;
    }

    int first_row = 0;  // From the grid's top.
    int rows = 0;
    int columns = 0;
    int words_a_row = 0;
    std::vector<Word> words{};
    std::vector<std::uint32_t> patch_of_run{};
    std::vector<Patch> patches{};  // Of the strip alone. `first` counts cells of the grid.
    std::uint32_t patches_before = 0;
    std::vector<std::pair<std::uint32_t, std::uint32_t>>
        joined{};  // Its patches, and those of the strip above.
};

void label_strip(const CompiledGraph& graph, Strip& strip);
void join_strips(const CompiledGraph& graph, const Strip& above, Strip& strip);
/// Writes `labels[patch]` to each open cell of the strip, of which `out` is the first.
void write_strip(const Strip& strip, const std::uint32_t* labels, std::uint32_t* out);

}  // namespace wayfield::detail
