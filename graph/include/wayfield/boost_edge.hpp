#pragma once

#include <wayfield/detail/move_tables.hpp>
#include <wayfield/face_graph.hpp>

namespace boost::detail {
/// `r_c_shortest_paths` finds its own helper only if the edge has a base in this namespace.
struct wayfield_edge_base {};
}  // namespace boost::detail

namespace wayfield {

/// The edge of a FaceGraph as Boost sees it: a move that differs even from another between the same faces at
/// the same cost. Valid until the graph is edited or gone.
class BoostEdge : public Move, boost::detail::wayfield_edge_base {
public:
    BoostEdge() = default;

    /// Its `edge_index`, so that it indexes plain arrays.
    operator std::size_t() const { return tables_->numbers().first_from(from) + place_; }
    operator std::ptrdiff_t() const { return static_cast<std::ptrdiff_t>(std::size_t{*this}); }

    friend bool operator==(const BoostEdge& a, const BoostEdge& b) { return hash_value(a) == hash_value(b); }
    friend auto operator<=>(const BoostEdge& a, const BoostEdge& b) {
        return hash_value(a) <=> hash_value(b);
    }
    friend std::uint64_t hash_value(const BoostEdge& edge) {
        return std::uint64_t{edge.from.index()} << 32U | edge.place_;
    }

    /// Not part of the stable interface.
    /// The move at this place of the face's `moves_from` or `moves_into`.
    BoostEdge(const detail::MoveTables& tables, FaceId face, Direction direction, std::uint32_t place);
    [[nodiscard]] detail::Ticks ticks() const { return ticks_; }
    [[nodiscard]] double weight() const { return tables_->weights().of(cost); }

private:
    const detail::MoveTables* tables_ = nullptr;
    detail::Ticks ticks_ = 0;
    std::uint32_t place_ = 0;  // In `moves_from(from)`.
};

}  // namespace wayfield

template <>
struct std::hash<wayfield::BoostEdge> {
    std::size_t operator()(const wayfield::BoostEdge& edge) const noexcept {
        return std::hash<std::uint64_t>{}(hash_value(edge));
    }
};
