#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <wayfield/coordinate_system.hpp>
#include <wayfield/point.hpp>

namespace wayfield::io {

struct VectorPart {
    enum class Kind : std::uint8_t { point, line, polygon };

    Kind kind = Kind::point;
    /// One list, and after it a polygon's holes. A ring ends by repeating its first point.
    std::vector<std::vector<Point>> paths{};
};

struct VectorFeature {
    /// One for each field. They are read as texts, which are empty for no value.
    std::vector<std::variant<std::string, double>> values{};
    std::vector<VectorPart> parts{};
};

struct VectorLayer {
    std::vector<std::string> fields{};
    std::vector<VectorFeature> features{};
    std::optional<CoordinateSystem> system{};
    std::vector<std::string> files{};
};

class VectorAccess {
public:
    virtual ~VectorAccess() = default;

    /// Of all that a file holds, rasters too. None if it cannot be opened.
    [[nodiscard]] virtual std::vector<std::string> layer_names(const std::string& path) const = 0;
    /// A file of several layers needs the name of one.
    [[nodiscard]] virtual VectorLayer read(const std::string& path, const std::string& layer) const = 0;
    /// The bytes of a GeoPackage, or else of GeoJSON, which is turned to longitude and latitude if the layer
    /// has a system. Each feature is one line, or else a multipolygon.
    [[nodiscard]] virtual std::string write(const VectorLayer& layer, const std::string& name,
                                            VectorPart::Kind kind, bool as_geopackage) const = 0;
};

}  // namespace wayfield::io
