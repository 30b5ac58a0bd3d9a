// The stages between two pins are copied into a mesh of their own, which has walls everywhere else.

#include "movement/corridor.hpp"

#include <unordered_map>

#include "movement/cone_search.hpp"

namespace wayfield::detail {
namespace {

class Corridor {
public:
    Corridor(const PricedMesh& ground, std::span<const Stage> stages) : ground_(ground), stages_(stages) {
        mesh_.tolerance = ground.mesh.tolerance;
        Copies last;
        for (std::size_t i = 0; i < stages.size(); ++i) {
            Copies copies = copy(stages[i]);
            link(stages[i], copies, copies, true);
            if (i == 0)
                first_cell_ = copied(copies, stages[i].first_cell);
            else
                link(stages[i - 1], last, copies, stages[i - 1].cells.size() + stages[i].cells.size() == 2);
            last = std::move(copies);
        }
        last_cell_ = copied(last, stages.back().last_cell);
    }

    [[nodiscard]] Walk walk_to(Point goal) const {
        return ConeSearch{mesh_}.run(spot(stages_[0].entry, first_cell_), spot(goal, last_cell_), {});
    }

private:
    using Copies = std::unordered_map<std::uint32_t, std::uint32_t>;  // Of one stage's sides.

    Copies copy(const Stage& stage) {
        Copies copies;
        for (const std::uint32_t cell : stage.cells) {
            for (const std::uint32_t index : ground_.mesh.sides_of(cell)) {
                const ConvexMesh::Side& side = ground_.mesh.sides[index];
                copies.emplace(index, static_cast<std::uint32_t>(mesh_.sides.size()));
                mesh_.sides.push_back({side.from, side.to, static_cast<std::uint32_t>(mesh_.cell_count())});
            }
            mesh_.starts.push_back(static_cast<std::uint32_t>(mesh_.sides.size()));
        }
        return copies;
    }

    [[nodiscard]] std::uint32_t copied(const Copies& copies, std::uint32_t cell) const {
        return mesh_.sides[copies.at(ground_.mesh.starts[cell])].cell;
    }

    /// The search is quickest where sides are passable both ways. That is safe where going back is free, and
    /// between two convex stages, where no shortest walk does.
    void link(const Stage& stage, const Copies& own, const Copies& next, bool is_two_way) {
        struct Way {
            double extra;
            std::uint32_t side;
            std::uint32_t other;
        };
        std::vector<Way> ways;
        double least = infinity;
        for (const std::uint32_t cell : stage.cells) {
            for (const std::uint32_t side : ground_.mesh.sides_of(cell)) {
                ground_.mesh.for_each_way_over(side, [&](std::uint32_t other) {
                    if (!next.contains(other)) return;
                    ways.push_back({ground_.extra(side, other), side, other});
                    least = std::min(least, ways.back().extra);
                });
            }
        }
        for (const auto [extra, side, other] : ways) {
            if (extra > least) continue;
            ConvexMesh::Side& out = mesh_.sides[own.at(side)];
            ConvexMesh::Side& back = mesh_.sides[next.at(other)];
            out.twin = next.at(other);
            back.twin = own.at(side);
            out.is_passable = true;
            back.is_passable = is_two_way || (extra + ground_.extra(other, side) == 0 &&
                                              ground_.price(ground_.mesh.sides[side].cell) ==
                                                  ground_.price(ground_.mesh.sides[other].cell));
        }
    }

    [[nodiscard]] Spot spot(Point at, std::uint32_t cell) const {
        Spot found{at, {cell}};
        std::set<std::uint32_t> seen{cell};
        for (std::size_t next = 0; next < found.cells.size(); ++next) {
            for (const std::uint32_t side : mesh_.sides_of(found.cells[next])) {
                if (mesh_.sides[side].twin == no_side) continue;
                const std::uint32_t beyond = mesh_.sides[mesh_.sides[side].twin].cell;
                if (mesh_.covers(beyond, at) && seen.insert(beyond).second) found.cells.push_back(beyond);
            }
        }
        return found;
    }

    const PricedMesh& ground_;
    std::span<const Stage> stages_;
    ConvexMesh mesh_;
    std::uint32_t first_cell_ = 0;
    std::uint32_t last_cell_ = 0;
};

/// Whether the walk is pinned between two parts, which are the first and the last of these stages.
bool is_pinned(const PricedMesh& ground, std::span<const Stage> step, Pins pins) {
    const auto price = [&](const Stage& stage) { return ground.price(stage.first_cell); };
    const auto [least, most] = std::minmax({price(step.front()), price(step.back())});
    return pins == Pins::at_every_step || (pins == Pins::at_every_new_price && least != most) ||
           std::ranges::any_of(step, [&, limit = most](const Stage& stage) { return price(stage) > limit; });
}

}  // namespace

Walk pull_tight(const PricedMesh& ground, std::span<const Stage> route, Point goal, Pins pins) {
    Walk walk;
    walk.points = {route[0].entry};
    const auto extend = [&](std::span<const Stage> stages, Point to) {
        if (stages.size() == 1 && stages[0].cells.size() == 1) return walk.points.push_back(to);
        const Walk piece = Corridor{ground, stages}.walk_to(to);
        walk.expanded += piece.expanded;
        if (piece.found())
            walk.points.insert(walk.points.end(), piece.points.begin() + 1, piece.points.end() - 1);
        walk.points.push_back(to);
    };
    std::size_t first = 0;
    for (std::size_t last = 0, next = 1; next < route.size(); ++next) {
        if (route[next].is_corner) continue;
        if (is_pinned(ground, route.subspan(last, next + 1 - last), pins)) {
            extend(route.subspan(first, last + 1 - first), route[next].entry);
            first = next;
        }
        last = next;
    }
    extend(route.subspan(first), goal);
    return walk;
}

}  // namespace wayfield::detail
