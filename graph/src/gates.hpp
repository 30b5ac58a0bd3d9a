// A graph is compiled for a traveller without permissions, so the gates that ask for any are shut in it.
#pragma once

#include <wayfield/edits.hpp>

namespace wayfield::detail {

/// Whether the gate at this place, if there is one, bars a traveller without permissions.
template <class Place>
bool is_shut(const std::map<Place, Gate>& gates, const Place& place) {
    const auto found = gates.find(place);
    return found != gates.end() && !found->second.admits({});
}

/// Of a `RuleSet` or of `GateEdits`.
template <class Gates>
bool has_shut_gates(const Gates& gates) {
    const auto bars = [](const auto& entry) { return !entry.second.admits({}); };
    return std::ranges::any_of(gates.face_gates, bars) || std::ranges::any_of(gates.passage_gates, bars);
}

/// Throws `Error` for a face that the map lacks, or for a gate if the `unit` is large.
template <class Gates>
void require_fitting_gates(const Map& map, const RuleSet& unit, const Gates& gates) {
    const auto check = [&](FaceId face, const Gate& gate) {
        map.checked(face);
        if (unit.has_large_unit() && gate != Gate{})
            fail("the gate at ", map.label(face), " cannot be combined with a large unit");
    };
    for (const auto& [face, gate] : gates.face_gates) check(face, gate);
    for (const auto& [faces, gate] : gates.passage_gates) {
        check(faces.first, gate);
        check(faces.second, gate);
    }
    for (const auto& [face, granted] : gates.keys) map.checked(face);
}

// These throw `Error` for a permission without a name, and for a passage from a face to itself.
Permissions checked_permissions(Permissions permissions);
Gate checked_gate(Gate gate);
std::pair<FaceId, FaceId> checked_passage(FaceId a, FaceId b);

/// An empty gate or list of keys is not stored. Returns what was there.
template <class Place, class Value>
Value replace_entry(std::map<Place, Value>& entries, const Place& place, Value value) {
    Value old = std::exchange(entries[place], std::move(value));
    if (entries[place] == Value{}) entries.erase(place);
    return old;
}

Rules without_gates(Rules rules);

}  // namespace wayfield::detail
