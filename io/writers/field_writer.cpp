// Writes a value for each face, a row at a time, so that no second copy of a field is made.
#include <bit>
#include <cmath>

#include <wayfield/io/write.hpp>

#include <wayfield/layout.hpp>

#include "files/output_file.hpp"
#include "geo/georeference.hpp"
#include "geo/load_geo.hpp"
#include "terminal.hpp"
#include "writers/geotiff_writer.hpp"

namespace wayfield {
namespace {

using detail::concat;

/// NumPy's format, version 1.0: a magic string, a length, and a dictionary padded to 64 bytes.
template <class Value>
std::string npy_header(const Map& map) {
    const char order = std::endian::native == std::endian::little ? '<' : '>';
    std::string dictionary = concat(
        "{'descr': '", order, std::is_integral_v<Value> ? 'i' : 'f', sizeof(Value),
        "', 'fortran_order': False, 'shape': (", map.floor_count() > 1 ? concat(map.floor_count(), ", ") : "",
        map.has_rows() ? concat(map.floor_grid().rows, ", ", map.floor_grid().columns)
                       : concat(map.face_count(), ','),
        "), }");
    const std::string magic{"\x93NUMPY\x01\x00", 8};
    dictionary.append(63 - (magic.size() + 2 + dictionary.size()) % 64, ' ');
    dictionary += '\n';
    return concat(magic, static_cast<char>(dictionary.size() % 256),
                  static_cast<char>(dictionary.size() / 256), dictionary);
}

/// The shortest number that gives `top` when `height` is added, which undoes the rounding of that sum.
double bottom_of(double top, double height) {
    if (top == height) return 0;
    for (int digits = 1; digits < 17; ++digits) {
        std::array<char, 32> text{};
        const char* const end =
            std::to_chars(text.begin(), text.end(), top - height, std::chars_format::general, digits).ptr;
        const double bottom = detail::parse_number<double>({text.data(), end}).value_or(0);
        if (bottom + height == top) return bottom;
    }
    return top - height;
}

std::string asc_header(const Map& map, std::string_view no_data) {
    const Grid& grid = map.grid();
    Point cell{1, 1};
    Point corner;
    if (const std::optional<io::GeoTransform> transform = io::frame_of(map).transform) {
        const auto [left, width, skew_x, top, skew_y, height] = *transform;
        cell = {width, std::abs(height)};
        corner = {left, bottom_of(top, -height * grid.rows)};
    }
    return concat("ncols ", grid.columns, "\nnrows ", grid.rows, "\nxllcorner ", corner.x, "\nyllcorner ",
                  corner.y,
                  cell.x == cell.y ? concat("\ncellsize ", cell.x) : concat("\ndx ", cell.x, "\ndy ", cell.y),
                  "\nNODATA_value ", no_data, '\n');
}

bool is_geotiff(const std::string& format) {
    return format.starts_with(".tif");
}

std::string prj_text(const CoordinateSystem& system) {
    return io::with_geo("writing a .prj file",
                        [&](const io::GeoModule& geo) { return geo.systems.to_prj(system.definition); });
}

/// GIS tools would show these overviews and statistics of a raster that is replaced.
class StaleSummaries {
public:
    explicit StaleSummaries(const std::filesystem::path& raster)
        : paths_{raster.string() + ".ovr", raster.string() + ".aux.xml"} {}

    void remove() const noexcept {
        std::error_code absent;
        for (const std::filesystem::path& path : paths_) std::filesystem::remove(path, absent);
    }

private:
    std::array<std::filesystem::path, 2> paths_;
};

void require_own_prj(std::filesystem::path path, bool has_system) {
    std::error_code unknown;
    const std::string prj = path.replace_extension(".prj").string();
    if (!has_system && std::filesystem::exists(prj, unknown))
        detail::fail(
            prj,
            " would give it a coordinate system that the map lacks; remove that, or write to another name");
    for (const char* const extension : {".shp", ".bil", ".flt"}) {
        if (has_system && std::filesystem::exists(path.replace_extension(extension), unknown))
            detail::fail("its ", prj, " would be that of ", path.string(), " too; write to another name");
    }
}

template <class Value, class ValueOf>
void write_rows(io::OutputFile& file, const Map& map, const std::string& format, Value missing,
                const ValueOf& value_of, const Progress& progress) {
    // GDAL reads cells as Int32 or Float32, which lose digits of costs, unless NODATA is beyond both.
    constexpr std::string_view no_data = std::is_integral_v<Value> ? "-9999" : "-1e+39";
    if (format == ".npy") file.stream() << npy_header<Value>(map);
    if (format == ".asc") file.stream() << asc_header(map, no_data);

    // Polygons and duals are written as one column.
    const Grid grid =
        map.has_rows() ? map.floor_grid() : Grid{.columns = 1, .rows = static_cast<int>(map.face_count())};
    std::vector<Value> values(static_cast<std::size_t>(grid.columns));
    for (int line_number = 0; line_number < map.floor_count() * grid.rows && file.stream(); ++line_number) {
        detail::report(progress, 1.0 * line_number / (map.floor_count() * grid.rows));
        const int row = line_number % grid.rows;
        for (int col = 0; col < grid.columns; ++col) {
            const auto face =
                map.has_rows()
                    ? map.find_face({grid.origin.col + col, grid.origin.row + row, line_number / grid.rows})
                    : FaceId{static_cast<std::uint32_t>(row)};
            values[static_cast<std::size_t>(col)] = face ? value_of(*face) : missing;
        }
        if (format == ".npy") {
            file.stream().write(reinterpret_cast<const char*>(values.data()),
                                static_cast<std::streamsize>(values.size() * sizeof(Value)));
            continue;
        }
        const bool is_asc = format == ".asc";
        std::string line;
        for (const Value value : values) {
            line += is_asc && value == missing ? std::string{no_data} : concat(value);
            line += is_asc ? ' ' : ',';
        }
        line.back() = '\n';
        file.stream() << line;
    }
}

template <class Value, class ValueOf>
void write_values(const Map& map, const std::filesystem::path& path, Value missing, const ValueOf& value_of,
                  const io::FaceValues& in_rows, const Progress& progress) {
    const std::string format = field_format(path);
    require_field_fits(path, map);
    const StaleSummaries summaries{path};
    if (is_geotiff(format)) {
        io::write_geotiff(map, path, std::is_integral_v<Value>, in_rows, progress);
        return summaries.remove();
    }
    std::optional<io::OutputFile> prj;
    if (format == ".asc" && map.coordinate_system() != nullptr)
        prj.emplace(std::filesystem::path{path}.replace_extension(".prj")).stream()
            << prj_text(*map.coordinate_system());
    io::OutputFile file{path};
    write_rows(file, map, format, missing, value_of, progress);
    file.commit();
    if (prj) prj->commit();
    if (format == ".asc") summaries.remove();
}

}  // namespace

std::string field_format(const std::filesystem::path& path) {
    return io::require_extension(path, {".npy", ".csv", ".asc", ".tif", ".tiff"});
}

void require_field_fits(const std::filesystem::path& path, const Map& map) {
    if (map.floor_count() > 1 && field_format(path) != ".npy")
        detail::fail(path.string(), ": this format cannot hold several floors; write .npy");
    const std::string format = field_format(path);
    if (format != ".asc" && !is_geotiff(format)) return;
    detail::blame(path.string(), [&] {
        if (!map.has_rows())
            detail::fail(map.is_dual() ? "vertices" : "polygons", " make no raster; write .npy or .csv");
        if (is_geotiff(format) || map.coordinate_system() != nullptr)
            io::load_geo(is_geotiff(format) ? "writing GeoTIFF" : "writing a .prj file");
        if (format == ".asc") require_own_prj(path, map.coordinate_system() != nullptr);
        const std::optional<io::GeoTransform> transform = io::frame_of(map).transform;
        if (is_geotiff(format) || !transform) return;
        const auto [left, width, skew_x, top, skew_y, height] = *transform;
        const bool is_upside_down = height > 0 && map.coordinate_system() != nullptr;
        if (width < 0 || is_upside_down || std::abs(skew_x) + std::abs(skew_y) > 1e-9 * width)
            detail::fail("this format cannot hold a map that is turned; write .tif, .npy or .csv");
    });
}

void write_field(const Field& field, const std::filesystem::path& path, const Progress& progress) {
    write_values(
        field.graph().map(), path, infinity, [&](FaceId face) { return field.cost(face); },
        [&](FaceId first, std::span<double> costs) { field.copy_costs(first, costs); }, progress);
}

void write_nearest(const Field& field, const std::filesystem::path& path, const Progress& progress) {
    write_renumbered(field, {}, path, progress);
}

void write_renumbered(const Field& field, std::span<const std::size_t> numbers,
                      const std::filesystem::path& path, const Progress& progress) {
    const auto number_of = [&](FaceId face) {
        const auto source = field.nearest(face);
        return source ? static_cast<std::int32_t>(numbers.empty() ? *source : numbers[*source]) : -1;
    };
    const auto in_rows = [&](FaceId first, std::span<double> values) {
        for (std::uint32_t face = first.index(); double& value : values) value = number_of(FaceId{face++});
    };
    write_values(field.graph().map(), path, std::int32_t{-1}, number_of, in_rows, progress);
}

}  // namespace wayfield
