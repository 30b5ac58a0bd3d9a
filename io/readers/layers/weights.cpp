// Weights, such as people, by face.
//
// GDAL's sum loses the cells that straddle a seam of longitude. So between two coordinate systems each cell
// is dealt out in equal shares over points across it, which loses nothing that lies on the map.
#include <wayfield/layout.hpp>

#include "geo/georeference.hpp"
#include "geo/load_geo.hpp"
#include "readers/layers/alignment.hpp"
#include "readers/layers/layers.hpp"

namespace wayfield::io {
namespace {

class WeightDealer {
public:
    WeightDealer(const Map& map, const Raster& raster)
        : map_(map), raster_(raster), weights_(map.face_count()) {}

    Numbers deal() {
        const RasterFrame& frame = raster_.frame;
        for (int row = 0; row < frame.rows; row += block_side) {
            for (int col = 0; col < frame.columns; col += block_side) {
                const Position size{std::min(block_side, frame.columns - col),
                                    std::min(block_side, frame.rows - row)};
                if (may_meet_map({col, row}, size)) deal_block({col, row}, size);
            }
        }
        if (!has_met_map_) detail::fail("the raster and the map do not overlap");
        return std::move(weights_);
    }

private:
    static constexpr int block_side = 64;

    /// The corners of so many steps across the raster, row by row, in the map's world.
    [[nodiscard]] std::vector<Point> corners(Position first, Position steps, Point step) const {
        const auto [left, width, skew_x, top, skew_y, height] = *raster_.frame.transform;
        std::vector<Point> points;
        for (int row = 0; row <= steps.row; ++row) {
            for (int col = 0; col <= steps.col; ++col)
                points.push_back(
                    {left + (first.col + col * step.x) * width, top + (first.row + row * step.y) * height});
        }
        with_geo("resampling", [&](const GeoModule& geo) {
            geo.systems.transform(points, raster_.frame.system->definition,
                                  map_.coordinate_system()->definition);
        });
        return points;
    }

    [[nodiscard]] bool may_meet_map(Position first, Position size) const {
        std::vector<Point> points = corners(first, {2, 2}, {size.col / 2.0, size.row / 2.0});
        const std::size_t lost = std::erase_if(points, [](Point at) { return !std::isfinite(at.x + at.y); });
        if (lost != 0) return !points.empty() || raster_.frame.cell_count() < 1'000'000;
        Box box{map_.on_own_turn(points[0]), map_.on_own_turn(points[0])};
        for (const Point at : points) box.extend(map_.on_own_turn(at));
        const double margin = box.longer_side() / 2;
        return box.min.x - margin <= bounds_.max.x && box.max.x + margin >= bounds_.min.x &&
               box.min.y - margin <= bounds_.max.y && box.max.y + margin >= bounds_.min.y;
    }

    void deal_block(Position first, Position size) {
        const std::vector<Point> points = corners(first, size, {1, 1});
        const std::ptrdiff_t across = size.col + 1;
        for (int row = 0; row < size.row; ++row) {
            for (int col = 0; col < size.col; ++col) {
                const double weight = raster_.values[static_cast<std::size_t>(
                    std::ptrdiff_t{first.row + row} * raster_.frame.columns + first.col + col)];
                const Point* const corner = points.data() + row * across + col;
                deal_cell({corner[0], corner[1], corner[across], corner[across + 1]},
                          std::isfinite(weight) ? weight : 0);
            }
        }
    }

    void deal_cell(std::array<Point, 4> cell, double weight) {
        if (weight == 0 && has_met_map_) return;
        Box box{cell[0], cell[0]};
        for (Point& corner : cell) {
            if (!std::isfinite(corner.x + corner.y)) return;
            if (map_.is_geographic()) corner.x -= 360 * std::round((corner.x - cell[0].x) / 360);
            box.extend(corner);
        }
        const Point middle = map_.on_own_turn(0.5 * (box.min + box.max));
        const double reach = box.longer_side();
        if (middle.x + reach < bounds_.min.x || middle.x - reach > bounds_.max.x ||
            middle.y + reach < bounds_.min.y || middle.y - reach > bounds_.max.y)
            return;
        const double faces_across =
            detail::length(map_.layout().to_uv(box.max) - map_.layout().to_uv(box.min));
        const auto side = static_cast<int>(std::clamp(4 * faces_across, 2.0, 1024.0));
        for (int sample = 0; sample < side * side; ++sample) {
            const auto [down, along] = std::div(sample, side);
            const auto between = [&](Point from, Point to, int step) {
                return from + (step + 0.5) / side * (to - from);
            };
            const auto face = map_.pick<FaceId>(
                between(between(cell[0], cell[1], along), between(cell[2], cell[3], along), down));
            if (face) weights_[face->index()] += weight / (side * side);
            has_met_map_ = has_met_map_ || face;
        }
    }

    const Map& map_;
    const Raster& raster_;
    Box bounds_ = map_.bounds();
    Numbers weights_;
    bool has_met_map_ = false;
};

void require_weights(const Raster& raster) {
    const auto negative = std::ranges::find_if(raster.values, [](double weight) { return weight < 0; });
    if (negative == raster.values.end()) return;
    const std::ptrdiff_t cell = negative - raster.values.begin();
    detail::fail("the weight at ", cell % raster.frame.columns, ',', cell / raster.frame.columns, " is ",
                 *negative, "; it must be 0 or more, or the raster's value for no data");
}

}  // namespace

Numbers read_weights(const std::filesystem::path& path, const Map& map, bool may_resample,
                     std::vector<std::filesystem::path>& files) {
    const InputFile file{path};
    Raster raster = read_layer(file, {});
    files.insert(files.end(), file.references().begin(), file.references().end());
    return file.blame([&] {
        require_weights(raster);
        const std::optional<CoordinateSystem>& own = raster.frame.system;
        if (may_resample && own && is_raster_of_squares(map) && map.coordinate_system() != nullptr &&
            !are_same(*own, *map.coordinate_system())) {
            require_north_up(*raster.frame.transform);
            return WeightDealer{map, raster}.deal();
        }
        Numbers weights =
            laid_on(map, std::move(raster), may_resample ? std::optional{"sum"} : std::nullopt, "weights");
        std::ranges::replace_if(
            weights, [](double weight) { return !std::isfinite(weight); }, 0);
        return weights;
    });
}

}  // namespace wayfield::io
