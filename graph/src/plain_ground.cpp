#include "plain_ground.hpp"

#include "lattice_stencils.hpp"
#include "summarize.hpp"

namespace wayfield::detail {
namespace {

/// The common one is looked for after every edit.
constexpr std::size_t most_plain_prices = 32;

void list_cheap_faces(CompiledGraph& graph, double common_price) {
    CheapFaces cheap{common_price, {}};
    const bool are_any = graph.ledger->prices.begin()->first < common_price;
    const Nodes& nodes = graph.nodes;
    for (int row = 0; are_any && row < graph.map.grid().rows; ++row) {
        const std::uint32_t first = nodes.at(nodes.origin + Position{0, row}).index();
        for (std::uint32_t index = first; index < first + nodes.columns; ++index) {
            const Node node{index};
            if (graph.is_open(node) &&
                graph.metric.class_prices[graph.topology.price_class(node)] < common_price)
                cheap.nodes.push_back(node);
        }
    }
    graph.topology.cheap_faces = CopyOnWrite{std::move(cheap)};
}

/// Whether steps in this class cost just what their bounds say, and suit jumps.
bool suits_jumps(const CompiledGraph& graph, unsigned price_class, StepBounds steps) {
    const Ticks step = graph.metric.step_table(0)[price_class] * (graph.metric.charges_leaving ? 2 : 1);
    return step > 0 && step == steps.u && step <= max_step / static_cast<Ticks>(4 * graph.nodes.count) &&
           has_even_steps(graph, steps);
}

}  // namespace

void survey_plain_ground(CompiledGraph& graph) {
    Summary& summary = graph.summary;
    summary.is_nearly_plain = false;
    summary.odd_faces = 0;
    summary.plain_steps = summary.bounds;
    if (!summary.has_several_prices) provide_open_lines(graph);
    const auto& prices = graph.ledger->prices;
    if (prices.empty() || prices.size() > most_plain_prices || !graph.metric.plane.empty()) return;
    if (graph.tariff.has_roads()) return;  // Their savings lie on no cheap face.
    const auto& [price, use] =
        *std::ranges::max_element(prices, {}, [](const auto& entry) { return entry.second.faces; });
    const std::size_t odd_faces = summary.open_count - static_cast<std::size_t>(use.faces);
    if (odd_faces > most_exceptions(summary)) return;
    const StepBounds steps = step_bounds(graph, price);
    if (!suits_jumps(graph, use.price_class, steps)) return;
    provide_open_lines(graph);
    if (graph.topology.open_lines->axes.empty()) return;

    if (graph.topology.cheap_faces->below != price) list_cheap_faces(graph, price);
    graph.topology.common_class = use.price_class;
    summary.is_nearly_plain = true;
    summary.odd_faces = odd_faces;
    summary.plain_steps = steps;
}

void note_price(CompiledGraph& graph, Node node, double price) {
    CopyOnWrite<CheapFaces>& cheap = graph.topology.cheap_faces;
    const bool is_cheap = price < cheap->below;
    if (is_cheap == std::ranges::binary_search(cheap->nodes, node)) return;
    // Well beyond its use, so that edits about the limit do not make and drop it by turns.
    if (cheap->nodes.size() > 2 * most_exceptions(graph.summary)) {
        cheap = {};
        return;
    }
    std::vector<Node>& nodes = cheap.to_change().nodes;
    const auto place = std::ranges::lower_bound(nodes, node);
    is_cheap ? nodes.insert(place, node) : nodes.erase(place);
}

}  // namespace wayfield::detail
