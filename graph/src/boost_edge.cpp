// A face's moves are those of its stencil by heading, and then its sorted links.

#include <wayfield/boost_edge.hpp>

namespace wayfield {
namespace {

std::uint32_t stencil_moves_before(const detail::Topology& topology, detail::Node node, int heading = 8) {
    return static_cast<std::uint32_t>(std::popcount(topology.stencil_moves(node) & ((1U << heading) - 1)));
}

int heading_at(unsigned stencil, std::uint32_t place) {
    for (; place > 0; --place) stencil &= stencil - 1;
    return std::countr_zero(stencil);
}

/// Where one of the links into a node stands among the moves out of its start. Equal links keep their order.
std::uint32_t place_at_start(const detail::Topology& topology, std::span<const detail::Link> inward,
                             std::uint32_t place) {
    const detail::Link link = inward[place];
    const std::span<const detail::Link> outward = topology.links_out.of(link.there);
    const auto first_equal = [](std::span<const detail::Link> links, const detail::Link& sought) {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(links, sought) - links.begin());
    };
    return stencil_moves_before(topology, link.there) +
           first_equal(outward, {link.there, link.here, link.cost}) + (place - first_equal(inward, link));
}

}  // namespace

BoostEdge::BoostEdge(const detail::MoveTables& tables, FaceId face, Direction direction, std::uint32_t place)
    : tables_(&tables), place_(place) {
    const detail::CompiledGraph& graph = tables.graph();
    const detail::Topology& topology = graph.topology;
    const bool outward = direction == Direction::from;
    const detail::Node node = graph.node(face);
    const std::uint32_t stencil_size = stencil_moves_before(topology, node);
    detail::Node other;
    if (place < stencil_size) {
        const int heading = heading_at(topology.stencil_moves(node), place);
        other = graph.nodes.neighbor(node, heading);
        ticks_ = graph.stencil_cost(outward ? node : other, outward ? other : node, heading);
        if (!outward) place_ = stencil_moves_before(topology, other, heading ^ 1);
    } else {
        const std::span<const detail::Link> links = topology.links(direction).of(node);
        other = links[place - stencil_size].there;
        ticks_ = links[place - stencil_size].cost;
        if (!outward) place_ = place_at_start(topology, links, place - stencil_size);
    }
    from = outward ? face : graph.face(other);
    to = outward ? graph.face(other) : face;
    cost = graph.metric.scale.cost(ticks_);
}

detail::MoveNumbers::MoveNumbers(const CompiledGraph& graph) {
    firsts_.reserve(graph.map.face_count());
    std::size_t count = 0;
    for (const FaceId face : graph.map.faces()) {
        firsts_.push_back(count);
        count += MoveRange{graph, face, Direction::from}.size();
    }
}

}  // namespace wayfield
