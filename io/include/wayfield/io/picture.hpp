#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <wayfield/field.hpp>
#include <wayfield/walks.hpp>

namespace wayfield {

/// A number for each face, shown as colour.
struct Shading {
    /// How numbers become colours.
    enum class Scale : std::uint8_t {
        bands,       ///< From 0 up.
        diverging,   ///< Below and above 0.
        categories,  ///< 0, 1, 2... Colours repeat after eight.
    };

    std::string title;
    std::vector<double> values;  ///< By face. NaN and infinity stay grey.
    Scale scale = Scale::bands;
    std::vector<std::string> categories{};  ///< The legend's names for the first few.
};

/// What to show: a traveller's view of a map, with answers laid over it. Walls, edge costs, portals,
/// gates and keys are always drawn.
struct Picture {
    FaceGraph graph;
    std::optional<Field> field{};      ///< Drawn as bands of colour, with flow arrows on small maps.
    std::optional<Shading> shading{};  ///< Instead of the field's or the terrain's colours.
    std::vector<FaceId> path{};
    std::vector<Point> walk{};  ///< A line through the world, drawn as a path is.
    std::vector<FaceId> starts{};
    std::vector<FaceId> goals{};
    std::vector<FaceId> marked{};  ///< Crossed out, and called `marked_name` in the legend.
    std::string marked_name{};
    std::vector<PartKind>
        labels{};  ///< The parts to label with their coordinates. Only small maps have room.
    std::string title{};
    SmoothPath smooth{};  ///< Drawn instead of `path`.
    /// The names of values to show on edges and on vertices: texts as categories, and numbers as a scale. The
    /// picture of a dual shows those of the original map.
    std::string edge_values{};
    std::string vertex_values{};
    /// What a search gave. The caption says its cost, or that there is no route. Its faces are drawn unless
    /// there is a `path`, with its turns and facings.
    std::optional<Path> answer{};
    Obstacles obstacles{};          ///< Those of the search or the field.
    std::vector<FaceId> enemies{};  ///< Marked as such, and not as blocked faces.
    double budget = infinity;       ///< That of the search or the field.
    /// Of costs, such as "seconds". By default it follows from the map's unit of length, if there is one.
    std::string unit{};
    std::string caption{};  ///< Instead of the one that states the answer.
};

/// Writes .svg, .png, or .html: one page with pan and zoom, where pointing at a face describes it
/// and traces its route down the field. The file appears whole or not at all.
void draw(const Picture& picture, const std::filesystem::path& path);
/// Several pictures side by side, as .svg or .png.
void draw(std::span<const Picture> pictures, const std::filesystem::path& path);

}  // namespace wayfield
