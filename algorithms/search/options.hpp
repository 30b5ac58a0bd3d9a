// What a query's options mean to the planner, and which kind of search they call for.
#pragma once

#include "search/kind.hpp"

namespace wayfield::detail {

/// Throws `Error` for options that make no sense together.
Asks asks_of(const Query& query, const PathOptions& options, std::size_t goal_count);

/// Those that the option `algorithm` allows, if the finder has every aid.
Solvers solvers_for(const PathOptions& options);

/// A finder's kinds of search, each made when it is first needed.
class Kinds {
public:
    Kind& choose(Query& query);

private:
    std::vector<std::unique_ptr<Kind>> made_;
};

}  // namespace wayfield::detail
