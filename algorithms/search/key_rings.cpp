#include "search/key_rings.hpp"

namespace wayfield::detail {

void KeyRings::track_all(const FaceGraph& graph, const GateTable& gates) {
    tracked_.clear();
    untracked_.clear();
    for (const auto& [face, names] : graph.rules().rule_set().keys)
        untracked_.insert(names.begin(), names.end());
    for (const Gate& gate : gates.gates()) track_keys_of(gate);
}

bool KeyRings::track_keys_of(const Gate& gate) {
    const std::size_t before = tracked_.size();
    for (const Permissions* const names : {&gate.open_to, &gate.needs, &gate.closed_to}) {
        for (const std::string& name : *names) {
            if (untracked_.contains(name)) tracked_.insert(name);
        }
    }
    return tracked_.size() != before;
}

void KeyRings::assign(const FaceGraph& graph, const Permissions& held, const MoveFilter& filter) {
    filter_ = &filter;
    untracked_.clear();
    lying_.clear();
    numbers_.clear();
    rings_.clear();
    after_.clear();
    for (const auto& [face, names] : graph.rules().rule_set().keys) {
        lying_.emplace_back(graph.compiled().node(face), &names);
        for (const std::string& name : names) {
            if (!tracked_.contains(name)) untracked_.insert(name);
        }
    }
    std::ranges::sort(lying_, {}, [](const auto& entry) { return entry.first; });
    number_of({held.begin(), held.end()});
}

KeyRings::Ring KeyRings::number_of(Names names) {
    const auto [entry, is_new] = numbers_.try_emplace(std::move(names), static_cast<Ring>(rings_.size()));
    if (!is_new) return entry->second;
    const Names& held = entry->first;
    const auto is_held = [&](const std::string& name) { return held.contains(name); };
    const auto may_be_held = [&](const std::string& name) {
        return is_held(name) || untracked_.contains(name);
    };
    GateTable::Shut shut;
    for (const Gate& gate : filter_->gates().gates()) {
        const bool may_admit = (gate.open_to.empty() || std::ranges::any_of(gate.open_to, may_be_held)) &&
                               std::ranges::all_of(gate.needs, may_be_held) &&
                               std::ranges::none_of(gate.closed_to, is_held);
        shut.push_back(may_admit ? 0 : 1);
    }
    rings_.push_back({&held, std::move(shut)});
    return entry->second;
}

KeyRings::Ring KeyRings::after_visit(Ring ring, Node node) {
    const auto* const found = tracked_.empty() ? nullptr : value_at(lying_, node);
    if (found == nullptr) return ring;
    if (const auto known = after_.find({ring, node}); known != after_.end()) return known->second;
    Names names = *rings_[ring].names;
    for (const std::string& name : **found) {
        if (tracked_.contains(name)) names.insert(name);
    }
    return after_[{ring, node}] = number_of(std::move(names));
}

bool KeyRings::learn_from(std::span<const Node> route) {
    Permissions held{rings_[first].names->begin(), rings_[first].names->end()};
    bool has_learnt = false;
    for (std::size_t i = 0; i + 1 < route.size(); ++i) {
        if (const auto* const found = value_at(lying_, route[i]))
            held.insert(held.end(), (*found)->begin(), (*found)->end());
        for (const GateTable::Number number : filter_->gates_between(route[i], route[i + 1])) {
            const Gate& gate = filter_->gates().gates()[number];
            if (!gate.admits(held) && track_keys_of(gate)) has_learnt = true;
        }
    }
    return has_learnt;
}

}  // namespace wayfield::detail
