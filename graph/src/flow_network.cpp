#include <wayfield/boost_conversions.hpp>

#include <cmath>
#include <unordered_map>

#include <wayfield/detail/message.hpp>

namespace wayfield {

FlowNetwork::FlowNetwork(const FlowNetwork& other) : detail::FlowList(other) {
    copy_reverses(other);
}

FlowNetwork& FlowNetwork::operator=(const FlowNetwork& other) {
    if (this == &other) return *this;
    detail::FlowList::operator=(other);
    copy_reverses(other);
    return *this;
}

void FlowNetwork::copy_reverses(const FlowNetwork& other) {
    // An edge is known by the address of its properties, and a copy keeps the order of the edges.
    std::unordered_map<const void*, edge_descriptor> copies;
    auto copy = boost::edges(*this).first;
    for (const edge_descriptor edge : boost::make_iterator_range(boost::edges(other)))
        copies[edge.get_property()] = *copy++;
    const auto reverses = boost::get(boost::edge_reverse, *this);
    for (const edge_descriptor edge : boost::make_iterator_range(boost::edges(*this)))
        reverses[edge] = copies[reverses[edge].get_property()];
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
