// Writes version 1 of Moving AI's format, so that other programs read it too.
#include "files/output_file.hpp"
#include "files/strings.hpp"
#include "readers/scenario_rows.hpp"
#include "writers/decimals.hpp"

namespace wayfield {
namespace {

std::string map_name_from(const std::filesystem::path& scenario, const std::filesystem::path& map) {
    namespace fs = std::filesystem;
    std::error_code unreadable;
    const fs::path folder =
        fs::relative(fs::absolute(map).parent_path(), fs::absolute(scenario).parent_path(), unreadable);
    std::string name = (folder / map.filename()).lexically_normal().generic_string();
    if (!map.has_filename() || io::trim(name) != name || name.find_first_of("\t\r\n") != std::string::npos)
        detail::fail("a scenario cannot name the map ", io::in_quotes(map.string()));
    return name;
}

}  // namespace

void write_scenario(const Testbed& testbed, const std::filesystem::path& path,
                    const std::filesystem::path& map_path, const Progress& progress) {
    io::require_extension(path, {".scen"});
    const Map& map = testbed.graph.map();
    if (map.floor_count() > 1) detail::fail("a scenario file cannot hold positions on several floors");
    if (testbed.trips.empty()) detail::fail("a scenario needs a trip");
    const std::string name = map_name_from(path.lexically_normal(), map_path);
    const std::vector<double> lengths = Batch{testbed.graph}.costs(testbed.trips, {.progress = progress});
    const auto columns = [](Position at) { return detail::concat(at.col, '\t', at.row, '\t'); };
    io::OutputFile file{path};
    file.stream() << "version 1\n";
    for (std::size_t i = 0; i < lengths.size(); ++i) {
        const auto [from, to] = testbed.trips[i];
        if (lengths[i] == infinity)
            detail::fail("there is no route from ", map.label(from), " to ", map.label(to),
                         ", and so no length to list");
        file.stream() << detail::concat(
            i < testbed.buckets.size() ? testbed.buckets[i] : 0, '\t', name, '\t',
            columns(io::scenario_size(map)), columns(io::scenario_position(map, from)),
            columns(io::scenario_position(map, to)), io::with_decimals(lengths[i], 8), '\n');
    }
    file.commit();
}

}  // namespace wayfield
