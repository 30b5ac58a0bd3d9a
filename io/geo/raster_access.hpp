#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <wayfield/coordinate_system.hpp>

namespace wayfield::io {

/// From a column and a row to the world, in GDAL's order: x = [0] + [1] col + [2] row, y = [3] + [4] col +
/// [5] row.
using GeoTransform = std::array<double, 6>;

/// A raster's size, and where it lies.
struct RasterFrame {
    [[nodiscard]] std::size_t cell_count() const {
        return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);
    }

    int columns = 0;
    int rows = 0;
    std::optional<GeoTransform> transform{};
    std::optional<CoordinateSystem> system{};
};

/// One band of an open file.
class RasterBand {
public:
    virtual ~RasterBand() = default;

    /// Fills whole rows from this one on, with scale and offset applied, and infinity for no data.
    virtual void read(int first_row, std::span<double> values) = 0;

    RasterFrame frame;
    int rows_at_once = 1;  ///< What the file's blocks suit.
    std::string unit;      ///< Of the values, if the file says.
    std::vector<std::string> files;
};

struct RasterRequest {
    std::string path;
    std::string part;  ///< A band's number or a subdataset's name, which a file of several needs.
    std::optional<std::string_view> bytes;  ///< Of a GeoTIFF that is not on the disk.
    int threads = 1;
};

struct RasterOutput {
    std::string path;
    RasterFrame frame;
    bool is_whole = false;  ///< Int32 with -1 for no data, and otherwise Float64 with NaN.
    int threads = 1;
    /// Gives whole rows from this one on, with infinity for no data.
    std::function<void(int first_row, std::span<double> values)> fill;
};

class RasterAccess {
public:
    virtual ~RasterAccess() = default;

    /// Whether it is a raster that says where it lies, or holds several. A mere picture is not.
    [[nodiscard]] virtual bool recognises(const std::string& path) const = 0;
    [[nodiscard]] virtual std::unique_ptr<RasterBand> open(const RasterRequest& request) const = 0;
    /// As a compressed GeoTIFF.
    virtual void write(const RasterOutput& output) const = 0;
    /// By one of gdalwarp's methods. Both frames have a transform, and both or neither a system. Infinity is
    /// no data.
    [[nodiscard]] virtual std::vector<double> resample(const RasterFrame& from,
                                                       std::span<const double> values, const RasterFrame& to,
                                                       const std::string& method) const = 0;
};

}  // namespace wayfield::io
