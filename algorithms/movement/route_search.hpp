// The cheapest route that can be walked, by A* over the parts of faces. A part is what can be crossed without
// leaving the face. A step goes from one part's centre to the next, through the middle of a side or round a
// corner, and pays for each half at its own price. So every route is a walk, and none squeezes.
#pragma once

#include <queue>

#include <wayfield/progress.hpp>

#include "movement/priced_mesh.hpp"

namespace wayfield::detail {

/// A stretch of a route: a part, or a cell that it only touches on its way round a corner.
struct Stage {
    std::span<const std::uint32_t> cells;
    Point entry;
    std::uint32_t first_cell = 0;  // The one that it enters, and
    std::uint32_t last_cell = 0;   // the one that it leaves.
    bool is_corner = false;
};

class RouteSearch {
public:
    explicit RouteSearch(const PricedMesh& ground);

    /// Empty if there is no route. The stages refer to this search.
    std::vector<Stage> run(const Spot& start, const Spot& goal, const Progress& progress);

    std::size_t expanded = 0;

private:
    struct Place {
        Point at;
        double height = 0;
    };

    /// How a part is entered.
    struct Step {
        double cost = infinity;
        double corner_price = 0;  // The dearest of the cells on the way round.
        Point by;
        std::uint32_t count = 0;
        std::array<std::uint32_t, 6> cells{};  // The one left, those on the way round, and the one entered.
    };

    void add_part(std::uint32_t first_cell);
    [[nodiscard]] std::span<const std::uint32_t> cells_of(std::uint32_t part) const {
        return std::span{cells_}.subspan(starts_[part], starts_[part + 1] - starts_[part]);
    }
    [[nodiscard]] Place place_of(std::uint32_t part) const;
    [[nodiscard]] double walk_cost(std::uint32_t part, Place to) const;
    void offer(Step step, Place by);
    void step_over(std::uint32_t side, std::uint32_t other);
    [[nodiscard]] std::vector<Stage> stages_to(std::uint32_t part) const;

    const PricedMesh& ground_;
    const ConvexMesh& mesh_;
    std::vector<std::uint32_t> cells_;      // Part by part.
    std::vector<std::uint32_t> starts_{0};  // These two by part.
    std::vector<Place> centers_;
    std::vector<std::uint32_t> part_of_;  // These two by cell.
    std::vector<std::uint32_t> place_in_cells_;

    struct End {
        std::uint32_t cell = 0;
        Place place;
    };
    std::map<std::uint32_t, End> first_parts_;
    std::map<std::uint32_t, End> last_parts_;
    Point goal_;
    std::vector<Step> steps_;  // These two by part.
    std::vector<bool> is_closed_;
    std::vector<std::uint32_t> touched_;
    using Waiting = std::pair<double, std::uint32_t>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;
};

}  // namespace wayfield::detail
