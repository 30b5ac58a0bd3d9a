#include "regions/region_data.hpp"

namespace wayfield::detail {

RegionData::RegionData(FaceGraph source, Solvers candidates, Obstacles obstacles)
    : graph(std::move(source)), candidates_(candidates), obstacles_(std::move(obstacles)) {
    require_no_keys(graph, "regions, batches and analysis", obstacles_);
    label_anew();
    condense();
}

Solver RegionData::choose() const {
    Asks asks;
    asks.add(Ask::obstacles, !moves_.filter().is_idle());
    return plan(moves_.graph(), candidates_, moves_.graph().summary.features, asks).value();
}

void RegionData::label_anew() {
    const Solver solver = choose();
    patches = label_patches(moves_.graph(), moves_.filter(), solver);
    solver_ = solver;
    repair_ = {};
    one_way_links_.reset();
    moves_revision_ = moves_.graph().log->revision;
}

void RegionData::note_one_way_links(std::span<const Node> changed) {
    const CompiledGraph& compiled = moves_.graph();
    const auto note = [&](const Link& link) {
        if (!is_two_way(compiled, moves_.filter(), link)) one_way_links_->insert(link);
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
    const CompiledGraph& compiled = moves_.graph();
    std::vector<Condensation::Arc> arcs;
    const auto add_arc = [&](Node from, Node to) {
        const Condensation::Arc arc{patches.labels[compiled.face(from).index()],
                                    patches.labels[compiled.face(to).index()]};
        if (arc.first != arc.second) arcs.push_back(arc);
    };
    const auto add_link = [&](const Link& link) {
        if (moves_.filter().cost(link, Direction::from) != no_move) add_arc(link.here, link.there);
    };
    if (solver_ == Solver::single_faces) {
        for (const Node node : IdRange<Node>{compiled.nodes.count})
            moves_.for_each_move(node, Direction::from,
                                 [&](Node next, Ticks /*cost*/) { add_arc(node, next); });
    } else if (one_way_links_) {
        for (const Link& link : *one_way_links_) add_link(link);
    } else {
        for (const Link& link : compiled.topology.links_out.all()) add_link(link);
    }
    condensation.reset();
    if (!arcs.empty()) condensation.emplace(patches.all, std::move(arcs));
}

void RegionData::update() {
    if (revision_ == graph.revision()) return;
    require_no_keys(graph, "regions, batches and analysis", obstacles_);
    const CompiledGraph& compiled = moves_.graph();
    const auto changed = compiled.log->since(moves_revision_);
    // A repair needs patches that two-way moves have joined, before the edits and after.
    const bool is_joined = moves_.follows_log() && choose() == solver_ && solver_ != Solver::single_faces;
    if (is_joined && changed && changed->size() <= compiled.summary.open_count / 64 + 256 &&
        repair_.run(compiled, moves_.filter(), *changed, patches)) {
        note_one_way_links(*changed);
    } else {
        moves_ = {graph, obstacles_};
        label_anew();
    }
    condense();
    moves_revision_ = moves_.graph().log->revision;
    revision_ = graph.revision();
}

}  // namespace wayfield::detail
