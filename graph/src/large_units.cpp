#include "large_units.hpp"

#include "footprint.hpp"

namespace wayfield::detail {
namespace {

/// A unit with both a size and a radius covers what either does.
std::vector<std::unique_ptr<Footprint>> footprints_of(const CompiledGraph& graph) {
    const RuleSet& rules = graph.rules.rule_set();
    std::vector<std::unique_ptr<Footprint>> footprints;
    if (rules.unit_size > 1) footprints.push_back(make_block_footprint(graph, rules.unit_size));
    if (rules.unit_radius > 0) {
        const double radius = lenient_radius(graph);
        footprints.push_back((graph.is_lattice() ? make_lattice_disc : make_polygon_disc)(graph, radius));
    }
    return footprints;
}

}  // namespace

std::vector<FaceId> tight_faces(const CompiledGraph& graph) {
    std::vector<FaceId> faces;
    if (!graph.rules.rule_set().has_large_unit()) return faces;
    std::vector<bool> is_tight(graph.map.face_count());
    for (const auto& footprint : footprints_of(graph)) footprint->mark_tight(is_tight);
    for (const FaceId face : graph.map.faces()) {
        if (is_tight[face.index()] && graph.terrain_price(face) != infinity) faces.push_back(face);
    }
    return faces;
}

std::unordered_set<FaceId> tight_among(const CompiledGraph& graph, std::span<const FaceId> positions) {
    std::unordered_set<FaceId> tight;
    if (positions.empty()) return tight;
    for (const auto& footprint : footprints_of(graph)) footprint->add_tight(positions, tight);
    return tight;
}

void add_covering_positions(const CompiledGraph& graph, std::vector<FaceId>& faces) {
    if (faces.empty() || !graph.rules.rule_set().has_large_unit()) return;
    std::unordered_set<FaceId> positions;
    for (const auto& footprint : footprints_of(graph)) footprint->add_covering(faces, positions);
    for (const FaceId face : faces) positions.erase(face);
    const auto added = faces.insert(faces.end(), positions.begin(), positions.end());
    std::sort(added, faces.end());
}

}  // namespace wayfield::detail
