#pragma once

#include <span>
#include <string>

#include <wayfield/coordinate_system.hpp>
#include <wayfield/point.hpp>

namespace wayfield::io {

/// Coordinate systems, by their definitions. x always comes first, and is the longitude where there is one.
class SystemAccess {
public:
    virtual ~SystemAccess() = default;

    /// From WKT in any dialect, a code, a URN or a PROJ string.
    [[nodiscard]] virtual CoordinateSystem parse(const std::string& definition) const = 0;
    /// Whether a point has the same coordinates in both.
    [[nodiscard]] virtual bool are_same(const std::string& one, const std::string& other) const = 0;
    /// A point that cannot be transformed becomes infinite.
    virtual void transform(std::span<Point> points, const std::string& from, const std::string& to) const = 0;
    /// The greatest share by which a length along x or y differs from that on the ground, at those of the
    /// points that lie on the globe.
    [[nodiscard]] virtual double distortion(std::span<const Point> points,
                                            const std::string& definition) const = 0;
    /// For people: "WGS 84 / UTM zone 33N".
    [[nodiscard]] virtual std::string name(const std::string& definition) const = 0;
    /// The text of a .prj file.
    [[nodiscard]] virtual std::string to_prj(const std::string& definition) const = 0;
};

}  // namespace wayfield::io
