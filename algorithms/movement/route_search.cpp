#include "movement/route_search.hpp"

#include "support/heartbeat.hpp"

namespace wayfield::detail {

RouteSearch::RouteSearch(const PricedMesh& ground)
    : ground_(ground),
      mesh_(ground.mesh),
      part_of_(mesh_.cell_count(), no_side),
      place_in_cells_(mesh_.cell_count()) {
    for (std::uint32_t cell = 0; cell < mesh_.cell_count(); ++cell) {
        if (part_of_[cell] == no_side) add_part(cell);
    }
    steps_.resize(centers_.size());
    is_closed_.resize(centers_.size());
}

void RouteSearch::add_part(std::uint32_t first_cell) {
    const auto add = [&](std::uint32_t cell) {
        if (part_of_[cell] != no_side || mesh_.faces[cell] != mesh_.faces[first_cell]) return;
        part_of_[cell] = static_cast<std::uint32_t>(centers_.size());
        place_in_cells_[cell] = static_cast<std::uint32_t>(cells_.size());
        cells_.push_back(cell);
    };
    add(first_cell);
    double area = 0;
    Place moment;
    for (std::size_t next = starts_.back(); next < cells_.size(); ++next) {
        const std::uint32_t cell = cells_[next];
        const Point apex = mesh_.sides[mesh_.starts[cell]].from;
        for (const std::uint32_t index : mesh_.sides_of(cell)) {
            const ConvexMesh::Side& side = mesh_.sides[index];
            if (side.is_passable) add(mesh_.sides[side.twin].cell);
            const double weight = cross(side.from - apex, side.to - apex);
            const Point middle = (1.0 / 3) * (apex + side.from + side.to);
            area += weight;
            moment = {moment.at + weight * middle, moment.height + weight * mesh_.height(cell, middle)};
        }
    }
    starts_.push_back(static_cast<std::uint32_t>(cells_.size()));
    centers_.push_back({(1 / area) * moment.at, moment.height / area});
}

/// The start and the goal stand in for the centres of their parts.
RouteSearch::Place RouteSearch::place_of(std::uint32_t part) const {
    for (const auto* const ends : {&first_parts_, &last_parts_}) {
        if (const auto found = ends->find(part); found != ends->end()) return found->second.place;
    }
    return centers_[part];
}

double RouteSearch::walk_cost(std::uint32_t part, Place to) const {
    const Place from = place_of(part);
    return ground_.price(cells_[starts_[part]]) *
           length({ground_.span(from.at, to.at), to.height - from.height});
}

/// `step.cost` is what has been paid on reaching `by`.
void RouteSearch::offer(Step step, Place by) {
    const std::uint32_t part = part_of_[step.cells[step.count - 1]];
    if (is_closed_[part]) return;
    step.by = by.at;
    step.cost += walk_cost(part, by);
    Step& best = steps_[part];
    if (std::pair{step.cost, step.corner_price} >= std::pair{best.cost, best.corner_price}) return;
    if (best.count == 0) touched_.push_back(part);
    best = step;
    const double rest = first_parts_.contains(part) && last_parts_.contains(part)
                            ? walk_cost(part, last_parts_.at(part).place)
                            : ground_.least_price * ground_.span(place_of(part).at, goal_);
    waiting_.emplace(step.cost + rest, part);
}

void RouteSearch::step_over(std::uint32_t side, std::uint32_t other) {
    const ConvexMesh::Side& own = mesh_.sides[side];
    const std::uint32_t part = part_of_[own.cell];
    if (part_of_[mesh_.sides[other].cell] == part) return;
    const double paid = steps_[part].cost + ground_.extra(side, other);
    const auto step_to = [&](Place by) {
        return Step{paid + walk_cost(part, by), 0, {}, 2, {own.cell, mesh_.sides[other].cell}};
    };
    const auto place_at = [&](Point at) { return Place{at, mesh_.height(own.cell, at)}; };
    const Place middle = place_at(0.5 * (own.from + own.to));
    offer(step_to(middle), middle);
    for (const bool is_at_start : {true, false}) {
        const Place corner = place_at(is_at_start ? own.from : own.to);
        Step step = step_to(corner);
        for (std::uint32_t entry = other; step.count < step.cells.size();) {
            const std::uint32_t exit = is_at_start ? mesh_.after(entry) : mesh_.before(entry);
            entry = mesh_.sides[exit].twin;
            if (!mesh_.sides[exit].is_passable || part_of_[mesh_.sides[entry].cell] == part) break;
            step.cost += ground_.extra(exit, entry);
            step.corner_price = std::max(step.corner_price, ground_.price(mesh_.sides[exit].cell));
            step.cells[step.count++] = mesh_.sides[entry].cell;
            offer(step, corner);
        }
    }
}

std::vector<Stage> RouteSearch::stages_to(std::uint32_t part) const {
    std::vector<Stage> stages;
    for (std::uint32_t last_cell = last_parts_.at(part).cell;; part = part_of_[last_cell]) {
        const Step& step = steps_[part];
        stages.push_back({cells_of(part), step.by, step.cells[step.count - 1], last_cell});
        if (step.count == 1) break;
        for (std::uint32_t i = step.count - 2; i > 0; --i) {
            const std::uint32_t cell = step.cells[i];
            stages.push_back(
                {std::span{cells_}.subspan(place_in_cells_[cell], 1), step.by, cell, cell, true});
        }
        last_cell = step.cells[0];
    }
    std::ranges::reverse(stages);
    return stages;
}

std::vector<Stage> RouteSearch::run(const Spot& start, const Spot& goal, const Progress& progress) {
    for (; !touched_.empty(); touched_.pop_back()) {
        steps_[touched_.back()] = {};
        is_closed_[touched_.back()] = false;
    }
    const auto parts_under = [&](const Spot& spot) {
        std::map<std::uint32_t, End> parts;
        for (const std::uint32_t cell : spot.cells)
            parts.emplace(part_of_[cell], End{cell, {spot.at, mesh_.height(cell, spot.at)}});
        return parts;
    };
    first_parts_ = parts_under(start);
    last_parts_ = parts_under(goal);
    goal_ = goal.at;
    waiting_ = {};
    for (const auto& [part, end] : first_parts_) offer({0, 0, {}, 1, {end.cell}}, end.place);
    Heartbeat beat{progress};
    for (expanded = 0; !waiting_.empty();) {
        beat();
        const std::uint32_t part = waiting_.top().second;
        waiting_.pop();
        if (is_closed_[part]) continue;
        if (last_parts_.contains(part)) return stages_to(part);
        is_closed_[part] = true;
        ++expanded;
        for (const std::uint32_t cell : cells_of(part)) {
            for (const std::uint32_t side : mesh_.sides_of(cell))
                mesh_.for_each_way_over(side, [&](std::uint32_t other) { step_over(side, other); });
        }
    }
    return {};
}

}  // namespace wayfield::detail
