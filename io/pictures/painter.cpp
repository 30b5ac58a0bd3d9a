#include "pictures/painter.hpp"

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/parallel.hpp>
#include <wayfield/detail/ruled_edges.hpp>

namespace wayfield::io {
namespace {

constexpr int legend_row = 20;
constexpr double label_room = 28;
constexpr Colour toll_colour = 0x0072B2;
constexpr Colour way_colour = 0x009E73;
constexpr Colour portal_colour = 0xA64D9B;

void paint_arrow(Canvas& canvas, Point center, Point heading, double reach, Stroke stroke) {
    const Point ahead = (reach / std::max(detail::length(heading), 1e-9)) * heading;
    const Point side = 0.6 * Point{-ahead.y, ahead.x};
    canvas.line(std::array{center - ahead, center + ahead, center + 0.2 * ahead + side, center + ahead,
                           center + 0.2 * ahead - side},
                stroke);
}

void paint_haloed(Canvas& canvas, std::span<const Point> points, Stroke stroke) {
    canvas.line(points, {paper, stroke.width + 2});
    canvas.line(points, stroke);
}

/// A symbol that stands on a point.
void paint_mark(Canvas& canvas, Symbol symbol, Point at, double size) {
    if (symbol == Symbol::cross) {
        const double arm = 0.7 * size;
        paint_haloed(canvas,
                     std::array{at + Point{-arm, -arm}, at + Point{arm, arm}, at, at + Point{arm, -arm},
                                at + Point{-arm, arm}},
                     {route_colour, size / 2.5});
    } else {
        canvas.circle(at, size, symbol == Symbol::start ? paper : route_colour, {ink, 2});
    }
}

/// A triangle that points up or down. Lines between all ends would hide the floors.
void paint_stairway_end(Canvas& canvas, Point at, bool leads_up, double size) {
    const double tip = leads_up ? -size : size;
    const Ring corners{at + Point{0, tip}, at + Point{size, -0.7 * tip}, at + Point{-size, -0.7 * tip}};
    canvas.polygon({&corners, 1}, portal_colour, {paper, 1});
}

/// A symbol that lies along a line. `across` points to the side that a one-way edge lets one enter.
void paint_stretch(Canvas& canvas, Symbol symbol, Segment line, Point across, double size) {
    const std::array ends{line.from, line.to};
    if (symbol == Symbol::stairway)
        return paint_stairway_end(canvas, 0.5 * (line.from + line.to), true, size);
    if (symbol == Symbol::portal) {
        canvas.line(ends, {portal_colour, 1.5});
        canvas.circle(line.from, size / 2, portal_colour, {paper, 1});
        paint_arrow(canvas, line.to, line.to - line.from, 0.7 * size, {portal_colour, 2});
        return;
    }
    const Colour colour = symbol == Symbol::way ? way_colour : symbol == Symbol::toll ? toll_colour : ink;
    canvas.line(ends, {colour, symbol == Symbol::one_way ? size / 5 : size / 2});
    if (symbol == Symbol::one_way)
        paint_arrow(canvas, 0.5 * (line.from + line.to), across, 0.7 * size, {ink, 1.5});
}

/// Above the map.
double room_for_floor_names(const Map& map) {
    return map.floor_count() > 1 ? legend_row : 0;
}

Viewport fit(const Picture& picture, const Map& shown, Point corner, double usual_side) {
    const double room = picture.labels.empty() ? 0 : label_room;
    const Point inset{Viewport::margin + room, Viewport::margin + room + room_for_floor_names(shown) +
                                                   (picture.title.empty() ? 0 : legend_row + 4)};
    const double face_pixels = picture.labels.empty() ? 40 : picture.labels.size() == 1 ? 64 : 130;
    return {shown, corner + inset, face_pixels, picture.labels.empty() ? usual_side : 4096};
}

}  // namespace

Painter::Painter(const Picture& picture, Point corner, double usual_side)
    : picture_(picture),
      map_(picture.graph.map().side_by_side()),
      ground_(map_.original()),
      view_(fit(picture, map_, corner, usual_side)),
      colouring_(colour_faces(picture)) {
    if (!picture.labels.empty() && view_.face_size() < 30)
        detail::fail("the map has too many faces for labels to be read");
    map_.is_dual() ? find_marked_ways() : find_marked_edges();
    if (map_.is_dual()) {
        ground_colouring_ = colour_ground(ground_);
        if (!colours_vertices())
            colouring_ = {colouring_.of, ground_colouring_.title, ground_colouring_.legend};
    }
    const auto explain = [&](bool is_shown, Symbol symbol, const std::string& name) {
        if (is_shown) colouring_.legend.push_back({0, name, symbol});
    };
    for (const auto& [symbol, name] : {std::pair{Symbol::wall, map_.is_dual() ? "barred" : "wall"},
                                       {Symbol::one_way, "one way"},
                                       {Symbol::toll, "edge cost"},
                                       {Symbol::way, "free way"}}) {
        explain(std::ranges::count(edges_, symbol, &MarkedEdge::symbol) != 0, symbol, name);
    }
    const auto has_portal = [&](bool is_stairway) {
        return std::ranges::any_of(picture.graph.rules().rule_set().portals,
                                   [&](const detail::Portal& portal) {
                                       return portal.cost != infinity && portal.is_stairway == is_stairway;
                                   });
    };
    explain(has_portal(false), Symbol::portal, "portal");
    explain(has_portal(true), Symbol::stairway, "stairway");
    explain(!picture.starts.empty(), Symbol::start, "start");
    explain(!picture.goals.empty(), Symbol::goal, "goal");
    explain(!picture.marked.empty(), Symbol::cross, picture.marked_name);
    std::ranges::copy(values_.legend(), std::back_inserter(colouring_.legend));
}

void Painter::find_marked_edges() {
    const FaceGraph& graph = picture_.graph;
    const detail::RuleSet& rules = graph.rules().rule_set();
    for (const EdgeId edge : detail::ruled_edges(graph)) {
        const IdList<FaceId> sides = map_.joins(edge);
        if (sides.size() < 2 || !graph.is_open(sides[0]) || !graph.is_open(sides[1])) continue;
        const auto faces = detail::lower_first(sides[0], sides[1]);
        if (rules.waived_kinds.contains(faces) && !rules.edge_costs.contains(faces) &&
            !rules.edge_costs.contains({faces.second, faces.first}))
            continue;
        const bool forth = graph.move_cost(sides[0], sides[1]) != infinity;
        const bool back = graph.move_cost(sides[1], sides[0]) != infinity;
        const Symbol both_ways = forth ? Symbol::toll : Symbol::wall;
        edges_.push_back({edge, forth == back ? both_ways : Symbol::one_way, sides[forth ? 1 : 0]});
    }
}

double Painter::legend_left() const {
    return view_.corner().x + view_.width() + Viewport::margin + (picture_.labels.empty() ? 0 : label_room);
}

Point Painter::extent() const {
    std::size_t longest_label = colouring_.title.size();
    for (const LegendEntry& entry : colouring_.legend)
        longest_label = std::max(longest_label, entry.label.size() + 3);
    const double legend_width = 8.0 * static_cast<double>(std::min<std::size_t>(longest_label, 50));
    const double legend_height = legend_row * (static_cast<double>(colouring_.legend.size()) + 1);
    const double title_end = view_.corner().x + 8.5 * static_cast<double>(picture_.title.size());
    const double map_height = view_.height() + (picture_.labels.empty() ? 0 : label_room);
    return {std::ceil(std::max(legend_left() + legend_width, title_end) + Viewport::margin),
            view_.corner().y + std::max(map_height, legend_height) + Viewport::margin};
}

bool Painter::is_jump(FaceId from, FaceId to) const {
    if (!map_.is_lattice()) return !map_.related<Relationship::neighbors_with_diagonals>(from).contains(to);
    if (map_.is_dual()) {
        const std::optional<EdgeId> edge = map_.edge_between(from, to);
        return !edge || detail::length(center(to) - center(from)) >
                            1.01 * detail::length(ground_.segment(*edge).to - ground_.segment(*edge).from);
    }
    const Position a = map_.position(from);
    const Position b = map_.position(to);
    if (const GridKind kind = map_.grid().kind; detail::is_staggered(kind)) {
        return std::abs(to_coordinate(kind, a).u - to_coordinate(kind, b).u) > 1 ||
               std::abs(to_coordinate(kind, a).v - to_coordinate(kind, b).v) > 1;
    }
    return std::abs(a.col - b.col) > 1 || std::abs(a.row - b.row) > 1;
}

void Painter::paint(Canvas& canvas) const {
    map_.is_dual() ? paint_ground(canvas) : paint_faces(canvas);
    paint_edges_and_portals(canvas);
    if (map_.is_dual()) paint_vertices(canvas);
    if (picture_.field && view_.face_size() >= 16 && picture_.labels.empty())
        paint_flow(canvas, *picture_.field);
    paint_path(canvas);
    values_.paint(canvas, view_);  // A route along edges would hide them.
    for (const FaceId face : picture_.marked)
        paint_mark(canvas, Symbol::cross, pixel(face),
                   std::min(mark_size(), std::max(view_.face_size() / 2, 3.0)));
    for (const FaceId face : picture_.starts) paint_mark(canvas, Symbol::start, pixel(face), mark_size());
    for (const FaceId face : picture_.goals) paint_mark(canvas, Symbol::goal, pixel(face), mark_size());
    for (const PartKind kind : picture_.labels) paint_labels(canvas, kind);
    paint_floor_names(canvas);
    paint_legend(canvas);
}

std::vector<Ring> Painter::pixels_of(const Map& map, FaceId face) const {
    std::vector<Ring> rings = map.outline(face);
    const Point shift = map.is_dual() ? center(face) - map.center(face) : Point{};
    for (Point& point : rings | std::views::join) point = view_.to_pixel(point + shift);
    return rings;
}

void Painter::paint_faces(Canvas& canvas) const {
    if (!view_.shows_shapes()) return paint_bitmap(canvas, map_, colouring_);
    for (const FaceId face : map_.faces()) {
        const Colour fill = colouring_.of(face);
        canvas.polygon(pixels_of(map_, face), fill,
                       {mix(fill, ink, map_.is_lattice() && picture_.labels.empty() ? 0.15 : 0.4), 0.7});
    }
}

void Painter::paint_bitmap(Canvas& canvas, const Map& map, const Colouring& colouring) const {
    const auto width = static_cast<std::size_t>(view_.width());
    Bitmap image{view_.width(), view_.height(),
                 std::vector<Colour>(width * static_cast<std::size_t>(view_.height()))};
    detail::parallel_for(static_cast<std::size_t>(image.height), [&](std::size_t row) {
        Colour* const pixels = image.pixels.data() + row * width;
        for (int col = 0; col < image.width; ++col) {
            const auto face = view_.face_under(map, col, static_cast<int>(row));
            pixels[col] = face ? colouring.of(*face) : paper;
        }
    });
    canvas.bitmap(view_.corner(), image);
}

void Painter::paint_edges_and_portals(Canvas& canvas) const {
    const double size = std::min(mark_size(), std::max(view_.face_size() / 2, 2.0));
    for (const auto& [edge, symbol, open_side] : edges_) {
        const Segment line{view_.to_pixel(ground_.segment(edge).from),
                           view_.to_pixel(ground_.segment(edge).to)};
        paint_stretch(canvas, symbol, line, pixel(open_side) - 0.5 * (line.from + line.to), size);
    }
    for (const detail::Portal& portal : picture_.graph.rules().rule_set().portals) {
        if (portal.cost == infinity) continue;
        const int rise = map_.floor(portal.to) - map_.floor(portal.from);
        if (portal.is_stairway) paint_stairway_end(canvas, pixel(portal.from), rise >= 0, size);
        if (!portal.is_stairway || rise == 0)
            paint_stretch(canvas, Symbol::portal, {pixel(portal.from), pixel(portal.to)}, {}, mark_size());
    }
}

/// Arrows point the way that a traveller goes.
void Painter::paint_flow(Canvas& canvas, const Field& field) const {
    for (const FaceId face : map_.faces()) {
        const auto next = field.next(face);
        if (!next || is_jump(face, *next)) continue;
        const Point step = pixel(*next) - pixel(face);
        const double reach = std::min(0.18 * view_.face_size(), 0.25 * detail::length(step));
        const Colour fill = colouring_.of(face);
        paint_arrow(canvas, pixel(face), (field.direction() == Direction::toward ? 1 : -1) * step,
                    std::min(reach, 9.0), {mix(fill, contrast_with(fill), 0.55), 1.2});
    }
}

/// A line over a seam leaves the map at one side, and comes back in at the other.
void Painter::paint_smooth_path(Canvas& canvas, double width) const {
    const auto paint_within_map = [&, box = picture_.graph.map().bounds()](Point start, Point way,
                                                                           FaceId on) {
        const auto share = [](double from, double change, double low, double high) {
            return change == 0 ? 1 : std::min(1.0, ((change > 0 ? high : low) - from) / change);
        };
        const double kept = std::min(share(start.x, way.x, box.min.x, box.max.x),
                                     share(start.y, way.y, box.min.y, box.max.y));
        start = start + map_.shape().floor_shift(map_.floor(on));
        paint_haloed(canvas, std::array{view_.to_pixel(start), view_.to_pixel(start + kept * way)},
                     {route_colour, width});
    };
    const SmoothPath& smooth = picture_.smooth;
    for (std::size_t i = 0; i < smooth.lines.size(); ++i) {
        const auto [from, to] = smooth.lines[i];
        const FaceId next = smooth.corners.at(i + 1);
        if (map_.floor(smooth.corners[i]) != map_.floor(next)) {
            canvas.line(std::array{pixel(smooth.corners[i]), pixel(next)}, {route_colour, 1});
            continue;
        }
        paint_within_map(from, to - from, next);
        if (const Point end = picture_.graph.map().center(next); end != to)
            paint_within_map(end, from - to, next);
    }
    for (const FaceId corner : smooth.corners) canvas.circle(pixel(corner), width, route_colour, {paper, 1});
}

void Painter::paint_path(Canvas& canvas) const {
    const double width = std::clamp(view_.face_size() * 0.16, 2.0, 5.0);
    if (!picture_.smooth.corners.empty()) return paint_smooth_path(canvas, width);
    const std::vector<FaceId>& path = picture_.path;
    std::vector<Point> stretch;
    stretch.reserve(picture_.walk.size());
    for (const Point point : picture_.walk) stretch.push_back(view_.to_pixel(point));
    if (!stretch.empty()) {
        paint_haloed(canvas, stretch, {route_colour, width});
        canvas.circle(stretch.front(), 1.5 * width, paper, {ink, 1});
        return canvas.circle(stretch.back(), 1.5 * width, route_colour, {ink, 1});
    }
    for (std::size_t i = 0; i < path.size(); ++i) {
        stretch.push_back(pixel(path[i]));
        if (i + 1 < path.size() && !is_jump(path[i], path[i + 1])) continue;
        paint_haloed(canvas, stretch, {route_colour, width});
        // A thin line leads through a portal or across a seam.
        if (i + 1 < path.size())
            canvas.line(std::array{stretch.back(), pixel(path[i + 1])}, {route_colour, 1});
        for (const Point end : {stretch.front(), stretch.back()})
            canvas.circle(end, width, route_colour, {paper, 1});
        stretch.clear();
    }
}

void Painter::paint_labels(Canvas& canvas, PartKind kind) const {
    const detail::Shape& shape = ground_.shape();
    // Beside edges and vertices, which have only u and v, a face shows those too.
    const bool shows_uv = ground_.is_lattice() && picture_.labels.size() > 1;
    const bool clears_marks = kind == PartKind::vertex && (map_.is_dual() || !picture_.vertex_values.empty());
    for (std::uint32_t part = 0; part < ground_.count(kind); ++part) {
        const Point at = view_.to_pixel(shape.center(kind, part)) - Point{0, clears_marks ? 19.0 : 0};
        const std::string label = shape.label(kind, part);
        if (kind == PartKind::face) {
            const Colour colour =
                contrast_with((map_.is_dual() ? ground_colouring_ : colouring_).of(FaceId{part}));
            const std::string uv =
                shows_uv ? to_string(ground_.lattice().coordinate_on_floor(kind, part)) : label;
            canvas.text(at - Point{0, uv == label ? 0.0 : 8}, label, {14, colour, true});
            if (uv != label) canvas.text(at + Point{0, 8}, '(' + uv + ')', {11, colour, true});
            continue;
        }
        const Colour colour = kind == PartKind::edge ? toll_colour : route_colour;
        const Point half{3.3 * static_cast<double>(label.size()) + 2, 8};
        const Ring box{at - half, at + Point{half.x, -half.y}, at + half, at + Point{-half.x, half.y}};
        canvas.polygon({&box, 1}, paper, {colour, 1});
        canvas.text(at, label, {11, colour, true});
    }
}

void Painter::paint_floor_names(Canvas& canvas) const {
    if (map_.floor_count() == 1) return;
    const Box box = picture_.graph.map().bounds();
    const Point top_left{box.min.x, map_.shape().is_y_up() ? box.max.y : box.min.y};
    for (int floor = 0; floor < map_.floor_count(); ++floor) {
        canvas.text(view_.to_pixel(top_left + map_.shape().floor_shift(floor)) - Point{0, legend_row / 2.0},
                    detail::concat("floor ", floor), {13, ink});
    }
}

void Painter::paint_legend(Canvas& canvas) const {
    if (!picture_.title.empty())
        canvas.text(view_.corner() - Point{0, legend_row * 0.8 + room_for_floor_names(map_)}, picture_.title,
                    {15, ink});
    Point at{legend_left(), view_.corner().y + legend_row / 2.0};
    canvas.text(at, colouring_.title, {13, ink});
    for (const LegendEntry& entry : colouring_.legend) {
        at.y += legend_row;
        const bool is_heading = entry.symbol == Symbol::heading;
        canvas.text(at + Point{is_heading ? 0.0 : 22, 0}, entry.label, {is_heading ? 13.0 : 12, ink});
        if (entry.symbol >= Symbol::heading) {
            PartValues::paint_key(canvas, entry, at + Point{8, 0});
        } else if (entry.symbol == Symbol::swatch) {
            const Ring swatch{at + Point{0, -8}, at + Point{16, -8}, at + Point{16, 8}, at + Point{0, 8}};
            canvas.polygon({&swatch, 1}, entry.colour, {mix(entry.colour, ink, 0.3), 1});
        } else if (entry.symbol <= Symbol::cross) {
            paint_mark(canvas, entry.symbol, at + Point{8, 0}, 6);
        } else {
            paint_stretch(canvas, entry.symbol, {at + Point{1, 0}, at + Point{14, 0}}, {0, -1}, 7);
        }
    }
}

}  // namespace wayfield::io
