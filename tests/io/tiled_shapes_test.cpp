// Random objects and collision shapes on every orientation, against a test of each centre by itself.
#include <numbers>

#include "io/editor_files.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

namespace wayfield::test {
namespace {

using detail::concat;

Point rotated(Point point, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {point.x * std::cos(angle) - point.y * std::sin(angle),
            point.x * std::sin(angle) + point.y * std::cos(angle)};
}

Point random_point(Random& random, double low, double high) {
    return {random.real(low, high), random.real(low, high)};
}

/// A map's geometry, in the editor's own terms.
struct MapGeometry {
    static constexpr int columns = 9;
    static constexpr int rows = 11;

    explicit MapGeometry(Random& random)
        : orientation(
              random.pick<std::string>({"orthogonal", "isometric", "oblique", "staggered", "hexagonal"})),
          width(random.between(14, 33)),
          height(random.between(14, 33)),
          side(orientation == "hexagonal" ? random.between(1, 11) : 0),
          by_rows(random.chance(0.5)),
          is_even(random.chance(0.5)),
          skew(orientation == "oblique" ? random_point(random, -8, 8) : Point{}) {}

    [[nodiscard]] bool is_staggered() const { return orientation == "staggered" || side != 0; }

    [[nodiscard]] Point box() const {
        if (!is_staggered()) return {1.0 * width, 1.0 * height};
        return {1.0 * (width - (width - (by_rows ? 0 : side)) % 2),
                1.0 * (height - (height - (by_rows ? side : 0)) % 2)};
    }

    /// The linear part of the way from an object's coordinates to the screen.
    [[nodiscard]] Eigen::Matrix2d projection() const {
        const double slope = 0.5 * width / height;
        if (orientation == "isometric") return Eigen::Matrix2d{{slope, -slope}, {0.5, 0.5}};
        return Eigen::Matrix2d{{1, skew.x / height}, {skew.y / width, 1}};
    }

    [[nodiscard]] Point on_screen(Point at) const {
        const Eigen::Vector2d image = projection() * Eigen::Vector2d{at.x, at.y};
        const int left = orientation == "isometric" ? rows * width / 2 : 0;
        return {image.x() + left, image.y()};
    }

    [[nodiscard]] Point center(Position at) const {
        if (!is_staggered())
            return on_screen(
                {(at.col + 0.5) * (orientation == "isometric" ? height : width), (at.row + 0.5) * height});
        const Point size = box();
        const double moved = ((by_rows ? at.row : at.col) % 2 == 0) == is_even ? 1 : 0.5;
        return by_rows ? Point{(at.col + moved) * size.x, at.row * (size.y + side) / 2 + size.y / 2}
                       : Point{at.col * (size.x + side) / 2 + size.x / 2, (at.row + moved) * size.y};
    }

    [[nodiscard]] Point image_corner(Position at) const {
        if (orientation == "oblique") return on_screen({1.0 * at.col * width, (at.row + 1.0) * height});
        return center(at) + Point{-box().x / 2, box().y / 2};
    }

    [[nodiscard]] Map read(const std::string& tileset, Point ground, const std::string& layers) const {
        std::string ids = "1";
        for (int i = 1; i < columns * rows; ++i) ids += ",1";
        return read_tmx(tmx(concat("orientation='", orientation, "' width='", columns, "' height='", rows,
                                   "' tilewidth='", width, "' tileheight='", height, "' hexsidelength='",
                                   side, "' staggeraxis='", by_rows ? 'y' : 'x', "' staggerindex='",
                                   is_even ? "even" : "odd", "' skewx='", skew.x, "' skewy='", skew.y, '\''),
                            tileset + csv_layer(offset_text(ground), ids) + layers));
    }

    static std::string offset_text(Point offset) {
        return concat("offsetx='", offset.x, "' offsety='", offset.y, '\'');
    }

    std::string orientation;
    int width;
    int height;
    int side;
    bool by_rows;
    bool is_even;
    Point skew;
};

struct Shape {
    Shape(Random& random, std::string chosen, double reach)
        : kind(std::move(chosen)),
          anchor(random_point(random, 0, reach)),
          size(random_point(random, 5, reach)),
          degrees(random.chance(0.3) ? 0 : random.real(-360, 360)) {
        for (int i = random.between(3, 7); i > 0; --i) points.push_back(random_point(random, -reach, reach));
    }

    [[nodiscard]] std::string xml() const {
        std::string list;
        for (const Point point : points) list += concat(point.x, ',', point.y, ' ');
        return concat("<object name='it' x='", anchor.x, "' y='", anchor.y, "' width='", size.x, "' height='",
                      size.y, "' rotation='", degrees, kind == "tile" ? "' gid='2'><" : "'><", kind,
                      " points='", list, "'/></object>");
    }

    /// The point is relative to the anchor, with the turn and the projection undone.
    [[nodiscard]] bool holds(Point at) const {
        const Point off{std::abs(at.x - size.x / 2), std::abs(at.y - size.y / 2)};
        const double radius = std::min(size.x, size.y) / 2;
        if (kind == "ellipse") return std::hypot(off.x / size.x, off.y / size.y) < 0.5;
        if (kind == "capsule")
            return std::hypot(std::max(0.0, off.x + radius - size.x / 2),
                              std::max(0.0, off.y + radius - size.y / 2)) < radius;
        if (kind != "polygon") return kind != "polyline" && off.x < size.x / 2 && off.y < size.y / 2;
        double turns = 0;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Point from = points[i] - at;
            const Point to = points[(i + 1) % points.size()] - at;
            turns += std::atan2(detail::cross(from, to), detail::dot(from, to)) / (2 * std::numbers::pi);
        }
        return std::lround(turns) % 2 != 0;
    }

    /// Its straight outline, and the axes of what is round.
    [[nodiscard]] std::vector<Segment> barriers() const {
        const bool is_listed = kind == "polygon" || kind == "polyline";
        std::vector<Segment> all;
        if (kind == "ellipse" || kind == "capsule")
            all = {{{0, size.y / 2}, {size.x, size.y / 2}}, {{size.x / 2, 0}, {size.x / 2, size.y}}};
        if (kind == "ellipse") return all;
        Point low;
        if (kind == "capsule") low = size.x > size.y ? Point{size.y / 2, 0} : Point{0, size.x / 2};
        const Point high = size - low;
        const Ring corners = is_listed ? points : Ring{low, {high.x, low.y}, high, {low.x, high.y}};
        for (std::size_t i = 1; i < corners.size(); ++i) all.push_back({corners[i - 1], corners[i]});
        if (kind != "polyline") all.push_back({corners.back(), corners.front()});
        return all;
    }

    [[nodiscard]] bool parts(Point a, Point b) const {
        return std::ranges::any_of(barriers(), [&](Segment barrier) {
            const Point along = barrier.to - barrier.from;
            const double s = detail::cross(barrier.from - a, along) / detail::cross(b - a, along);
            const double t = detail::cross(barrier.from - a, b - a) / detail::cross(b - a, along);
            return s > 0 && s < 1 && t > 0 && t < 1;
        });
    }

    std::string kind;
    Point anchor;
    Point size;
    double degrees;
    Ring points;
};

TEST_CASE("Objects cover and part the faces that plain tests say", "[io]") {
    const std::vector<std::string> alignments{"topleft",     "top",        "topright",   "left",
                                              "center",      "right",      "bottomleft", "bottom",
                                              "bottomright", "unspecified"};
    std::size_t blocked = 0;
    std::size_t parted = 0;
    for (int seed = 0; seed < 600; ++seed) {
        Random random{seed};
        const MapGeometry geometry{random};
        const Shape shape{
            random,
            random.pick<std::string>({"rectangle", "ellipse", "capsule", "polygon", "polyline", "tile"}),
            140};
        CAPTURE(seed, geometry.orientation, shape.kind);
        const Point ground = random.chance(0.5) ? Point{} : random_point(random, -30, 30);
        const Point group = random_point(random, -20, 20);
        const Point layer = random_point(random, -20, 20);
        const Point tile_offset = random_point(random, -5, 5);
        const int aligned = random.between(0, 9);
        const Map map = geometry.read(
            concat("<tileset firstgid='1' tilewidth='20' tileheight='30' objectalignment='",
                   alignments[static_cast<std::size_t>(aligned)], "'><tileoffset x='", tile_offset.x, "' y='",
                   tile_offset.y, "'/></tileset>"),
            ground,
            concat("<group ", MapGeometry::offset_text(group), "><objectgroup ",
                   MapGeometry::offset_text(layer), '>', shape.xml(), "</objectgroup></group>"));

        const auto [down, across] =
            std::div(aligned < 9 ? aligned : 6 + static_cast<int>(geometry.orientation == "isometric"), 3);
        const auto in_shape = [&, down = down, across = across](FaceId face) {
            const Point at = rotated(geometry.center(map.position(face)) + ground - group - layer -
                                         geometry.on_screen(shape.anchor),
                                     -shape.degrees);
            if (shape.kind == "tile")
                return at + Point{shape.size.x * (across / 2.0 - tile_offset.x / 20),
                                  shape.size.y * (down / 2.0 - tile_offset.y / 30)};
            const Eigen::Vector2d flat = geometry.projection().inverse() * Eigen::Vector2d{at.x, at.y};
            return Point{flat.x(), flat.y()};
        };
        const FaceGraph graph{map, Rules{}.block("it")};
        std::vector<FaceId> wrong;
        for (const FaceId face : map.faces()) {
            if (graph.is_open(face) == shape.holds(in_shape(face))) wrong.push_back(face);
            for (const FaceId other : map.neighbors(face)) {
                if (!graph.is_open(face) || !graph.is_open(other)) continue;
                const bool is_parted = shape.parts(in_shape(face), in_shape(other));
                if (is_parted != (graph.move_cost(face, other) == infinity)) wrong.push_back(face);
                parted += static_cast<std::size_t>(is_parted);
            }
        }
        CAPTURE(wrong);
        REQUIRE(wrong.empty());
        blocked += map.face_count() - graph.open_face_count();
    }
    CHECK(blocked > 2000);
    CHECK(parted > 2000);
}

TEST_CASE("Collision shapes block the faces that plain tests say, however a tile is flipped", "[io]") {
    std::size_t blocked = 0;
    for (int seed = 0; seed < 400; ++seed) {
        Random random{seed};
        const MapGeometry geometry{random};
        const Shape shape{random, random.pick<std::string>({"rectangle", "ellipse", "polygon"}), 60};
        const Point size = random_point(random, 10, 70);
        const Point tile_offset = random_point(random, -9, 9);
        const Point layer = random_point(random, -25, 25);
        const Position at{random.between(2, 6), random.between(3, 7)};
        const auto flags = static_cast<std::uint32_t>(random.between(0, 15));
        CAPTURE(seed, geometry.orientation, shape.kind, flags);
        std::string ids;
        for (int cell = 0; cell < MapGeometry::columns * MapGeometry::rows; ++cell)
            ids += concat(cell == 0 ? "" : ",",
                          cell == at.row * MapGeometry::columns + at.col ? flags << 28U | 2U : 0U);
        const Map map = geometry.read(
            concat("<tileset firstgid='2' tilewidth='", size.x, "' tileheight='", size.y, "'><tileoffset x='",
                   tile_offset.x, "' y='", tile_offset.y, "'/><tile id='0'><objectgroup>", shape.xml(),
                   "</objectgroup></tile></tileset>"),
            {}, csv_layer(MapGeometry::offset_text(layer), ids));

        const bool is_hex = geometry.side != 0;
        const bool is_transposed = !is_hex && (flags & 2U) != 0;
        const Point box = is_transposed ? Point{size.y, size.x} : size;
        const Point middle = geometry.image_corner(at) + layer + tile_offset + Point{box.x / 2, -box.y / 2};
        const FaceGraph graph{map};
        std::vector<FaceId> wrong;
        for (const FaceId face : map.faces()) {
            Point point = rotated(geometry.center(map.position(face)) - middle,
                                  is_hex ? -30.0 * (flags & 2U) - 120.0 * (flags & 1U) : 0);
            point = {(flags & 8U) != 0 ? -point.x : point.x, (flags & 4U) != 0 ? -point.y : point.y};
            if (is_transposed) std::swap(point.x, point.y);
            if (graph.is_open(face) ==
                shape.holds(rotated(point + 0.5 * size - shape.anchor, -shape.degrees)))
                wrong.push_back(face);
        }
        CAPTURE(wrong);
        REQUIRE(wrong.empty());
        blocked += map.face_count() - graph.open_face_count();
    }
    CHECK(blocked > 500);
}

}  // namespace
}  // namespace wayfield::test
