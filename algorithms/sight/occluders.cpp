#include "sight/occluders.hpp"

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/unpriced.hpp>

namespace wayfield::detail {
namespace {

NamedCosts matcher_of(const std::vector<std::string>& names) {
    NamedCosts matcher;
    for (const std::string& name : names) matcher.set(name, infinity);
    return matcher;
}

bool is_blocked_by_map(const TerrainLayer& layer, TerrainId terrain) {
    if (!layer.is_numeric(terrain)) {
        for (const auto& piece : layer.named(terrain).stack) {
            if (piece->price) return *piece->price == infinity;
        }
    }
    return layer.price(terrain) == infinity;
}

/// A one-way edge is a ledge, over which one can look.
bool has_built_wall(const CompiledGraph& graph, FaceId a, FaceId b) {
    const RuleSet& rules = graph.rules.rule_set();
    const auto bars = [&](FaceId from, FaceId to) {
        const auto rule = rules.edge_costs.find({from, to});
        return rule != rules.edge_costs.end() && rule->second == infinity;
    };
    return (bars(a, b) && bars(b, a)) || graph.tariff.has_closed_side(a, b) ||
           (graph.tariff.is_fenced(a, b) && !rules.opened_fences.contains(lower_first(a, b)));
}

}  // namespace

Occluders::Occluders(FaceGraph graph, const SightOptions& options, Reading reading)
    : graph_(std::move(graph)),
      revision_(graph_.revision()),
      edge_kinds_(matcher_of(options.opaque_edges)),
      has_bits_(reading == Reading::at_once),
      opaque_(has_bits_ ? slot_count() : 0),
      walled_(has_bits_ ? slot_count() : 0),
      walls_(has_bits_ ? map().edge_count() : 0) {
    if (options.opaque) terrains_ = matcher_of(*options.opaque);
    if (has_bits_) {
        read_all();
    } else if (edge_kinds(map()) != nullptr || graph_.compiled().tariff.has_crossings()) {
        wall_count_ = 1;
    }
}

bool Occluders::hides_cell(std::size_t cell) const {
    const LatticeFaces& faces = map().lattice().faces();
    const std::optional<FaceId> face = faces.find(faces.position_of_cell(static_cast<std::uint32_t>(cell)));
    return face && hides(map().terrain().of(*face));
}

bool Occluders::hides(TerrainId terrain) const {
    const TerrainLayer& layer = map().terrain();
    if (!terrains_) {
        if (is_blocked_by_map(layer, terrain)) return true;
        if (graph_.compiled().tariff.price(layer, terrain) != infinity) return false;
        fail("only the rules block the terrain '", deciding_name(layer, terrain, graph_.rules().rule_set()),
             "', so it may hide as a wall does, or not, as a lake; name all that hides with the option "
             "'opaque', where 'inf' stands for what the map itself blocks",
             Setting{"opaque"});
    }
    if (terrains_->for_number(infinity) && is_blocked_by_map(layer, terrain)) return true;
    if (layer.is_numeric(terrain)) return terrains_->for_number(layer.numbers()[terrain.index()]).has_value();
    const Terrain& named = layer.named(terrain);
    return terrains_->best_for({&named.name, 1}) || terrains_->best_for(named.aliases) ||
           std::ranges::any_of(named.stack, [&](const auto& piece) {
               return terrains_->best_for(piece->aliases).has_value();
           });
}

bool Occluders::hides(EdgeId edge) const {
    if (const auto overruled = overruled_edges_.find(edge); overruled != overruled_edges_.end())
        return overruled->second;
    const Texts* const kinds = edge_kinds(map());
    bool by_kind = kinds != nullptr && !(*kinds)[edge.index()].empty() &&
                   edge_kinds_.best_for({&(*kinds)[edge.index()], 1});
    bool is_built = false;
    for_each_pair_at(map(), edge, [&](FaceId a, FaceId b) {
        by_kind = by_kind && !graph_.rules().rule_set().waived_kinds.contains({a, b});
        is_built = is_built || has_built_wall(graph_.compiled(), a, b);
    });
    return by_kind || is_built;
}

void Occluders::read(FaceId face) {
    const auto overruled = overruled_faces_.find(face);
    opaque_.set(slot(face),
                overruled != overruled_faces_.end() ? overruled->second : hides(map().terrain().of(face)));
}

void Occluders::read(EdgeId edge) {
    const bool is_now_wall = hides(edge);
    if (is_now_wall == is_wall(edge)) return;
    walls_.set(edge.index(), is_now_wall);
    wall_count_ = is_now_wall ? wall_count_ + 1 : wall_count_ - 1;
    const auto ends_wall = [&](VertexId corner) { return this->ends_wall(corner); };
    for (const VertexId end : map().endpoints(edge)) {
        for (const FaceId face : map().touches(end))
            walled_.set(slot(face), is_now_wall || std::ranges::any_of(map().corners(face), ends_wall));
    }
}

bool Occluders::ends_wall(VertexId vertex) const {
    return std::ranges::any_of(map().protrudes(vertex), [&](EdgeId edge) { return is_wall(edge); });
}

void Occluders::read_borders(FaceId face) {
    for (const EdgeId edge : map().borders(face)) read(edge);
}

void Occluders::read_all() {
    const Map& ground = map();
    const TerrainLayer& layer = ground.terrain();
    BitRuns by_terrain{layer.terrains().size()};
    for (const TerrainId terrain : layer.terrains())
        by_terrain.set(terrain.index(), layer.count(terrain) != 0 && hides(terrain));
    const bool is_by_face = slot_count() == ground.face_count();
    for (const FaceId face : ground.faces())
        opaque_.set(is_by_face ? face.index() : slot(face), by_terrain[layer.of(face).index()]);
    for (const auto& [face, opaque] : overruled_faces_) read(face);

    const Texts* const kinds = edge_kinds(ground);
    for (const EdgeId edge : IdRange<EdgeId>{kinds != nullptr || has_walls() ? ground.edge_count() : 0}) {
        if (is_wall(edge) || (kinds != nullptr && !(*kinds)[edge.index()].empty())) read(edge);
    }
    for (const auto& [faces, extra] : graph_.rules().rule_set().edge_costs) {
        if (extra == infinity) read_borders(faces.first);
    }
    for (const FaceId face : graph_.compiled().tariff.faces_at_closed_sides()) read_borders(face);
    for (const Fence& fence : ground.objects().fences) {
        for (const auto& parted : fence.parted) read_borders(parted.first);
    }
}

void Occluders::follow_edits() {
    const CompiledGraph& graph = graph_.compiled();
    if (graph.log->revision == revision_) return;
    if (const auto changed = graph.log->since(revision_)) {
        for (const Node node : *changed) {
            read(graph.face(node));
            read_borders(graph.face(node));
        }
    } else {
        read_all();
    }
    revision_ = graph.log->revision;
}

void Occluders::overrule(FaceId face, std::optional<bool> opaque) {
    overruled_faces_.erase(map().checked(face));
    if (opaque) overruled_faces_.emplace(face, *opaque);
    read(face);
}

void Occluders::overrule(EdgeId edge, std::optional<bool> opaque) {
    overruled_edges_.erase(map().checked(edge));
    if (opaque) overruled_edges_.emplace(edge, *opaque);
    read(edge);
}

}  // namespace wayfield::detail
