// Betweenness by Brandes's algorithm (2001), a source to a job. Boost's version counts routes in integers,
// which overflow on a grid of 35 by 35, and runs on one thread.

#include <wayfield/analysis.hpp>

#include <wayfield/detail/double_double.hpp>
#include <wayfield/detail/parallel.hpp>
#include <wayfield/detail/time_limit.hpp>
#include "batch/sample.hpp"
#include "search/best_first.hpp"

namespace wayfield {
namespace {

using detail::Node;
using detail::State;
using detail::Ticks;

/// A number of routes, or its inverse. An open map of 600 by 600 has more routes than a double can count.
class RouteWeight {
public:
    RouteWeight() = default;
    explicit RouteWeight(detail::DoubleDouble digits, int steps = 0) : digits_(digits), steps_(steps) {
        if (digits.high <= step && digits.high >= 1 / step) return;
        const bool is_large = digits.high > step;
        digits_ = digits.scaled(is_large ? 1 / step : step);
        steps_ += is_large ? 1 : -1;
    }

    RouteWeight operator+(const RouteWeight& other) const {
        if (digits_.high == 0) return other;
        if (other.digits_.high == 0) return *this;
        const int steps = std::max(steps_, other.steps_);
        return RouteWeight{digits_at(steps) + other.digits_at(steps), steps};
    }
    [[nodiscard]] RouteWeight inverse() const {
        return RouteWeight{detail::DoubleDouble{1} / digits_, -steps_};
    }
    /// Precondition: a double can hold the product.
    [[nodiscard]] double times(const RouteWeight& other) const {
        return shifted((digits_ * other.digits_).high, steps_ + other.steps_);
    }

private:
    static constexpr int step_bits = 128;
    static constexpr double step = 0x1p128;

    static double shifted(double number, int steps) {
        return steps == 0 ? number : std::ldexp(number, steps * step_bits);
    }
    [[nodiscard]] detail::DoubleDouble digits_at(int steps) const {
        return digits_.scaled(shifted(1, steps_ - steps));
    }

    detail::DoubleDouble digits_;
    int steps_ = 0;  // The number is its digits times `step` to this power.
};

class TrafficCounter {
public:
    /// A move counts its cost times `refinement`, or 1 if it is free, so that cheapest routes cannot circle.
    /// Sums are whole numbers of `unit`s, so that the order of the sources cannot change them.
    TrafficCounter(const detail::CompiledGraph& graph, Ticks refinement, double unit)
        : totals(graph.nodes.count),
          graph_(graph),
          to_coarsest_(graph.metric.scale.places(), graph.summary.places_used),
          refinement_(refinement),
          unit_(unit),
          loop_(graph.nodes.count),
          weights_(graph.nodes.count) {}

    void add_routes_from(Node source) {
        order_.clear();
        loop_.reset(to_coarsest_.at_least(graph_.summary.typical_step) * refinement_, detail::max_distance);
        loop_.seed(*this, source.index(), 0);
        if (loop_.advance(*this, ~std::size_t{0}) == detail::BestFirst::Stop::over_limit)
            graph_.metric.scale.fail_overflow();

        for (const State state : order_)
            weights_[state] = state == source.index() ? RouteWeight{detail::DoubleDouble{1}}
                                                      : sum_over_tight_moves(state, Direction::toward);
        // On the way back, a weight turns from the routes that arrive into the pairs served for each of them.
        for (std::size_t i = order_.size(); i-- > 1;) {
            const RouteWeight routes = weights_[order_[i]];
            const RouteWeight onward = sum_over_tight_moves(order_[i], Direction::from);
            totals[order_[i]] += std::llround(routes.times(onward) / unit_);
            weights_[order_[i]] = onward + routes.inverse();
        }
    }

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) {
        order_.push_back(state);
        graph_.for_each_move(Node{state}, Direction::from,
                             [&](Node next, Ticks cost) { offer(next.index(), label + length(cost)); });
    }
    [[nodiscard]] static Ticks estimate(State /*state*/) { return 0; }
    [[nodiscard]] static bool is_goal(State /*state*/) { return false; }

    std::vector<std::int64_t> totals;  // By node.

private:
    [[nodiscard]] Ticks length(Ticks cost) const {
        return std::max<Ticks>(1, to_coarsest_(cost) * refinement_);
    }

    [[nodiscard]] RouteWeight sum_over_tight_moves(State state, Direction direction) const {
        RouteWeight sum;
        graph_.for_each_move(Node{state}, direction, [&](Node other, Ticks cost) {
            const Ticks tight =
                loop_.label(state) + (direction == Direction::from ? length(cost) : -length(cost));
            if (loop_.is_closed(other.index()) && loop_.label(other.index()) == tight)
                sum = sum + weights_[other.index()];
        });
        return sum;
    }

    const detail::CompiledGraph& graph_;
    detail::TickConversion to_coarsest_;
    Ticks refinement_;
    double unit_;
    detail::BestFirst loop_;
    std::vector<State> order_;
    std::vector<RouteWeight> weights_;  // By node.
};

Ticks refinement_for_free_moves(const detail::CompiledGraph& graph) {
    if (!graph.summary.has_free_moves) return 1;
    Ticks refinement = 1;
    for (const Node node : IdRange<Node>{graph.nodes.count}) {
        bool has_free_move = false;
        graph.for_each_move(node, Direction::from, [&](Node, Ticks cost) { has_free_move |= cost == 0; });
        refinement += has_free_move ? 1 : 0;
    }
    const detail::TickConversion to_coarsest{graph.metric.scale.places(), graph.summary.places_used};
    if (to_coarsest.at_least(std::max(graph.summary.dearest_step, graph.summary.typical_step)) >
        detail::max_step / refinement)
        graph.metric.scale.fail_overflow();
    return refinement;
}

}  // namespace

std::vector<double> traffic(const FaceGraph& graph, const SampleOptions& options) {
    constexpr double seconds_per_move = 15e-9;
    detail::require_no_keys(graph, "traffic");
    if (!options.samples) {
        detail::require_time("traffic",
                             static_cast<double>(graph.open_face_count()) *
                                 static_cast<double>(graph.move_count()) * seconds_per_move,
                             options.max_seconds);
    }
    const detail::CompiledGraph& compiled = graph.compiled();
    const std::vector<FaceId> sources =
        detail::sample_of(detail::open_faces(graph), options.samples, options.seed);
    std::vector<double> result(graph.map().face_count());
    if (sources.empty()) return result;
    const double unit = std::ldexp(
        1.0, static_cast<int>(std::bit_width(std::uint64_t{sources.size()} * graph.open_face_count())) - 62);
    const Ticks refinement = refinement_for_free_moves(compiled);
    detail::Pool<TrafficCounter> counters{[&] { return TrafficCounter{compiled, refinement, unit}; }};
    detail::run_jobs(sources.size(), options.progress,
                     [&](std::size_t i) { counters.borrow()->add_routes_from(compiled.node(sources[i])); });

    const double scale = static_cast<double>(graph.open_face_count()) / static_cast<double>(sources.size());
    for (const FaceId face : graph.map().faces()) {
        std::int64_t total = 0;
        for (const TrafficCounter& counter : counters.items())
            total += counter.totals[compiled.node(face).index()];
        result[face.index()] = static_cast<double>(total) * unit * scale;
    }
    return result;
}

}  // namespace wayfield
