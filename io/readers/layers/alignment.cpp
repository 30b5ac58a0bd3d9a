#include "readers/layers/alignment.hpp"

#include "geo/georeference.hpp"
#include "geo/load_geo.hpp"

namespace wayfield::io {
namespace {

std::string extent_in_words(const RasterFrame& frame) {
    const auto [left, width, skew_x, top, skew_y, height] = *frame.transform;
    const auto [west, east] = std::minmax({left, left + width * frame.columns});
    const auto [south, north] = std::minmax({top, top + height * frame.rows});
    return detail::concat("x ", west, " to ", east, " and y ", south, " to ", north);
}

/// The map's corners, in the layer's columns and rows.
Box window_of(const RasterFrame& map, const RasterFrame& layer) {
    const GeoTransform& own = *map.transform;
    const GeoTransform& other = *layer.transform;
    const Point first{(own[0] - other[0]) / other[1], (own[3] - other[3]) / other[5]};
    return {first, first + Point{map.columns * own[1] / other[1], map.rows * own[5] / other[5]}};
}

/// Headers round their corners and cell sizes, so a hundredth of a cell is allowed.
bool has_same_cells(const RasterFrame& map, Box window) {
    const auto fits = [](double first, double last, int count) {
        return std::abs(first - std::round(first)) < 0.01 &&
               std::abs(last - std::round(first) - count) < 0.01;
    };
    return fits(window.min.x, window.max.x, map.columns) && fits(window.min.y, window.max.y, map.rows);
}

bool overlaps(Box window, const RasterFrame& layer) {
    const auto meets = [](double one, double other, int count) {
        return std::max(one, other) > 0.01 && std::min(one, other) < count - 0.01;
    };
    return meets(window.min.x, window.max.x, layer.columns) && meets(window.min.y, window.max.y, layer.rows);
}

/// The frame, and on the globe its images a turn to either side.
std::vector<RasterFrame> turns_of(const RasterFrame& layer, const RasterFrame& map) {
    std::vector frames{layer};
    if (!map.system || map.system->kind != CoordinateSystem::Kind::lonlat ||
        (layer.system && layer.system->kind != map.system->kind))
        return frames;
    for (const double turn : {-360, 360}) (*frames.emplace_back(layer).transform)[0] += turn;
    return frames;
}

Numbers cut_out(Raster layer, const RasterFrame& map, const std::vector<Box>& windows) {
    const RasterFrame& own = layer.frame;
    Numbers cut;
    for (const Box window : windows) {
        const Position first{static_cast<int>(std::lround(window.min.x)),
                             static_cast<int>(std::lround(window.min.y))};
        if (first == Position{} && own.columns == map.columns && own.rows == map.rows)
            return std::move(layer.values);
        cut.resize(map.cell_count(), infinity);
        const int left = std::max(0, first.col);
        const int right = std::min(own.columns, first.col + map.columns);
        for (int row = std::max(0, first.row); row < std::min(own.rows, first.row + map.rows); ++row) {
            std::copy_n(layer.values.begin() + std::ptrdiff_t{row} * own.columns + left, right - left,
                        cut.begin() + std::ptrdiff_t{row - first.row} * map.columns + left - first.col);
        }
    }
    return cut;
}

Numbers resampled(Raster layer, RasterFrame map, const std::string& method) {
    std::ranges::replace_if(
        layer.values, [](double value) { return std::isnan(value); }, infinity);
    std::vector<RasterFrame> turns = turns_of(layer.frame, map);
    if (turns.size() > 1)
        std::erase_if(turns, [&](const RasterFrame& turn) { return !overlaps(window_of(map, turn), turn); });
    // GDAL would bring longitudes round by itself, and count some twice.
    const bool has_one_system =
        !layer.frame.system || !map.system || are_same(*layer.frame.system, *map.system);
    if (has_one_system) map.system.reset();
    Numbers values(map.cell_count(), infinity);
    for (RasterFrame& turn : turns) {
        if (has_one_system) turn.system.reset();
        const Numbers part = with_geo("resampling", [&](const GeoModule& geo) {
            return geo.rasters.resample(turn, layer.values, map, method);
        });
        std::ranges::transform(values, part, values.begin(), [&](double known, double more) {
            if (known == infinity || more == infinity) return std::min(known, more);
            return method == "sum" ? known + more : method == "max" ? std::max(known, more) : known;
        });
    }
    if (std::ranges::count(values, infinity) == std::ssize(values))
        detail::fail("the raster and the map do not overlap");
    return values;
}

Numbers by_size(const Map& map, Raster layer, const char* what) {
    const int floors = static_cast<int>(layer.values.size() / layer.frame.cell_count());
    const auto size = [](std::size_t columns, std::size_t rows, int count) {
        return detail::concat(columns, " by ", rows,
                              count > 1 ? detail::concat(" on ", count, " floors") : "");
    };
    const auto of_grid = [&](int columns, int rows, int count) {
        return size(static_cast<std::size_t>(columns), static_cast<std::size_t>(rows), count);
    };
    const std::string own = of_grid(layer.frame.columns, layer.frame.rows, floors);
    const std::string wanted =
        map.is_lattice() ? of_grid(map.floor_grid().columns, map.floor_grid().rows, map.floor_count())
                         : size(1, map.face_count(), 1);
    if (own != wanted) detail::fail("the ", what, " are ", own, ", but the map is ", wanted);
    return std::move(layer.values);
}

bool is_turned(const RasterFrame& frame) {
    return (*frame.transform)[2] != 0 || (*frame.transform)[4] != 0;
}

}  // namespace

Numbers laid_on(const Map& map, Raster layer, const std::optional<std::string>& method, const char* what) {
    const bool is_one_raster = map.has_rows() && map.face_count() == map.floor_grid().cell_count();
    if (!is_one_raster || map.step_length() == StepLength::unit || !layer.frame.transform)
        return by_size(map, std::move(layer), what);
    const RasterFrame frame = frame_of(map);
    const RasterFrame& own = layer.frame;
    require_north_up(*own.transform);
    if (own.system && !frame.system &&
        (own.system->kind != CoordinateSystem::Kind::projected || own.system->metres_a_unit != 1))
        detail::fail("the ", what, " are in ", name_of(*own.system), ", but the map has no coordinate system",
                     detail::Setting{"crs"});

    std::string obstacle = "the map is turned";
    if (own.system && frame.system && !are_same(*own.system, *frame.system)) {
        obstacle = detail::concat("the ", what, " are in ", name_of(*own.system), ", but the map is in ",
                                  name_of(*frame.system));
    } else if (!is_turned(frame)) {
        std::vector<Box> windows;
        for (const RasterFrame& turn : turns_of(own, frame)) windows.push_back(window_of(frame, turn));
        std::erase_if(windows, [&](Box window) { return !overlaps(window, own); });
        if (windows.empty())
            detail::fail("the rasters do not overlap: the ", what, " cover ", extent_in_words(own),
                         ", and the map ", extent_in_words(frame));
        if (std::ranges::all_of(windows, [&](Box window) { return has_same_cells(frame, window); }))
            return cut_out(std::move(layer), frame, windows);
        obstacle = detail::concat("the cells of the ", what, " are not the map's: ", own.columns, " by ",
                                  own.rows, " cover ", extent_in_words(own), ", and in the map ",
                                  frame.columns, " by ", frame.rows, " cover ", extent_in_words(frame));
    }
    if (!method)
        detail::fail(obstacle, ", and nothing is resampled unless you ask", detail::Setting{"resample"});
    return resampled(std::move(layer), frame, *method);
}

}  // namespace wayfield::io
