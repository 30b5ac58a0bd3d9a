#include "search/cheapest.hpp"

#include "search/tuned_problems.hpp"

namespace wayfield::detail {

Kind::Outcome Cheapest::advance(Aim& aim, std::size_t expansions) {
    const auto stop = advance_tuned<std::type_identity_t>(query_, expansions);
    return stop ? outcome(*stop) : FaceKind::advance(aim, expansions);
}

}  // namespace wayfield::detail
