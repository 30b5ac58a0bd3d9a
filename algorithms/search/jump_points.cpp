// Jump point search (Harabor and Grastien, 2011 and 2014). Only the faces at which a run must turn are
// queued. From each, the search sweeps one or two wedges: it walks in an odd direction, and at every step
// scans the runs in the two even directions beside that, by the word.

#include "search/jump_points.hpp"

#include "search/straight_route.hpp"

namespace wayfield::detail {
namespace {

template <class Geometry>
class JumpSearch {
public:
    JumpSearch(const Geometry& geometry, JumpFrontier& frontier, Uv goal, Ticks limit)
        : geometry_(geometry), frontier_(frontier), goal_(goal), to_beat_(limit + 1) {}

    Router::Answer run_from(Uv start, std::size_t node_count) {
        const Ticks straight = geometry_.distance(start, goal_);
        frontier_.reset(node_count, geometry_.step_cost(0), straight);
        patience_ = least_patience + static_cast<int>(straight / geometry_.step_cost(0) / 4);
        offer(start, 0, (1U << Geometry::direction_count) - 1);

        Router::Answer answer;
        while ((current_ = frontier_.take()) != JumpFrontier::none) {
            const JumpFrontier::Point point = frontier_[current_];
            if (point.directions == 0) continue;
            const Ticks key = point.label + geometry_.distance(point.at, goal_);
            if (key >= to_beat_) {
                answer.is_over_limit = true;
                if (frontier_.least_key() >= to_beat_) break;
            } else if (!frontier_.defers(current_, key)) {
                ++answer.expanded;
                expand(point);
            }
        }
        return last_ == JumpFrontier::none ? answer : Router::Answer{to_beat_, answer.expanded};
    }

    /// Of the route that was found, from the goal back.
    void list_corners(std::vector<Uv>& corners) const {
        corners.assign(1, goal_);
        for (auto point = last_; point != JumpFrontier::none; point = frontier_[point].parent)
            corners.push_back(frontier_[point].at);
    }

private:
    static constexpr int least_patience = 12;
    static constexpr unsigned odd_directions = 0xAA;

    [[gnu::noinline]] void offer(Uv at, Ticks label, unsigned directions) {
        frontier_.offer(geometry_.node(at),
                        {label, at, current_, JumpFrontier::none, static_cast<std::uint8_t>(directions)},
                        [&] { return label + geometry_.distance(at, goal_); });
    }

    void expand(const JumpFrontier::Point& point) {
        for (unsigned wedges = point.directions & odd_directions; wedges != 0; wedges &= wedges - 1) {
            Geometry::for_each_even([&]<int even>() {
                if (std::countr_zero(wedges) == even + 1) sweep<even + 1>(point);
            });
        }
    }

    template <int odd>
    [[gnu::noinline]] void sweep(const JumpFrontier::Point& point) {
        constexpr int left = Geometry::turned(odd, -1);
        constexpr int right = Geometry::turned(odd, 1);
        const auto way = Geometry::legs_beside(odd, point.at, goal_);
        // Once the walk leads away from the goal, it soon waits in the queue, and is often never taken up.
        const int to_pause = (way ? way->odd_steps : 0) + patience_;
        int next_event = way ? way->odd_steps : to_pause;
        auto to_left = geometry_.template runner<left>(point.at);
        auto to_right = geometry_.template runner<right>(point.at);

        for (int steps = 0;; ++steps) {
            const auto here = [&] { return Geometry::moved(point.at, odd, steps); };
            const auto label = [&] { return point.label + steps * geometry_.step_cost(odd); };
            if (steps == next_event) [[unlikely]] {
                if (steps == to_pause) return offer(here(), label(), 1U << left | 1U << odd | 1U << right);
                if (geometry_.is_clear(here(), way->even_direction, way->even_steps)) {
                    to_beat_ = label() + way->even_steps * geometry_.step_cost(0);
                    last_ = current_;
                    return;
                }
                next_event = to_pause;
            }
            const auto follow = [&]<int even>(const typename Geometry::template Runner<even>& runner) {
                // On squares without diagonals, one of the two first runs would lead straight back.
                if (Geometry::direction_count == 4 && steps == 0 && (point.directions >> even & 1U) == 0)
                    return false;
                const std::int64_t length = runner.steps_to_stop();
                if (!runner.is_open(length)) [[likely]]
                    return length > 1;
                offer(Geometry::moved(here(), even, static_cast<int>(length)),
                      label() + length * geometry_.step_cost(0), runner.onward_directions(length));
                return true;
            };
            const bool is_left_open = follow(to_left);
            const bool is_right_open = follow(to_right);
            to_left.move(odd);
            to_right.move(odd);
            if (!to_left.is_open() || (Geometry::has_diagonals && !(is_left_open && is_right_open))) return;
        }
    }

    Geometry geometry_;
    JumpFrontier& frontier_;
    Uv goal_;
    Ticks to_beat_;  // The cost of the best route so far, or just over the limit.
    int patience_ = 0;
    JumpFrontier::Number current_ = JumpFrontier::none;
    JumpFrontier::Number last_ = JumpFrontier::none;  // The best route's last point.
};

class JumpRouter final : public Router {
public:
    JumpRouter(const CompiledGraph& graph, JumpFrontier& frontier) : graph_(graph), frontier_(frontier) {}

    Answer route(Node from, Node to, Ticks limit, std::vector<FaceId>* faces) override {
        return with_jump_geometry(graph_, [&](const auto& geometry) {
            const Uv start = geometry.uv(from);
            const Uv goal = geometry.uv(to);
            if (const auto straight = straight_route(geometry, start, goal, limit, faces)) return *straight;
            JumpSearch search{geometry, frontier_, goal, limit};
            const Answer answer = search.run_from(start, graph_.nodes.count);
            if (!answer.cost || faces == nullptr) return answer;
            search.list_corners(corners_);
            geometry.begin_faces(start, *answer.cost, *faces);
            for (std::size_t i = corners_.size() - 1; i > 0; --i)
                geometry.add_faces(corners_[i], corners_[i - 1], *faces);
            return answer;
        });
    }

private:
    const CompiledGraph& graph_;
    JumpFrontier& frontier_;
    std::vector<Uv> corners_;
};

}  // namespace

std::unique_ptr<Router> make_jump_router(const CompiledGraph& graph, JumpFrontier& frontier) {
    return std::make_unique<JumpRouter>(graph, frontier);
}

}  // namespace wayfield::detail
