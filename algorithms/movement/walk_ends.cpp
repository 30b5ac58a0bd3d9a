#include "movement/walk_ends.hpp"

namespace wayfield::detail {
namespace {

Point nearest_in_cell(const ConvexMesh& mesh, std::uint32_t cell, Point point) {
    if (mesh.covers(cell, point)) return point;
    Point nearest = mesh.sides[mesh.starts[cell]].from;
    for (const std::uint32_t index : mesh.sides_of(cell)) {
        const ConvexMesh::Side& side = mesh.sides[index];
        const Point along = side.to - side.from;
        const Point foot =
            side.from + std::clamp(dot(point - side.from, along) / dot(along, along), 0.0, 1.0) * along;
        if (length(foot - point) < length(nearest - point)) nearest = foot;
    }
    return nearest;
}

void flood_cells(const ConvexMesh& mesh, std::uint32_t origin, std::vector<bool>& is_reached,
                 std::vector<std::uint32_t>& reached) {
    const auto reach = [&](std::uint32_t cell) {
        if (!is_reached[cell]) reached.push_back(cell);
        is_reached[cell] = true;
    };
    reached.clear();
    reach(origin);
    std::size_t next = 0;
    while (next < reached.size()) {
        for (const std::uint32_t side : mesh.sides_of(reached[next++]))
            mesh.for_each_way_over(side, [&](std::uint32_t other) { reach(mesh.sides[other].cell); });
    }
}

}  // namespace

void WalkEnds::add_cells_under(FaceId face, Spot& spot) const {
    for (auto [cell, end] = mesh_.cells_of[face.index()]; cell != end; ++cell) {
        if (mesh_.covers(cell, spot.at) && std::ranges::count(spot.cells, cell) == 0)
            spot.cells.push_back(cell);
    }
}

/// A point on an edge or a vertex lies on several faces, so the points just around it are picked too.
WalkEnd WalkEnds::at(Point point, const char* role) const {
    require_one_floor(map_, point);
    Spot spot{point, {}};
    std::set<FaceId> picked;
    for (const Point offset : {Point{0, 0}, Point{7, 2}, Point{2, 7}, Point{-2, 7}, Point{-7, 2},
                               Point{-7, -2}, Point{-2, -7}, Point{2, -7}, Point{7, -2}}) {
        const auto face = map_.pick<FaceId>(point + 1000 * mesh_.tolerance * offset);
        if (!face || !picked.insert(*face).second) continue;
        add_cells_under(*face, spot);
        for (const FaceId near : map_.related<Relationship::neighbors_with_diagonals>(*face))
            add_cells_under(near, spot);
    }
    if (picked.empty()) fail("the ", role, " @", point.x, ',', point.y, " is off the map");
    if (spot.cells.empty()) std::ranges::for_each(picked, [&](FaceId face) { faults_.require_sound(face); });
    return {spot};
}

WalkEnd WalkEnds::at(FaceId face, const char* /*role*/) const {
    WalkEnd end{{map_.center(face), {}}, face};
    faults_.require_sound(face);
    add_cells_under(face, end.spot);
    if (!end.spot.cells.empty()) return end;
    if (const std::vector<std::uint32_t> cells = cells_for(end); !cells.empty())
        end.spot = spot_in(end, cells.front());
    return end;
}

WalkEnd WalkEnds::at(const FacePoint& place, const char* role) const {
    const auto [first, end] = mesh_.cells_of[map_.checked(place.face).index()];
    faults_.require_sound(place.face);
    Spot spot{place.point, {}};
    if (first == end) return {spot};
    if (std::isfinite(spot.at.x) && std::isfinite(spot.at.y)) add_cells_under(place.face, spot);
    if (spot.cells.empty()) {
        fail("the ", role, " @", spot.at.x, ',', spot.at.y, " does not lie on its face ",
             map_.label(place.face));
    }
    // A point on the border lies on the faces beyond it too, but not on those above or below it.
    const double height = mesh_.height(spot.cells.front(), spot.at);
    for (const FaceId near : map_.related<Relationship::neighbors_with_diagonals>(place.face))
        add_cells_under(near, spot);
    std::erase_if(spot.cells, [&](std::uint32_t cell) {
        return std::abs(mesh_.height(cell, spot.at) - height) > 1e6 * mesh_.tolerance;
    });
    return {spot};
}

std::vector<std::uint32_t> WalkEnds::cells_for(const WalkEnd& end) const {
    if (!end.face) return end.spot.cells;
    const Point center = map_.center(*end.face);
    std::multimap<double, std::uint32_t> by_gap;
    for (auto [cell, last] = mesh_.cells_of[end.face->index()]; cell != last; ++cell)
        by_gap.emplace(length(nearest_in_cell(mesh_, cell, center) - center), cell);
    std::vector<std::uint32_t> cells;
    std::ranges::transform(by_gap, std::back_inserter(cells), [](const auto& entry) { return entry.second; });
    return cells;
}

Spot WalkEnds::spot_in(const WalkEnd& end, std::uint32_t cell) const {
    if (!end.face || std::ranges::count(end.spot.cells, cell) != 0) return end.spot;
    Ring corners;
    for (const std::uint32_t side : mesh_.sides_of(cell)) corners.push_back(mesh_.sides[side].from);
    // A little off the border, so that the point belongs to this face alone.
    const Point border = nearest_in_cell(mesh_, cell, map_.center(*end.face));
    return {border + 1e-3 * (measure_ring(corners).centroid - border), {cell}};
}

std::optional<std::pair<Spot, Spot>> WalkEnds::on_joined_parts(const WalkEnd& start,
                                                               const WalkEnd& goal) const {
    const std::vector<std::uint32_t> origins = cells_for(start);
    const std::vector<std::uint32_t> targets = cells_for(goal);
    if (origins.size() + targets.size() == start.spot.cells.size() + goal.spot.cells.size())
        return std::nullopt;
    const std::set<std::uint32_t> wanted{targets.begin(), targets.end()};
    // What an earlier origin reached holds no target, so each cell is flooded once.
    std::vector<bool> is_reached(mesh_.cell_count());
    std::vector<std::uint32_t> reached;
    for (const std::uint32_t origin : origins) {
        flood_cells(mesh_, origin, is_reached, reached);
        if (std::ranges::none_of(reached, [&](std::uint32_t cell) { return wanted.contains(cell); }))
            continue;
        const auto target =
            std::ranges::find_if(targets, [&](std::uint32_t cell) -> bool { return is_reached[cell]; });
        return std::pair{spot_in(start, origin), spot_in(goal, *target)};
    }
    return std::nullopt;
}

}  // namespace wayfield::detail
