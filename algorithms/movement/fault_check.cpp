#include "movement/fault_check.hpp"

namespace wayfield::detail {

FaultCheck::FaultCheck(const FaceGraph& graph, const PricedMesh& ground) : graph_(graph), ground_(ground) {
    for (const auto& [face, fault] : ground.mesh.faults) suspects_.emplace(face, Box::empty());
    for (const auto& [face, other] : ground.mesh.folds) suspects_.emplace(face, Box::empty());
    for (auto& [face, box] : suspects_) {
        box.extend(graph.map().center(face));
        for (const VertexId corner : graph.map().corners(face)) box.extend(graph.map().center(corner));
    }
    if (suspects_.empty()) return;
    reachability_.emplace(graph);
    finder_.emplace(graph);
}

void FaultCheck::require_sound(FaceId face) const {
    const auto found = ground_.mesh.faults.find(face);
    if (found == ground_.mesh.faults.end()) return;
    fail("the walk depends on face ", graph_.map().label(face),
         found->second == Fault::crosses_itself ? ", whose outline crosses itself"
                                                : ", which has no area when seen from above",
         "; mend that face, or block it");
}

void FaultCheck::require_no_cheaper_route(double cost, const Spot& start, const Spot& goal) {
    const ConvexMesh& mesh = ground_.mesh;
    std::vector<FaceId> goals;
    std::ranges::transform(goal.cells, std::back_inserter(goals),
                           [&](std::uint32_t cell) { return mesh.faces[cell]; });
    const Path route = finder_->find(mesh.faces[start.cells[0]], goals);
    if (!route.found()) return;
    const double ends =
        graph_.price(route.faces.front()) * ground_.span(start.at, graph_.map().center(route.faces.front())) +
        graph_.price(route.faces.back()) * ground_.span(graph_.map().center(route.faces.back()), goal.at);
    if (cost <= (route.cost + ends) * (1 + 1e-8)) return;
    for (std::size_t i = 1; i < route.faces.size(); ++i) {
        require_sound(route.faces[i]);
        if (!mesh.folds.contains({route.faces[i - 1], route.faces[i]})) continue;
        fail("the walk depends on the edge between faces ", graph_.map().label(route.faces[i - 1]), " and ",
             graph_.map().label(route.faces[i]),
             ", which lie on top of each other; mend or block one of them");
    }
}

bool FaultCheck::clears(const Walk& walk, const Spot& start, const Spot& goal) {
    const ConvexMesh& mesh = ground_.mesh;
    const auto gap = [&](Point at, Box box) {
        return ground_.span(at,
                            {std::clamp(at.x, box.min.x, box.max.x), std::clamp(at.y, box.min.y, box.max.y)});
    };
    const auto is_on_a_route = [&](FaceId face) {
        return std::ranges::any_of(
                   start.cells,
                   [&](std::uint32_t cell) { return reachability_->can_reach(mesh.faces[cell], face); }) &&
               std::ranges::any_of(goal.cells, [&](std::uint32_t cell) {
                   return reachability_->can_reach(face, mesh.faces[cell]);
               });
    };
    bool is_certain = true;
    for (const auto& [face, box] : suspects_) {
        const double least =
            std::max(gap(start.at, box) + gap(goal.at, box), ground_.span(start.at, goal.at));
        if (walk.cost <= ground_.least_price * least * (1 + 1e-9) || !is_on_a_route(face)) continue;
        // Walls in a mesh have no area, and are no mistake. They count only if a route is cheaper by them.
        const auto fault = mesh.faults.find(face);
        if (fault != mesh.faults.end() && fault->second == Fault::crosses_itself) require_sound(face);
        is_certain = false;
    }
    if (!is_certain) require_no_cheaper_route(walk.cost, start, goal);
    return is_certain;
}

}  // namespace wayfield::detail
