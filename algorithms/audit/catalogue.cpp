// Heuristics to study. The published formulas are kept as they were stated: do not mend them, or use them.

#include <wayfield/audit.hpp>
#include <wayfield/detail/estimator.hpp>
#include <wayfield/detail/parallel.hpp>
#include <wayfield/landmarks.hpp>

namespace wayfield {
namespace {

template <class Formula>
Heuristic on_positions(const FaceGraph& graph, Formula formula) {
    const Map& map = graph.map();
    auto places = std::make_shared<std::vector<Point>>();
    for (const FaceId face : map.faces())
        places->push_back(map.is_lattice() ? Point{1.0 * map.location(face).col, 1.0 * map.location(face).row}
                                           : map.center(face));
    return [places, formula](FaceId from, FaceId to) {
        return formula(places->at(from.index()), places->at(to.index()));
    };
}

template <class Formula>
Heuristic on_gaps(const FaceGraph& graph, Formula formula) {
    return on_positions(graph, [formula](Point from, Point to) {
        return formula(std::abs(from.x - to.x), std::abs(from.y - to.y));
    });
}

template <class Formula>
Heuristic on_odd_rows(const FaceGraph& graph, Formula formula) {
    if (!graph.map().is_lattice()) detail::fail("this heuristic needs columns and rows, which polygons lack");
    return on_positions(graph, [formula](Point from, Point to) {
        const Position a{static_cast<int>(from.x), static_cast<int>(from.y)};
        const Position b{static_cast<int>(to.x), static_cast<int>(to.y)};
        return formula(a, b, std::abs(a.col - b.col), std::abs(a.row - b.row));
    });
}

template <class Parity>
Heuristic by_parity(const FaceGraph& graph, Parity parity) {
    return on_odd_rows(graph, [parity](Position from, Position to, int x, int y) {
        const auto lags = [&](Position even, Position odd) {
            return parity(even.row) == 0 && parity(odd.row) == 1 && even.col < odd.col;
        };
        return std::max(y, x + y / 2 + (lags(from, to) || lags(to, from) ? 1 : 0));
    });
}

/// A search asks about one face at a time, and aiming takes far longer than an estimate.
struct AimedEstimator {
    detail::Estimator estimator;
    std::optional<std::pair<FaceId, std::uint64_t>> aim{};  // The goal and the revision.
};

Heuristic default_heuristic(const FaceGraph& graph) {
    auto nodes = std::make_shared<std::vector<detail::Node>>();
    for (const FaceId face : graph.map().faces()) nodes->push_back(graph.compiled().node(face));
    auto idle = std::make_shared<detail::Pool<AimedEstimator>>(
        [graph] { return AimedEstimator{detail::Estimator{graph.compiled()}}; });
    return Heuristic{Heuristic::Rows{
        [graph, nodes, idle](std::span<const FaceId> starts, FaceId goal, std::span<double> estimates) {
            auto loan = idle->borrow();
            auto& [estimator, aim] = *loan;
            if (const std::pair wanted{goal, graph.revision()}; std::exchange(aim, wanted) != wanted)
                estimator.aim_at({&nodes->at(goal.index()), 1});
            for (std::size_t i = 0; i < starts.size(); ++i)
                estimates[i] = graph.compiled().metric.scale.cost(estimator(nodes->at(starts[i].index())));
        }}};
}

/// As a finder uses them.
Heuristic with_landmarks(const FaceGraph& graph) {
    return Heuristic{
        Heuristic::Rows{[exact = default_heuristic(graph), landmarks = Landmarks{graph}](
                            std::span<const FaceId> starts, FaceId goal, std::span<double> estimates) {
            exact.fill(starts, goal, estimates);
            for (std::size_t i = 0; i < starts.size(); ++i)
                estimates[i] = std::max(estimates[i], landmarks(starts[i], goal));
        }}};
}

using Maker = Heuristic (*)(const FaceGraph&);

constexpr std::array<std::pair<std::string_view, Maker>, 10> catalogue{{
    {"exact", default_heuristic},
    {"landmarks", with_landmarks},
    {"zero", [](const FaceGraph&) { return Heuristic{[](FaceId, FaceId) { return 0.0; }}; }},
    {"manhattan",
     [](const FaceGraph& graph) { return on_gaps(graph, [](double x, double y) { return x + y; }); }},
    {"euclidean",
     [](const FaceGraph& graph) {
         return on_gaps(graph, [](double x, double y) { return std::sqrt(x * x + y * y); });
     }},
    {"octile",
     [](const FaceGraph& graph) {
         return on_gaps(graph, [](double x, double y) {
             return std::abs(x - y) + std::numbers::sqrt2 * std::min(x, y);
         });
     }},
    {"chebyshev",
     [](const FaceGraph& graph) {
         return on_gaps(graph, [](double x, double y) { return std::max(x, y); });
     }},
    {"row-shift",
     [](const FaceGraph& graph) {
         return on_odd_rows(graph, [](Position from, Position to, int x, int y) {
             const int shift = (from.col < to.col) != (from.row % 2 != 0) ? (y + 1) / 2 : y / 2;
             return y + std::max(0, x - shift);
         });
     }},
    {"parity-remainder",
     [](const FaceGraph& graph) { return by_parity(graph, [](int row) { return row % 2; }); }},
    {"parity-bit", [](const FaceGraph& graph) { return by_parity(graph, [](int row) { return row & 1; }); }},
}};

}  // namespace

std::vector<std::string> heuristic_names() {
    std::vector<std::string> names;
    names.reserve(catalogue.size());
    for (const auto& entry : catalogue) names.emplace_back(entry.first);
    return names;
}

Heuristic named_heuristic(const FaceGraph& graph, std::string_view name) {
    std::string known;
    for (const auto& [title, make] : catalogue) {
        if (title == name) return make(graph);
        known += detail::concat(known.empty() ? "" : ", ", title);
    }
    detail::fail("unknown heuristic '", name, "'; the heuristics are ", known);
}

}  // namespace wayfield
