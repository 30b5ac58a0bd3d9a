// Boost's flow algorithms compare sums for equality, and give wrong flows or abort where a sum was rounded.
// So all capacities are multiples of one power of two, at which their largest sum is exact. So are weights.

#include <wayfield/boost_conversions.hpp>

#include <cmath>
#include <unordered_map>

#include <wayfield/detail/message.hpp>
#include <wayfield/detail/tying_weights.hpp>

namespace wayfield {
namespace {

template <class Visit>
void for_each_flow_edge(const FlowNetwork& network, const Visit& visit) {
    for (std::size_t from = 0; from < num_vertices(network); ++from) {
        for (const detail::FlowEdge edge : boost::make_iterator_range(out_edges(from, network))) visit(edge);
    }
}

}  // namespace

FlowNetwork::FlowNetwork(const FlowNetwork& other) : FlowNetwork() {
    *this = other;
}

FlowNetwork& FlowNetwork::operator=(const FlowNetwork& other) {
    if (this == &other) return *this;
    clear();
    through_ = other.through_;
    capacities_ = other.capacities_;
    weights_ = other.weights_;
    for (std::size_t vertex = 0; vertex < num_vertices(other); ++vertex)
        boost::add_vertex(boost::get(boost::vertex_all, other, vertex), *this);
    // An edge is known by the address of its properties.
    std::unordered_map<const void*, edge_descriptor> copies;
    for_each_flow_edge(other, [&](edge_descriptor edge) {
        const auto& properties = boost::get(boost::edge_all, other, edge);
        copies[edge.get_property()] =
            boost::add_edge(source(edge, other), target(edge, other), properties, *this).first;
    });
    const auto reverses = boost::get(boost::edge_reverse, *this);
    for_each_flow_edge(*this,
                       [&](edge_descriptor edge) { reverses[edge] = copies[reverses[edge].get_property()]; });
    return *this;
}

template <class Tag>
double FlowNetwork::fit(Tag tag, Rounding& rounding, double value, double largest_sum, const char* what) {
    // A later rounding is at least twice as coarse, so all of them together move a value by twice this.
    constexpr double tolerance = 5e-9;
    if (!std::isfinite(2 * largest_sum)) detail::fail("a ", what, " of ", value, " is too large to add up");
    largest_sum = std::max(largest_sum, rounding.largest_sum);
    if (largest_sum == 0) return 0;
    const double quantum = detail::quantum_for(2 * largest_sum);
    const auto rounded = [&](double number) {
        const double nearest = detail::nearest_multiple(number, quantum);
        if (std::abs(nearest - number) <= tolerance * std::abs(number)) return nearest;
        detail::fail("a ", what, " of ", std::abs(number), " is too fine to add exactly to sums of ",
                     largest_sum, "; lower the largest ", what, ", or use whole numbers");
    };
    value = rounded(value);
    if (quantum > rounding.quantum) {
        const auto values = boost::get(tag, *this);
        for_each_flow_edge(*this, [&](edge_descriptor edge) { rounded(values[edge]); });
        for_each_flow_edge(*this, [&](edge_descriptor edge) { values[edge] = rounded(values[edge]); });
    }
    rounding = {largest_sum, quantum};
    return value;
}

FlowNetwork::edge_descriptor FlowNetwork::connect(std::size_t from, std::size_t to, double capacity,
                                                  double weight) {
    if (!std::isfinite(weight)) detail::fail("a weight of ", weight, " is not finite");
    if (weight != 0)
        weight = fit(boost::edge_weight, weights_, weight, weights_.largest_sum + std::abs(weight), "weight");
    return add_with_reverse(from, to, capacity, weight);
}

FlowNetwork::edge_descriptor FlowNetwork::add_with_reverse(std::size_t from, std::size_t to, double capacity,
                                                           double weight) {
    if (!std::isfinite(capacity) || capacity < 0)
        detail::fail("a capacity of ", capacity, " is not allowed; it must be finite, and 0 or more");
    through_.resize(std::max({through_.size(), from + 1, to + 1}));
    capacity = fit(boost::edge_capacity, capacities_, capacity,
                   std::max(through_[from], through_[to]) + capacity, "capacity");
    through_[from] += capacity;
    through_[to] += capacity;
    const edge_descriptor edge = boost::add_edge(from, to, {capacity, {capacity, {{}, weight}}}, *this).first;
    const edge_descriptor reverse = boost::add_edge(to, from, {0.0, {0.0, {edge, -weight}}}, *this).first;
    boost::put(boost::edge_reverse, *this, edge, reverse);
    return edge;
}

}  // namespace wayfield
