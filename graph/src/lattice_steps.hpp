#pragma once

#include <array>
#include <vector>

#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// The steps that a grid offers. They repeat every two columns and rows.
struct LatticeSteps {
    /// Throws `Error` if a layout gives one heading two lengths.
    LatticeSteps(const Map& map, const RuleSet& rules);

    std::array<std::uint8_t, 4> headings{};  ///< A bit for each, by the parity of column and then row.
    std::array<double, 4> lengths{};  ///< By heading / 2. A heading that the grid lacks repeats another's.
};

}  // namespace wayfield::detail
