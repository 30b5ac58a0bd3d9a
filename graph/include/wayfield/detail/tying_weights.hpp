// Doubles that stand for a graph's costs in other libraries, and whose sums tie where the ticks do.
#pragma once

#include <cmath>
#include <vector>

namespace wayfield::detail {

struct CompiledGraph;

/// The coarsest power of two whose multiples up to `limit` are all doubles, and so add without rounding.
double quantum_for(double limit);

inline double nearest_multiple(double number, double quantum) {
    return std::round(number / quantum) * quantum;
}

class TyingWeights {
public:
    /// A weight differs from its cost by no more than this share.
    static constexpr double tolerance = 1e-9;

    TyingWeights() = default;
    /// Reads all moves.
    explicit TyingWeights(const CompiledGraph& graph);

    /// For the cost of one of the graph's moves.
    [[nodiscard]] double of(double cost) const;
    [[nodiscard]] double exact_sum_limit() const { return 0x1p53 * quantum_; }
    [[nodiscard]] std::size_t memory_bytes() const { return 2 * costs_.size() * sizeof(double); }

private:
    double quantum_ = 1;
    std::vector<double> costs_;  // Sorted. Empty if there are too many.
    std::vector<double> weights_;
};

}  // namespace wayfield::detail
