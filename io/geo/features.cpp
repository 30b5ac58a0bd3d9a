#include "geo/features.hpp"

#include "files/input_file.hpp"
#include "files/output_file.hpp"
#include "files/strings.hpp"
#include "geo/georeference.hpp"
#include "geo/load_geo.hpp"

namespace wayfield::io {
namespace {

bool fits_in_degrees(const VectorLayer& layer) {
    for (const VectorFeature& feature : layer.features) {
        for (const VectorPart& part : feature.parts) {
            if (std::ranges::any_of(part.paths.front(),
                                    [](Point at) { return std::abs(at.x) > 360 || std::abs(at.y) > 90; }))
                return false;
        }
    }
    return true;
}

}  // namespace

bool is_feature_file(const std::filesystem::path& path) {
    constexpr std::array extensions{".geojson", ".json", ".gpkg", ".shp", ".fgb", ".kml", ".gml", ".gpx"};
    return std::ranges::count(extensions, extension_of(split_part(path).first)) != 0;
}

VectorLayer read_features(const std::filesystem::path& path, const Map& map) {
    const InputFile file{path, InputFile::Extent::start};
    VectorLayer layer = file.blame([&] {
        return with_geo("reading features", [&](const GeoModule& geo) {
            return geo.vectors.read(file.path().string(), file.part());
        });
    });
    // GeoJSON that names no system is in degrees by its standard, but planar files exist.
    const bool is_json = extension_of(file.path()).ends_with("json");
    if (is_json && layer.system && are_same(*layer.system, CoordinateSystem::wgs84()) &&
        (!system_of(map) || !fits_in_degrees(layer)))
        layer.system.reset();
    return layer;
}

void require_features_fit(const std::filesystem::path& path, const Map& map) {
    require_extension(path, {".gpkg", ".geojson"});
    detail::blame(path.string(), [&] {
        if (map.floor_count() > 1) detail::fail("this format cannot hold several floors");
        const GeoModule& geo = load_geo("writing features");
        if (std::error_code unknown;
            extension_of(path) != ".gpkg" || !std::filesystem::is_regular_file(path, unknown))
            return;
        std::vector<std::string> others = geo.vectors.layer_names(path.string());
        std::erase(others, path.stem().string());
        if (!others.empty())
            detail::fail("it holds ", listed(others), ", which would be lost; write to another file");
    });
}

void write_features(VectorLayer layer, VectorPart::Kind kind, const Map& map,
                    const std::filesystem::path& path) {
    require_features_fit(path, map);
    layer.system = system_of(map);
    OutputFile file{path};
    file.stream() << detail::blame(path.string(), [&] {
        return with_geo("writing features", [&](const GeoModule& geo) {
            return geo.vectors.write(layer, path.stem().string(), kind, extension_of(path) == ".gpkg");
        });
    });
    file.commit();
}

VectorPart line_along(const Map& map, std::span<const FaceId> route) {
    std::vector<Point> points;
    for (const FaceId face : route) {
        Point at = map.center(face);
        if (map.is_geographic() && !points.empty()) at.x -= 360 * std::round((at.x - points.back().x) / 360);
        points.push_back(at);
    }
    if (points.size() == 1) points.push_back(points.front());
    return {VectorPart::Kind::line, {std::move(points)}};
}

}  // namespace wayfield::io
