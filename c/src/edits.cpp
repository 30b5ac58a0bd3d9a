#include "arguments.hpp"

wayfield_status wayfield_edits_create(wayfield_edits** edits) {
    return create(edits, [&] { return Edits{}; });
}

void wayfield_edits_free(wayfield_edits* edits) {
    release(edits);
}

wayfield_status wayfield_edits_clear(wayfield_edits* edits) {
    return perform([&] { of(edits) = {}; });
}

wayfield_status wayfield_edits_terrain(wayfield_edits* edits, uint32_t face, const char* name) {
    return perform([&] { of(edits).terrain(FaceId{face}, text_of(name, "name")); });
}

wayfield_status wayfield_edits_price(wayfield_edits* edits, uint32_t face, double price) {
    return perform([&] { of(edits).price(FaceId{face}, price); });
}

wayfield_status wayfield_edits_block(wayfield_edits* edits, uint32_t face) {
    return perform([&] { of(edits).block(FaceId{face}); });
}

wayfield_status wayfield_edits_number(wayfield_edits* edits, wayfield_part_kind kind, uint32_t part,
                                      const char* name, double number) {
    return perform(
        [&] { with_part(kind, part, [&](auto id) { of(edits).value(id, text_of(name, "name"), number); }); });
}

wayfield_status wayfield_edits_text(wayfield_edits* edits, wayfield_part_kind kind, uint32_t part,
                                    const char* name, const char* text) {
    return perform([&] {
        with_part(kind, part,
                  [&](auto id) { of(edits).value(id, text_of(name, "name"), text_of(text, "text")); });
    });
}

wayfield_status wayfield_edits_edge_cost(wayfield_edits* edits, uint32_t a, uint32_t b, double a_to_b,
                                         double b_to_a) {
    return perform([&] { of(edits).edge_cost(FaceId{a}, FaceId{b}, a_to_b, b_to_a); });
}

wayfield_status wayfield_edits_wall(wayfield_edits* edits, uint32_t a, uint32_t b) {
    return perform([&] { of(edits).wall(FaceId{a}, FaceId{b}); });
}

wayfield_status wayfield_edits_portal(wayfield_edits* edits, uint32_t from, uint32_t to, double cost) {
    return perform([&] { of(edits).portal(FaceId{from}, FaceId{to}, cost); });
}

wayfield_status wayfield_edits_gate(wayfield_edits* edits, uint32_t face, const wayfield_gate* gate) {
    return perform([&] { of(edits).gate(FaceId{face}, of_optional(gate)); });
}

wayfield_status wayfield_edits_gate_between(wayfield_edits* edits, uint32_t a, uint32_t b,
                                            const wayfield_gate* gate) {
    return perform([&] { of(edits).gate(FaceId{a}, FaceId{b}, of_optional(gate)); });
}

wayfield_status wayfield_edits_key(wayfield_edits* edits, uint32_t face, const char* const* permissions,
                                   size_t permission_count) {
    return perform(
        [&] { of(edits).key(FaceId{face}, texts_of(permissions, permission_count, "permissions")); });
}
