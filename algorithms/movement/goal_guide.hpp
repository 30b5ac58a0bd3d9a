// Tells the agents that have one goal what the rest of their way costs.
//
// It is a whole field, or else it knows only the routes that it has been given and the faces that agents have
// asked about beside them. Such a face leads back to a route, so its cost may be too high. But each known
// face has a move that goes down by at least what it costs, and so whoever follows them arrives.
#pragma once

#include "fields/field_data.hpp"
#include "movement/signposts.hpp"

namespace wayfield::detail {

class GoalGuide {
public:
    GoalGuide(const UnitMoves& moves, Node goal) : moves_(moves), graph_(moves.graph()), goal_(goal) {
        forget();
    }

    [[nodiscard]] bool has_field() const { return costs_ != nullptr; }
    [[nodiscard]] std::size_t known_faces() const { return posts_.size(); }
    /// It leads toward the goal.
    void use(Field field);
    void forget();
    /// It ends on the goal.
    void add_route(std::span<const FaceId> route);
    /// Learns the least costs of so many faces, those nearest to the goal.
    void survey_goal(std::size_t count);
    /// Follows the graph's edits. Without a field it forgets the ways that have closed or become dearer.
    void update();

    /// `max_distance` if it knows no way from there.
    [[nodiscard]] Ticks distance(Node node) {
        if (costs_ != nullptr) return costs_->distance(node);
        const Signpost* const post = posts_.find(node);
        return post != nullptr ? post->rest : extend_to(node);
    }
    /// Itself at the goal, and if it knows no way.
    [[nodiscard]] Node next(Node node) const;

    /// GCC drops a call that only prefetches, unless it is inlined.
    [[gnu::always_inline]] void prefetch(Node node) const {
        costs_ != nullptr ? costs_->prefetch(node) : posts_.prefetch(node);
    }

private:
    Ticks extend_to(Node node);
    /// Keeps the cheaper of this and what it knows, and returns that cost.
    Ticks learn(const Signpost& post);
    [[nodiscard]] bool holds(const Signpost& post) const;
    void drop_ways_through(std::span<const Node> broken);

    const UnitMoves& moves_;
    const CompiledGraph& graph_;
    Node goal_;
    std::optional<Field> field_;
    const FieldData* costs_ = nullptr;  // That field's.
    Signposts posts_;
    std::uint64_t revision_ = 0;  // The graph's, as the signposts know it.
};

}  // namespace wayfield::detail
