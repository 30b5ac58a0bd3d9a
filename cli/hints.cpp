// The library's errors name a setting and no flag. This is where each setting meets its flag.
#include "hints.hpp"

#include <array>

#include <wayfield/detail/message.hpp>

namespace wayfield::cli {
namespace {

constexpr auto hint_for_setting = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"classes", "see --classes"},
    {"crs", "give --crs, --coordinates lonlat or --coordinates planar for the map"},
    {"floors", "see --floor"},
    {"geographic", "see --coordinates"},
    {"grid", "see --grid"},
    {"header", "see --header yes and --header no"},
    {"height_unit", "see --height-unit metres and --height-unit feet"},
    {"heights", "see --heights"},
    {"ignore_lengths", "see --grid and --diagonals, or take the trips alone with --ignore-lengths"},
    {"layers", "see --layer"},
    {"level", "see --level"},
    {"map", "name the map with --map"},
    {"opaque", "see --opaque"},
    {"origin", "see --origin"},
    {"pixels", "see --pixels"},
    {"project", "see --project"},
    {"resample", "see --resample"},
    {"samples", "--samples N gives an estimate sooner, and --exact goes ahead"},
    {"split_edges", "see --no-split"},
    {"takes_keys", "with --no-keys they are left lying"},
    {"terrain", "see --terrain"},
    {"tolerance", "see --tolerance"},
    {"traveller", "see --traveller"},
    {"voids", "see --voids block and --voids fill"},
    {"world", "--world takes points of the world"},
    {"wrap", "see --wrap"},
    {"z_up", "see --up z and --up y"},
});

}  // namespace

std::string with_hint(const std::exception& error) {
    if (const auto* const unsettled = dynamic_cast<const detail::SettingError*>(&error)) {
        for (const auto& [setting, hint] : hint_for_setting) {
            if (setting == unsettled->setting.name) return detail::concat(error.what(), "; ", hint);
        }
    }
    return error.what();
}

}  // namespace wayfield::cli
