#pragma once

#include <wayfield/rules.hpp>

namespace wayfield {

namespace detail {

struct ValueEdit {
    [[nodiscard]] bool sets(PartKind of, std::string_view called) const {
        return kind == of && name == called;
    }

    PartKind kind = PartKind::face;
    std::uint32_t part = 0;
    std::string name;
    std::variant<double, std::string> value;
};

/// As in `RuleSet`, but an empty entry stands for a removal.
struct GateEdits {
    [[nodiscard]] std::size_t size() const { return face_gates.size() + passage_gates.size() + keys.size(); }

    std::map<FaceId, Gate> face_gates;
    std::map<std::pair<FaceId, FaceId>, Gate> passage_gates;
    std::map<FaceId, Permissions> keys;
};

struct EditList {
    std::vector<std::pair<FaceId, Terrain>> terrains;
    Rules passages;
    std::vector<ValueEdit> values;
    /// How many values were set before the latest edge cost of two faces, if any were. The lower id is first.
    std::map<std::pair<FaceId, FaceId>, std::size_t> values_before;
    GateEdits gates;
};

}  // namespace detail

/// Changes for `FaceGraph::apply`, which take effect in order. Setters chain.
class Edits {
public:
    /// Gives the face a terrain, which is priced as any other: by the rules, or else by its own price or the
    /// map's for that name.
    Edits& terrain(FaceId face, Terrain terrain);
    Edits& terrain(FaceId face, const std::string& name) { return terrain(face, Terrain{name}); }
    /// Gives the face a terrain of this price, called "price 3" or the like.
    Edits& price(FaceId face, double price);
    /// Gives the face the price `infinity`.
    Edits& block(FaceId face) { return price(face, infinity); }

    /// Sets one of the map's named values. A new name is added, with no value for the other parts. NaN or
    /// empty text removes a value. An edge's "kind" and a face's "height" reprice the moves there. `apply`
    /// refuses a number among texts, and the reverse.
    template <PartKind kind>
    Edits& value(PartId<kind> part, std::string name, double number) {
        return add({kind, part.index(), std::move(name), number});
    }
    template <PartKind kind>
    Edits& value(PartId<kind> part, std::string name, std::string text) {
        return add({kind, part.index(), std::move(name), std::move(text)});
    }

    /// Replaces all that crossing between two neighbours costs, whether by a rule, a kind of edge or a fence.
    /// So 0 removes their walls and tolls. A kind that is set afterwards counts again, and adds to this.
    /// Gates, roads, closed sides and transitions stay.
    Edits& edge_cost(FaceId a, FaceId b, double extra) { return edge_cost(a, b, extra, extra); }
    Edits& edge_cost(FaceId a, FaceId b, double extra_a_to_b, double extra_b_to_a);
    /// Bars the moves between two neighbours, both ways.
    Edits& wall(FaceId a, FaceId b) { return edge_cost(a, b, infinity); }

    /// Replaces any portals between these ends. `infinity` removes them.
    Edits& portal(FaceId from, FaceId to, double cost);

    /// Replaces the gate, as in `Rules`. `Gate{}` removes it.
    Edits& gate(FaceId face, Gate gate);
    Edits& gate(FaceId a, FaceId b, Gate gate);
    /// Replaces the keys that lie on the face. An empty list removes them.
    Edits& key(FaceId face, Permissions permissions);

private:
    friend class FaceGraph;

    Edits& add(detail::ValueEdit edit);

    detail::EditList list_;
};

}  // namespace wayfield
