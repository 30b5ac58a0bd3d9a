// Files of points, lines and polygons, in the world of a map.
#pragma once

#include <filesystem>

#include <wayfield/map.hpp>

#include "geo/vector_access.hpp"

namespace wayfield::io {

/// By its extension: GeoJSON, GeoPackage, Shapefile and the like.
bool is_feature_file(const std::filesystem::path& path);

/// The layer's system is that of its coordinates, or nothing if they are to be taken as the map's own. The
/// path may end in "#LAYER".
VectorLayer read_features(const std::filesystem::path& path, const Map& map);

/// Throws `Error` unless the extension is .gpkg or .geojson, and the map's features can be written without
/// the loss of another layer.
void require_features_fit(const std::filesystem::path& path, const Map& map);
/// The layer is named after the file, and gets the map's system.
void write_features(VectorLayer layer, VectorPart::Kind kind, const Map& map,
                    const std::filesystem::path& path);

/// From centre to centre. A route of one face is a line of no length.
VectorPart line_along(const Map& map, std::span<const FaceId> route);

}  // namespace wayfield::io
