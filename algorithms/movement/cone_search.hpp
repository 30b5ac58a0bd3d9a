// Shortest walks over convex cells, after Polyanya (Cui, Harabor and Grastien, 2017). A* pushes cones of
// sight from a root across the cells, and each corner of an obstacle that a cone meets becomes a root. A cone
// is bounded by directions toward vertices, never by computed crossings, so that rounding does not build up.
#pragma once

#include <wayfield/walks.hpp>

#include "movement/convex_mesh.hpp"

namespace wayfield::detail {

class ConeSearch {
public:
    explicit ConeSearch(const ConvexMesh& mesh);

    /// The walk's length is left to the caller.
    Walk run(const Spot& start, const Spot& goal, const Progress& progress);

private:
    /// The cells around a vertex that can be passed between without leaving it.
    struct Fan {
        std::uint32_t first_side = 0;  // The one that leaves the vertex, in the fan's most clockwise cell.
        Point first_wall;              // Directions from the vertex.
        Point last_wall;
        bool is_corner = false;
        bool has_walls = false;  // Only where the fan is bounded by sides that nobody passes.
    };

    struct Root {
        Point at;
        double length = 0;
        std::uint32_t parent = 0;
    };

    struct Cone {
        Point right;
        Point left;
    };

    struct Entry {
        double estimate = 0;
        Cone cone;
        std::uint32_t root = 0;
        std::uint32_t side =
            no_side;  // The side by which a cone enters, or that leaves a corner. None for the goal.
        bool is_corner = false;
    };

    struct Waiting {
        double estimate = 0;
        std::size_t entry = 0;

        /// The newest among equals leaves first, so that no library's heap can change a walk.
        friend bool operator<(const Waiting& a, const Waiting& b) {
            return a.estimate != b.estimate ? a.estimate > b.estimate : a.entry < b.entry;
        }
    };

    void make_fan(std::uint32_t side);
    [[nodiscard]] bool holds(const std::optional<Cone>& cone, Point direction) const;
    [[nodiscard]] double estimate_through(const Root& root, const ConvexMesh::Side& side, Cone cone) const;
    [[nodiscard]] bool is_dead_end(std::uint32_t cell) const {
        return exit_counts_[cell] < 2 && std::ranges::count(goal_->cells, cell) == 0;
    }
    [[nodiscard]] bool is_overtaken(const Entry& entry) const;
    void enqueue_all(std::span<Entry> entries);
    void enqueue(const Entry& entry);
    void offer_corner(std::uint32_t root, std::uint32_t side);
    /// Goes round the cell of the side `first`, by which a cone from outside enters.
    void look_across(std::uint32_t root, std::uint32_t first, std::optional<Cone> cone, bool is_from_outside);
    void turn_at_corner(const Entry& entry);

    const ConvexMesh& mesh_;
    std::vector<Fan> fans_;
    std::vector<std::uint32_t> fan_of_;  // By side, for the vertex that it leaves.
    std::vector<double> best_;  // By side, for the same; kept at the fan's first side where it has walls.
    std::vector<std::uint32_t> exit_counts_;  // By cell: the sides that can be passed in either direction.
    std::vector<std::uint32_t> touched_;
    std::vector<Root> roots_;
    std::vector<Entry> entries_;
    std::vector<Waiting> heap_;
    std::vector<Entry> found_;
    const Spot* goal_ = nullptr;
};

}  // namespace wayfield::detail
