// What a traveller's rules ask for the terrains and edges of one map, with all names looked up.
//
// Crossing an edge has a usual price, which is 0 unless the map is a dual. Only the exceptions are stored.
#pragma once

#include <unordered_map>

#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// Null if the faces have none.
inline const Numbers* face_heights(const Map& map) {
    return std::get_if<Numbers>(map.values(PartKind::face, height_values));
}

/// Null if the edges have none.
inline const Texts* edge_kinds(const Map& map) {
    return std::get_if<Texts>(map.values(PartKind::edge, edge_kind_values));
}

/// Calls `visit(a, b)` for each two faces at the edge, the lower id first.
template <class Visit>
void for_each_pair_at(const Map& map, EdgeId edge, const Visit& visit) {
    const IdList<FaceId> faces = map.joins(edge);
    for (const FaceId a : faces) {
        for (const FaceId b : faces) {
            if (a < b) visit(a, b);
        }
    }
}

/// Takes the kinds that the rules give to edges out of them, and writes them into the map. Throws `Error` for
/// faces that share no edge.
void move_kinds_to_map(Map& map, Rules& rules);

/// Throws `Error` for a rule about the edge between faces that share none.
void require_shared_edges(const Map& map, const RuleSet& rules);

class TraitFinder;

class Tariff {
public:
    /// Throws `Error` for terrains without a price, and for a rule about a face or an edge that the map
    /// lacks.
    Tariff(const Map& map, const RuleSet& rules);

    [[nodiscard]] double price(const TerrainLayer& layer, TerrainId terrain) const {
        if (terrain.index() >= plane_size_) return prices_[terrain.index() - plane_size_];
        return number_rules_ ? ruled_price(layer, terrain) : layer.numbers()[terrain.index()];
    }
    /// Whether the face has a gate that bars a traveller without permissions.
    [[nodiscard]] bool is_shut(FaceId face) const { return has_bit(shut_faces_, face); }
    /// The extra for the edge between two neighbours, by its own rule, its kind, its gate and closed sides.
    /// It is 0 from a face to itself, and for an id that the map lacks.
    [[nodiscard]] double crossing(FaceId from, FaceId to) const;
    /// The price of the road across the edge between two faces, if there is one.
    [[nodiscard]] std::optional<double> road(FaceId from, FaceId to) const;
    /// What a step between two faces, even a diagonal, pays for the change of terrain. It is no part of
    /// `crossing`, and so makes no wall.
    [[nodiscard]] double transition(FaceId from, FaceId to) const;
    [[nodiscard]] bool has_roads() const { return !roads_->empty(); }
    /// The part of `crossing` that the kinds of edges, the map's fences and a dual's gaps make.
    [[nodiscard]] double crossing_by_map(FaceId from, FaceId to) const;
    /// Whether `crossing` is infinite, for any two faces: false if they are no neighbours.
    [[nodiscard]] bool is_wall(const Map& map, FaceId from, FaceId to) const;
    /// What `crossing` is, unless both faces are among the `exceptional_faces`.
    [[nodiscard]] double usual_crossing() const { return usual_; }
    /// In no order, and with repeats.
    [[nodiscard]] std::vector<FaceId> exceptional_faces() const;
    [[nodiscard]] bool has_crossings() const { return crossing_count() != 0; }
    /// Whether a crossing or a transition may cost more than 0 and less than infinity.
    [[nodiscard]] bool has_tolls() const;
    /// Each way across an edge counts, for its rule and for its kind. Where the usual one costs, all count.
    [[nodiscard]] std::size_t crossing_count() const {
        return by_rule_->size() + transitions_->size() +
               2 * (by_gate_->size() + by_sides_->size() + roads_->size() +
                    (usual_ == 0 ? by_map_->size() : edge_count_));
    }
    /// False only if no portal ends at the face, and no step from or to it has a rule.
    [[nodiscard]] bool may_have_passage(FaceId face) const {
        return usual_ == 0 ? is_marked(face) : face.index() < face_count_;
    }
    /// Whether a fence that the rules block runs between the faces, even if an edit has opened it.
    [[nodiscard]] bool is_fenced(FaceId a, FaceId b) const { return fenced_->contains(lower_first(a, b)); }
    /// Whether the terrain of either face closes the side between them.
    [[nodiscard]] bool has_closed_side(FaceId a, FaceId b) const;
    /// One face at each closed side, in no order.
    [[nodiscard]] std::vector<FaceId> faces_at_closed_sides() const;
    /// By the map's present kinds, that of the cheapest edge between two neighbours.
    [[nodiscard]] double kind_price(const Map& map, const RuleSet& rules, FaceId a, FaceId b) const;

    /// Takes in a terrain that an edit has used. False if it has no price.
    bool learn_terrain(const TerrainLayer& layer, TerrainId terrain, const RuleSet& rules);
    /// Reads the closed sides and the transitions round faces that have got other terrains.
    void learn_surroundings(const Map& map, const RuleSet& rules, std::span<const FaceId> faces);
    /// Reads the kinds, fences and waivers between two faces again. Precondition: they share an edge.
    void learn_map_crossing(const Map& map, const RuleSet& rules, FaceId a, FaceId b);
    // Precondition of these: the map has the faces.
    void learn_gate(FaceId face, const Gate& gate);
    void learn_gate(const Map& map, std::pair<FaceId, FaceId> faces, const Gate& gate);
    void learn_edge_rule(std::pair<FaceId, FaceId> faces, double extra);
    void learn_passage(std::pair<FaceId, FaceId> faces);

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    using ByFaces = std::unordered_map<std::uint64_t, double>;
    using FaceBits = SharedArray<std::uint64_t>;  // A bit for each face, or empty.

    [[nodiscard]] double ruled_price(const TerrainLayer& layer, TerrainId terrain) const;
    [[nodiscard]] double edge_price(const Texts* kinds, const RuleSet& rules, EdgeId edge) const;
    static bool has_bit(const FaceBits& bits, FaceId face) {
        return face.index() / 64 < bits.size() &&
               ((bits[face.index() / 64] >> (face.index() % 64)) & 1U) != 0;
    }
    void set_bit(FaceBits& bits, FaceId face, bool value) const;
    [[nodiscard]] bool is_marked(FaceId face) const { return has_bit(passages_, face); }
    void price_edge_kinds(const Map& map, const RuleSet& rules);
    void lay_roads(const Map& map, const RuleSet& rules);
    void learn_road(const Map& map, const RuleSet& rules, FaceId a, FaceId b);
    void read_terrain_rules(const Map& map, const RuleSet& rules);
    void close_sides(const Map& map, TraitFinder& traits, FaceId face);
    void learn_transitions(const Map& map, const RuleSet& rules, TraitFinder& traits, FaceId face);
    /// Stores the cost for these faces, or else removes it.
    void set_entry(CopyOnWrite<ByFaces>& entries, std::pair<FaceId, FaceId> faces,
                   std::optional<double> cost);
    void raise_fences(const Map& map, const RuleSet& rules);
    void set_map_crossing(FaceId a, FaceId b, double price);

    double usual_;
    std::size_t edge_count_;
    std::size_t face_count_;
    std::size_t plane_size_;  // The terrains of a plane are not listed in `prices_`.
    std::shared_ptr<const NamedCosts> number_rules_;
    SharedArray<double> prices_;
    CopyOnWrite<ByFaces> by_map_;       // The lower id first. None but a gap's is the usual price.
    CopyOnWrite<ByFaces> by_rule_;      // By direction. None is 0.
    CopyOnWrite<ByFaces> by_gate_;      // The lower id first. All are walls.
    CopyOnWrite<ByFaces> by_sides_;     // The same.
    CopyOnWrite<ByFaces> roads_;        // The lower id first.
    CopyOnWrite<ByFaces> transitions_;  // By direction. None is 0.
    CopyOnWrite<FacePairs> fenced_;
    FaceBits passages_;
    FaceBits shut_faces_;
};

}  // namespace wayfield::detail
