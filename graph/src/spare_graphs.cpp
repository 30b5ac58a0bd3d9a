#include "spare_graphs.hpp"

namespace wayfield::detail {
namespace {

constexpr std::size_t most_spares = 3;

std::size_t change_count(const EditList& edits) {
    const RuleSet& passages = edits.passages.rule_set();
    return 1 + edits.terrains.size() + edits.values.size() + passages.edge_costs.size() +
           passages.portals.size() + edits.gates.size();
}

}  // namespace

void SpareGraphs::apply(CompiledGraph& graph, const EditList& edits, const LastStep& last_step) {
    try {
        if (graph.log.is_shared()) {
            values_ = {};  // Its lists may be those of a spare graph.
            leave_shared_arrays(graph);
        } else {
            values_.prepare(graph.map, edits.values);
        }
        if (apply_edits(graph, edits, last_step) == Mending::compiled_anew) spares_.clear();
        record(graph, edits);
    } catch (...) {
        *this = {};
        throw;
    }
}

void SpareGraphs::leave_shared_arrays(CompiledGraph& graph) {
    const auto is_free = [](const Spare& spare) { return !spare.graph.log.is_shared(); };
    const auto newest_free = std::find_if(spares_.rbegin(), spares_.rend(), is_free);
    if (newest_free == spares_.rend()) {
        spares_.push_back({graph});
        if (spares_.size() > most_spares) spares_.pop_front();
        return;
    }
    const auto spare = std::prev(newest_free.base());
    const auto missed = static_cast<std::ptrdiff_t>(graph.log->revision - spare->graph.log->revision);
    for (auto edits = std::prev(journal_.end(), missed); edits != journal_.end(); ++edits)
        apply_edits(spare->graph, *edits);
    std::swap(graph, spare->graph);
    spare->missed_changes = 0;
    spares_.splice(spares_.end(), spares_, spare);
}

void SpareGraphs::record(const CompiledGraph& graph, const EditList& edits) {
    // Beyond this, a copy is cheaper than the replay, and a program that has stopped taking snapshots gets
    // its memory back.
    const std::size_t most_missed = graph.nodes.count / 1024 + 256;
    for (Spare& spare : spares_) spare.missed_changes += change_count(edits);
    spares_.remove_if([&](const Spare& spare) { return spare.missed_changes > most_missed; });
    if (spares_.empty()) return journal_.clear();
    journal_.push_back(edits);
    while (journal_.size() > graph.log->revision - spares_.front().graph.log->revision) journal_.pop_front();
}

}  // namespace wayfield::detail
