// Jump point search (Harabor and Grastien, 2011 and 2014). Only the faces at which a run must turn enter the
// queue; runs are scanned by the word, and those that branch off an odd direction are followed at once.

#include "search/jump_points.hpp"

#include "search/straight_route.hpp"

namespace wayfield::detail {
namespace {

template <class Geometry>
class JumpProblem {
public:
    JumpProblem(const Geometry& geometry, const BestFirst& loop, std::uint8_t* arrivals, Node goal)
        : geometry_(geometry), loop_(loop), arrivals_(arrivals), goal_node_(goal), goal_(geometry.uv(goal)) {}

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) {
        const Uv at = geometry_.uv(Node{state});
        const int arrival = arrivals_[state];
        unsigned directions = ~0U;
        if (loop_.parent(state) != state) {
            directions = arrival % 2 == 0 ? geometry_.onward_directions(at, arrival)
                                          : 3U << (arrival - 1) | 1U << Geometry::turned(arrival, 1);
        }
        [&]<int... each>(std::integer_sequence<int, each...>) {
            ((((directions >> each) & 1U) != 0 ? this->template follow<each>(at, label, offer) : void()),
             ...);
        }(std::make_integer_sequence<int, Geometry::direction_count>{});
    }

    [[nodiscard]] Ticks estimate(State state) const {
        return geometry_.distance(geometry_.uv(Node{state}), goal_);
    }
    [[nodiscard]] bool is_goal(State state) const { return state == goal_node_.index(); }

private:
    static constexpr int steps_between_pauses = 12;

    template <class Offer>
    void stop_at(Uv at, int direction, Ticks label, Offer& offer) {
        const State state = geometry_.node(at).index();
        if (label >= loop_.known(state)) return;
        arrivals_[state] = static_cast<std::uint8_t>(direction);
        offer.with_estimate(state, label, [&] { return geometry_.distance(at, goal_); });
    }

    template <int direction, class Offer>
    [[gnu::always_inline]] void follow(Uv at, Ticks label, Offer& offer) {
        constexpr Uv ahead = Geometry::step(direction);
        if constexpr (direction % 2 == 0) {
            auto [steps, is_turn] = geometry_.template run<direction>(at);
            const int to_goal =
                ahead.col != 0 ? (goal_.col - at.col) * ahead.col : (goal_.row - at.row) * ahead.row;
            if (Geometry::moved(at, direction, to_goal) == goal_ && to_goal > 0 && to_goal <= steps)
                std::tie(steps, is_turn) = std::pair{to_goal, true};
            if (is_turn)
                stop_at(Geometry::moved(at, direction, steps), direction,
                        label + steps * geometry_.step_cost(direction), offer);
        } else {
            const Ticks least = label + geometry_.distance(at, goal_);
            for (int steps = 1; geometry_.can_step(at, direction); ++steps) {
                at = at + ahead;
                label += geometry_.step_cost(direction);
                // A scan that leads away from the goal waits in the queue, and is often never taken up.
                if (at == goal_ ||
                    (steps % steps_between_pauses == 0 && label + geometry_.distance(at, goal_) > least))
                    return stop_at(at, direction, label, offer);
                follow<Geometry::turned(direction, -1)>(at, label, offer);
                follow<Geometry::turned(direction, 1)>(at, label, offer);
            }
        }
    }

    Geometry geometry_;
    const BestFirst& loop_;
    std::uint8_t* arrivals_;  // By node: the direction of the run that gave it its label.
    Node goal_node_;
    Uv goal_;
};

class JumpRouter final : public Router {
public:
    JumpRouter(const CompiledGraph& graph, BestFirst& loop) : graph_(graph), loop_(loop) {}

    Answer route(Node from, Node to, Ticks limit, std::vector<FaceId>* faces) override {
        return with_jump_geometry(graph_, [&](const auto& geometry) {
            if (const auto straight =
                    straight_route(geometry, geometry.uv(from), geometry.uv(to), limit, faces))
                return *straight;
            // Left unwritten, since a finder makes a new router for each snapshot.
            if (!arrivals_) arrivals_ = std::make_unique_for_overwrite<Arrivals>(graph_.nodes.count);
            arrivals_[from.index()] = 0;
            JumpProblem problem{geometry, loop_, arrivals_.get(), to};
            loop_.reset(8 * graph_.summary.plain_steps.u, limit);
            loop_.seed(problem, from.index(), 0);
            const BestFirst::Stop stop = loop_.advance(problem, ~std::size_t{0});
            if (stop != BestFirst::Stop::at_goal)
                return Answer{{}, loop_.expanded(), stop == BestFirst::Stop::over_limit};
            corners_.assign(1, geometry.uv(to));
            for (State state = to.index(); state != from.index();)
                corners_.push_back(geometry.uv(Node{state = loop_.parent(state)}));
            if (faces != nullptr) spell_out(geometry, loop_.label(to.index()), *faces);
            return Answer{loop_.label(to.index()), loop_.expanded()};
        });
    }

private:
    using Arrivals = std::uint8_t[];  // NOLINT(modernize-avoid-c-arrays): a vector would be zeroed.

    template <class Geometry>
    void spell_out(const Geometry& geometry, Ticks cost, std::vector<FaceId>& faces) const {
        geometry.begin_faces(corners_.back(), cost, faces);
        for (std::size_t i = corners_.size() - 1; i > 0; --i)
            geometry.add_faces(corners_[i], corners_[i - 1], faces);
    }

    const CompiledGraph& graph_;
    BestFirst& loop_;
    std::unique_ptr<Arrivals> arrivals_;
    std::vector<Uv> corners_;  // From the goal back.
};

}  // namespace

std::unique_ptr<Router> make_jump_router(const CompiledGraph& graph, BestFirst& loop) {
    return std::make_unique<JumpRouter>(graph, loop);
}

}  // namespace wayfield::detail
