// Cones spread from an eye over the endless tiling, and are cut at each edge. The faces of a regular tiling
// are the Voronoi cells of their centres, so a line only ever passes to a face whose centre is farther from
// the eye. Taken in that order, all cones into a face arrive together, and join up again.
//
// A cone without width is dropped, and any other shows the points on its two borders too. That is why a line
// may graze obstacles on one side, but not on both. Centres and corners are whole in sixths of (u, v), so all
// tests are exact.

#include "sight/cone_cast.hpp"

#include <wayfield/relationships.hpp>

namespace wayfield::detail {
namespace {

constexpr std::int64_t turn(Sixths from, Sixths to) {
    return from.u * to.v - from.v * to.u;
}

bool holds(const SightCone& cone, Sixths point) {
    return turn(cone.low, point) >= 0 && turn(point, cone.high) >= 0;
}

constexpr auto arrives_later = [](const ConeArrival& a, const ConeArrival& b) {
    if (a.distance != b.distance) return a.distance > b.distance;
    if (a.centre.u != b.centre.u) return a.centre.u > b.centre.u;
    return a.centre.v != b.centre.v ? a.centre.v > b.centre.v : turn(a.cone.low, b.cone.low) < 0;
};

template <Tiling tiling, PartKind kind>
constexpr Sixths place_of(Part<tiling, kind> part) {
    return center_in_sixths(tiling, kind, part.coordinate());
}

/// A side of the face at 0,0. Places are measured from that face's centre.
template <Tiling tiling>
struct TileSide {
    Edge<tiling> edge;
    wayfield::Vertex<tiling> low;
    wayfield::Vertex<tiling> high;
    SightCone ends;
    Face<tiling> beyond;
    Sixths step;
};

template <Tiling tiling>
constexpr auto sides_of(Face<tiling> face) {
    std::array<TileSide<tiling>, borders(Face<tiling>{}).size()> sides{};
    const auto arm = [&](auto part) { return place_of(part) - place_of(face); };
    for (std::size_t i = 0; i < sides.size(); ++i) {
        auto [low, high] = endpoints(borders(face)[i]);
        if (turn(arm(low), arm(high)) < 0) std::swap(low, high);
        const Face<tiling> beyond = neighbors(face)[i];
        sides[i] = {borders(face)[i], low, high, {arm(low), arm(high)}, beyond, arm(beyond)};
    }
    return sides;
}

/// By the row of the face's letter.
template <Tiling tiling>
constexpr std::array tile_sides{sides_of(Face<tiling>{0, 0, letters_of(tiling, PartKind::face).front()}),
                                sides_of(Face<tiling>{0, 0, letters_of(tiling, PartKind::face).back()})};

template <Tiling tiling, PartKind kind>
Part<tiling, kind> moved_to(Face<tiling> face, Part<tiling, kind> part) {
    return {face.u + part.u, face.v + part.v, part.letter};
}

/// Calls `see(position, slot)` for each face in sight, some more than once.
template <Tiling tiling, class See>
class ConeSpread {
public:
    ConeSpread(const Occluders& occluders, const Outlook& outlook, std::vector<ConeArrival>& queue,
               const See& see)
        : occluders_(occluders),
          lattice_(occluders.map().lattice()),
          outlook_(outlook),
          queue_(queue),
          see_(see),
          viewer_(face_at(outlook.viewer)),
          is_in_the_clear_(!look_up(viewer_).is_opaque) {
        queue_.clear();
    }

    /// Precondition: it is not the viewer's face.
    void aim_at(Position target) {
        const Sixths first = place_of(face_at(target)) - place_of(viewer_);
        aim_ = {first, first};
        for (const auto corner : corners(face_at(target))) {
            const Sixths arm = place_of(corner) - place_of(viewer_);
            if (turn(arm, aim_->low) > 0) aim_->low = arm;
            if (turn(aim_->high, arm) > 0) aim_->high = arm;
        }
    }

    void from_centre() {
        show(look_up(viewer_));
        pass_through(look_up(viewer_), {}, std::nullopt);
        run();
    }

    /// What an opaque face sees besides.
    void from_corners() {
        if (is_in_the_clear_) return;
        shows_opaque_ = false;
        for (const auto corner : corners(viewer_)) {
            if (ends_wall(look_up(viewer_), corner)) continue;
            for (const auto face : touches(corner)) {
                const Cell cell = look_up(face);
                if (cell.is_opaque) continue;
                show(cell);
                pass_through(cell, place_of(face) - place_of(corner), std::nullopt);
            }
            run();
        }
    }

private:
    struct Cell {
        Face<tiling> face;
        Position at;
        std::optional<std::size_t> slot{};
        bool is_opaque = false;
        bool is_walled = false;
    };

    [[nodiscard]] Face<tiling> face_at(Position at) const {
        return Face<tiling>::from(to_coordinate(outlook_.ground.kind, at));
    }

    [[nodiscard, gnu::always_inline]] Cell look_up(Face<tiling> face) const {
        const Position at = to_position(outlook_.ground.kind, face.coordinate());
        const Position on_map = outlook_.ground.wrapped(at);
        if (!outlook_.ground.contains(on_map)) return {face, at};
        const std::size_t slot = lattice_.faces().cell_at(on_map);
        return {face, at, slot, occluders_.is_opaque(slot), occluders_.is_walled(slot)};
    }

    [[nodiscard]] bool is_wall(Edge<tiling> edge) const {
        const auto index = lattice_.find(PartKind::edge, edge.coordinate());
        return index && occluders_.is_wall(EdgeId{*index});
    }

    [[nodiscard]] bool ends_wall(const Cell& cell, wayfield::Vertex<tiling> corner) const {
        return cell.is_walled &&
               std::ranges::any_of(protrudes(corner), [&](Edge<tiling> edge) { return is_wall(edge); });
    }

    /// Whether a line to some face that counts may cross this one. It can stray a little from their block of
    /// columns and rows, and from their radius.
    [[nodiscard]] bool is_on_the_way(Position at) const {
        constexpr int stray = 3;
        constexpr double beyond_radius = tiling == Tiling::hex ? 1 : (tiling == Tiling::square ? 2 : 4);
        const auto is_near = [](int place, int from, int origin, int size, bool wraps) {
            return wraps ? std::abs(place - from) < size + stray
                         : place >= origin - stray && place < origin + size + stray;
        };
        const Grid& ground = outlook_.ground;
        return is_near(at.col, outlook_.viewer.col, ground.origin.col, ground.columns, ground.wraps_x()) &&
               is_near(at.row, outlook_.viewer.row, ground.origin.row, ground.rows, ground.wraps_y()) &&
               outlook_.distance_to(at) <= outlook_.radius + beyond_radius;
    }

    void show(const Cell& cell) const {
        if (cell.slot && std::abs(cell.at.col - outlook_.viewer.col) < outlook_.ground.columns &&
            std::abs(cell.at.row - outlook_.viewer.row) < outlook_.ground.rows &&
            outlook_.distance_to(cell.at) <= outlook_.radius)
            see_(cell.at, *cell.slot);
    }

    void show_opaque_faces_at(wayfield::Vertex<tiling> corner) const {
        for (const auto face : touches(corner)) {
            if (const Cell cell = look_up(face); cell.is_opaque && !ends_wall(cell, corner)) show(cell);
        }
    }

    /// A gap has no marks, but the rim beside it may be a wall.
    [[nodiscard]] bool may_have_wall(const Cell& cell) const {
        return cell.is_walled ||
               (occluders_.has_walls() && !lattice_.faces().find(outlook_.ground.wrapped(cell.at)));
    }

    void send(Face<tiling> face, Sixths centre, const SightCone& cone) {
        if (aim_ && !holds(*aim_, cone.low) && !holds(cone, aim_->low)) return;
        const std::int64_t slant = tiling == Tiling::square ? 0 : centre.u * centre.v;
        queue_.push_back(
            {centre.u * centre.u + centre.v * centre.v + slant, centre, face.coordinate(), cone});
        std::ranges::push_heap(queue_, arrives_later);
    }

    /// Without a cone, the eye is in the face or at a corner of it.
    void pass_through(const Cell& cell, Sixths centre, const std::optional<SightCone>& cone) {
        for (const TileSide<tiling>& side : tile_sides<tiling>[letter_row(cell.face.letter)]) {
            const SightCone whole{centre + side.ends.low, centre + side.ends.high};
            if (turn(whole.low, whole.high) <= 0) continue;  // No line leaves by this side.
            const SightCone all = cone.value_or(whole);
            if (is_in_the_clear_ && holds(all, whole.low))
                show_opaque_faces_at(moved_to(cell.face, side.low));
            // Any other high corner in the cone is the low corner of the next side.
            if (is_in_the_clear_ && turn(whole.high, all.high) == 0)
                show_opaque_faces_at(moved_to(cell.face, side.high));
            const SightCone part{turn(whole.low, all.low) > 0 ? all.low : whole.low,
                                 turn(all.high, whole.high) > 0 ? all.high : whole.high};
            if (turn(part.low, part.high) <= 0) continue;
            if (may_have_wall(cell) && is_wall(moved_to(cell.face, side.edge))) continue;
            send(moved_to(cell.face, side.beyond), centre + side.step, part);
        }
    }

    ConeArrival pop() {
        std::ranges::pop_heap(queue_, arrives_later);
        const ConeArrival arrival = queue_.back();
        queue_.pop_back();
        return arrival;
    }

    void run() {
        while (!queue_.empty()) {
            auto [distance, centre, face, cone] = pop();
            while (!queue_.empty() && queue_.front().face == face &&
                   turn(cone.high, queue_.front().cone.low) == 0)
                cone.high = pop().cone.high;
            const Cell cell = look_up(Face<tiling>::from(face));
            if ((shows_opaque_ || !cell.is_opaque) && holds(cone, centre)) show(cell);
            if (!cell.is_opaque && is_on_the_way(cell.at)) pass_through(cell, centre, cone);
        }
    }

    const Occluders& occluders_;
    const Lattice& lattice_;
    const Outlook& outlook_;
    std::vector<ConeArrival>& queue_;
    const See& see_;
    Face<tiling> viewer_;
    bool is_in_the_clear_;  // Only then does the viewer see faces by their corners.
    bool shows_opaque_ = true;
    std::optional<SightCone> aim_;
};

}  // namespace

void ConeCast::cast(const Outlook& outlook, Gathered& seen) {
    const auto see = [&](Position /*at*/, std::size_t slot) { seen.add(slot); };
    with_tiling(tiling_of(outlook.ground.kind), [&](auto tiling) {
        ConeSpread<tiling(), decltype(see)> spread{occluders_, outlook, queue_, see};
        spread.from_centre();
        spread.from_corners();
    });
}

bool ConeCast::reaches(Outlook outlook, Position target) {
    if (outlook.distance_to(target) > outlook.radius) return false;
    outlook.radius = outlook.distance_to(target);
    bool is_seen = false;
    const auto see = [&](Position at, std::size_t /*slot*/) { is_seen = is_seen || at == target; };
    with_tiling(tiling_of(outlook.ground.kind), [&](auto tiling) {
        ConeSpread<tiling(), decltype(see)> spread{occluders_, outlook, queue_, see};
        if (target != outlook.viewer) spread.aim_at(target);
        spread.from_centre();
    });
    return is_seen;
}

}  // namespace wayfield::detail
