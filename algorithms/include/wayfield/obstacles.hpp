#pragma once

#include <wayfield/face_graph.hpp>
#include <wayfield/gate.hpp>

namespace wayfield {

/// What one face costs a unit besides its terrain, such as for danger.
struct AddedCost {
    FaceId face;
    double cost = 0;  ///< Paid by each move onto the face. It must be 0 or more, and `infinity` blocks.
};

/// How the world differs for one unit in one query. The graph stays as it is, so all units can share it.
/// None of the first three lists holds up a unit on the face where it starts.
struct Obstacles {
    std::vector<FaceId> blocked{};   ///< As if the terrain blocked.
    std::vector<FaceId> occupied{};  ///< May be crossed, but no move or turn ends there.
    std::vector<FaceId> zones{};     ///< Entering one ends the move, or the turn.
    std::vector<AddedCost> costs{};  ///< Those of one face add up.
    Permissions permissions{};       ///< What the unit shows at gates.
    /// Whether it picks up the keys that lie on its way. Only paths and ranges can, and others refuse to.
    bool takes_keys = true;

    /// Blocks an enemy's face, and makes its neighbours a zone of control. Where the graph has moves through
    /// corners, the faces across its corners belong to the zone too.
    Obstacles& enemy(const FaceGraph& graph, FaceId face);

    [[nodiscard]] bool empty() const {
        return blocked.empty() && occupied.empty() && zones.empty() && costs.empty() && permissions.empty();
    }
};

namespace detail {

inline bool fetches_keys(const FaceGraph& graph, const Obstacles& obstacles) {
    return obstacles.takes_keys && !graph.rules().rule_set().keys.empty();
}

/// Throws `Error`, which names the `answer`, if it would have to allow for keys picked up on the way.
void require_no_keys(const FaceGraph& graph, const char* answer);
void require_no_keys(const FaceGraph& graph, const char* answer, const Obstacles& obstacles);

}  // namespace detail
}  // namespace wayfield
