#include "floor_options.hpp"

#include "files.hpp"
#include "files/strings.hpp"

namespace wayfield::cli {

void declare_floors(CLI::App& command, ReadOptions& reading) {
    using Words = std::vector<std::string>;
    command.add_option("--above", reading.above, "The file of the next floor up (repeatable)")
        ->type_name(input_file)
        ->allow_extra_args(false);
    const auto take_floors = [&reading](const Words& floors) {
        for (const std::string& floor : floors) {
            const std::vector<std::string_view> layers = io::split(floor, ',');
            reading.floors.emplace_back(layers.begin(), layers.end());
        }
    };
    command
        .add_option_function<Words>("--floor", take_floors,
                                    "Tiled and LDtk: the layers or groups of a floor, from 0 up (repeatable)")
        ->type_name("NAME[,NAME]")
        ->allow_extra_args(false);
    const auto take_stairs = [&reading](const Words& words) {
        if (words.size() % 3 != 0) detail::fail("--stairs takes a kind, a foot and a head");
        for (std::size_t i = 0; i < words.size(); i += 3)
            reading.stairs.push_back({words[i], words[i + 1], words[i + 2]});
    };
    command
        .add_option_function<Words>("--stairs", take_stairs,
                                    "Join two faces, or each of FOOT to that of HEAD above it (repeatable)")
        ->type_size(3)
        ->type_name("KIND FOOT HEAD")
        ->allow_extra_args(false);
}

}  // namespace wayfield::cli
