// An index is made of parts. A hierarchy serves where it can be made in time, until the first edit; one over
// moves then gives bounds for as long as nothing becomes cheaper. Cells serve lattices and landmarks all
// other graphs, and both follow every edit.
#pragma once

#include <wayfield/search_index.hpp>

#include "index/cell_index.hpp"
#include "index/hierarchy_index.hpp"
#include "index/landmark_table.hpp"
#include "plan/planner.hpp"

namespace wayfield::detail {

class IndexData {
public:
    /// `none` leaves the query to the finder's own methods.
    enum class Part : std::uint8_t { hierarchy, old_costs, cells, landmarks, none };

    /// Tests narrow the candidates, to try each part. Landmarks serve where none of them does.
    IndexData(FaceGraph source, Solvers candidates, const Progress& progress);
    IndexData(FaceGraph source, std::shared_ptr<const HierarchyIndex> stored);

    void update();
    void require_current() const { graph.compiled().log->require_current(revision_, "the index"); }

    /// The fastest for the graph as it is now. Throws `OutOfDate`.
    [[nodiscard]] Part part() const;
    /// Whether a query takes much less than a search of the faces would.
    [[nodiscard]] bool beats_searches() const { return part() == Part::hierarchy || part() == Part::cells; }

    FaceGraph graph;
    std::shared_ptr<const HierarchyIndex> hierarchy;
    std::optional<CellIndex> cells;
    std::optional<LandmarkTable> landmarks;

private:
    [[nodiscard]] bool suits(Solver solver) const;
    /// On a lattice that has too many portals for cells, tiles beat A* under any bounds.
    [[nodiscard]] bool is_for_tiles() const;
    void require_room() const;
    [[nodiscard]] bool is_for_jumps() const { return had_corners_ && suits(Solver::index_of_corners); }

    Solvers candidates_ = index_solvers;
    std::uint64_t revision_ = graph.revision();
    bool is_edited_ = false;
    bool had_corners_ = false;  // So obstacles are few or large, and jumps are long.
};

/// It follows the index's updates.
std::unique_ptr<Router> make_index_router(std::shared_ptr<const IndexData> data);

}  // namespace wayfield::detail
