#pragma once

#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// Throws `Error` for a rule that names nothing, beside a terrain or a kind of edge that has no rule and
/// differs from it only by case or a slip of the hand.
void refuse_slips(const Map& map, const RuleSet& rules);

}  // namespace wayfield::detail
