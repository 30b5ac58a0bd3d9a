// A graph's regions: patches of faces, and the order that one-way moves put them in.
#pragma once

#include <set>

#include <wayfield/face_graph.hpp>

#include "obstacles/unit_moves.hpp"
#include "regions/condensation.hpp"
#include "regions/patch_repair.hpp"

namespace wayfield::detail {

class RegionData {
public:
    /// Tests narrow the candidates, to try each solver.
    explicit RegionData(FaceGraph source, Solvers candidates = region_solvers, Obstacles obstacles = {});

    void update();
    [[nodiscard]] const Obstacles& obstacles() const { return obstacles_; }
    void require_current() const { graph.compiled().log->require_current(revision_, "the regions"); }

    [[nodiscard]] std::uint32_t label(FaceId face) const {
        require_current();
        return patches.labels[graph.compiled().map.checked(face).index()];
    }
    [[nodiscard]] bool can_reach(FaceId from, FaceId to) const {
        const std::uint32_t start = label(from);
        const std::uint32_t goal = label(to);
        if (start == goal) return start != 0;
        return condensation &&
               condensation->leads(condensation->region_of(start), condensation->region_of(goal));
    }
    /// Whether some region can be left for another, and so not be returned to.
    [[nodiscard]] bool has_one_way_exits() const {
        require_current();
        return condensation && condensation->has_arcs();
    }

    FaceGraph graph;
    Patches patches;
    std::optional<Condensation> condensation;  // Only if moves lead from patch to patch.

private:
    [[nodiscard]] Solver choose() const;
    void note_one_way_links(std::span<const Node> changed);
    void condense();
    void label_anew();

    Solvers candidates_;
    Obstacles obstacles_;
    UnitMoves moves_{graph, obstacles_};
    Solver solver_ = Solver::single_faces;
    std::uint64_t revision_ = graph.revision();
    std::uint64_t moves_revision_ = 0;
    PatchRepair repair_;
    /// Only these can lead from patch to patch. They are listed at the first repair.
    std::optional<std::set<Link>> one_way_links_;
};

}  // namespace wayfield::detail
