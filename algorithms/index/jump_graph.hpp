// Where all open faces cost the same, some cheapest route between any two turns only at jump points. So the
// graph of those, each with the direction that it is entered in, keeps all costs (Harabor and Stuckey, 2018).
#pragma once

#include "index/hierarchy.hpp"
#include "search/jump_geometry.hpp"
#include "support/zeroed_array.hpp"

namespace wayfield::detail {

/// A jump point's key is its face times this, plus half the direction.
inline constexpr Vertex keys_a_face = 4;

/// Rising.
template <class Geometry>
std::vector<Vertex> jump_point_keys(const CompiledGraph& graph, const Geometry& geometry) {
    std::vector<Vertex> keys;
    for (const FaceId face : graph.map.faces()) {
        const Uv at = geometry.uv(graph.node(face));
        for (int arrival = 0; arrival < Geometry::direction_count && geometry.is_open(at); arrival += 2) {
            if (geometry.is_open(Geometry::moved(at, arrival, -1)) &&
                geometry.onward_directions(at, arrival) != 1U << arrival)
                keys.push_back(face.index() * keys_a_face + static_cast<Vertex>(arrival / 2));
        }
    }
    return keys;
}

/// Joins any face to the jump points, which it numbers by their places in a list of keys.
class JumpGraph {
public:
    struct JumpPoint {
        Uv at;
        std::uint8_t onward = 0xFF;  // A bit for each direction.
        bool is_entered = false;     // From another jump point.
    };

    JumpGraph() = default;

    template <class Geometry>
    JumpGraph(const CompiledGraph& graph, const Geometry& geometry, std::span<const Vertex> keys,
              const std::vector<bool>& is_entered)
        : by_node_(graph.nodes.count, Use::whole), junctions_(1), plain_(*graph.topology.open_lines) {
        for (const Vertex key : keys)
            add_point(geometry, graph.node(FaceId{key / keys_a_face}), key % keys_a_face,
                      is_entered[points_.size()]);
        // The first steps come first, so that each longer walk ends at one of them.
        for (const int most_steps : {1, std::numeric_limits<int>::max()}) {
            for (std::size_t i = 0; i < keys.size(); ++i)
                mark_approaches(geometry, points_[i].at, 2 * static_cast<int>(keys[i] % keys_a_face),
                                most_steps);
        }
        for (const JumpPoint& point : points_) {
            for (int odd = 1; odd < Geometry::direction_count && point.is_entered; odd += 2) {
                if (has(point.onward, odd)) mark_wake(geometry, point.at, odd);
            }
        }
    }

    [[nodiscard]] const std::vector<JumpPoint>& points() const { return points_; }

    /// Calls `visit(vertex, cost)` for the jump points that a search would find from here.
    template <class Geometry, class Visit>
    void for_each_after(const Geometry& geometry, JumpPoint start, const Visit& visit) const {
        const auto run = [&]<int even>(Uv at) {
            const auto runner = geometry.template runner<even>(at);
            const auto steps = static_cast<int>(runner.steps_to_stop());
            at = Geometry::moved(at, even, steps);
            if (runner.is_open(steps))
                visit(junction(geometry, at).vertices[even / 2], geometry.distance(start.at, at));
        };
        Geometry::for_each_even([&]<int even>() {
            if (has(start.onward, even)) run.template operator()<even>(start.at);
            if (!has(start.onward, even + 1)) return;
            for (Uv at = start.at; entry(geometry, at).ahead[even / 2] != 0;) {
                at = Geometry::moved(at, even + 1, entry(geometry, at).ahead[even / 2]);
                run.template operator()<even>(at);
                run.template operator()<Geometry::turned(even, 2)>(at);
            }
        });
    }

    /// The same for those from which it would find the goal, but only the entered ones. The others, which are
    /// most along a slanted wall, can only be a route's first.
    template <class Geometry, class Visit>
    void for_each_before(const Geometry& geometry, Uv goal, const Visit& visit) const {
        const auto visit_leaving = [&](Uv at, int direction) {
            const Junction& here = junction(geometry, at);
            for (std::size_t i = 0; i < keys_a_face; ++i) {
                if (has(here.entered_onward[i], direction))
                    visit(here.vertices[i], geometry.distance(at, goal));
            }
        };
        const auto look_back = [&](Uv at, int odd) {
            while (const int steps = entry(geometry, at).behind[half(odd)])
                visit_leaving(at = Geometry::moved(at, odd, -steps), odd);
        };
        Geometry::for_each_even([&]<int even>() {
            constexpr int back = Geometry::turned(even, Geometry::direction_count / 2);
            look_back(goal, even + 1);
            for (Uv at = goal;;) {
                at = Geometry::moved(
                    at, back,
                    1 + Geometry::template free_steps<back>(plain_, at, std::numeric_limits<int>::max()));
                if (!geometry.is_open(at)) return;
                visit_leaving(at, even);
                look_back(at, Geometry::turned(even, -1));
                look_back(at, even + 1);
                if (junction(geometry, at).entered_onward[even / 2] != 0) return;
            }
        });
    }

    [[nodiscard]] std::size_t memory_bytes() const {
        return by_node_.memory_bytes() + plain_.memory_bytes() + std::span{junctions_}.size_bytes() +
               std::span{points_}.size_bytes();
    }

private:
    /// The jump points on one face, by half their direction.
    struct Junction {
        std::array<Vertex, keys_a_face> vertices{no_vertex, no_vertex, no_vertex, no_vertex};
        std::array<std::uint8_t, keys_a_face> entered_onward{};
    };

    /// Steps go by half an odd direction. They stop short at what a byte holds, and are 0 for none.
    struct Entry {
        std::uint32_t junction;
        std::array<std::uint8_t, keys_a_face> ahead;   // To a face from which a run finds a jump point.
        std::array<std::uint8_t, keys_a_face> behind;  // To an entered jump point that leaves this way.
    };

    static bool has(std::uint8_t directions, int direction) { return ((directions >> direction) & 1) != 0; }
    static std::size_t half(int direction) { return static_cast<std::size_t>(direction / 2); }
    static std::uint8_t capped(int steps) { return static_cast<std::uint8_t>(std::min(steps, 255)); }

    template <class Geometry>
    [[nodiscard]] const Entry& entry(const Geometry& geometry, Uv at) const {
        return by_node_[geometry.node(at).index()];
    }
    template <class Geometry>
    [[nodiscard]] const Junction& junction(const Geometry& geometry, Uv at) const {
        return junctions_[entry(geometry, at).junction];
    }

    template <class Geometry>
    void add_point(const Geometry& geometry, Node node, std::size_t slot, bool is_entered) {
        const Uv at = geometry.uv(node);
        const auto onward =
            static_cast<std::uint8_t>(geometry.onward_directions(at, 2 * static_cast<int>(slot)));
        std::uint32_t& index = by_node_[node.index()].junction;
        if (index == 0) {
            index = static_cast<std::uint32_t>(junctions_.size());
            junctions_.emplace_back();
        }
        junctions_[index].vertices[slot] = static_cast<Vertex>(points_.size());
        points_.push_back({at, onward, is_entered});
        if (!is_entered) return;
        junctions_[index].entered_onward[slot] = onward;
        plain_.set({at.col, at.row}, false);
    }

    template <class Geometry>
    void mark_approaches(const Geometry& geometry, Uv point, int even, int most_steps) {
        for (Uv start = Geometry::moved(point, even, -1); geometry.is_open(start);
             start = Geometry::moved(start, even, -1)) {
            for (const int odd : {Geometry::turned(even, -1), even + 1}) {
                for (int steps = 1; steps <= most_steps; ++steps) {
                    const Uv at = Geometry::moved(start, odd, -steps);
                    if (!geometry.is_open(at) || !geometry.can_step(at, odd)) break;
                    std::uint8_t& ahead = by_node_[geometry.node(at).index()].ahead[half(odd)];
                    if (steps > 1 && ahead != 0) break;
                    ahead = capped(steps);
                }
            }
            if (junction(geometry, start).vertices[half(even)] != no_vertex) return;
        }
    }

    template <class Geometry>
    void mark_wake(const Geometry& geometry, Uv at, int odd) {
        for (int steps = 1; geometry.can_step(at, odd); ++steps) {
            at = at + Geometry::step(odd);
            by_node_[geometry.node(at).index()].behind[half(odd)] = capped(steps);
            plain_.set({at.col, at.row}, false);
            if (std::ranges::any_of(junction(geometry, at).entered_onward,
                                    [&](std::uint8_t onward) { return has(onward, odd); }))
                return;
        }
    }

    ZeroedArray<Entry> by_node_;
    std::vector<Junction> junctions_;  // The first is empty.
    std::vector<JumpPoint> points_;
    OpenLines plain_;  // The open faces that no entered jump point stands on or lies behind.
};

}  // namespace wayfield::detail
