#include "index/index_data.hpp"

#include "index/guided_routers.hpp"

namespace wayfield::detail {
namespace {

constexpr std::size_t landmarks_of_an_index = 16;

/// Hierarchies and landmarks add up several routes.
bool has_dear_routes(const CompiledGraph& graph) {
    return graph.summary.dearest_route > max_step / 4;
}

class IndexRouter final : public FactorRouter {
public:
    explicit IndexRouter(std::shared_ptr<const IndexData> data) : data_(std::move(data)) {}

    Answer route_within(Node from, std::span<const Node> goals, Ticks limit, double factor,
                        std::vector<FaceId>* faces) override {
        Router* const router = current();
        if (router == nullptr) return {.has_given_up = true};
        return router->route_within(from, goals, limit, factor, faces);
    }

    [[nodiscard]] bool has_cells() const override { return data_->part() == Part::cells; }

    const Guide* guide_to(Node goal) override {
        Router* const router = current();
        return router == nullptr ? nullptr : router->guide_to(goal);
    }

private:
    using Part = IndexData::Part;

    Router* current() {
        if (const Part part = data_->part(); part != part_) {
            router_ = router_for(part);
            part_ = part;
        }
        return router_.get();
    }

    [[nodiscard]] std::unique_ptr<Router> router_for(Part part) const {
        const CompiledGraph& graph = data_->graph.compiled();
        if (part == Part::hierarchy) return make_hierarchy_router(graph, data_->hierarchy);
        if (part == Part::old_costs) return make_old_costs_router(graph, data_->hierarchy);
        if (part == Part::cells) return make_cell_router(graph, data_->cells);
        return part == Part::landmarks ? make_landmark_router(graph, data_->landmarks) : nullptr;
    }

    std::shared_ptr<const IndexData> data_;
    Part part_ = Part::none;
    std::unique_ptr<Router> router_;
};

}  // namespace

IndexData::IndexData(FaceGraph source, Solvers candidates, const Progress& progress)
    : graph(std::move(source)), candidates_(candidates) {
    const CompiledGraph& compiled = graph.compiled();
    require_room();
    if (suits(Solver::index_of_corners) && !has_dear_routes(compiled))
        hierarchy = try_hierarchy(compiled, turning_points(compiled), progress);
    had_corners_ = hierarchy != nullptr;
    const bool wants_moves = !suits(Solver::index_of_cells) || pays(Solver::index_of_moves, compiled);
    if (!hierarchy && wants_moves && !has_dear_routes(compiled) && suits(Solver::index_of_moves))
        hierarchy = try_hierarchy(compiled, move_graph(compiled), progress);
    if (hierarchy) return;
    if (suits(Solver::index_of_cells)) {
        cells.emplace(graph, progress);
    } else if (!is_for_tiles()) {
        landmarks.emplace(graph, landmarks_of_an_index, progress);
    }
}

IndexData::IndexData(FaceGraph source, std::shared_ptr<const HierarchyIndex> stored)
    : graph(std::move(source)),
      hierarchy(std::move(stored)),
      had_corners_(hierarchy->kind != IndexKind::moves) {}

bool IndexData::suits(Solver solver) const {
    const CompiledGraph& compiled = graph.compiled();
    return candidates_.has(solver) && supports(solver, compiled.summary.features) &&
           (solver != Solver::index_of_cells || CellIndex::suits(compiled));
}

bool IndexData::is_for_tiles() const {
    return candidates_.has(Solver::index_of_cells) && !suits(Solver::index_of_cells) &&
           pays(Solver::tiles, graph.compiled());
}

void IndexData::require_room() const {
    if (has_dear_routes(graph.compiled()) && !suits(Solver::index_of_cells))
        fail("the costs are too large, or too fine, for an index of this map");
}

IndexData::Part IndexData::part() const {
    require_current();
    if (hierarchy && !is_edited_) return Part::hierarchy;
    if (is_for_tiles()) return Part::none;
    if (hierarchy) return Part::old_costs;
    if (is_for_jumps() ||
        (suits(Solver::index_of_corners) && !pays(Solver::index_of_cells, graph.compiled())))
        return Part::none;
    return cells ? Part::cells : Part::landmarks;
}

void IndexData::update() {
    const CompiledGraph& compiled = graph.compiled();
    require_room();
    const auto changed = compiled.log->since(revision_);
    const bool is_unchanged = changed && changed->empty();
    if (is_unchanged || (changed && hierarchy && !suits(Solver::index_of_cells) &&
                         hierarchy->still_bounds(compiled, *changed))) {
        is_edited_ = is_edited_ || !is_unchanged;
        revision_ = graph.revision();
        return;
    }
    hierarchy.reset();
    // They are taken out while they are mended, so that a failure leaves none.
    if (std::optional<CellIndex> taken = std::exchange(cells, std::nullopt);
        taken && changed && suits(Solver::index_of_cells)) {
        taken->mend(graph, *changed);
        cells.swap(taken);
    }
    if (cells || is_for_jumps() || is_for_tiles()) {
        landmarks.reset();
    } else if (suits(Solver::index_of_cells)) {
        landmarks.reset();
        cells.emplace(graph, Progress{});
    } else if (landmarks) {
        landmarks->update(graph);
    } else {
        landmarks.emplace(graph, landmarks_of_an_index);
    }
    revision_ = graph.revision();
}

std::unique_ptr<Router> make_index_router(std::shared_ptr<const IndexData> data) {
    return std::make_unique<IndexRouter>(std::move(data));
}

}  // namespace wayfield::detail
