#include <wayfield/face_graph.hpp>

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/move_tables.hpp>

#include "gates.hpp"
#include "idle_rules.hpp"
#include "ledger.hpp"
#include "spare_graphs.hpp"

namespace wayfield {

struct FaceGraph::Shared {
    explicit Shared(const detail::CompiledGraph& graph) : compiled(graph) {}

    detail::CompiledGraph compiled;
    detail::SpareGraphs spares;
    detail::MoveTables move_tables{compiled};
    std::optional<FaceGraph> ungated;
    std::uint64_t gate_revision = 0;
};

MoveRange::MoveRange(const detail::CompiledGraph& graph, FaceId face, Direction direction) {
    begin_.graph_ = &graph;
    begin_.face_ = face;
    begin_.node_ = graph.node(face);
    begin_.direction_ = direction;
    const std::span<const detail::Link> links = graph.topology.links(direction).of(begin_.node_);
    end_ = begin_;
    begin_.headings_ = graph.topology.stencil_moves(begin_.node_);
    begin_.link_ = links.data();
    end_.link_ = links.data() + links.size();
}

std::size_t MoveRange::size() const {
    return static_cast<std::size_t>(std::popcount(begin_.headings_) + (end_.link_ - begin_.link_));
}

Move MoveRange::Iterator::operator*() const {
    const bool outward = direction_ == Direction::from;
    const int heading = std::countr_zero(headings_);
    const detail::Node other = headings_ == 0 ? link_->there : graph_->nodes.neighbor(node_, heading);
    const detail::Ticks ticks =
        headings_ == 0 ? link_->cost
                       : graph_->stencil_cost(outward ? node_ : other, outward ? other : node_, heading);
    const FaceId far = graph_->face(other);
    return {outward ? face_ : far, outward ? far : face_, graph_->metric.scale.cost(ticks)};
}

MoveRange::Iterator& MoveRange::Iterator::operator++() {
    if (headings_ != 0) {
        headings_ &= headings_ - 1;
    } else {
        ++link_;
    }
    return *this;
}

FaceGraph::FaceGraph(Map map, Rules rules) {
    detail::move_kinds_to_map(map, rules);
    detail::refuse_slips(map, rules.rule_set());
    compile(std::move(map), std::move(rules));
}

FaceGraph FaceGraph::restored(Map map, Rules rules) {
    detail::move_kinds_to_map(map, rules);
    FaceGraph graph;
    graph.compile(std::move(map), std::move(rules));
    return graph;
}

void FaceGraph::compile(Map map, Rules rules) {
    share(detail::CompiledGraph{std::move(map), std::move(rules)});
    if (detail::has_shut_gates(compiled_->rules.rule_set()))
        shared_->ungated = restored(compiled_->map, detail::without_gates(compiled_->rules));
}

void FaceGraph::share(const detail::CompiledGraph& graph) {
    shared_ = std::make_shared<Shared>(graph);
    compiled_ = &shared_->compiled;
}

FaceGraph FaceGraph::snapshot() const {
    FaceGraph copy = *this;
    copy.share(*compiled_);
    copy.shared_->gate_revision = shared_->gate_revision;
    if (shared_->ungated) copy.shared_->ungated = shared_->ungated->snapshot();
    return copy;
}

void FaceGraph::apply(const Edits& edits) {
    const detail::EditList& list = edits.list_;
    std::optional<FaceGraph> twin = shared_->ungated;
    if (!twin && detail::has_shut_gates(list.gates)) {
        // No gate is shut yet, so the twin has the same moves.
        twin = snapshot();
        twin->shared_->compiled.rules = detail::without_gates(rules());
    }
    const auto edit_twin = [&] {
        if (!twin) return;
        Edits ungated_edits = edits;
        ungated_edits.list_.gates = {};
        twin->apply(ungated_edits);
    };
    shared_->spares.apply(shared_->compiled, list, edit_twin);
    shared_->ungated = std::move(twin);
    if (list.gates.size() != 0) ++shared_->gate_revision;
}

FaceGraph FaceGraph::ungated() const {
    return shared_->ungated.value_or(*this);
}

std::uint64_t FaceGraph::gate_revision() const {
    return shared_->gate_revision;
}

const Map& FaceGraph::map() const {
    return compiled_->map;
}

const Rules& FaceGraph::rules() const {
    return compiled_->rules;
}

const detail::MoveTables& FaceGraph::move_tables() const {
    return shared_->move_tables;
}

double FaceGraph::price(FaceId face) const {
    return compiled_->price(map().checked(face));
}

std::size_t FaceGraph::open_face_count() const {
    return compiled_->summary.open_count;
}

std::size_t FaceGraph::move_count() const {
    return compiled_->summary.move_count;
}

double FaceGraph::move_cost(FaceId from, FaceId to) const {
    map().checked(to);
    double cheapest = infinity;
    for (const Move move : moves_from(from)) {
        if (move.to == to) cheapest = std::min(cheapest, move.cost);
    }
    return cheapest;
}

double FaceGraph::route_cost(std::span<const FaceId> route) const {
    double total = route.empty() || !is_open(route.front()) ? infinity : 0;
    for (std::size_t i = 1; i < route.size(); ++i) total += move_cost(route[i - 1], route[i]);
    return total;
}

std::uint64_t FaceGraph::revision() const {
    return compiled_->log->revision;
}

std::size_t FaceGraph::memory_bytes() const {
    const detail::CompiledGraph& graph = *compiled_;
    const detail::Topology& topology = graph.topology;
    const detail::Metric& metric = graph.metric;
    const bool has_own_plane = metric.plane.data() != map().terrain().plane().data();
    const auto bytes = [](const auto&... parts) { return (parts.memory_bytes() + ...); };
    const std::size_t twin = shared_->ungated ? shared_->ungated->memory_bytes() : 0;
    return twin + sizeof(graph) + sizeof(detail::Ledger) + (has_own_plane ? metric.plane.memory_bytes() : 0) +
           bytes(graph.tariff, topology.cells, *topology.open_lines, *topology.run_stops, topology.links_out,
                 topology.links_in, topology.portals, metric.heights, metric.row_lengths, metric.points,
                 graph.ledger->cheapest, graph.ledger->portals_backward, *topology.cheap_faces,
                 move_tables());
}

}  // namespace wayfield
