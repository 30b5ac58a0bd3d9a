// Lays features, or a raster's marked cells, on a raster as terrain.
//
// A line takes every cell that it passes through, and where it passes a corner, one beside that too. So its
// cells hang together by edges: a road can be followed, and a barrier not slipped through, under any rule for
// diagonals.
#include <wayfield/detail/antimeridian.hpp>
#include <wayfield/layout.hpp>

#include "geo/features.hpp"
#include "geo/georeference.hpp"
#include "readers/layers/alignment.hpp"
#include "readers/layers/layers.hpp"
#include "readers/layers/terrain_brush.hpp"

namespace wayfield::io {
namespace {

Terrain burnt_terrain(const Map& map, const std::string& name) {
    if (map.terrain().is_numeric() && detail::parse_number<double>(name))
        detail::fail("the terrain ", in_quotes(name),
                     " would be one with the map's cells of that price; give it a name that is no number",
                     detail::Setting{"classes"});
    return {name, name == "barrier" ? std::optional{infinity} : std::nullopt};
}

/// Its points are in columns and rows.
class Burner {
public:
    Burner(const Grid& grid, TerrainBrush& brush) : grid_(grid), brush_(brush) {}

    void burn(const VectorPart& part) {
        // An outline that lies along a cell's edge leaves the cell beyond it alone.
        const double inset = part.kind == VectorPart::Kind::polygon ? 1e-6 : 0;
        for (const std::vector<Point>& path : part.paths) {
            for (std::size_t i = 0; i < path.size(); ++i) stroke(path[i == 0 ? 0 : i - 1], path[i], inset);
        }
        if (part.kind == VectorPart::Kind::polygon) fill(part.paths);
    }

private:
    /// The cells from the one that holds `low` to the one that holds `high`, as far as they are on the map.
    static std::ranges::iota_view<int, int> cells_between(double low, double high, int count) {
        const auto first = static_cast<int>(std::clamp<double>(std::floor(low), 0, count));
        return {first, std::max(first, static_cast<int>(std::clamp<double>(std::floor(high) + 1, 0, count)))};
    }

    void paint(int col, int row) {
        brush_.paint(FaceId{static_cast<std::uint32_t>(row * grid_.columns + col)});
    }

    void stroke(Point from, Point to, double inset) {
        if (to.x < from.x) std::swap(from, to);
        const auto y_at = [&](double x) {
            return from.y + (to.y - from.y) * ((x - from.x) / (to.x - from.x));
        };
        for (const int col : cells_between(from.x + inset, to.x - inset, grid_.columns)) {
            const auto [low, high] = std::minmax({col <= from.x ? from.y : y_at(col),
                                                  col + 1 > to.x || to.x == from.x ? to.y : y_at(col + 1)});
            for (const int row : cells_between(low + inset, high - inset, grid_.rows)) paint(col, row);
        }
    }

    /// The cells whose centres lie inside.
    void fill(const std::vector<std::vector<Point>>& rings) {
        std::vector<std::pair<int, double>> crossings;  // A row, and where on its middle line.
        for (const std::vector<Point>& ring : rings) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const auto [top, bottom] =
                    std::ranges::minmax({ring[i], ring[(i + 1) % ring.size()]}, {}, &Point::y);
                for (const int row : cells_between(top.y + 0.5, bottom.y - 0.5, grid_.rows))
                    crossings.emplace_back(
                        row, top.x + (bottom.x - top.x) * (row + 0.5 - top.y) / (bottom.y - top.y));
            }
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 1; i < crossings.size(); i += 2) {
            for (const int col :
                 cells_between(crossings[i - 1].second + 0.5, crossings[i].second - 0.5, grid_.columns))
                paint(col, crossings[i].first);
        }
    }

    const Grid& grid_;
    TerrainBrush& brush_;
};

/// Each edge, and the way from the `first` point to the path, takes the short way if it leaps the
/// antimeridian.
void unwrap_longitudes(std::vector<Point>& path, Point first) {
    double turn = 0;
    for (Point& at : path) {
        if (detail::leaps_antimeridian(first.x, at.x)) turn += at.x < first.x ? 360 : -360;
        first = at;
        at.x += turn;
    }
}

/// An edge that is straight in one system bends in another, so it gets a point every kilometre or so.
std::vector<Point> densified(const std::vector<Point>& path, const CoordinateSystem& system) {
    const double longest = system.kind == CoordinateSystem::Kind::lonlat ? 0.01 : 1000 / system.metres_a_unit;
    std::vector<Point> points;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Point from = path[i == 0 ? 0 : i - 1];
        const auto pieces =
            static_cast<int>(std::min(std::ceil(detail::length(path[i] - from) / longest), 40'000.0));
        for (int piece = 1; piece < pieces; ++piece)
            points.push_back(from + 1.0 * piece / pieces * (path[i] - from));
        points.push_back(path[i]);
    }
    return points;
}

void move_onto(const Map& map, VectorPart& part, const std::optional<CoordinateSystem>& system) {
    for (std::vector<Point>& path : part.paths) {
        if (std::ranges::any_of(path, [](Point at) { return !std::isfinite(at.x + at.y); }))
            detail::fail("a feature has a coordinate that is no number");
        if (path.empty()) continue;
        if (system && system->kind == CoordinateSystem::Kind::lonlat) unwrap_longitudes(path, path.front());
        if (system) transform_onto(map, *system, path = densified(path, *system));
        if (map.is_geographic())
            unwrap_longitudes(path, part.paths.front().empty() ? path.front() : part.paths.front().front());
    }
}

VectorPart in_cells(VectorPart part, const Map& map, double turn) {
    const Point first{1.0 * map.grid().origin.col, 1.0 * map.grid().origin.row};
    for (std::vector<Point>& path : part.paths) {
        for (Point& at : path) at = map.layout().to_uv({at.x + turn, at.y}) - first;
    }
    return part;
}

std::optional<std::size_t> property_column(const VectorLayer& layer, const std::string& terrain) {
    if (!terrain.starts_with('@')) return std::nullopt;
    const auto found = std::ranges::find(layer.fields, terrain.substr(1));
    if (found == layer.fields.end())
        detail::fail("the features have no property ", in_quotes(terrain.substr(1)), "; they have ",
                     listed(layer.fields));
    return found - layer.fields.begin();
}

/// False if none lies on the map.
bool burn_features(Map& map, VectorLayer layer, const std::string& terrain) {
    const std::optional<std::size_t> column = property_column(layer, terrain);
    if (const auto own = system_of(map); own && layer.system && are_same(*own, *layer.system))
        layer.system.reset();
    bool has_painted = false;
    for (VectorFeature& feature : layer.features) {
        const std::string name = column ? std::get<std::string>(feature.values[*column]) : terrain;
        TerrainBrush brush{map, burnt_terrain(map, name.empty() ? "null" : name)};
        for (VectorPart& part : feature.parts) {
            move_onto(map, part, layer.system);
            for (const double turn : {0, -360, 360}) {
                if (turn == 0 || map.is_geographic())
                    Burner{map.grid(), brush}.burn(in_cells(part, map, turn));
            }
        }
        has_painted = has_painted || brush.has_painted();
    }
    return has_painted;
}

void burn_raster(Map& map, Raster raster, const std::string& terrain, bool may_resample) {
    if (terrain.starts_with('@')) detail::fail("a raster has no properties; name the terrain");
    for (double& mark : raster.values) mark = std::isfinite(mark) && mark != 0 ? 1 : 0;
    // Any marked cell under a face marks it, so that a thin barrier keeps no gap.
    const Numbers marks =
        laid_on(map, std::move(raster), may_resample ? std::optional{"max"} : std::nullopt, "marks");
    TerrainBrush brush{map, burnt_terrain(map, terrain)};
    for (const FaceId face : map.faces()) {
        if (marks[face.index()] == 1) brush.paint(face);
    }
}

}  // namespace

void burn_in(MapFile& result, const InputFile& from, const Burn& burn, const ReadOptions& options) {
    Map& map = result.map;
    if (burn.terrain.empty()) detail::fail(burn.file.string(), ": the terrain to burn in needs a name");
    if (!is_feature_file(burn.file)) {
        const InputFile file = from.other(burn.file);
        Raster raster = read_layer(file, options.progress);
        return file.blame(
            [&] { burn_raster(map, std::move(raster), burn.terrain, options.resample.has_value()); });
    }
    if (!is_raster_of_squares(map))
        detail::fail(burn.file.string(), ": features can be burned only into a raster of squares");
    if (!from.is_on_disk()) detail::fail(burn.file.string(), ": features can be read only from the disk");
    VectorLayer layer = read_features(burn.file, map);
    result.companions.insert(result.companions.end(), layer.files.begin(), layer.files.end());
    const char* const doubt = !system_of(map) ? ", which has no coordinate system"
                              : !layer.system ? ", and the file names no coordinate system"
                                              : "";
    detail::blame(burn.file.string(), [&] {
        if (!burn_features(map, std::move(layer), burn.terrain))
            detail::fail("no feature lies on the map", doubt);
    });
}

}  // namespace wayfield::io
