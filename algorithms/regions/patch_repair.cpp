#include "regions/patch_repair.hpp"

namespace wayfield::detail {

std::uint32_t PatchRepair::new_label() {
    if (spare_labels_.empty()) {
        patches_->all.emplace_back();
        return static_cast<std::uint32_t>(patches_->all.size() - 1);
    }
    const std::uint32_t spare = spare_labels_.back();
    spare_labels_.pop_back();
    return spare;
}

void PatchRepair::move_to(Node node, std::uint32_t to) {
    const std::uint32_t face = graph_->face(node).index();
    if (const std::uint32_t from = std::exchange(patches_->labels[face], to); from != 0) {
        if (--patches_->all[from].size == 0) spare_labels_.push_back(from);
        if (patches_->all[from].first == face) shrunk_.push_back(from);
    }
    if (to == 0) return;
    Patch& patch = patches_->all[to];
    patch.first = patch.size++ == 0 ? face : std::min(patch.first, face);
}

std::uint32_t PatchRepair::leader_of(std::uint32_t front) {
    for (; fronts_[front].leader != front; front = fronts_[front].leader)
        fronts_[front].leader = fronts_[fronts_[front].leader].leader;
    return front;
}

void PatchRepair::advance(std::uint32_t front, std::uint32_t patch) {
    Front& own = fronts_[front];
    for_each_partner(*graph_, *filter_, own.found[own.expanded++], [&](Node next) {
        std::uint32_t& finder = finders_[next.index()];
        if (finder == 0) {
            if (label(next) != patch) return;
            finder = front + 1;
            own.found.push_back(next);
        } else if (const std::uint32_t mine = leader_of(front), theirs = leader_of(finder - 1);
                   mine != theirs) {
            fronts_[theirs].leader = mine;
            fronts_[mine].working += fronts_[theirs].working;
            --working_groups_;
        }
    });
    if (own.expanded == own.found.size() && --fronts_[leader_of(front)].working == 0) --working_groups_;
}

bool PatchRepair::split(std::uint32_t patch, std::span<const Node> seeds) {
    const auto count = static_cast<std::uint32_t>(seeds.size());
    if (fronts_.size() < count) fronts_.resize(count);
    for (std::uint32_t i = 0; i < count; ++i) {
        fronts_[i].found.assign(1, seeds[i]);
        fronts_[i].expanded = 0;
        fronts_[i].leader = i;
        fronts_[i].working = 1;
        finders_[seeds[i].index()] = i + 1;
    }
    working_groups_ = count;
    // The fronts of edits that lie far apart meet only after flooding all that is between them.
    std::size_t effort_left = graph_->summary.open_count / 32 + 4096;
    for (std::uint32_t i = 0; working_groups_ > 1; i = i + 1 == count ? 0 : i + 1) {
        if (fronts_[i].expanded == fronts_[i].found.size()) continue;
        if (--effort_left == 0) return false;
        advance(i, patch);
    }
    for (std::uint32_t i = 0; i < count; ++i) {
        const Front& leader = fronts_[leader_of(i)];
        if (leader.working == 0 && label(leader.found.front()) == patch)
            move_to(leader.found.front(), new_label());
        for (const Node node : fronts_[i].found) {
            finders_[node.index()] = 0;
            if (leader.working == 0 && label(node) == patch) move_to(node, label(leader.found.front()));
        }
    }
    return true;
}

/// Relabels the smaller of two patches.
void PatchRepair::merge(Node a, Node b) {
    if (patches_->all[label(a)].size > patches_->all[label(b)].size) std::swap(a, b);
    const std::uint32_t from = label(a);
    const std::uint32_t to = label(b);
    move_to(a, to);
    for (nodes_.assign(1, a); !nodes_.empty();) {
        const Node node = nodes_.back();
        nodes_.pop_back();
        for_each_partner(*graph_, *filter_, node, [&](Node next) {
            if (label(next) != from) return;
            move_to(next, to);
            nodes_.push_back(next);
        });
    }
}

bool PatchRepair::run(const CompiledGraph& graph, const MoveFilter& filter, std::span<const Node> changed,
                      Patches& patches) {
    graph_ = &graph;
    filter_ = &filter;
    patches_ = &patches;
    if (finders_.empty()) finders_ = ZeroedArray<std::uint32_t>{graph.nodes.count};
    by_patch_.clear();
    for (const Node node : changed) {
        if (!filter.is_open(node)) {
            move_to(node, 0);
            continue;
        }
        if (label(node) == 0) move_to(node, new_label());
        by_patch_.emplace_back(label(node), node);
    }
    std::ranges::sort(by_patch_);
    by_patch_.erase(std::unique(by_patch_.begin(), by_patch_.end()), by_patch_.end());
    const std::size_t labels_before = patches.all.size() - spare_labels_.size();
    for (std::size_t i = 0; i < by_patch_.size();) {
        const std::uint32_t patch = by_patch_[i].first;
        for (nodes_.clear(); i < by_patch_.size() && by_patch_[i].first == patch; ++i)
            nodes_.push_back(by_patch_[i].second);
        if (nodes_.size() > 1 && !split(patch, nodes_)) return false;
    }
    const bool is_one_patch =
        by_patch_.empty() || (by_patch_.front().first == by_patch_.back().first &&
                              labels_before == patches.all.size() - spare_labels_.size());
    for (const auto& entry : is_one_patch ? std::span{by_patch_}.first(0) : std::span{by_patch_}) {
        for_each_partner(graph, filter, entry.second, [&](Node next) {
            if (label(next) != label(entry.second)) merge(entry.second, next);
        });
    }
    for (; !shrunk_.empty(); shrunk_.pop_back()) {
        Patch& patch = patches.all[shrunk_.back()];
        while (patch.size != 0 && patches.labels[patch.first] != shrunk_.back()) ++patch.first;
    }
    return true;
}

}  // namespace wayfield::detail
