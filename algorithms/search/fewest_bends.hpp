// Among the best routes of another kind of search, one that changes direction the fewest times.
#pragma once

#include <functional>

#include "search/aim.hpp"

namespace wayfield::detail {

/// Whether the move between two faces lies on a best route to the second.
using IsTight = std::function<bool(Node from, Node to)>;

/// Of the best routes to the nearest of the ends, the straightest. The query's loop must have closed every
/// node of those routes.
std::vector<Node> straightest_route(const Query& query, std::span<const Node> ends, const IsTight& is_tight);

/// `Base` is a `FaceKind` whose moves are single steps.
template <class Base>
class FewestBends final : public Base {
public:
    using Base::Base;

private:
    /// Keeps another aim's order, and goes on past its goal.
    class Beyond final : public Aim {
    public:
        Beyond(const Query& query, const Aim& aim) : Aim(query), aim_(aim) {}

        [[nodiscard]] Ticks estimate(Node node) const override { return aim_.estimate(node); }
        bool is_goal(Node /*node*/) override { return false; }

    private:
        const Aim& aim_;
    };

    void trace(Aim& aim, Node end, Status status) override {
        Query& query = this->query_;
        BestFirst& loop = query.loop;
        Beyond beyond{query, aim};
        loop.lower_limit(loop.label(end.index()));
        this->with_problem(beyond, [&](auto problem) {
            loop.expand(problem, end.index());
            loop.advance(problem, ~std::size_t{0});
        });
        const auto is_tight = [&](Node from, Node to) {
            if (!loop.is_closed(from.index())) return false;
            bool found = false;
            this->moves_.expand(from.index(), loop.label(from.index()), [&](State next, Ticks label) {
                found = found || (next == to.index() && label == loop.label(next));
            });
            return found;
        };
        query.trail = straightest_route(
            query, status == Status::found ? query.marks.goals() : std::span{&end, 1}, is_tight);
    }
};

}  // namespace wayfield::detail
