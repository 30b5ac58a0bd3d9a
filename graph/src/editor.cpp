// Writes edits into a graph's map and rules, and has the graph mended. What cannot be mended is compiled
// anew. If that fails, the map and the rules are put back.

#include "editor.hpp"

#include "gates.hpp"
#include "mender.hpp"
#include "stairways.hpp"
#include "summarize.hpp"
#include "value_writer.hpp"

namespace wayfield::detail {
namespace {

void set_edge_rule(RuleSet& rules, std::pair<FaceId, FaceId> faces, double extra) {
    rules.edge_costs.erase(faces);
    if (extra != 0) rules.edge_costs.emplace(faces, extra);
}

/// A barred portal stays where it hides a stairway.
void set_portal(CompiledGraph& graph, const Portal& portal) {
    RuleSet& rules = graph.rules.rule_set_to_change();
    rules.portals.erase(portal);
    if (portal.cost != infinity || has_stairway(graph.map, portal.from, portal.to))
        rules.portals.insert(portal);
}

void set_membership(FacePairs& pairs, std::pair<FaceId, FaceId> faces, bool is_member) {
    pairs.erase(faces);
    if (is_member) pairs.insert(faces);
}

class Editor {
public:
    Editor(CompiledGraph& graph, const EditList& edits)
        : graph_(graph),
          edits_(edits),
          passages_(edits.passages.rule_set()),
          values_(graph.map, edits.values),
          old_terrain_count_(graph.map.terrain().terrains().size()) {}

    Mending apply(const LastStep& last_step) {
        require_shared_edges(graph_.map, passages_);
        require_fitting_gates(graph_.map, rules(), edits_.gates);
        Mender mender{graph_, edits_};
        ChangeLog& log = graph_.log.to_change();
        const int old_places = graph_.metric.scale.places();
        const PolygonExtent old_extent = graph_.ledger->extent;
        Mending mending = Mending::local;
        try {
            mender.take_out_old_costs();
            const bool are_priced = write_terrains();
            write_values();
            write_passages();
            write_gates();
            if (!are_priced || !mender.mend()) {
                compile_anew();
                mending = Mending::compiled_anew;
            }
            if (last_step) last_step();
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
        // What was derived at another scale, or from steps of other lengths, cannot be repaired.
        if (graph_.metric.scale.places() != old_places || graph_.ledger->extent != old_extent)
            log = {log.revision};
        return mending;
    }

private:
    struct Waiver {
        FacePairs RuleSet::*list;
        std::pair<FaceId, FaceId> faces;
        bool holds;
    };

    [[nodiscard]] const RuleSet& rules() const { return graph_.rules.rule_set(); }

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
        if (rules().transitions.empty() && rules().closed_sides.empty()) return are_priced;
        const auto faces = std::views::keys(edits_.terrains);
        graph_.tariff.learn_surroundings(graph_.map, rules(),
                                         std::vector<FaceId>{faces.begin(), faces.end()});
        return are_priced;
    }

    void write_values() {
        values_.write();
        for (std::size_t place = 0; place < edits_.values.size(); ++place) {
            const ValueEdit& edit = edits_.values[place];
            if (!edit.sets(PartKind::edge, edge_kind_values)) continue;
            for_each_pair_at(graph_.map, EdgeId{edit.part}, [&](FaceId a, FaceId b) {
                latest_kinds_[{a, b}] = place;
                set_waiver(&RuleSet::waived_kinds, {a, b}, false);
                graph_.tariff.learn_map_crossing(graph_.map, rules(), a, b);
            });
        }
    }

    void set_waiver(FacePairs RuleSet::*list, std::pair<FaceId, FaceId> faces, bool holds) {
        if ((rules().*list).contains(faces) == holds) return;
        old_waivers_.push_back({list, faces, !holds});
        set_membership(graph_.rules.rule_set_to_change().*list, faces, holds);
    }

    /// Clears the way for an edge's own rule, but for a kind that the edits set after that rule.
    void waive_what_the_map_asks(std::pair<FaceId, FaceId> faces) {
        const auto [a, b] = faces;
        Tariff& tariff = graph_.tariff;
        if (tariff.crossing_by_map(a, b) == 0) return;
        const auto kind = latest_kinds_.find(faces);
        const auto before = edits_.values_before.find(faces);
        const bool kind_follows = kind != latest_kinds_.end() &&
                                  (before == edits_.values_before.end() || kind->second >= before->second);
        if (!kind_follows && tariff.kind_price(graph_.map, rules(), a, b) != 0)
            set_waiver(&RuleSet::waived_kinds, faces, true);
        if (tariff.is_fenced(a, b)) set_waiver(&RuleSet::opened_fences, faces, true);
        tariff.learn_map_crossing(graph_.map, rules(), a, b);
    }

    void write_passages() {
        for (const auto& [faces, extra] : passages_.edge_costs) {
            if (faces.first < faces.second) waive_what_the_map_asks(faces);
            const auto old = rules().edge_costs.find(faces);
            old_edge_rules_.emplace_back(faces, old == rules().edge_costs.end() ? 0 : old->second);
            set_edge_rule(graph_.rules.rule_set_to_change(), faces, extra);
            graph_.tariff.learn_edge_rule(faces, extra);
        }
        for (const Portal& portal : passages_.portals) {
            const auto old = rules().portals.find(portal);
            old_portals_.push_back(old == rules().portals.end() ? Portal{portal.from, portal.to, infinity}
                                                                : *old);
            set_portal(graph_, portal);
            graph_.tariff.learn_passage({portal.from, portal.to});
            const Link backward{graph_.node(portal.to), graph_.node(portal.from)};
            LinkTable& by_exit = graph_.ledger.to_change().portals_backward;
            if (old_portals_.back().cost != infinity) by_exit.erase(backward);
            if (portal.cost != infinity) by_exit.insert(backward);
        }
    }

    template <class Entries>
    void write_entries(Entries RuleSet::*list, const Entries& entries, Entries& replaced) {
        for (const auto& [place, value] : entries)
            replaced[place] = replace_entry(graph_.rules.rule_set_to_change().*list, place, value);
    }

    void exchange_gates(const GateEdits& gates, GateEdits& replaced) {
        write_entries(&RuleSet::face_gates, gates.face_gates, replaced.face_gates);
        write_entries(&RuleSet::passage_gates, gates.passage_gates, replaced.passage_gates);
        write_entries(&RuleSet::keys, gates.keys, replaced.keys);
    }

    void write_gates() {
        exchange_gates(edits_.gates, old_gates_);
        for (const auto& [face, gate] : edits_.gates.face_gates) graph_.tariff.learn_gate(face, gate);
        for (const auto& [faces, gate] : edits_.gates.passage_gates)
            graph_.tariff.learn_gate(graph_.map, faces, gate);
    }

    void put_back() {
        GateEdits refused;
        exchange_gates(old_gates_, refused);
        values_.put_back();
        for (const Waiver& old : old_waivers_ | std::views::reverse)
            set_membership(graph_.rules.rule_set_to_change().*old.list, old.faces, old.holds);
        for (const auto& [face, terrain] : old_terrains_ | std::views::reverse)
            graph_.map.terrain_to_change().assign(face, terrain);
        if (!old_terrains_.empty()) graph_.map.terrain_to_change().forget_terrains_from(old_terrain_count_);
        for (const auto& [faces, extra] : old_edge_rules_)
            set_edge_rule(graph_.rules.rule_set_to_change(), faces, extra);
        for (const Portal& portal : old_portals_) set_portal(graph_, portal);
    }

    void compile_anew() {
        CompiledGraph fresh{graph_.map, graph_.rules};
        fresh.log = graph_.log;
        graph_ = fresh;
    }

    CompiledGraph& graph_;
    const EditList& edits_;
    const RuleSet& passages_;
    ValueWriter values_;
    std::map<std::pair<FaceId, FaceId>, std::size_t> latest_kinds_;  // Places among the edits' values.
    std::size_t old_terrain_count_;
    std::vector<Waiver> old_waivers_;
    std::vector<std::pair<FaceId, TerrainId>> old_terrains_;
    std::vector<std::pair<std::pair<FaceId, FaceId>, double>> old_edge_rules_;
    std::vector<Portal> old_portals_;
    GateEdits old_gates_;
};

}  // namespace

Mending apply_edits(CompiledGraph& graph, const EditList& edits, const LastStep& last_step) {
    return Editor{graph, edits}.apply(last_step);
}

}  // namespace wayfield::detail
