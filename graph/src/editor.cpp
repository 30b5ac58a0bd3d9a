// Writes edits into a graph's map and rules, and has the graph mended. What cannot be mended is compiled
// anew. If that fails, the map and the rules are put back.

#include "editor.hpp"

#include "mender.hpp"
#include "summarize.hpp"

namespace wayfield::detail {
namespace {

void set_edge_rule(RuleSet& rules, std::pair<FaceId, FaceId> faces, double extra) {
    rules.edge_costs.erase(faces);
    if (extra != 0) rules.edge_costs.emplace(faces, extra);
}

void set_portal(RuleSet& rules, const Portal& portal) {
    rules.portals.erase(portal);
    if (portal.cost != infinity) rules.portals.insert(portal);
}

class Editor {
public:
    Editor(CompiledGraph& graph, const EditList& edits)
        : graph_(graph),
          edits_(edits),
          passages_(edits.passages.rule_set()),
          old_terrain_count_(graph.map.terrain().terrains().size()) {}

    Mending apply() {
        require_shared_edges(graph_.map, passages_);
        require_movable_walls();
        Mender mender{graph_, edits_};
        ChangeLog& log = graph_.log.to_change();
        const int old_places = graph_.metric.scale.places();
        Mending mending = Mending::local;
        try {
            mender.take_out_old_costs();
            const bool are_priced = write_terrains();
            write_passages();
            if (!are_priced || !mender.mend()) {
                compile_anew();
                mending = Mending::compiled_anew;
            }
        } catch (...) {
            put_back();
            compile_anew();
            throw;
        }
        if (log.nodes.size() + log.starts.size() > graph_.nodes.count / 8 + 1024) {
            log.forget_older_half();
            graph_.summary.typical_step = sample_typical_step(graph_);
        }
        log.add(mender.changed());
        // What was derived at another scale cannot be repaired.
        if (graph_.metric.scale.places() != old_places) log = {log.revision};
        return mending;
    }

private:
    [[nodiscard]] const RuleSet& rules() const { return graph_.rules.rule_set(); }

    void require_movable_walls() const {
        const CrossingCosts& kinds = graph_.tariff.kind_costs();
        for (const auto& [faces, extra] : passages_.edge_costs) {
            const auto kind = kinds.find(faces);
            if (extra == infinity || kind == kinds.end() || kind->second != infinity) continue;
            fail("the wall between ", graph_.map.label(faces.first), " and ", graph_.map.label(faces.second),
                 " is a kind of edge or a line in the map, which edits cannot open");
        }
    }

    /// False if one has no price.
    bool write_terrains() {
        if (edits_.terrains.empty()) return true;
        TerrainLayer& layer = graph_.map.terrain_to_change();
        old_terrains_.reserve(edits_.terrains.size());
        layer.release_unused_prices();
        bool are_priced = true;
        for (const auto& [face, terrain] : edits_.terrains) {
            old_terrains_.emplace_back(face, layer.of(face));
            are_priced =
                graph_.tariff.learn_terrain(layer, layer.assign(face, terrain), rules()) && are_priced;
        }
        return are_priced;
    }

    void write_passages() {
        for (const auto& [faces, extra] : passages_.edge_costs) {
            const auto old = rules().edge_costs.find(faces);
            old_edge_rules_.emplace_back(faces, old == rules().edge_costs.end() ? 0 : old->second);
            set_edge_rule(graph_.rules.rule_set_to_change(), faces, extra);
            graph_.tariff.learn_edge_rule(faces, extra);
        }
        for (const Portal& portal : passages_.portals) {
            const auto old = rules().portals.find(portal);
            old_portals_.push_back(old == rules().portals.end() ? Portal{portal.from, portal.to, infinity}
                                                                : *old);
            set_portal(graph_.rules.rule_set_to_change(), portal);
            graph_.tariff.learn_passage({portal.from, portal.to});
            const Link backward{graph_.node(portal.to), graph_.node(portal.from)};
            LinkTable& by_exit = graph_.ledger.to_change().portals_backward;
            if (old_portals_.back().cost != infinity) by_exit.erase(backward);
            if (portal.cost != infinity) by_exit.insert(backward);
        }
    }

    void put_back() {
        for (const auto& [face, terrain] : old_terrains_ | std::views::reverse)
            graph_.map.terrain_to_change().assign(face, terrain);
        if (!old_terrains_.empty()) graph_.map.terrain_to_change().forget_terrains_from(old_terrain_count_);
        for (const auto& [faces, extra] : old_edge_rules_)
            set_edge_rule(graph_.rules.rule_set_to_change(), faces, extra);
        for (const Portal& portal : old_portals_) set_portal(graph_.rules.rule_set_to_change(), portal);
    }

    void compile_anew() {
        CompiledGraph fresh{graph_.map, graph_.rules};
        fresh.log = graph_.log;
        graph_ = fresh;
    }

    CompiledGraph& graph_;
    const EditList& edits_;
    const RuleSet& passages_;
    std::size_t old_terrain_count_;
    std::vector<std::pair<FaceId, TerrainId>> old_terrains_;
    std::vector<std::pair<std::pair<FaceId, FaceId>, double>> old_edge_rules_;
    std::vector<Portal> old_portals_;
};

}  // namespace

Mending apply_edits(CompiledGraph& graph, const EditList& edits) {
    return Editor{graph, edits}.apply();
}

}  // namespace wayfield::detail
