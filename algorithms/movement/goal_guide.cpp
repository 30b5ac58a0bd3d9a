#include "movement/goal_guide.hpp"

#include <queue>
#include <unordered_set>

namespace wayfield::detail {

void GoalGuide::use(Field field) {
    posts_ = {};
    field_ = std::move(field);
    costs_ = &field_->data();
}

void GoalGuide::forget() {
    Signposts only_goal;
    only_goal.set({goal_, goal_, 0});
    posts_ = std::move(only_goal);
    costs_ = nullptr;
    field_.reset();
    revision_ = graph_.log->revision;
}

Ticks GoalGuide::learn(const Signpost& post) {
    if (const Signpost* const known = posts_.find(post.node); known != nullptr && known->rest <= post.rest)
        return known->rest;
    if (post.rest >= max_distance) graph_.metric.scale.fail_overflow();
    posts_.set(post);
    return post.rest;
}

void GoalGuide::add_route(std::span<const FaceId> route) {
    Signpost post{goal_, goal_, 0};
    for (auto face = route.rbegin() + 1; face < route.rend(); ++face) {
        const Node node = graph_.node(*face);
        post = {node, post.node, post.rest + moves_.cheapest_move(node, post.node)};
        post.rest = learn(post);
    }
}

void GoalGuide::survey_goal(std::size_t count) {
    if (has_field()) return;
    using Entry =
        std::tuple<Ticks, std::uint32_t, Node, Node>;  // The rest, its moves, the node and the next.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    std::unordered_set<std::uint32_t> settled;
    for (waiting.emplace(0, 0, goal_, goal_); !waiting.empty() && settled.size() < count;) {
        const Signpost post{std::get<2>(waiting.top()), std::get<3>(waiting.top()),
                            std::get<0>(waiting.top())};
        const std::uint32_t moves = std::get<1>(waiting.top());
        waiting.pop();
        if (!settled.insert(post.node.index()).second) continue;
        learn(post);
        moves_.for_each_move(post.node, Direction::toward, [&](Node before, Ticks cost) {
            if (!settled.contains(before.index()))
                waiting.emplace(post.rest + cost, moves + 1, before, post.node);
        });
    }
}

Ticks GoalGuide::extend_to(Node node) {
    Signpost best{node, node, max_distance};
    moves_.for_each_move(node, Direction::from, [&](Node next, Ticks cost) {
        const Signpost* const post = posts_.find(next);
        if (post != nullptr && post->rest + cost < best.rest) best = {node, next, post->rest + cost};
    });
    if (best.next != node) posts_.set(best);
    return best.rest;
}

Node GoalGuide::next(Node node) const {
    if (field_) return graph_.node(field_->next(graph_.face(node)).value_or(graph_.face(node)));
    const Signpost* const post = posts_.find(node);
    return post != nullptr ? post->next : node;
}

bool GoalGuide::holds(const Signpost& post) const {
    return post.node == goal_ ||
           posts_.find(post.next)->rest + moves_.cheapest_move(post.node, post.next) <= post.rest;
}

void GoalGuide::update() {
    if (revision_ == graph_.log->revision) return;
    const auto changed = graph_.log->since(revision_);
    if (!moves_.is_open(goal_)) return forget();
    if (field_) {
        field_->update();
    } else if (!changed) {
        forget();
    } else {
        std::vector<Node> broken;
        for (const Node node : *changed) {
            if (const Signpost* const post = posts_.find(node); post != nullptr && !holds(*post))
                broken.push_back(node);
        }
        if (!broken.empty()) drop_ways_through(broken);
    }
    revision_ = graph_.log->revision;
}

void GoalGuide::drop_ways_through(std::span<const Node> broken) {
    Signposts kept;
    Signposts dropped;
    kept.set({goal_, goal_, 0});
    for (const Node node : broken) dropped.set({node});
    std::vector<Signpost> way;
    for (const Signpost& first : posts_.slots()) {
        if (first.node == Node{}) continue;
        Node node = first.node;
        for (way.clear(); kept.find(node) == nullptr && dropped.find(node) == nullptr; node = way.back().next)
            way.push_back(*posts_.find(node));
        Signposts& fate = kept.find(node) != nullptr ? kept : dropped;
        for (const Signpost& post : way) fate.set(post);
    }
    posts_ = std::move(kept);
}

}  // namespace wayfield::detail
