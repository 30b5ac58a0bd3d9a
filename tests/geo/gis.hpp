// GDAL's own programs make the inputs of these tests, and read their outputs.
#pragma once

#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/esri_text.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {

inline std::string gis(const Scratch& scratch, const std::string& command) {
    const Outcome outcome = scratch.shell(command);
    INFO(command << '\n' << outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

inline void make_tiff(const Scratch& scratch, const std::string& name, const std::string& grid,
                      const std::string& flags = "-a_srs EPSG:32633") {
    scratch.write("made.asc", grid);
    gis(scratch, "gdal_translate -q made.asc " + name + ' ' + flags);
}

inline std::string geojson_of(const std::vector<std::pair<std::string, std::string>>& features) {
    std::string list;
    for (const auto& [properties, geometry] : features)
        list += detail::concat(list.empty() ? "" : ",", R"({"type":"Feature","properties":{)", properties,
                               R"(},"geometry":{)", geometry, "}}");
    return R"({"type":"FeatureCollection","features":[)" + list + "]}";
}

}  // namespace wayfield::test
