#pragma once

#include <wayfield/detail/ticks.hpp>
#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// A missing height makes the rise NaN, which costs nothing.
inline double climb_cost(const RuleSet& rules, double rise) {
    const double rate = rise > 0 ? rules.climb_up : rules.climb_down;
    return std::abs(rise) > 0 && rate > 0 ? std::abs(rise) * rate : 0;
}

/// What moves pay beyond length x price: for the edge that they cross, and for climbing.
class EdgeExtras {
public:
    using ByFaces = std::map<std::pair<FaceId, FaceId>, double>;

    /// Throws `Error` for a rule about faces that share no edge, or about heights that the map lacks.
    EdgeExtras(const Map& map, const RuleSet& rules);

    /// By direction: the rules about single edges, plus the price of each edge's kind.
    [[nodiscard]] const ByFaces& crossings() const { return crossings_; }
    [[nodiscard]] double crossing(FaceId from, FaceId to) const {
        const auto found = crossings_.find({from, to});
        return found == crossings_.end() ? 0 : found->second;
    }

    /// Null unless the rules price climbing.
    [[nodiscard]] const Numbers* heights() const { return heights_; }
    [[nodiscard]] double climb(FaceId from, FaceId to) const;

    /// Refines the scale for every extra. No step costs less than `cheapest_step` without them.
    void accommodate(TickScale& scale, double cheapest_step) const;

private:
    void add_kinds(const Texts& kinds);

    const Map& map_;
    const RuleSet& rules_;
    ByFaces crossings_;
    const Numbers* heights_ = nullptr;
};

}  // namespace wayfield::detail
