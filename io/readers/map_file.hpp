// A map with what its reader learnt about the file, which the command line reports and guards.
#pragma once

#include <wayfield/io/read_map.hpp>
#include <wayfield/rules.hpp>

namespace wayfield {

struct TileLayer {
    std::string name;  ///< After its groups' names and a slash each.
    std::size_t tiles = 0;
    /// Whether it is ground. A hidden layer that is not still gives its stated prices.
    bool is_used = false;
};

struct MapFile {
    Map map;
    std::string format{};
    /// Readings of the file that its author may not expect. The map keeps them too.
    std::vector<std::string> notes{};
    std::vector<TileLayer> layers{};  ///< Bottom first.
    /// The other files that belong to the map: tilesets, templates, images and heights.
    std::vector<std::filesystem::path> companions{};
    std::optional<Rules> rules{};  ///< Those of a saved graph, unless they say nothing.
    /// Whether the heights come from a raster with a cell size, though the map's steps are 1 long.
    bool has_unscaled_heights = false;

    [[nodiscard]] Rules saved_rules() const { return rules.value_or(Rules{}); }
    /// With a note if that leaves rules out.
    [[nodiscard]] Map map_alone() const;
    /// Under the saved rules, or others that were made from them.
    [[nodiscard]] FaceGraph graph(const Rules& chosen) const;
};

/// The work behind `read_map`.
MapFile read_map_file(const std::filesystem::path& path, const ReadOptions& options = {},
                      const std::optional<FileSource>& source = {});

}  // namespace wayfield
