#include "mender.hpp"

#include <wayfield/detail/doorways.hpp>

#include "face_prices.hpp"
#include "large_units.hpp"
#include "plain_ground.hpp"
#include "scaled_steps.hpp"
#include "staggered_diagonals.hpp"
#include "summarize.hpp"

namespace wayfield::detail {
namespace {

/// Gives a node these links, and does the same from the far ends in the table `backward`, if there is one.
void replace_links(Node node, std::vector<Link>& links, LinkTable& table, LinkTable* backward) {
    std::ranges::sort(links);
    if (std::ranges::equal(table.of(node), links)) return;
    std::vector<Link> gone;
    std::vector<Link> come;
    std::ranges::set_difference(table.of(node), links, std::back_inserter(gone));
    std::ranges::set_difference(links, table.of(node), std::back_inserter(come));
    for (const Link& link : gone | std::views::reverse) {
        table.erase(link);
        if (backward != nullptr) backward->erase({link.there, link.here, link.cost});
    }
    for (const Link& link : come) {
        table.insert(link);
        if (backward != nullptr) backward->insert({link.there, link.here, link.cost});
    }
}

}  // namespace

Mender::Mender(CompiledGraph& graph, const EditList& edits) : graph_(graph) {
    const RuleSet& passages = edits.passages.rule_set();
    const bool is_large = graph.rules.rule_set().has_large_unit();
    changed_.reserve(9 * (edits.terrains.size() + passages.edge_costs.size()));
    for (const auto& [face, terrain] : edits.terrains) repriced_.push_back(graph.map.checked(face));
    const auto add_beside_edge = [&](FaceId face) {
        is_large ? repriced_.push_back(face) : add_around(face);
    };
    for (const auto& [faces, extra] : passages.edge_costs) add_beside_edge(faces.first);
    for (const auto& [face, gate] : edits.gates.face_gates) repriced_.push_back(face);
    for (const auto& [faces, gate] : edits.gates.passage_gates) {
        add_around(faces.first);
        changed_.push_back(graph.node(faces.second));
    }
    for (const ValueEdit& edit : edits.values) {
        if (edit.sets(PartKind::edge, edge_kind_values))
            std::ranges::for_each(graph.map.joins(EdgeId{edit.part}), add_beside_edge);
        if (edit.sets(PartKind::face, height_values)) raised_.emplace_back(edit.part);
        sets_heights_ = sets_heights_ || edit.name == height_values;
    }
    repriced_.insert(repriced_.end(), raised_.begin(), raised_.end());
    if (minds_doorways(graph)) {
        for (const FaceId face : faces_with_doorways_near(graph, repriced_))
            changed_.push_back(graph.node(face));
    }
    add_covering_positions(graph, repriced_);
    keep_each_once(repriced_);
    for (const FaceId face : repriced_) {
        add_around(face);
        if (graph.tariff.may_have_passage(face)) add_portal_ends(face);
    }
    for (const Portal& portal : passages.portals)
        changed_.insert(changed_.end(), {graph.node(portal.from), graph.node(portal.to)});
    keep_each_once(changed_);
    prefetch();
}

// On a large map an edit mostly waits for memory, so it asks for all of it at once.
inline void Mender::prefetch() const {
    const Topology& topology = graph_.topology;
    for (const Node node : changed_) {
        for (const int heading : {2, 3})
            __builtin_prefetch(&topology.cells[graph_.nodes.neighbor(node, heading).index()]);
        for (const LinkTable* table :
             {&topology.links_out, &topology.links_in, &topology.portals, &graph_.ledger->portals_backward})
            table->prefetch(node);
    }
}

void Mender::add_around(FaceId face) {
    changed_.push_back(graph_.node(face));
    if (!graph_.is_lattice()) {
        for (const FaceId near : graph_.map.related<Relationship::neighbors_with_diagonals>(face))
            changed_.push_back(graph_.node(near));
        return;
    }
    const Position at = graph_.nodes.position(changed_.back());
    if (has_staggered_diagonals(graph_)) add_faces_across_corners(graph_, at, changed_);
    for (const Position offset : headings) {
        if (const Position near = graph_.map.grid().wrapped(at + offset); graph_.map.find_face(near))
            changed_.push_back(graph_.nodes.at(near));
    }
}

void Mender::add_portal_ends(FaceId face) {
    const auto& forward = graph_.rules.rule_set().portals;
    for (auto out = forward.lower_bound({face, FaceId{0}}); out != forward.end() && out->from == face; ++out)
        changed_.push_back(graph_.node(out->to));
    for (const Link& back : graph_.ledger->portals_backward.of(graph_.node(face)))
        changed_.push_back(back.there);
}

void Mender::take_out_old_costs() {
    take_out_moves(graph_, changed_, graph_.ledger.to_change());
    for (const FaceId face : repriced_) {
        if (const double price = graph_.price(face); price != infinity) take_out_price(price);
    }
}

void Mender::take_out_price(double price) {
    Ledger& ledger = graph_.ledger.to_change();
    --graph_.summary.open_count;
    if (graph_.is_lattice()) count_price(graph_.metric, price, -1, ledger.costs);
    const auto use = ledger.prices.find(price);
    if (use == ledger.prices.end() || --use->second.faces != 0) return;
    if (has_classes()) ledger.spare_classes.push_back(use->second.price_class);
    ledger.prices.erase(use);
}

std::optional<unsigned> Mender::add_price(double price) {
    Ledger& ledger = graph_.ledger.to_change();
    Metric& metric = graph_.metric;
    ++graph_.summary.open_count;
    if (graph_.is_lattice()) count_price(metric, price, 1, ledger.costs);
    if (!graph_.map.terrain().plane().empty()) return unlisted_price;
    PriceUse& use = ledger.prices[price];
    const bool is_new = use.faces++ == 0;
    if (!has_classes()) return unlisted_price;
    if (!is_new) return use.price_class;
    if (ledger.spare_classes.empty()) {
        if (metric.classes_used == Topology::class_count) return std::nullopt;
        ledger.spare_classes.push_back(static_cast<unsigned>(metric.classes_used++));
    }
    use.price_class = new_classes_.emplace_back(ledger.spare_classes.back());
    ledger.spare_classes.pop_back();
    metric.class_prices[use.price_class] = price;
    return use.price_class;
}

bool Mender::place_price(FaceId face, double price) {
    Topology& topology = graph_.topology;
    const unsigned price_class =
        price == infinity ? topology.blocked_class : add_price(price).value_or(Topology::class_count);
    if (price_class == Topology::class_count) return false;
    const Node node = graph_.node(face);
    topology.cells.to_change()[node.index()] = static_cast<Cell>(price_class << 8U);
    if (!graph_.is_lattice()) return true;
    const Grid& grid = graph_.map.grid();
    const Position at = graph_.nodes.position(node);
    topology.open_lines.to_change().set(to_coordinate(grid.kind, at), price != infinity);
    topology.run_stops.to_change().mend(*topology.open_lines, to_coordinate(grid.kind, at));
    note_price(graph_, node, price);
    SharedArray<double>& plane = graph_.metric.plane;
    if (plane.empty()) return true;
    if (const std::size_t place = graph_.nodes.unpadded(node); price != infinity && plane[place] != price)
        plane.to_change()[place] = price;
    graph_.ledger.to_change().cheapest.set(run_at(grid, at), least_price_in_run(graph_, run_at(grid, at)));
    return true;
}

bool Mender::place_heights() {
    if (!sets_heights_) return true;
    if (!graph_.is_lattice()) return follow_polygon_heights(graph_, raised_);
    if (graph_.metric.heights.empty()) return true;
    const Numbers& heights = *face_heights(graph_.map);
    for (const FaceId face : raised_)
        graph_.metric.heights.to_change()[graph_.node(face).index()] = heights[face.index()];
    return true;
}

bool Mender::place_prices() {
    const Numbers* const heights = needed_heights(graph_);
    const std::unordered_set<FaceId> tight = tight_among(graph_, repriced_);
    for (const FaceId face : repriced_) {
        double price = graph_.terrain_price(face);
        if (price != infinity && heights != nullptr && !std::isfinite((*heights)[face.index()])) return false;
        if (tight.contains(face)) price = infinity;
        if (!place_price(face, price)) return false;
    }
    // The methods for one price need it in a class, beside one for blocked faces.
    const bool has_one_price = graph_.ledger->prices.size() <= 1 && graph_.map.terrain().plane().empty();
    return !has_one_price || !graph_.is_lattice() || (has_classes() && graph_.topology.blocked_class == 0);
}

void Mender::list_moves() {
    Ledger& ledger = graph_.ledger.to_change();
    const std::span<Cell> cells = graph_.topology.cells.to_change();
    const MoveLister lister{graph_};
    for (const Node node : changed_) {
        const unsigned stencil = lister.list(node, drafts_);
        cells[node.index()] = static_cast<Cell>((cells[node.index()] & 0xFF00U) | stencil);
        ledger.stencil_moves += static_cast<std::size_t>(std::popcount(stencil));
        count_climbs(graph_, node, stencil, 1, ledger.costs);
        count_scaled_steps(graph_, node, 1, ledger);
    }
    count_drafts(graph_, drafts_, 1, ledger);
}

void Mender::store_links() {
    Topology& topology = graph_.topology;
    std::vector<Link> links;
    std::vector<Link> portals;
    auto draft = drafts_.begin();
    for (const Node node : changed_) {
        links.clear();
        portals.clear();
        double rate = infinity;
        for (; draft != drafts_.end() && draft->here == node; ++draft) {
            const Link& link = links.emplace_back(rounded(graph_, *draft));
            if (draft->heading == Draft::portal) portals.push_back(link);
            if (!graph_.is_lattice()) rate = std::min(rate, ticks_per_length(graph_, *draft, link.cost));
        }
        if (!graph_.is_lattice()) graph_.ledger.to_change().cheapest.set(node.index(), rate);
        if (links.empty() && topology.links_out.of(node).empty()) continue;
        replace_links(node, links, topology.links_out, &topology.links_in);
        replace_links(node, portals, topology.portals, nullptr);
    }
}

bool Mender::mend() {
    if (!place_heights() || !place_prices()) return false;
    list_moves();
    if (fitting_scale(graph_).places() != graph_.metric.scale.places()) return false;
    // Only the compiler checks the steps that are rounded as they are read.
    if (!graph_.metric.is_tabled() && has_steps_near_the_limit(graph_)) return false;
    for (const unsigned price_class : new_classes_) round_class(graph_.metric, price_class);
    store_links();
    summarize(graph_);
    return true;
}

}  // namespace wayfield::detail
