// Heuristics to study. The published formulas are kept as they were stated: do not mend them, or use them.

#include <wayfield/audit.hpp>
#include <wayfield/detail/estimator.hpp>
#include <wayfield/detail/parallel.hpp>
#include <wayfield/landmarks.hpp>

#include "audit/center_distance.hpp"

namespace wayfield {
namespace {

Point raw_place(const Map& map, FaceId face) {
    if (!map.is_lattice()) return map.center(face);
    const Location at = map.location(face);
    return {1.0 * at.col, 1.0 * at.row};
}

template <class Formula>
Heuristic on_positions(const FaceGraph& graph, Formula formula) {
    return Heuristic{Heuristic::Rows{
        [graph, formula](std::span<const FaceId> starts, FaceId goal, std::span<double> estimates) {
            const Map& map = graph.map();
            const Point to = raw_place(map, goal);
            for (std::size_t i = 0; i < starts.size(); ++i)
                estimates[i] = formula(raw_place(map, starts[i]), to);
        }}};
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
    auto idle = std::make_shared<detail::Pool<AimedEstimator>>(
        [graph] { return AimedEstimator{detail::Estimator{graph.compiled()}}; });
    return Heuristic{Heuristic::Rows{
        [graph, idle](std::span<const FaceId> starts, FaceId goal, std::span<double> estimates) {
            const detail::CompiledGraph& compiled = graph.compiled();
            auto loan = idle->borrow();
            auto& [estimator, aim] = *loan;
            if (const std::pair wanted{goal, graph.revision()}; std::exchange(aim, wanted) != wanted)
                estimator.aim_at(std::array{compiled.node(goal)});
            for (std::size_t i = 0; i < starts.size(); ++i)
                estimates[i] = compiled.metric.scale.cost(estimator(compiled.node(starts[i])));
        }}};
}

struct Preparation {
    std::size_t landmarks = 0;
    const Progress& progress;
};

/// As a finder uses them.
Heuristic with_landmarks(const FaceGraph& graph, Preparation asked) {
    const Landmarks landmarks{graph, asked.landmarks, asked.progress};
    const auto rows = [landmarks, exact = default_heuristic(graph)](
                          std::span<const FaceId> starts, FaceId goal, std::span<double> estimates) {
        exact.fill(starts, goal, estimates);
        for (std::size_t i = 0; i < starts.size(); ++i)
            estimates[i] = std::max(estimates[i], landmarks(starts[i], goal));
    };
    return Heuristic{rows, {.memory_bytes = landmarks.memory_bytes()}};
}

using Maker = Heuristic (*)(const FaceGraph&, Preparation);

constexpr std::array<std::pair<std::string_view, Maker>, 11> catalogue{{
    {"exact", [](const FaceGraph& graph, Preparation) { return default_heuristic(graph); }},
    {"landmarks", with_landmarks},
    {"zero", [](const FaceGraph&, Preparation) { return Heuristic{[](FaceId, FaceId) { return 0.0; }}; }},
    {"center-distance", [](const FaceGraph& graph, Preparation) { return detail::center_distance(graph); }},
    {"manhattan", [](const FaceGraph& graph,
                     Preparation) { return on_gaps(graph, [](double x, double y) { return x + y; }); }},
    {"euclidean",
     [](const FaceGraph& graph, Preparation) {
         return on_gaps(graph, [](double x, double y) { return detail::square_root(x * x + y * y); });
     }},
    {"octile",
     [](const FaceGraph& graph, Preparation) {
         return on_gaps(graph, [](double x, double y) {
             return std::abs(x - y) + std::numbers::sqrt2 * std::min(x, y);
         });
     }},
    {"chebyshev",
     [](const FaceGraph& graph, Preparation) {
         return on_gaps(graph, [](double x, double y) { return std::max(x, y); });
     }},
    {"row-shift",
     [](const FaceGraph& graph, Preparation) {
         return on_odd_rows(graph, [](Position from, Position to, int x, int y) {
             const int shift = (from.col < to.col) != (from.row % 2 != 0) ? (y + 1) / 2 : y / 2;
             return y + std::max(0, x - shift);
         });
     }},
    {"parity-remainder",
     [](const FaceGraph& graph, Preparation) { return by_parity(graph, [](int row) { return row % 2; }); }},
    {"parity-bit",
     [](const FaceGraph& graph, Preparation) { return by_parity(graph, [](int row) { return row & 1; }); }},
}};

}  // namespace

std::vector<std::string> heuristic_names() {
    std::vector<std::string> names;
    names.reserve(catalogue.size());
    for (const auto& entry : catalogue) names.emplace_back(entry.first);
    return names;
}

Heuristic named_heuristic(const FaceGraph& graph, std::string_view name, std::size_t landmarks,
                          const Progress& progress) {
    std::string known;
    for (const auto& [title, make] : catalogue) {
        if (title == name) return make(graph, {landmarks, progress});
        known += detail::concat(known.empty() ? "" : ", ", title);
    }
    detail::fail("unknown heuristic '", name, "'; the heuristics are ", known);
}

}  // namespace wayfield
