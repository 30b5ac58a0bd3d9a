// A snapshot shares the graph's arrays, so the next edit must write to others. Copying them would cost as
// much as the map. Instead the graph goes back to the arrays of an earlier snapshot that nobody holds any
// more, and replays the edits that those have missed.
#pragma once

#include <list>

#include "editor.hpp"
#include "spare_values.hpp"

namespace wayfield::detail {

class SpareGraphs {
public:
    /// Applies the edits, and leaves every copy of the graph as it is.
    void apply(CompiledGraph& graph, const EditList& edits, const LastStep& last_step);

private:
    struct Spare {
        CompiledGraph graph;
        std::size_t missed_changes = 0;
    };

    void leave_shared_arrays(CompiledGraph& graph);
    void record(const CompiledGraph& graph, const EditList& edits);

    std::list<Spare> spares_;      // Oldest first.
    std::list<EditList> journal_;  // From the oldest spare's revision on.
    SpareValues values_;
};

}  // namespace wayfield::detail
