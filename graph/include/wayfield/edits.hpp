#pragma once

#include <wayfield/rules.hpp>

namespace wayfield {

namespace detail {

struct EditList {
    std::vector<std::pair<FaceId, Terrain>> terrains;
    Rules passages;
};

}  // namespace detail

/// Changes for `FaceGraph::apply`, which take effect in order. Setters chain.
class Edits {
public:
    /// The terrain is priced as any other: by the rules, or else by its own price or the map's for that name.
    Edits& terrain(FaceId face, Terrain terrain);
    Edits& terrain(FaceId face, const std::string& name) { return terrain(face, Terrain{name}); }
    /// Gives the face a terrain of this price, called "price 3" or the like.
    Edits& price(FaceId face, double price);
    Edits& block(FaceId face) { return price(face, infinity); }

    /// Replaces the rule for the edge between two neighbours. 0 removes a wall.
    Edits& edge_cost(FaceId a, FaceId b, double extra) { return edge_cost(a, b, extra, extra); }
    Edits& edge_cost(FaceId a, FaceId b, double extra_a_to_b, double extra_b_to_a);
    Edits& wall(FaceId a, FaceId b) { return edge_cost(a, b, infinity); }

    /// Replaces any portals between these ends. `infinity` removes them.
    Edits& portal(FaceId from, FaceId to, double cost);

private:
    friend class FaceGraph;

    detail::EditList list_;
};

}  // namespace wayfield
