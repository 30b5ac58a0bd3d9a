#pragma once

#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// Throws `Error` for a rule that names nothing, beside a terrain or a kind of edge that has no rule and
/// differs from it only by case or a slip of the hand.
void refuse_slips(const Map& map, const RuleSet& rules);

/// How many edges have each kind.
using KindCounts = std::map<std::string, std::ptrdiff_t>;

/// Whether there is a rule for a kind other than "*". Otherwise none can be misspelt.
bool names_edge_kinds(const RuleSet& rules);
/// Empty unless the rules name a kind.
KindCounts count_edge_kinds(const Map& map, const RuleSet& rules);
/// The part of `refuse_slips` that is about edges.
void refuse_kind_slips(const KindCounts& kinds, const RuleSet& rules);

}  // namespace wayfield::detail
