#include "movement/gathering.hpp"

#include <queue>

namespace wayfield::detail {

/// Spreads from all goals at once, so that gatherings that meet keep to their own sides.
class Gathering::Flood {
public:
    Flood(const UnitMoves& moves, std::span<Gathering> gatherings, NodeSet& taken)
        : moves_(moves),
          gatherings_(gatherings),
          taken_(taken),
          last_ranks_(gatherings.size()),
          ties_(gatherings.size()) {}

    void run() {
        for (std::size_t i = 0; i < gatherings_.size(); ++i)
            waiting_.emplace(Rank{}, i, gatherings_[i].goal_.index());
        while (!waiting_.empty()) {
            const auto [rank, number, index] = waiting_.top();
            waiting_.pop();
            visit(number, Node{index}, rank);
        }
        for (std::size_t i = 0; i < gatherings_.size(); ++i) mark_rim(i);
    }

private:
    void visit(std::size_t number, Node node, Rank rank) {
        Gathering& own = gatherings_[number];
        const bool has_enough = own.place_count_ >= own.size_;
        const auto site = static_cast<std::uint32_t>(own.sites_.size());
        if ((has_enough && rank != last_ranks_[number]) || !own.site_of_.emplace(node.index(), site).second)
            return;
        own.sites_.push_back({node, rank});
        own.radius_ = std::max(own.radius_, rank.first);
        if (has_enough) {
            ties_[number].push_back(site);
        } else if (node == own.goal_ || !taken_.contains(node)) {
            take(own, site);
            last_ranks_[number] = rank;
        }
        moves_.for_each_move(node, Direction::from, [&](Node next, Ticks /*cost*/) {
            if (moves_.cheapest_move(next, node) == no_move) return;
            if (const auto known = own.site_of_.find(next.index()); known != own.site_of_.end()) {
                own.sites_[site].neighbors.push_back(known->second);
                own.sites_[known->second].neighbors.push_back(site);
            } else {
                waiting_.emplace(Rank{own.guide_->distance(next), rank.second + 1}, number, next.index());
            }
        });
    }

    void take(Gathering& own, std::uint32_t site) {
        own.sites_[site].role = Role::inner;
        taken_.insert(own.sites_[site].node);
        ++own.place_count_;
    }

    void mark_rim(std::size_t number) {
        Gathering& own = gatherings_[number];
        for (const std::uint32_t site : ties_[number]) {
            if (!taken_.contains(own.sites_[site].node)) take(own, site);
        }
        if (own.place_count_ <= own.size_) return;
        for (Site& site : own.sites_) {
            if (site.role == Role::inner && site.rank == last_ranks_[number]) site.role = Role::rim;
        }
    }

    using Entry = std::tuple<Rank, std::size_t, std::uint32_t>;  // With the gathering, and the node.

    const UnitMoves& moves_;
    std::span<Gathering> gatherings_;
    NodeSet& taken_;
    std::vector<Rank> last_ranks_;                  // These two by gathering.
    std::vector<std::vector<std::uint32_t>> ties_;  // Sites as near as the last place that it needed.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting_;
};

void Gathering::find_places(const UnitMoves& moves, std::span<Gathering> gatherings, NodeSet& taken) {
    Flood{moves, gatherings, taken}.run();
}

void Gathering::survey(const std::function<bool(Node)>& has_fellow) {
    std::vector<std::uint32_t> reached;
    const auto list_vacancies = [&](Role role) {
        for (std::uint32_t site = 0; site < sites_.size(); ++site) {
            if (sites_[site].role == role && !has_fellow(sites_[site].node)) reached.push_back(site);
        }
    };
    list_vacancies(Role::inner);
    is_inside_full_ = reached.empty();
    if (is_inside_full_) list_vacancies(Role::rim);
    is_full_ = reached.empty();
    for (Site& site : sites_) site.steps_to_vacancy = far;
    for (const std::uint32_t site : reached) sites_[site].steps_to_vacancy = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Site& site = sites_[reached[next]];
        for (const std::uint32_t other : site.neighbors) {
            if (sites_[other].steps_to_vacancy != far) continue;
            sites_[other].steps_to_vacancy = site.steps_to_vacancy + 1;
            reached.push_back(other);
        }
    }
}

const Gathering::Site* Gathering::site_at(Node node) const {
    if (guide_->distance(node) > radius_) return nullptr;
    const auto found = site_of_.find(node.index());
    return found == site_of_.end() ? nullptr : &sites_[found->second];
}

bool Gathering::is_place(Node node) const {
    const Site* const site = site_at(node);
    return site != nullptr && site->role != Role::passage;
}

bool Gathering::is_inner(Node node) const {
    const Site* const site = site_at(node);
    return site != nullptr && site->role == Role::inner;
}

bool Gathering::is_home(Node node) const {
    const Site* const site = site_at(node);
    return site != nullptr && (site->role == Role::inner || (site->role == Role::rim && is_inside_full_));
}

Ticks Gathering::steps_to_vacancy(Node node) const {
    const Site* const site = site_at(node);
    return site == nullptr ? far : site->steps_to_vacancy;
}

}  // namespace wayfield::detail
