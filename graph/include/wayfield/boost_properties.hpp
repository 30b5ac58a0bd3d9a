// The property maps of a FaceGraph as a Boost graph. They are read-only, and follow edits while it lives.
#pragma once

#include <boost/graph/properties.hpp>
#include <boost/property_map/property_map.hpp>

#include <wayfield/boost_edge.hpp>

namespace wayfield {

/// `get(edge_ticks, graph)` gives each move's exact cost, as a `std::int64_t` count of ticks.
struct edge_ticks_t {
    using kind = boost::edge_property_tag;
};
/// The tag to pass to `get`.
inline constexpr edge_ticks_t edge_ticks;

/// How many ticks make a cost of 1. An edit may change it.
inline double ticks_per_cost(const FaceGraph& graph) {
    return graph.compiled().metric.scale.per_unit();
}

/// Up to this, sums of `edge_weight` are not rounded, and so are the same in any order.
inline double exact_sum_limit(const FaceGraph& graph) {
    return graph.move_tables().weights().exact_sum_limit();
}

namespace detail {

template <class Tag>
struct FaceGraphMap;

template <class Key, class Value>
struct ComputedMap {
    using key_type = Key;
    using value_type = Value;
    using reference = Value;
    using category = boost::readable_property_map_tag;

    const MoveTables* tables = nullptr;
};

template <>
struct FaceGraphMap<boost::vertex_index_t> : ComputedMap<FaceId, std::size_t> {
    std::size_t operator[](FaceId face) const { return face.index(); }
};

template <>
struct FaceGraphMap<boost::edge_index_t> : ComputedMap<BoostEdge, std::size_t> {
    std::size_t operator[](const BoostEdge& edge) const { return edge; }
};

template <>
struct FaceGraphMap<boost::edge_weight_t> : ComputedMap<BoostEdge, double> {
    double operator[](const Move& move) const { return tables->weights().of(move.cost); }
};

template <>
struct FaceGraphMap<edge_ticks_t> : ComputedMap<BoostEdge, Ticks> {
    Ticks operator[](const BoostEdge& edge) const { return edge.ticks(); }
};

/// What `copy_graph` assigns to the copy's properties. It fills in those that it knows.
template <class Part>
struct AllProperties {
    operator boost::no_property() const { return {}; }
    template <class Bundle>
        requires std::derived_from<Part, Bundle>
    operator Bundle() const {
        return part;
    }
    template <class Tag, class Value, class Rest>
    operator boost::property<Tag, Value, Rest>() const {
        boost::property<Tag, Value, Rest> list{Value{}};
        if constexpr (std::same_as<Tag, boost::edge_weight_t> && std::integral<Value>) {
            list.m_value = static_cast<Value>(std::llround(part.cost));
        } else if constexpr (std::same_as<Tag, boost::edge_weight_t>) {
            list.m_value = part.weight();
        } else if constexpr (requires { FaceGraphMap<Tag>{}[part]; }) {
            list.m_value = static_cast<Value>(FaceGraphMap<Tag>{}[part]);
        }
        list.m_base = *this;
        return list;
    }

    Part part;
};

template <>
struct FaceGraphMap<boost::vertex_all_t> : ComputedMap<FaceId, AllProperties<FaceId>> {
    value_type operator[](FaceId face) const { return {face}; }
};

template <>
struct FaceGraphMap<boost::edge_all_t> : ComputedMap<BoostEdge, AllProperties<BoostEdge>> {
    value_type operator[](const BoostEdge& edge) const { return {edge}; }
};

template <class Tag>
concept FaceGraphProperty = requires { typename FaceGraphMap<Tag>::key_type; };

template <class Tag, class Key>
auto get(const FaceGraphMap<Tag>& map, const Key& key) -> decltype(map[key]) {
    return map[key];
}

}  // namespace detail

/// The property map of `boost::vertex_index`, `boost::edge_index`, `boost::edge_weight` or `edge_ticks`, or
/// its value for one key. `vertex_all` and `edge_all` serve `boost::copy_graph`.
template <detail::FaceGraphProperty Tag>
detail::FaceGraphMap<Tag> get(Tag /*tag*/, const FaceGraph& graph) {
    return {{&graph.move_tables()}};
}
template <detail::FaceGraphProperty Tag, class Key>
auto get(Tag tag, const FaceGraph& graph, const Key& key) {
    return get(tag, graph)[key];
}

// Boost's functions for pointers are global, and some of its headers hide them. Here our keys lead to them.
using ::get, ::put;  // NOLINT(misc-unused-using-decls)

}  // namespace wayfield

template <wayfield::detail::FaceGraphProperty Tag>
struct boost::property_map<wayfield::FaceGraph, Tag> {
    using type = wayfield::detail::FaceGraphMap<Tag>;
    using const_type = type;
};

template <wayfield::detail::FaceGraphProperty Tag>
struct boost::property_map<const wayfield::FaceGraph, Tag> : boost::property_map<wayfield::FaceGraph, Tag> {};
