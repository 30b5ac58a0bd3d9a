#include "polygon_moves.hpp"

#include <wayfield/detail/corner_extras.hpp>
#include <wayfield/detail/doorways.hpp>
#include <wayfield/detail/elementary.hpp>

namespace wayfield::detail {
namespace {

/// Centres that are nearer than this differ mostly by rounding.
double least_length(const CompiledGraph& graph) {
    return 1e-6 * graph.ledger->extent.diameter;
}

/// Null unless the vertices have heights too.
const Numbers* mesh_heights(const Map& map) {
    return map.values(PartKind::vertex, height_values) == nullptr ? nullptr : face_heights(map);
}

double or_endless(double height) {
    return std::isfinite(height) ? height : -infinity;
}

HeightRange height_range(const Numbers& heights) {
    Numbers up(heights.size());
    Numbers down(heights.size());
    std::ranges::transform(heights, up.begin(), or_endless);
    std::ranges::transform(heights, down.begin(), [](double height) { return or_endless(-height); });
    return {LeastTree{std::move(up)}, LeastTree{std::move(down)}};
}

/// The diameter is coarse, so that an edited height seldom moves it.
PolygonExtent extent_of(const Map& map, const std::optional<HeightRange>& heights) {
    const bool has_relief = heights && heights->lowest.least() != -infinity;
    const double rise = has_relief ? -heights->highest.least() - heights->lowest.least() : 0;
    const double side = map.bounds().longer_side() * map.ground_scale({}).x;
    return {has_relief, 2 * side + (rise <= side ? 0 : std::ldexp(2.0, std::ilogb(rise)))};
}

}  // namespace

void lay_out_polygons(CompiledGraph& graph) {
    const Map& map = graph.map;
    const Numbers* const heights = mesh_heights(map);
    Ledger& ledger = graph.ledger.to_change();
    if (heights != nullptr) ledger.heights = height_range(*heights);
    ledger.extent = extent_of(map, ledger.heights);
    const bool has_relief = ledger.extent.has_relief;

    std::vector<SpacePoint> points;
    points.reserve(map.face_count());
    for (const FaceId face : map.faces()) {
        const Point at = map.center(face);
        points.push_back(map.is_geographic()
                             ? point_on_globe(at)
                             : SpacePoint{at.x, at.y, has_relief ? (*heights)[face.index()] : 0});
    }
    graph.metric.points = SharedArray{std::move(points)};
    graph.nodes.count = map.face_count();
}

bool follow_polygon_heights(CompiledGraph& graph, std::span<const FaceId> faces) {
    const Numbers* const heights = mesh_heights(graph.map);
    if (heights == nullptr) return true;
    Ledger& ledger = graph.ledger.to_change();
    if (!ledger.heights) ledger.heights = height_range(*heights);
    for (const FaceId face : faces) {
        const double height = (*heights)[face.index()];
        ledger.heights->lowest.set(face.index(), or_endless(height));
        ledger.heights->highest.set(face.index(), or_endless(-height));
        if (ledger.extent.has_relief && !graph.map.is_geographic())
            graph.metric.points.to_change()[face.index()][2] = height;
    }
    return extent_of(graph.map, ledger.heights) == ledger.extent;
}

double ticks_per_length(const CompiledGraph& graph, const Draft& draft, Ticks cost) {
    const double straight =
        distance(graph.metric.points[draft.here.index()], graph.metric.points[draft.there.index()]);
    const bool counts = straight > 0 && (straight > least_length(graph) || draft.cost == 0 || cost > 0);
    return counts && draft.heading != Draft::portal ? static_cast<double>(cost) / straight : infinity;
}

PolygonMoves::PolygonMoves(const CompiledGraph& graph)
    : graph_(graph), map_(graph.map), heights_(face_heights(map_)) {}

void PolygonMoves::list(FaceId from, std::vector<Draft>& drafts) const {
    const IdList<FaceId> neighbors = map_.neighbors(from);
    for (const FaceId to : neighbors) add_move(from, to, graph_.tariff.crossing(from, to), drafts);
    if (!graph_.rules.rule_set().touching) return;
    const auto crossing = [&](FaceId a, FaceId b) { return graph_.tariff.crossing(a, b); };
    const auto is_open = [&](FaceId face) { return graph_.price(face) != infinity; };
    std::map<FaceId, double> touched;
    for (const VertexId corner : map_.corners(from)) {
        for (const auto& [to, extra] : extras_round(map_, corner, from, crossing, is_open)) {
            double& least = touched.try_emplace(to, extra).first->second;
            least = std::min(least, extra);
        }
    }
    for (const FaceId neighbor : neighbors) touched.erase(neighbor);
    for (const FaceId to : map_.related<Relationship::neighbors_with_diagonals>(from)) {
        if (touched.contains(to)) add_move(from, to, touched.at(to), drafts);
    }
}

double PolygonMoves::rise(FaceId from, FaceId to) const {
    return heights_ == nullptr ? 0 : (*heights_)[to.index()] - (*heights_)[from.index()];
}

double PolygonMoves::run_length(FaceId from, FaceId to) const {
    if (map_.step_length() == StepLength::unit) return 1;
    const Segment step = map_.shape().step(from.index(), to.index());
    return map_.ground_length(step.from, step.to);
}

void PolygonMoves::add_move(FaceId from, FaceId to, double crossing, std::vector<Draft>& drafts) const {
    const double extra =
        crossing + graph_.tariff.transition(from, to) + graph_.metric.climb.cost(rise(from, to));
    const double entered = graph_.price(to);
    if (entered == infinity || extra == infinity) return;
    if (minds_doorways(graph_) && !fits_doorway(graph_, from, to)) return;
    const double by_terrain = graph_.metric.charges_leaving ? (graph_.price(from) + entered) / 2 : entered;
    const double paid = graph_.tariff.road(from, to).value_or(by_terrain);
    const double run = run_length(from, to);
    const bool has_relief = graph_.ledger->extent.has_relief && map_.step_length() == StepLength::world;
    const double step = hypotenuse(run, has_relief ? rise(from, to) : 0);
    const double cost = graph_.metric.slopes.step_cost(step * paid, rise(from, to), run);
    if (cost == infinity && graph_.metric.slopes.matter()) return;
    // A length that is mostly rounding must not set the scale.
    const bool is_noise = step < least_length(graph_) && map_.step_length() == StepLength::world;
    drafts.push_back(
        {Node{from.index()}, Node{to.index()}, cost + extra, is_noise ? least_length(graph_) * paid : 0});
}

}  // namespace wayfield::detail
