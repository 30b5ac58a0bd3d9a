#include "polygon_compiler.hpp"

#include <wayfield/detail/geometry.hpp>

#include "edge_extras.hpp"

namespace wayfield::detail {
namespace {

class PolygonCompiler {
public:
    explicit PolygonCompiler(CompiledGraph& graph)
        : graph_(graph), map_(graph.map), extras_(graph), least_length_(1e-6 * diameter()) {}

    std::vector<Link> compile() {
        graph_.table_size = 2;
        graph_.step_ticks = {blocked_step, 0};
        graph_.cells.reserve(map_.face_count());
        graph_.points.reserve(map_.face_count());
        for (const FaceId face : map_.faces()) {
            graph_.cells.push_back(price(face) == infinity ? 0 : Cell{1} << 8U);
            graph_.points.push_back(in_space(map_.center(face)));
        }
        for (const FaceId face : map_.faces()) {
            if (price(face) != infinity) add_moves(face);
        }

        // Only now is the scale final.
        graph_.ticks_per_length = static_cast<double>(max_step) / 2 / std::max(diameter(), 1.0);
        for (std::size_t i = 0; i < links_.size(); ++i) {
            Link& link = links_[i];
            link.cost = graph_.scale.step_ticks(costs_[i]);
            const double straight =
                distance(graph_.points[link.near.index()], graph_.points[link.far.index()]);
            if (straight > 0 && (straight > least_length_ || costs_[i] == 0 || link.cost > 0)) {
                graph_.ticks_per_length =
                    std::min(graph_.ticks_per_length, static_cast<double>(link.cost) / straight);
            }
        }
        // The margin absorbs the rounding in estimates.
        graph_.ticks_per_length *= 1 - 1e-8;
        return std::move(links_);
    }

private:
    [[nodiscard]] SpacePoint in_space(Point at) const {
        return map_.is_geographic() ? point_on_globe(at) : SpacePoint{at.x, at.y, 0};
    }

    /// At least the distance between any two centres.
    [[nodiscard]] double diameter() const {
        const double side = map_.bounds().longer_side();
        return 2 * (map_.is_geographic() ? side * metres_between({0, 0}, {1, 0}) : side);
    }

    [[nodiscard]] double price(FaceId face) const { return graph_.price(face); }

    void add_moves(FaceId from) {
        const IdList<FaceId> neighbors = map_.neighbors(from);
        for (const FaceId to : neighbors) add_move(from, to, extras_.crossing(from, to));
        if (!graph_.rules.rule_set().touching) return;
        for (const FaceId to : map_.related<Relationship::neighbors_with_diagonals>(from)) {
            const auto passes = [&](VertexId corner) {
                return map_.touches(corner).contains(to) && !is_walled(corner);
            };
            if (!neighbors.contains(to) && std::ranges::any_of(map_.corners(from), passes))
                add_move(from, to, 0);
        }
    }

    [[nodiscard]] bool is_walled(VertexId corner) const {
        const IdList<FaceId> around = map_.touches(corner);
        return std::ranges::any_of(map_.protrudes(corner), [&](EdgeId edge) {
            const IdList<FaceId> sides = map_.joins(edge);
            return std::ranges::any_of(around, [&](FaceId from) {
                return sides.contains(from) && std::ranges::any_of(sides, [&](FaceId to) {
                           return extras_.crossing(from, to) == infinity;
                       });
            });
        });
    }

    [[nodiscard]] double step_length(FaceId from, FaceId to) const {
        if (map_.step_length() == StepLength::unit) return 1;
        const Segment step = map_.shape().step(from.index(), to.index());
        return map_.is_geographic() ? metres_between(step.from, step.to) : length(step.to - step.from);
    }

    void add_move(FaceId from, FaceId to, double crossing) {
        const double extra = crossing + extras_.climb(from, to);
        if (price(to) == infinity || extra == infinity) return;
        const double paid = graph_.charges_leaving ? (price(from) + price(to)) / 2 : price(to);
        const double step = step_length(from, to);
        costs_.push_back(step * paid + extra);
        links_.push_back({Node{from.index()}, Node{to.index()}});
        // Centres that nearly coincide differ mostly by rounding, which must not set the scale.
        graph_.scale.accommodate(
            costs_.back(),
            step < least_length_ && map_.step_length() == StepLength::world ? least_length_ * paid : 0);
    }

    CompiledGraph& graph_;
    const Map& map_;
    EdgeExtras extras_;
    double least_length_;
    std::vector<Link> links_;
    std::vector<double> costs_;  // By link.
};

}  // namespace

std::vector<Link> compile_polygons(CompiledGraph& graph) {
    return PolygonCompiler{graph}.compile();
}

}  // namespace wayfield::detail
