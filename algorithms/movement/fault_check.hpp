// A walk cannot use a face that has no cells, or a fold. This tells whether its answer depends on that.
#pragma once

#include <wayfield/reachability.hpp>
#include <wayfield/walks.hpp>

#include "movement/priced_mesh.hpp"

namespace wayfield::detail {

class FaultCheck {
public:
    FaultCheck(const FaceGraph& graph, const PricedMesh& ground);

    /// Throws `Error`, naming the face, if it is open but has no cells.
    void require_sound(FaceId face) const;
    /// Whether the faults make no difference, because no route of faces joins the two.
    [[nodiscard]] bool is_moot(FaceId from, FaceId to) const {
        return reachability_ && graph_.is_open(from) && !reachability_->can_reach(from, to);
    }
    /// Throws `Error`, naming the face, if the walk is missing or a detour on account of one. Otherwise
    /// returns whether it is certain that none hides a cheaper walk.
    bool clears(const Walk& walk, const Spot& start, const Spot& goal);

private:
    void require_no_cheaper_route(double cost, const Spot& start, const Spot& goal);

    const FaceGraph& graph_;
    const PricedMesh& ground_;
    std::map<FaceId, Box> suspects_;
    std::optional<Reachability> reachability_;  // These two only if there are suspects.
    std::optional<PathFinder> finder_;
};

}  // namespace wayfield::detail
