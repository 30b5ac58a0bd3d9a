#include "price_advice.hpp"

#include <algorithm>
#include <cstring>

#include <boost/algorithm/string/replace.hpp>

#include <wayfield/detail/message.hpp>

namespace wayfield::cli {
namespace {

/// In quotes where a shell needs them.
std::string as_argument(const std::string& text) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || std::strchr("_.:=/-", c) != nullptr;
    };
    return std::ranges::all_of(text, is_plain) ? text
                                               : '\'' + boost::replace_all_copy(text, "'", "'\\''") + '\'';
}

/// Whether some faces are blocked only because no tile lies there.
bool has_voids(const TerrainLayer& layer) {
    return std::ranges::any_of(layer.terrains(), [&](TerrainId id) {
        return layer.count(id) != 0 && layer.name(id) == "empty" && layer.price(id) == infinity;
    });
}

}  // namespace

std::string flags_that_settle(const UnpricedTerrain& error, const MapFile& file) {
    if (error.suggestions().empty()) return ": --cost TERRAIN=PRICE, --cost '*=1'";
    std::string flags = "; give prices, such as";
    for (const auto& [name, price] : error.suggestions())
        flags += " --cost " + as_argument(detail::concat(name, '=', price));
    // Where open ground is marked, its stated price must not open what else is there.
    if (std::ranges::count(error.suggestions(), std::pair<std::string, double>{"*", infinity}) != 0 &&
        file.format == "ldtk")
        flags += " --cost 0=inf";
    // Some games paint their walls on a layer that is called "Walkable".
    for (const auto& [name, price] : error.suggestions()) {
        if (name == "0")
            flags += "\nIf 0 is open ground, give --cost 0=1, or --cost 0=0 if it costs nothing.";
        if (price != infinity && name.starts_with("layer:"))
            flags +=
                "\nIf that layer marks the walls instead, give only --cost " + as_argument(name + "=inf");
    }
    if (file.format != "tiled" && file.format != "ldtk") return flags;
    if (has_voids(file.map.terrain()))
        flags += "\nFaces without a tile are blocked. If they are air, as in a side view, add --cost empty=1";
    return flags +
           "\nWhere such tiles are only scenery, give --cost '*=1' instead, or pick layers with --layer.";
}

}  // namespace wayfield::cli
