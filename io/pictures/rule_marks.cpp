// What the rules put on the map.
#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/ruled_edges.hpp>

#include "pictures/marks.hpp"

namespace wayfield::io {
namespace {

enum class Crossing : std::uint8_t { wall, one_way, toll, free };

struct MarkedEdge {
    EdgeId edge;
    Crossing crossing;
    FaceId open_side;  // Of a one-way edge, the face that can be entered.
};

std::vector<MarkedEdge> marked_borders(const FaceGraph& graph) {
    const detail::RuleSet& rules = graph.rules().rule_set();
    std::vector<MarkedEdge> marked;
    for (const EdgeId edge : detail::ruled_edges(graph)) {
        const IdList<FaceId> sides = graph.map().joins(edge);
        if (sides.size() < 2 || !graph.is_open(sides[0]) || !graph.is_open(sides[1])) continue;
        const auto faces = detail::lower_first(sides[0], sides[1]);
        if (rules.passage_gates.contains(faces)) continue;
        if (rules.waived_kinds.contains(faces) && !rules.edge_costs.contains(faces) &&
            !rules.edge_costs.contains({faces.second, faces.first}))
            continue;
        const bool forth = graph.move_cost(sides[0], sides[1]) != infinity;
        const bool back = graph.move_cost(sides[1], sides[0]) != infinity;
        const Crossing both_ways = forth ? Crossing::toll : Crossing::wall;
        marked.push_back({edge, forth == back ? both_ways : Crossing::one_way, sides[forth ? 1 : 0]});
    }
    return marked;
}

/// Most edges of a dual are alike, be they free, tolled or barred, so only the others are marked.
std::vector<MarkedEdge> marked_ways(const FaceGraph& graph) {
    std::vector<MarkedEdge> marked;
    std::map<Crossing, std::size_t> counts;
    for (const EdgeId edge : graph.map().edges()) {
        const IdList<FaceId> ends = graph.map().joins(edge);
        if (ends.size() < 2 || !graph.is_open(ends[0]) || !graph.is_open(ends[1])) continue;
        if (graph.rules().rule_set().passage_gates.contains(detail::lower_first(ends[0], ends[1]))) continue;
        const double forth = graph.compiled().tariff.crossing(ends[0], ends[1]);
        const double back = graph.compiled().tariff.crossing(ends[1], ends[0]);
        Crossing crossing = forth + back == 0 ? Crossing::free : Crossing::toll;
        if (forth + back == infinity) crossing = forth == back ? Crossing::wall : Crossing::one_way;
        marked.push_back({edge, crossing, ends[forth == infinity ? 0 : 1]});
        ++counts[crossing];
    }
    const Crossing usual = std::ranges::max({Crossing::free, Crossing::wall, Crossing::toll}, {},
                                            [&](Crossing crossing) { return counts[crossing]; });
    std::erase_if(marked, [&](const MarkedEdge& each) { return each.crossing == usual; });
    return marked;
}

void mark_portals(const Stage& stage, Layers& layers) {
    Layer portals{.colour = purple,
                  .name = "portal",
                  .size = 0.5,
                  .is_dashed = true,
                  .is_haloed = true,
                  .has_head = true};
    Layer mouths{.glyph = Glyph::circle, .colour = purple, .size = 0.5};
    Layer ups{.glyph = Glyph::up, .colour = purple, .name = "stairway up", .fits_face = true};
    Layer downs{.glyph = Glyph::down, .colour = purple, .name = "stairway down", .fits_face = true};
    for (const auto& [from, to, cost, is_stairway] : stage.picture().graph.rules().rule_set().portals) {
        if (cost == infinity) continue;
        // Lines between all ends of stairways would hide the floors.
        if (const int rise = stage.map().floor(to) - stage.map().floor(from); is_stairway && rise != 0) {
            (rise > 0 ? ups : downs).add(stage.pixel(from), stage.storey(from));
            continue;
        }
        add_step(stage, from, to, portals);
        mouths.add(stage.pixel(from), stage.storey(from));
    }
    layers.insert(layers.end(), {portals, mouths, ups, downs});
}

void mark_gates(const Stage& stage, Layers& layers) {
    const detail::RuleSet& rules = stage.picture().graph.rules().rule_set();
    Layer bars{.colour = purple, .fits_face = true, .is_haloed = true};
    Layer gates{.glyph = Glyph::square, .colour = purple, .name = "gate", .fits_face = true};
    Layer keys{.glyph = Glyph::diamond, .colour = yellow, .name = "key", .fits_face = true};
    for (const auto& [face, gate] : rules.face_gates) {
        if (gate != Gate{}) gates.add(stage.pixel(face), stage.storey(face));
    }
    for (const auto& [faces, gate] : rules.passage_gates) {
        if (gate == Gate{}) continue;
        const std::optional<EdgeId> edge = stage.map().edge_between(faces.first, faces.second);
        if (!edge) {  // It shuts a portal.
            for (const FaceId end : {faces.first, faces.second})
                gates.add(stage.pixel(end), stage.storey(end));
            continue;
        }
        const Segment line = stage.segment(*edge);
        for (const int storey : stage.storeys_at(*edge)) {
            bars.add(line, storey);
            gates.add(0.5 * (line.from + line.to), storey);
        }
    }
    for (const auto& [face, permissions] : rules.keys) {
        if (!permissions.empty()) keys.add(stage.pixel(face), stage.storey(face));
    }
    gates.texts.assign(gates.points.size(), "G");
    keys.texts.assign(keys.points.size(), "K");
    layers.insert(layers.end(), {bars, gates, keys});
}

}  // namespace

void mark_edges(const Stage& stage, Layers& layers) {
    const bool is_dual = stage.map().is_dual();
    // In the order of `Crossing`.
    std::array lines{
        Layer{.colour = ink, .name = is_dual ? "barred" : "wall", .fits_face = true},
        Layer{.colour = ink, .size = 0.4, .fits_face = true},
        Layer{.colour = blue, .name = "edge cost", .size = 0.8, .fits_face = true, .is_dashed = true},
        Layer{.colour = green, .name = "free way", .size = 0.6, .fits_face = true, .is_haloed = true}};
    Layer arrows{.glyph = Glyph::arrow, .colour = ink, .name = "one way", .size = 0.8, .fits_face = true};
    const FaceGraph& graph = stage.picture().graph;
    for (const auto& [edge, crossing, open_side] : is_dual ? marked_ways(graph) : marked_borders(graph)) {
        const Segment line = stage.segment(edge);
        const Point middle = 0.5 * (line.from + line.to);
        for (const int storey : stage.storeys_at(edge)) {
            lines[static_cast<std::size_t>(crossing)].add(line, storey);
            if (crossing != Crossing::one_way) continue;
            arrows.add(middle, storey);
            arrows.headings.push_back(heading_of(stage.pixel(open_side) - middle));
        }
    }
    std::ranges::move(lines, std::back_inserter(layers));
    layers.push_back(std::move(arrows));
}

void mark_passages(const Stage& stage, Layers& layers) {
    mark_portals(stage, layers);
    mark_gates(stage, layers);
}

}  // namespace wayfield::io
