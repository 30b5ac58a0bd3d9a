#include "terrain_options.hpp"

namespace wayfield::cli {

void declare_layers(CLI::App& command, ReadOptions& reading) {
    command
        .add_option("--crs", reading.crs, "The coordinate system, such as EPSG:32633, in place of the file's")
        ->type_name("SYSTEM");
    command
        .add_flag("--classes", reading.classes,
                  "A raster's numbers are classes of land cover, which need prices")
        ->excludes("--heights");
    add_choice<Resampling>(command, "--resample", reading.resample,
                           "Fit layers to the map's cells; weights keep their sum");
    add_choice<Voids>(command, "--voids", reading.voids, "What becomes of faces without a height");
    add_choice<HeightUnit>(command, "--height-unit", reading.height_unit,
                           "The heights' unit, if the file does not tell");
    const auto take_burns = [&reading](const std::vector<std::string>& words) {
        if (words.size() % 2 != 0) detail::fail("--burn takes a terrain and a file");
        for (std::size_t i = 0; i < words.size(); i += 2) reading.burn.push_back({words[i], words[i + 1]});
    };
    command
        .add_option_function<std::vector<std::string>>(
            "--burn", take_burns,
            "Lay features or a raster on the map; 'barrier' blocks, and @NAME is a property (repeatable)")
        ->type_size(2)
        ->type_name("TERRAIN FILE")
        ->allow_extra_args(false);
}

}  // namespace wayfield::cli
