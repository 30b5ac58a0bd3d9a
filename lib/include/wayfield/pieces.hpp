// What a map editor draws: tiles and objects, several of which may lie on one face.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <wayfield/ids.hpp>
#include <wayfield/point.hpp>

namespace wayfield {

/// A tile or an object. Its price is *stated* if it has one of its own, or a rule other than "*" names it.
struct Piece {
    std::string name;
    /// All the names by which rules may price it, the strongest first.
    std::vector<std::string> aliases{};
    std::optional<double> price{};

    // Not part of the stable interface.
    /// Those of its names that speak of collision, each with the price that it suggests. A piece that has any
    /// needs a price.
    std::map<std::string, double> hints{};
    enum class Role : std::uint8_t {
        ground,  ///< A tile that shows. Its face can be walked on even if nothing there has a stated price.
        hidden,  ///< A tile that counts only with a stated price.
        object   ///< The same, and "*" never prices it.
    };
    Role role = Role::ground;

    auto operator<=>(const Piece&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

/// The pieces on one face, the topmost first.
using Stack = std::vector<std::shared_ptr<const Piece>>;

namespace detail {

/// A line drawn between faces. It is a wall if its stated price is infinite.
struct Fence {
    std::shared_ptr<const Piece> piece;
    std::vector<std::pair<FaceId, FaceId>> parted{};  ///< The neighbours that it runs between.
};

}  // namespace detail

/// Faces by name, such as "spawn". Several may share one.
using Places = std::map<std::string, std::vector<FaceId>>;

/// What a map's objects are, besides places and terrain.
struct Objects {
    Places areas{};  ///< Every face under the objects of a name.

    // Not part of the stable interface.
    /// Names that are no position because one of their objects lies off the map, and where it lies.
    std::map<std::string, Point> strays{};
    std::vector<detail::Fence> fences{};
};

}  // namespace wayfield
