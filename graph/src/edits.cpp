#include <wayfield/edits.hpp>

#include "gates.hpp"

namespace wayfield {

Edits& Edits::terrain(FaceId face, Terrain terrain) {
    const bool is_price = terrain.price.value_or(0) >= 0;
    if (!is_price)
        detail::fail("the new price of face ", face.index(), " is ", *terrain.price,
                     "; it must be 0 or more");
    list_.terrains.emplace_back(face, std::move(terrain));
    return *this;
}

Edits& Edits::price(FaceId face, double price) {
    return terrain(face, detail::bare_price(price));
}

Edits& Edits::edge_cost(FaceId a, FaceId b, double extra_a_to_b, double extra_b_to_a) {
    list_.passages.edge_cost(a, b, extra_a_to_b, extra_b_to_a);
    if (!list_.values.empty()) list_.values_before[detail::lower_first(a, b)] = list_.values.size();
    return *this;
}

Edits& Edits::add(detail::ValueEdit edit) {
    list_.values.push_back(std::move(edit));
    return *this;
}

Edits& Edits::portal(FaceId from, FaceId to, double cost) {
    list_.passages.portal(from, to, cost);
    return *this;
}

Edits& Edits::gate(FaceId face, Gate gate) {
    list_.gates.face_gates[face] = detail::checked_gate(std::move(gate));
    return *this;
}

Edits& Edits::gate(FaceId a, FaceId b, Gate gate) {
    list_.gates.passage_gates[detail::checked_passage(a, b)] = detail::checked_gate(std::move(gate));
    return *this;
}

Edits& Edits::key(FaceId face, Permissions permissions) {
    list_.gates.keys[face] = detail::checked_permissions(std::move(permissions));
    return *this;
}

}  // namespace wayfield
