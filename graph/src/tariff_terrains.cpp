// The part of the tariff that follows from the terrains on both sides of a step: closed sides and
// transitions.
#include <wayfield/detail/tariff.hpp>

#include "sides.hpp"
#include "terrain_traits.hpp"

namespace wayfield::detail {
namespace {

/// All to which a step may lead.
IdList<FaceId> within_a_step(const Map& map, const RuleSet& rules, FaceId face) {
    const bool passes_corners =
        map.is_lattice() ? map.lattice().tiling() == Tiling::square && map.grid().kind != GridKind::square4
                         : rules.touching;
    return passes_corners ? map.related<Relationship::neighbors_with_diagonals>(face) : map.neighbors(face);
}

}  // namespace

void Tariff::read_terrain_rules(const Map& map, const RuleSet& rules) {
    if (rules.closed_sides.empty() && rules.transitions.empty()) return;
    if (map.is_dual() && !rules.closed_sides.empty())
        fail("the faces of a dual map cannot have closed sides");
    TraitFinder traits{map, rules};
    for (const FaceId face : map.faces()) {
        close_sides(map, traits, face);
        if (!traits.of(face).names.empty()) learn_transitions(map, rules, traits, face);
    }
}

void Tariff::learn_surroundings(const Map& map, const RuleSet& rules, std::span<const FaceId> faces) {
    TraitFinder traits{map, rules};
    for (const FaceId face : faces) {
        if (!rules.transitions.empty()) learn_transitions(map, rules, traits, face);
        if (rules.closed_sides.empty()) continue;
        for (const FaceId other : map.neighbors(face)) {
            set_entry(by_sides_, lower_first(face, other), std::nullopt);
            close_sides(map, traits, other);
        }
        close_sides(map, traits, face);
    }
}

void Tariff::close_sides(const Map& map, TraitFinder& traits, FaceId face) {
    for (const FaceId other : neighbors_toward(map, face, traits.of(face).closed))
        set_entry(by_sides_, lower_first(face, other), infinity);
}

void Tariff::learn_transitions(const Map& map, const RuleSet& rules, TraitFinder& traits, FaceId face) {
    for (const FaceId other : within_a_step(map, rules, face)) {
        for (const auto& step : {std::pair{face, other}, std::pair{other, face}}) {
            const double extra =
                rules.transitions.between(traits.of(step.first).names, traits.of(step.second).names);
            set_entry(transitions_, step, extra != 0 ? std::optional{extra} : std::nullopt);
        }
    }
}

}  // namespace wayfield::detail
