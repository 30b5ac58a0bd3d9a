// Dijkstra's algorithm over the portals, from the goals back. Every exit leads to every entrance, so the tree
// of the exits both spares the offers that cannot improve a branch, and serves as the queue.

#include <wayfield/detail/open_country.hpp>

namespace wayfield::detail {
namespace {

// Walls make a route dearer than its estimate, so a search also gains from portals beyond the origin's. So
// many are always settled, and so many while their onward cost is within four times the origin's.
constexpr std::size_t few_portals = 4;
constexpr std::size_t affordable_portals = 128;

}  // namespace

template <class Space>
void OpenCountry<Space>::lay_out(Space space, std::span<const Link> portals) {
    space_ = std::move(space);
    has_onward_costs_ = false;
    costs_.clear();
    std::array<std::vector<Node>, 2> ends;
    for (const Link& portal : portals) {
        ends[0].push_back(portal.here);
        ends[1].push_back(portal.there);
        costs_.push_back(portal.cost);
    }
    ends_[0].assign(space_, ends[0]);
    ends_[1].assign(space_, ends[1]);
}

template <class Space>
void OpenCountry<Space>::aim_at(std::span<const Node> goals, Direction direction,
                                std::optional<Node> origin) {
    goals_.assign(space_, goals);
    if (std::exchange(has_onward_costs_, false)) {
        std::ranges::fill(onward_, 0);
        ends_[entrances_].set_onward(onward_);
    }
    entrances_ = direction == Direction::from ? 0 : 1;
    floor_ = max_step;
    if (costs_.empty() || (origin && is_short(goals, *origin))) return;

    list_exits();
    settle_portals(origin);
    floor_ = max_step;
    for (std::uint32_t portal = 0; portal < onward_.size(); ++portal) {
        Ticks& onward = onward_[portal];
        if (goals_.least(space_, ends_[entrances_].place(portal), onward + 1) <= onward) onward = max_step;
        floor_ = std::min(floor_, onward);
    }
    for (Ticks& onward : onward_) onward -= floor_;
    ends_[entrances_].set_onward(onward_);
    has_onward_costs_ = true;
}

/// Whether every exit is much farther from the goals than the origin is. One floor then serves all portals,
/// and they need not be looked at.
template <class Space>
bool OpenCountry<Space>::is_short(std::span<const Node> goals, Node origin) {
    if (costs_.size() <= std::max(goals.size(), few_portals)) return false;
    for (const Node goal : goals) floor_ = exits().least(space_, space_.place(goal), floor_);
    return floor_ / 2 > goals_.least(space_, space_.place(origin), max_step);
}

template <class Space>
void OpenCountry<Space>::list_exits() {
    rests_.resize(costs_.size());
    leaves_.resize(costs_.size());
    onward_.assign(costs_.size(), max_step);
    standings_.resize(exits().branches().size());
    for (auto branch = static_cast<std::uint32_t>(standings_.size()); branch-- > 0;) {
        if (const auto& leaf = exits().branches()[branch]; leaf.second_half == 0) {
            for (const auto& exit : exits().anchors_of(leaf)) {
                rests_[exit.number] = goals_.least(space_, exit.place, max_step);
                leaves_[exit.number] = branch;
            }
        }
        renew(branch);
    }
}

template <class Space>
void OpenCountry<Space>::settle_portals(std::optional<Node> origin) {
    const Place start = origin ? space_.place(*origin) : Place{};
    Ticks from_start = origin ? goals_.least(space_, start, max_step) : max_step;
    Ticks last = 0;
    for (std::size_t settled = 0; standings_[0].least_waiting < max_step; ++settled) {
        const auto [most_rest, onward, portal] = standings_[0];
        const bool is_spare = settled >= (onward / 4 > from_start ? few_portals : affordable_portals);
        // It never stops among equals, whose order depends on the edits.
        if (is_spare && onward > std::max(from_start, last)) break;
        last = onward_[portal] = onward;
        renew_way_to(0, leaves_[portal]);
        space_.for_each_image(ends_[entrances_].place(portal), [&, rest = onward](const Place& entrance) {
            offer(0, entrance, rest);
            if (origin) from_start = std::min(from_start, space_.gap(start, entrance, entrance) + rest);
        });
    }
    // From the exit of any other, the way is straight, or through a settled portal, or costs at least this.
    const Ticks floor = standings_[0].least_waiting;
    for (std::size_t portal = 0; portal < onward_.size(); ++portal)
        onward_[portal] = std::min(onward_[portal], costs_[portal] + std::min(rests_[portal], floor));
}

template <class Space>
void OpenCountry<Space>::offer(std::uint32_t branch, const Place& entrance, Ticks onward) {
    const auto& box = exits().branches()[branch];
    if (space_.gap(entrance, box.low, box.high) + onward >= standings_[branch].most_rest) return;
    if (box.second_half == 0) {
        for (const auto& exit : exits().anchors_of(box)) {
            Ticks& rest = rests_[exit.number];
            rest = std::min(rest, space_.gap(entrance, exit.place, exit.place) + onward);
        }
    } else {
        offer(branch + 1, entrance, onward);
        offer(box.second_half, entrance, onward);
    }
    renew(branch);
}

template <class Space>
void OpenCountry<Space>::renew_way_to(std::uint32_t branch, std::uint32_t leaf) {
    const std::uint32_t second = exits().branches()[branch].second_half;
    if (branch != leaf) renew_way_to(leaf < second ? branch + 1 : second, leaf);
    renew(branch);
}

template <class Space>
void OpenCountry<Space>::renew(std::uint32_t branch) {
    const auto& box = exits().branches()[branch];
    Standing all{0, max_step, 0};
    const auto add = [&](const Standing& part) {
        all.most_rest = std::max(all.most_rest, part.most_rest);
        all.next = part.least_waiting < all.least_waiting ? part.next : all.next;
        all.least_waiting = std::min(all.least_waiting, part.least_waiting);
    };
    if (box.second_half == 0) {
        for (const auto& exit : exits().anchors_of(box)) {
            const std::uint32_t portal = exit.number;
            const Ticks waits = onward_[portal] == max_step ? 1 : 0;
            add({waits * rests_[portal], std::max(costs_[portal] + rests_[portal], (1 - waits) * max_step),
                 portal});
        }
    } else {
        add(standings_[branch + 1]);
        add(standings_[box.second_half]);
    }
    standings_[branch] = all;
}

template class OpenCountry<LatticeSpace>;
template class OpenCountry<CentreSpace>;

}  // namespace wayfield::detail
