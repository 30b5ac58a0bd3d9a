#include "movement/cone_search.hpp"

#include "support/heartbeat.hpp"

namespace wayfield::detail {

ConeSearch::ConeSearch(const ConvexMesh& mesh)
    : mesh_(mesh),
      fan_of_(mesh.sides.size(), no_side),
      best_(mesh.sides.size(), infinity),
      exit_counts_(mesh.cell_count()) {
    for (std::uint32_t side = 0; side < mesh.sides.size(); ++side) {
        if (fan_of_[side] == no_side) make_fan(side);
        const ConvexMesh::Side& own = mesh.sides[side];
        if (own.is_passable || (own.twin != no_side && mesh.sides[own.twin].is_passable))
            ++exit_counts_[own.cell];
    }
}

void ConeSearch::make_fan(std::uint32_t side) {
    const auto& sides = mesh_.sides;
    const auto is_free = [&](std::uint32_t index) {
        return sides[index].is_passable && sides[sides[index].twin].is_passable &&
               sides[sides[index].twin].twin == index;
    };
    const auto is_wall = [&](std::uint32_t index) {
        return !sides[index].is_passable &&
               (sides[index].twin == no_side || !sides[sides[index].twin].is_passable);
    };
    std::uint32_t first = side;
    while (is_free(first) && (first = mesh_.after(sides[first].twin)) != side) {
    }
    std::uint32_t last = first;
    for (;; last = sides[mesh_.before(last)].twin) {
        fan_of_[last] = static_cast<std::uint32_t>(fans_.size());
        if (!is_free(mesh_.before(last)) || sides[mesh_.before(last)].twin == first) break;
    }
    Fan fan{first, sides[first].to - sides[first].from, sides[mesh_.before(last)].from - sides[first].from};
    fan.has_walls = is_wall(first) && is_wall(mesh_.before(last));
    const int turn = mesh_.turn(fan.first_wall, fan.last_wall);
    fan.is_corner =
        fan.has_walls ? turn < 0 || (turn == 0 && dot(fan.first_wall, fan.last_wall) > 0) : !is_free(first);
    fans_.push_back(fan);
}

bool ConeSearch::holds(const std::optional<Cone>& cone, Point direction) const {
    return !cone || (mesh_.turn(cone->right, direction) >= 0 && mesh_.turn(direction, cone->left) >= 0);
}

/// The shortest way to the goal by the part of the side that the cone sees.
double ConeSearch::estimate_through(const Root& root, const ConvexMesh::Side& side, Cone cone) const {
    const Point along = side.to - side.from;
    const double height = cross(side.from - root.at, along);
    Point goal = goal_->at - root.at;
    if (const double beyond = cross(goal, along) - height; beyond < 0)
        goal = goal - (2 * beyond / dot(along, along)) * Point{along.y, -along.x};
    const bool is_right = cross(cone.right, goal) < 0;
    if (!is_right && cross(goal, cone.left) >= 0) return root.length + length(goal);
    const auto by_way_of = [&](Point ray) {
        const Point end = (height / cross(ray, along)) * ray;
        return length(end) + length(goal - end);
    };
    return root.length + by_way_of(is_right ? cone.right : cone.left);
}

/// Whether all that a cone sees of its side is reached sooner by way of one of the side's ends (Xin and Wang,
/// 2009). Without this, each corner in a street of obstacles would look down the whole street.
bool ConeSearch::is_overtaken(const Entry& entry) const {
    const Root& root = roots_[entry.root];
    const std::uint32_t index = mesh_.sides[entry.side].twin;
    const ConvexMesh::Side& side = mesh_.sides[index];
    const Point along = side.to - side.from;
    const auto is_sooner = [&](std::uint32_t leaving, Point farthest_ray) {
        const double known = best_[fans_[fan_of_[leaving]].first_side];
        if (known == infinity) return false;
        const Point end = (cross(side.from - root.at, along) / cross(farthest_ray, along)) * farthest_ray;
        return known + length(root.at + end - mesh_.sides[leaving].from) <
               (root.length + length(end)) * (1 - 1e-9);
    };
    return is_sooner(index, entry.cone.left) || is_sooner(mesh_.after(index), entry.cone.right);
}

void ConeSearch::enqueue(const Entry& entry) {
    heap_.push_back({entry.estimate, entries_.size()});
    std::push_heap(heap_.begin(), heap_.end());
    entries_.push_back(entry);
}

void ConeSearch::offer_corner(std::uint32_t root, std::uint32_t side) {
    const Fan& fan = fans_[fan_of_[side]];
    if (!fan.is_corner) return;
    const Point at = mesh_.sides[side].from;
    const std::uint32_t key = fan.first_side;
    const double reached = roots_[root].length + length(at - roots_[root].at);
    // Equal ways differ by rounding, and each would be searched anew.
    if (reached >= best_[key] * (1 - 1e-13)) return;
    touched_.push_back(key);
    best_[key] = reached;
    // A shortest walk does not turn where it runs into the obstacle.
    if (const Point ahead = at - roots_[root].at;
        fan.has_walls && mesh_.turn(ahead, fan.first_wall) * mesh_.turn(ahead, fan.last_wall) < 0)
        return;

    enqueue({reached + length(goal_->at - at), {{reached, 0}, {}}, root, key, true});
}

void ConeSearch::look_across(std::uint32_t root, std::uint32_t first, std::optional<Cone> cone,
                             bool is_from_outside) {
    const std::uint32_t cell = mesh_.sides[first].cell;
    const Root from = roots_[root];
    if (std::ranges::count(goal_->cells, cell) != 0 && holds(cone, goal_->at - from.at))
        found_.push_back({from.length + length(goal_->at - from.at), {}, root});
    // Both are 1 for a direction that lies inside the cone.
    const auto turns_to = [&](Point way) {
        return cone ? std::pair{mesh_.turn(cone->right, way), mesh_.turn(way, cone->left)} : std::pair{1, 1};
    };
    auto at_end = turns_to(mesh_.sides[first].from - from.at);
    const std::uint32_t end = mesh_.starts[cell + 1];
    const std::uint32_t count = end - mesh_.starts[cell];
    for (std::uint32_t next = first; next < first + count; ++next) {
        const std::uint32_t index = next < end ? next : next - count;
        const ConvexMesh::Side& side = mesh_.sides[index];
        Cone seen{side.from - from.at, side.to - from.at};
        const auto at_start = std::exchange(at_end, turns_to(seen.left));
        const std::array turns{at_start.first, at_end.first, at_start.second, at_end.second};
        // Seen from outside the cell, its far sides follow each other from right to left.
        if (is_from_outside && index != first && turns[2] < 0) return;
        if (turns[0] >= 0 && turns[2] >= 0) offer_corner(root, index);
        // A side that starts left of the cone misses it, even if it reaches round behind the root.
        if (turns[0] > 0 && turns[2] < 0) continue;
        if (std::max(turns[0], turns[1]) <= 0 || std::max(turns[2], turns[3]) <= 0 || !side.is_passable ||
            is_dead_end(mesh_.sides[side.twin].cell) || mesh_.turn(seen.right, seen.left) <= 0)
            continue;
        if (turns[0] < 0) seen.right = cone->right;
        if (turns[3] < 0) seen.left = cone->left;
        if (mesh_.turn(seen.right, seen.left) > 0) found_.push_back({0, seen, root, side.twin});
    }
}

void ConeSearch::turn_at_corner(const Entry& entry) {
    const auto& sides = mesh_.sides;
    const Fan& fan = fans_[fan_of_[entry.side]];
    const Point at = sides[entry.side].from;
    const Point ahead = at - roots_[entry.root].at;
    std::optional<Cone> cone;
    // A shortest walk turns only toward the obstacle.
    if (fan.has_walls) {
        const int walls = mesh_.turn(ahead, fan.first_wall) + mesh_.turn(ahead, fan.last_wall);
        if (walls != 0) cone = walls > 0 ? Cone{ahead, fan.last_wall} : Cone{fan.first_wall, ahead};
    }
    const auto root = static_cast<std::uint32_t>(roots_.size());
    roots_.push_back({at, best_[entry.side], entry.root});
    for (std::uint32_t side = entry.side;;) {
        look_across(root, side, cone, false);
        // Past an edge that is one-way, the vertex is a corner of its own.
        if (sides[side].is_passable) offer_corner(root, mesh_.after(sides[side].twin));
        const ConvexMesh::Side& back = sides[mesh_.before(side)];
        if (!back.is_passable) return;
        if (fan_of_[back.twin] != fan_of_[entry.side] || back.twin == entry.side)
            return offer_corner(root, back.twin);
        side = back.twin;
    }
}

void ConeSearch::enqueue_all(std::span<Entry> entries) {
    for (Entry& entry : entries) {
        if (entry.side != no_side)
            entry.estimate =
                estimate_through(roots_[entry.root], mesh_.sides[mesh_.sides[entry.side].twin], entry.cone);
        enqueue(entry);
    }
}

Walk ConeSearch::run(const Spot& start, const Spot& goal, const Progress& progress) {
    for (; !touched_.empty(); touched_.pop_back()) best_[touched_.back()] = infinity;
    goal_ = &goal;
    roots_.assign(1, {start.at});
    entries_.clear();
    heap_.clear();
    found_.clear();
    Walk walk;
    for (const std::uint32_t cell : start.cells) look_across(0, mesh_.starts[cell], {}, false);
    for (Heartbeat beat{progress};; ++walk.expanded) {
        beat();
        // A cone with one way on needs no place in the queue.
        const bool goes_on = found_.size() == 1 && found_[0].side != no_side;
        enqueue_all(std::span{found_}.subspan(goes_on ? 1 : 0));
        if (!goes_on && heap_.empty()) return walk;
        const Entry entry = goes_on ? found_[0] : entries_[heap_.front().entry];
        if (!goes_on) {
            std::pop_heap(heap_.begin(), heap_.end());
            heap_.pop_back();
        }
        found_.clear();
        if (entry.side == no_side) {
            walk.points = {goal.at};
            for (std::uint32_t root = entry.root; root != 0; root = roots_[root].parent)
                walk.points.push_back(roots_[root].at);
            break;
        }
        if (entry.is_corner && entry.cone.right.x == best_[entry.side]) turn_at_corner(entry);
        if (!entry.is_corner && (goes_on || !is_overtaken(entry)))
            look_across(entry.root, entry.side, entry.cone, true);
    }
    walk.points.push_back(start.at);
    std::ranges::reverse(walk.points);
    walk.status = Status::found;
    return walk;
}

}  // namespace wayfield::detail
