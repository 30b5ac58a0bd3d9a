#include <wayfield/boost_conversions.hpp>

#include <cmath>
#include <unordered_map>

#include <wayfield/detail/message.hpp>

namespace wayfield {

FlowNetwork::FlowNetwork(const FlowNetwork& other) : FlowNetwork() {
    *this = other;
}

FlowNetwork& FlowNetwork::operator=(const FlowNetwork& other) {
    if (this == &other) return *this;
    clear();
    for (std::size_t vertex = 0; vertex < num_vertices(other); ++vertex)
        boost::add_vertex(boost::get(boost::vertex_all, other, vertex), *this);
    // An edge is known by the address of its properties.
    std::unordered_map<const void*, edge_descriptor> copies;
    for (std::size_t from = 0; from < num_vertices(other); ++from) {
        for (const edge_descriptor edge : boost::make_iterator_range(out_edges(from, other))) {
            copies[edge.get_property()] =
                boost::add_edge(from, target(edge, other), boost::get(boost::edge_all, other, edge), *this)
                    .first;
        }
    }
    const auto reverses = boost::get(boost::edge_reverse, *this);
    for (const auto& [original, copy] : copies) {
        if (const auto reverse = copies.find(reverses[copy].get_property()); reverse != copies.end())
            reverses[copy] = reverse->second;
    }
    return *this;
}

FlowNetwork::edge_descriptor FlowNetwork::connect(std::size_t from, std::size_t to, double capacity,
                                                  double weight) {
    if (!std::isfinite(capacity) || capacity < 0)
        detail::fail("the edge from vertex ", from, " to ", to, " has a capacity of ", capacity,
                     "; it must be finite, and 0 or more");
    const edge_descriptor edge = boost::add_edge(from, to, {capacity, {capacity, {{}, weight}}}, *this).first;
    const edge_descriptor reverse = boost::add_edge(to, from, {0.0, {0.0, {edge, -weight}}}, *this).first;
    boost::put(boost::edge_reverse, *this, edge, reverse);
    return edge;
}

}  // namespace wayfield
