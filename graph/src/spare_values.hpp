// A copy of a graph's map, such as its dual, shares the named values, so the next edit must write to others.
// As `SpareGraphs` does for a snapshot, this goes back to a list that an earlier copy has let go, and brings
// up to date only the parts that were edited since.
#pragma once

#include <wayfield/edits.hpp>

namespace wayfield::detail {

class SpareValues {
public:
    /// Gives the map, where it can, lists of its own for the values that these edits are about to set.
    void prepare(Map& map, std::span<const ValueEdit> edits);

private:
    struct Spare {
        CopyOnWrite<Values> values;
        std::vector<std::uint32_t> stale_parts;
    };

    std::map<Map::NamedValues::key_type, Spare> spares_;
};

}  // namespace wayfield::detail
