// ESRI ASCII grids: keys with values, then the cells from the top row down. Line breaks mean nothing.

#include <cmath>

#include "geo/georeference.hpp"
#include "readers/rasters/raster.hpp"
#include "readers/tokens.hpp"

namespace wayfield::io {
namespace {

constexpr std::array<std::string_view, 10> esri_keys{"ncols",     "nrows",       "xllcorner", "yllcorner",
                                                     "xllcenter", "yllcenter",   "cellsize",  "dx",
                                                     "dy",        "nodata_value"};

/// Desktop tools write decimal commas in some locales, and some write "null" for a missing value.
std::optional<double> esri_number(std::string_view word) {
    if (const std::optional<double> number = parse_decimal(word)) return number;
    return word == "null" ? std::optional{std::nan("")} : std::nullopt;
}

template <class... What>
double take_esri_number(Tokens& tokens, const What&... what) {
    const std::string_view word = tokens.word(what...);
    const std::optional<double> number = esri_number(word);
    if (!number) tokens.fail(in_quotes(word), " is no valid number for ", what...);
    return *number;
}

/// Files made from float32 write its NODATA with more digits in one place than in another.
bool is_no_data(double value, double no_data) {
    if (std::isnan(value) || std::isnan(no_data)) return std::isnan(value) && std::isnan(no_data);
    constexpr double float_rounding = 1e-7;
    const bool is_rounded = no_data != std::floor(no_data) && std::abs(value / no_data - 1) < float_rounding;
    return value == no_data || is_rounded || std::max(value, no_data) < -1e38 ||
           std::min(value, no_data) > 1e38;
}

class EsriHeader {
public:
    explicit EsriHeader(Tokens& tokens) : tokens_(tokens) {
        while (!tokens.peek().empty() && !esri_number(tokens.peek())) {
            const std::string key = lowercase(tokens.word("a key"));
            if (std::ranges::count(esri_keys, key) == 0) {
                tokens.fail(in_quotes(key), " is no number, nor one of the keys ",
                            listed({esri_keys.begin(), esri_keys.end()}));
            }
            if (!values_.emplace(key, take_esri_number(tokens, key)).second)
                tokens.fail(key, " is given twice");
        }
    }

    [[nodiscard]] std::size_t count(const std::string& key) const {
        const double value = positive(key);
        if (value != std::floor(value) || value > max_grid_side)
            tokens_.fail(key, " is ", value, "; it must be a whole number up to ", max_grid_side);
        return static_cast<std::size_t>(value);
    }

    [[nodiscard]] Footprint footprint() const {
        const bool is_oblong = values_.contains("dx") || values_.contains("dy");
        const Point cell{positive(is_oblong ? "dx" : "cellsize"), positive(is_oblong ? "dy" : "cellsize")};
        const auto corner = [&](const std::string& axis, double size) {
            if (values_.contains(axis + "llcenter") && values_.contains(axis + "llcorner"))
                tokens_.fail("the header gives both ", axis, "llcorner and ", axis, "llcenter; keep one");
            return values_.contains(axis + "llcenter") ? get(axis + "llcenter") - size / 2
                                                       : get(axis + "llcorner");
        };
        return {{corner("x", cell.x), corner("y", cell.y)}, cell};
    }

    [[nodiscard]] double no_data() const {
        return values_.contains("nodata_value") ? get("nodata_value") : -9999;
    }

private:
    [[nodiscard]] double get(const std::string& key) const {
        if (!values_.contains(key)) tokens_.fail("the header gives no ", key);
        return values_.at(key);
    }

    [[nodiscard]] double positive(const std::string& key) const {
        const bool is_positive = get(key) > 0 && get(key) < infinity;
        if (!is_positive) tokens_.fail(key, " is ", get(key), "; it must be more than 0");
        return get(key);
    }

    const Tokens& tokens_;
    std::map<std::string, double> values_;
};

}  // namespace

bool looks_like_esri_grid(const InputFile& file) {
    const auto first = file.first_words();
    return !first.empty() && std::ranges::count(esri_keys, first[0]) != 0 &&
           std::ranges::count(first, "ncols") != 0;
}

Raster read_esri_raster(const InputFile& file, bool wants_system) {
    Tokens tokens{file, file.text()};
    const EsriHeader header{tokens};
    const Grid grid = make_grid(file, {}, GridKind::square8, header.count("ncols"), header.count("nrows"));
    const Footprint footprint = header.footprint();
    const double no_data = header.no_data();

    std::vector<double> values;
    values.reserve(std::min(grid.cell_count(), file.bytes().size()));
    while (values.size() < grid.cell_count()) {
        const double value = take_esri_number(tokens, "cell ", values.size() + 1, " of the header's ",
                                              grid.columns, " by ", grid.rows);
        values.push_back(is_no_data(value, no_data) ? infinity : value);
    }
    if (!tokens.peek().empty()) {
        tokens.word("a cell");
        tokens.fail("there are more cells than the header's ", grid.columns, " by ", grid.rows);
    }
    const auto [corner, cell, yaw] = footprint;
    Raster raster{{grid.columns, grid.rows,
                   GeoTransform{corner.x, cell.x, 0, corner.y + cell.y * grid.rows, 0, -cell.y}},
                  std::move(values)};
    if (const std::optional<InputFile> prj = file.sidecar(".prj");
        prj && wants_system && !trim(prj->text()).empty())
        raster.frame.system = prj->blame([&, text = prj->text()] { return parse_system(text); });
    return raster;
}

MapFile read_esri_grid(const InputFile& file, const ReadOptions& options) {
    return placed_raster_map(file, options,
                             read_esri_raster(file, options.crs.empty() && !options.geographic));
}

}  // namespace wayfield::io
