#include "polygon_compiler.hpp"

#include <wayfield/detail/geometry.hpp>

#include "edge_extras.hpp"

namespace wayfield::detail {
namespace {

/// The faces' heights, on a mesh that lies in three dimensions. Otherwise nothing.
std::span<const double> relief_of(const Map& map) {
    const auto* const heights = std::get_if<Numbers>(map.values(PartKind::face, height_values));
    if (heights == nullptr || map.values(PartKind::vertex, height_values) == nullptr ||
        !std::ranges::all_of(*heights, [](double height) { return std::isfinite(height); }))
        return {};
    return *heights;
}

class PolygonCompiler {
public:
    explicit PolygonCompiler(CompiledGraph& graph)
        : graph_(graph),
          map_(graph.map),
          extras_(graph),
          relief_(relief_of(map_)),
          least_length_(1e-6 * diameter()) {}

    std::vector<Link> compile() {
        graph_.table_size = 2;
        graph_.step_ticks = {blocked_step, 0};
        graph_.cells.reserve(map_.face_count());
        graph_.points.reserve(map_.face_count());
        for (const FaceId face : map_.faces()) {
            graph_.cells.push_back(price(face) == infinity ? 0 : Cell{1} << 8U);
            graph_.points.push_back(in_space(face));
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
    [[nodiscard]] SpacePoint in_space(FaceId face) const {
        const Point at = map_.center(face);
        return map_.is_geographic() ? point_on_globe(at) : SpacePoint{at.x, at.y, height(face)};
    }

    [[nodiscard]] double height(FaceId face) const { return relief_.empty() ? 0 : relief_[face.index()]; }

    /// At least the distance between any two centres.
    [[nodiscard]] double diameter() const {
        const double side = map_.bounds().longer_side();
        const double rise = relief_.empty() ? 0 : std::ranges::max(relief_) - std::ranges::min(relief_);
        return 2 * (map_.is_geographic() ? side * metres_between({0, 0}, {1, 0}) : side) + rise;
    }

    [[nodiscard]] double price(FaceId face) const { return graph_.price(face); }

    void add_moves(FaceId from) {
        const IdList<FaceId> neighbors = map_.neighbors(from);
        for (const FaceId to : neighbors) add_move(from, to, extras_.crossing(from, to));
        if (!graph_.rules.rule_set().touching) return;
        std::map<FaceId, double> touched;
        for (const VertexId corner : map_.corners(from)) {
            for (const auto& [to, extra] : extras_round(corner, from)) {
                double& least = touched.try_emplace(to, extra).first->second;
                least = std::min(least, extra);
            }
        }
        for (const FaceId neighbor : neighbors) touched.erase(neighbor);
        for (const FaceId to : map_.related<Relationship::neighbors_with_diagonals>(from)) {
            if (touched.contains(to)) add_move(from, to, touched.at(to));
        }
    }

    /// What passing through a corner pays to each face there, as a diagonal does: the extras of the cheapest
    /// open way round. Without one it pays the dearest edge at the corner, so that no river is dodged.
    [[nodiscard]] std::map<FaceId, double> extras_round(VertexId corner, FaceId from) const {
        std::multimap<FaceId, std::pair<FaceId, double>> crossings;
        double dearest = 0;
        for (const EdgeId edge : map_.protrudes(corner)) {
            for (const FaceId a : map_.joins(edge)) {
                for (const FaceId b : map_.joins(edge)) {
                    dearest = std::max(dearest, extras_.crossing(a, b));
                    if (price(b) != infinity) crossings.emplace(a, std::pair{b, extras_.crossing(a, b)});
                }
            }
        }
        std::map<FaceId, double> extras;
        if (dearest == infinity) return extras;
        for (std::multimap<double, FaceId> queue{{0, from}}; !queue.empty(); queue.erase(queue.begin())) {
            const auto [extra, face] = *queue.begin();
            if (!extras.emplace(face, extra).second) continue;
            for (auto [next, end] = crossings.equal_range(face); next != end; ++next)
                queue.emplace(extra + next->second.second, next->second.first);
        }
        for (const FaceId face : map_.touches(corner)) extras.emplace(face, dearest);
        return extras;
    }

    [[nodiscard]] double step_length(FaceId from, FaceId to) const {
        if (map_.step_length() == StepLength::unit) return 1;
        const Segment step = map_.shape().step(from.index(), to.index());
        const double level =
            map_.is_geographic() ? metres_between(step.from, step.to) : length(step.to - step.from);
        return std::hypot(level, height(to) - height(from));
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
    std::span<const double> relief_;
    double least_length_;
    std::vector<Link> links_;
    std::vector<double> costs_;  // By link.
};

}  // namespace

std::vector<Link> compile_polygons(CompiledGraph& graph) {
    return PolygonCompiler{graph}.compile();
}

}  // namespace wayfield::detail
