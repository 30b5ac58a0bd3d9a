#pragma once

#include <array>
#include <vector>

#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// One way to leave a face of a lattice.
struct LatticeStep {
    int heading = 0;
    double length = 1;
    bool diagonal = false;
};

/// The steps that a grid offers. They repeat every two columns and rows.
class LatticeSteps {
public:
    /// Throws `Error` if a layout gives one heading two lengths.
    LatticeSteps(const Map& map, const RuleSet& rules);

    [[nodiscard]] const std::vector<LatticeStep>& at(Position position) const {
        return by_parity_[(position.col & 1) | (position.row & 1) << 1];
    }
    /// By heading / 2. A heading that the grid lacks repeats the first length.
    [[nodiscard]] const std::array<double, 4>& lengths() const { return lengths_; }

private:
    std::array<std::vector<LatticeStep>, 4> by_parity_;
    std::array<double, 4> lengths_{};
};

}  // namespace wayfield::detail
