// Routes, their ends and turns, and the flow of a field.
#include <numbers>
#include <utility>

#include <wayfield/facing.hpp>

#include "pictures/caption.hpp"
#include "pictures/marks.hpp"
#include "pictures/walk_pieces.hpp"

namespace wayfield::io {
namespace {

struct RouteLayers {
    Layer lines{.colour = route_colour, .name = "route", .is_haloed = true};
    /// Through a portal, across a seam or to another floor.
    Layer jumps{.colour = route_colour, .size = 0.3};
    Layer dots{.glyph = Glyph::circle, .colour = route_colour, .size = 0.45};
};

/// A line over a seam leaves the map at one side, and comes back in at the other.
void trace_smooth_path(const Stage& stage, RouteLayers& route) {
    const Map& map = stage.map();
    const Map& stacked = stage.picture().graph.map();
    const auto add_within_map = [&, box = stacked.bounds()](Point start, Point way, FaceId on) {
        const auto share = [](double from, double change, double low, double high) {
            return change == 0 ? 1 : std::min(1.0, ((change > 0 ? high : low) - from) / change);
        };
        const double kept = std::min(share(start.x, way.x, box.min.x, box.max.x),
                                     share(start.y, way.y, box.min.y, box.max.y));
        start = start + map.shape().floor_shift(map.floor(on));
        route.lines.add(Segment{stage.view().to_pixel(start), stage.view().to_pixel(start + kept * way)},
                        stage.storey(on));
    };
    const SmoothPath& smooth = stage.picture().smooth;
    for (std::size_t i = 0; i < smooth.lines.size(); ++i) {
        const auto [from, to] = smooth.lines[i];
        const FaceId next = smooth.corners.at(i + 1);
        if (map.floor(smooth.corners[i]) != map.floor(next)) {
            add_step(stage, smooth.corners[i], next, route.jumps);
            continue;
        }
        add_within_map(from, to - from, next);
        if (const Point end = stacked.center(next); end != to) add_within_map(end, from - to, next);
    }
    route.dots = on_faces(stage, smooth.corners, route.dots);
}

/// A dot on both storeys marks where it changes between them.
void trace_walk(const Stage& stage, RouteLayers& route) {
    const std::vector<WalkPiece> pieces = pieces_of_walk(stage);
    for (int last = pieces.front().storey; const auto& [line, storey] : pieces) {
        route.lines.add(line, storey);
        if (storey == last) continue;
        route.dots.add(line.from, std::exchange(last, storey));
        route.dots.add(line.from, storey);
    }
}

void trace_path(const Stage& stage, RouteLayers& route) {
    const std::vector<FaceId>& path = drawn_path(stage.picture());
    const auto add_dot = [&](FaceId face) { route.dots.add(stage.pixel(face), stage.storey(face)); };
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (i == 0 || i + 1 == path.size()) add_dot(path[i]);
        if (i == 0) continue;
        const bool is_jump = stage.is_jump(path[i - 1], path[i]);
        add_step(stage, path[i - 1], path[i], is_jump ? route.jumps : route.lines);
        if (!is_jump && stage.storey(path[i - 1]) == stage.storey(path[i])) continue;
        add_dot(path[i - 1]);
        add_dot(path[i]);
    }
}

/// A third of a face, or on small faces enough to clear the mark of a route's end.
double aside(const Stage& stage) {
    return std::clamp(stage.view().face_size() / 3, 8.0, 16.0);
}

Layer turn_ends(const Stage& stage, const Path& answer) {
    Layer ends{.glyph = Glyph::circle, .colour = yellow, .name = "end of a turn"};
    const std::size_t count = std::min(answer.turns.size(), answer.faces.size());
    for (std::size_t i = 0; i < count; ++i) {
        if (answer.turns[i] < 1 || (i + 1 < count && answer.turns[i + 1] == answer.turns[i])) continue;
        const double shift = i == 0 || i + 1 == count ? aside(stage) : 0;
        ends.add(stage.pixel(answer.faces[i]) + Point{shift, -shift}, stage.storey(answer.faces[i]));
        ends.texts.push_back(std::to_string(answer.turns[i]));
    }
    return ends;
}

/// Toward the neighbour that lies that way, since the grid may be skewed or turned.
double facing_heading(const Stage& stage, FaceId face, Facing facing) {
    for (const FaceId next : stage.map().related<Relationship::neighbors_with_diagonals>(face)) {
        const FaceGraph& graph = stage.picture().graph;
        if (stage.map().is_lattice() && graph.move_cost(face, next) != infinity &&
            !stage.is_jump(face, next) && facing_toward(graph, face, next) == facing)
            return heading_of(stage.pixel(next) - stage.pixel(face));
    }
    return static_cast<int>(facing) * std::numbers::pi / 4;
}

/// At the start, and wherever the unit has turned.
Layer facing_arrows(const Stage& stage, const Path& answer) {
    Layer arrows{.glyph = Glyph::arrow, .colour = blue, .name = "facing", .size = 0.8};
    for (std::size_t i = 0; i < std::min(answer.facings.size(), answer.faces.size()); ++i) {
        if (i > 0 && answer.facings[i] == answer.facings[i - 1]) continue;
        const FaceId face = answer.faces[i == 0 ? 0 : i - 1];
        const double heading = facing_heading(stage, face, answer.facings[i]);
        arrows.add(stage.pixel(face) + 1.3 * aside(stage) * Point{std::cos(heading), std::sin(heading)},
                   stage.storey(face));
        arrows.headings.push_back(heading);
    }
    return arrows;
}

}  // namespace

void mark_route(const Stage& stage, Layers& layers) {
    const Picture& picture = stage.picture();
    RouteLayers route;
    if (!picture.smooth.corners.empty()) {
        trace_smooth_path(stage, route);
    } else {
        picture.walk.empty() ? trace_path(stage, route) : trace_walk(stage, route);
    }
    layers.insert(layers.end(), {route.lines, route.jumps, route.dots});
}

void mark_stops(const Stage& stage, Layers& layers) {
    const Picture& picture = stage.picture();
    layers.push_back(on_faces(
        stage, picture.marked,
        {.glyph = Glyph::cross, .colour = route_colour, .name = picture.marked_name, .fits_face = true}));
    Layer starts =
        on_faces(stage, picture.starts, {.glyph = Glyph::circle, .colour = paper, .name = "start"});
    Layer goals =
        on_faces(stage, picture.goals, {.glyph = Glyph::star, .colour = route_colour, .name = "goal"});
    if (!picture.walk.empty() && picture.smooth.corners.empty()) {
        // A walk's ends need not be the centres of their faces.
        const auto move_end = [](Layer& ends, Point at, int storey) {
            if (ends.points.size() > 1) return;
            ends = {.glyph = ends.glyph, .colour = ends.colour, .name = ends.name};
            ends.add(at, storey);
        };
        const std::vector<WalkPiece> pieces = pieces_of_walk(stage);
        move_end(starts, pieces.front().line.from, pieces.front().storey);
        move_end(goals, pieces.back().line.to, pieces.back().storey);
    }
    layers.insert(layers.end(), {starts, goals});
    if (picture.answer)
        layers.insert(layers.end(),
                      {facing_arrows(stage, *picture.answer), turn_ends(stage, *picture.answer)});
}

void mark_flow(const Stage& stage, const Colouring& colouring, Layers& layers) {
    constexpr double roomy_face = 16;
    constexpr std::size_t most_hidden_arrows = 20'000;  // A page shows them once it is zoomed in.
    const Picture& picture = stage.picture();
    const double face_size = stage.view().face_size();
    if (!picture.field || !picture.labels.empty()) return;
    if (face_size < roomy_face && stage.map().face_count() > most_hidden_arrows) return;
    std::map<std::pair<Colour, double>, Layer> by_look;
    for (const FaceId face : stage.map().faces()) {
        const auto next = picture.field->next(face);
        if (!next || stage.is_jump(face, *next)) continue;
        const Point step = stage.pixel(*next) - stage.pixel(face);
        const Colour fill = colouring.of(face);
        const Colour colour = mix(fill, contrast_with(fill), 0.55);
        // The small faces of a mesh need more zoom than its usual ones.
        const double shortness =
            stage.map().is_lattice() ? 1 : face_size / std::max(detail::length(step), face_size / 1024);
        const double least = roomy_face * std::exp2(std::max(0.0, std::ceil(std::log2(shortness))));
        const Layer look{.glyph = Glyph::arrow, .colour = colour, .size = 0.55, .least_face_size = least};
        Layer& arrows = by_look.try_emplace({colour, least}, look).first->second;
        arrows.add(stage.pixel(face), stage.storey(face));
        arrows.headings.push_back(
            heading_of((picture.field->direction() == Direction::toward ? 1 : -1) * step));
    }
    for (auto& [look, arrows] : by_look) layers.push_back(std::move(arrows));
}

}  // namespace wayfield::io
