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

void RegionData::note_one_way_links(std::span<const Node> changed) {
    const CompiledGraph& compiled = graph.compiled();
    const auto note = [&](const Link& link) {
        if (!is_two_way(compiled, link)) one_way_links_->insert(link);
    };
    if (!one_way_links_) {
        one_way_links_.emplace();
        for (const Link& link : compiled.topology.links_out.all()) note(link);
        return;
    }
    for (const Node node : changed) {
        one_way_links_->erase(one_way_links_->lower_bound({node, Node{0}}),
                              one_way_links_->lower_bound({Node{node.index() + 1}, Node{0}}));
        for (const Link& link : compiled.topology.links_out.of(node)) note(link);
    }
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
    } else if (one_way_links_) {
        for (const Link& link : *one_way_links_) add_arc(link.near, link.far);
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
    if (is_joined && changed && changed->size() <= compiled.summary.open_count / 64 + 256 &&
        repair_.run(compiled, *changed, patches)) {
        note_one_way_links(*changed);
    } else {
        patches = label_patches(compiled, solver);
        solver_ = solver;
        repair_ = {};
        one_way_links_.reset();
    }
    condense();
    revision_ = compiled.log->revision;
}

}  // namespace wayfield::detail
