// The regions that one-way moves make of patches, and which region leads to which, in linear memory.
//
// Regions are numbered so that moves only lead to lower numbers. Most questions are settled by that order, by
// a spanning forest in each direction, or by 64 landmark regions. The rest take a search that the same tests
// prune.
#pragma once

#include "regions/forest_labels.hpp"
#include "regions/patches.hpp"

namespace wayfield::detail {

class Condensation {
public:
    using Arc = std::pair<std::uint32_t, std::uint32_t>;

    /// The arcs are between different patches.
    Condensation(std::span<const Patch> patches, std::vector<Arc> arcs);

    [[nodiscard]] std::uint32_t region_of(std::uint32_t patch) const { return region_of_[patch]; }
    [[nodiscard]] const std::vector<Patch>& regions() const { return regions_; }
    [[nodiscard]] bool has_arcs() const { return !arcs_.empty(); }
    [[nodiscard]] bool leads(std::uint32_t from_region, std::uint32_t to_region) const;

private:
    struct Signature {
        std::uint64_t ahead = 0;   // The landmarks that it reaches,
        std::uint64_t behind = 0;  // and those that reach it.
    };

    void sign();
    [[nodiscard]] std::optional<bool> quick_answer(std::uint32_t from, std::uint32_t to) const;

    std::vector<std::uint32_t> region_of_;
    std::vector<Patch> regions_;
    std::vector<Arc> arcs_;  // Between regions; sorted.
    std::vector<std::uint32_t> first_arcs_;
    std::vector<Signature> signatures_;
    ForestLabels forward_;
    ForestLabels backward_;
};

}  // namespace wayfield::detail
