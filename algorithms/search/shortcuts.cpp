#include "search/shortcuts.hpp"

namespace wayfield::detail {

Shortcut Shortcuts::placed(Shortcut shortcut) const {
    shortcut.entrance_place = space_.place(shortcut.entrance);
    shortcut.exit_place = space_.place(shortcut.exit);
    return shortcut;
}

Shortcut Shortcuts::cheap_face(Node node) const {
    const auto saving_along = [&](int heading) {
        const Ticks* const shares = graph_.metric.step_table(heading);
        return shares[graph_.topology.common_class] - shares[graph_.topology.price_class(node)];
    };
    const Ticks saving =
        std::max(saving_along(0), saving_along(graph_.summary.features.has(Feature::diagonals) ? 4 : 0));
    return placed({node, node, 0, saving, graph_.metric.charges_leaving ? saving : 0});
}

void Shortcuts::update() {
    if (revision_ == graph_.log->revision) return;
    space_ = {graph_, graph_.summary.plain_steps};
    has_trees_ = false;
    all_.clear();
    for (const Link& portal : graph_.topology.portals.all())
        all_.push_back(placed({portal.here, portal.there, portal.cost}));
    std::ranges::sort(all_);
    for (const Node node : graph_.topology.cheap_faces->nodes) all_.push_back(cheap_face(node));
    revision_ = graph_.log->revision;
}

void Shortcuts::plant_trees() {
    std::vector<Node> nodes(all_.size());
    std::vector<Ticks> onward(all_.size());
    std::ranges::transform(all_, nodes.begin(), &Shortcut::entrance);
    std::ranges::transform(all_, onward.begin(),
                           [](const Shortcut& way) { return way.cost - way.saving_in; });
    entrances_.assign(space_, nodes);
    entrances_.set_onward(onward);
    std::ranges::transform(all_, nodes.begin(), &Shortcut::exit);
    std::ranges::transform(all_, onward.begin(), [](const Shortcut& way) { return -way.saving_out; });
    exits_.assign(space_, nodes);
    exits_.set_onward(onward);
    has_trees_ = true;
}

bool Shortcuts::list_within(const Shortcut& trip, Ticks cost, std::size_t most,
                            std::vector<Shortcut>& found) {
    found.clear();
    if (!has_trees_) plant_trees();
    // A route must get to its first shortcut, and from its last.
    if (entrances_.least(space_, trip.exit_place, max_step) +
            exits_.least(space_, trip.entrance_place, max_step) >
        cost)
        return true;

    // A route costs at least its length, less all that shortcuts save. Each that is ruled out tightens that.
    candidates_.resize(all_.size());
    for (std::uint32_t number = 0; number < all_.size(); ++number) {
        const Shortcut& way = all_[number];
        const Ticks span = gap(way, way);
        candidates_[number] = {gap(trip, way) + span + gap(way, trip),
                               std::max<Ticks>(span - way.cost, 0) + way.saving_in + way.saving_out, number};
    }
    for (std::size_t before = all_.size(); candidates_.size() > most; before = candidates_.size()) {
        Ticks longest = cost;
        for (const Candidate& candidate : candidates_)
            longest = std::min(longest + candidate.saving, max_distance);
        std::erase_if(candidates_, [&](const Candidate& candidate) { return candidate.detour > longest; });
        if (candidates_.size() > std::max(most, before - before / 4 - 1)) return false;
    }
    for (const Candidate& candidate : candidates_) found.push_back(all_[candidate.number]);
    return true;
}

}  // namespace wayfield::detail
