// What a traveller's rules ask for the terrains and edges of one map, with all names looked up.
#pragma once

#include <unordered_map>

#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// Null if the faces have none.
inline const Numbers* face_heights(const Map& map) {
    return std::get_if<Numbers>(map.values(PartKind::face, height_values));
}

/// Throws `Error` for a rule about the edge between faces that share none.
void require_shared_edges(const Map& map, const RuleSet& rules);

class Tariff {
public:
    /// Throws `Error` for terrains without a price, and for a rule about a face or an edge that the map
    /// lacks.
    Tariff(const Map& map, const RuleSet& rules);

    [[nodiscard]] double price(const TerrainLayer& layer, TerrainId terrain) const {
        if (terrain.index() >= plane_size_) return prices_[terrain.index() - plane_size_];
        return number_rules_ ? ruled_price(layer, terrain) : layer.numbers()[terrain.index()];
    }
    /// The extra for the edge between two neighbours, by its own rule and by its kind.
    [[nodiscard]] double crossing(FaceId from, FaceId to) const;
    [[nodiscard]] bool has_crossings() const { return !crossings_->empty(); }
    /// Each way across an edge counts.
    [[nodiscard]] std::size_t crossing_count() const { return crossings_->size(); }
    /// The part of `crossing` that the kinds of edges and the map's fences make.
    [[nodiscard]] const CrossingCosts& kind_costs() const { return *kind_costs_; }
    /// False only if no portal ends at the face, and no edge of it costs extra, either way.
    [[nodiscard]] bool may_have_passage(FaceId face) const {
        return face.index() / 64 < passages_.size() &&
               ((passages_[face.index() / 64] >> (face.index() % 64)) & 1U) != 0;
    }

    /// Takes in a terrain that an edit has used. False if it has no price.
    bool learn_terrain(const TerrainLayer& layer, TerrainId terrain, const RuleSet& rules);
    // Precondition of both: the map has the faces.
    void learn_edge_rule(std::pair<FaceId, FaceId> faces, double extra);
    void learn_passage(std::pair<FaceId, FaceId> faces);

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    [[nodiscard]] double ruled_price(const TerrainLayer& layer, TerrainId terrain) const;

    std::size_t face_count_;
    std::size_t plane_size_;  // The terrains of a plane are not listed in `prices_`.
    std::shared_ptr<const NamedCosts> number_rules_;
    SharedArray<double> prices_;
    CopyOnWrite<CrossingCosts> kind_costs_;
    CopyOnWrite<std::unordered_map<std::uint64_t, double>> crossings_;  // None is 0.
    SharedArray<std::uint64_t> passages_;                               // A bit for each face, or empty.
};

}  // namespace wayfield::detail
