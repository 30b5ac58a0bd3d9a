#include "regions/region_data.hpp"

namespace wayfield::detail {

RegionData::RegionData(FaceGraph source, Solvers candidates)
    : graph(std::move(source)), candidates_(candidates), solver_(choose()) {
    patches = label_patches(graph.compiled(), solver_);
    condense();
}

Solver RegionData::choose() const {
    return plan(graph.compiled(), candidates_, graph.compiled().summary.features).value();
}

void RegionData::condense() {
    const CompiledGraph& compiled = graph.compiled();
    std::vector<Condensation::Arc> arcs;
    const auto add_arc = [&](Node from, Node to) {
        const Condensation::Arc arc{patches.labels[compiled.face(from).index()],
                                    patches.labels[compiled.face(to).index()]};
        if (arc.first != arc.second) arcs.push_back(arc);
    };
    if (solver_ == Solver::single_faces) {
        for (const Node node : IdRange<Node>{compiled.nodes.count})
            compiled.for_each_move(node, Direction::from,
                                   [&](Node next, Ticks /*cost*/) { add_arc(node, next); });
    } else {
        for (const Link& link : compiled.topology.links_out.all()) add_arc(link.near, link.far);
    }
    condensation.reset();
    if (!arcs.empty()) condensation.emplace(patches.all, std::move(arcs));
}

void RegionData::update() {
    const CompiledGraph& compiled = graph.compiled();
    if (revision_ == compiled.log->revision) return;
    const auto changed = compiled.log->since(revision_);
    const Solver solver = choose();
    // A repair needs patches that two-way moves have joined, before the edits and after.
    const bool is_joined = solver == solver_ && solver != Solver::single_faces;
    if (is_joined && changed && changed->size() <= compiled.summary.open_count / 64 + 256) {
        repair_.run(compiled, *changed, patches);
    } else {
        patches = label_patches(compiled, solver);
        solver_ = solver;
        repair_ = {};
    }
    condense();
    revision_ = compiled.log->revision;
}

}  // namespace wayfield::detail
