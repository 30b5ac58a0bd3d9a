#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <wayfield/field.hpp>

namespace wayfield {

/// What to show: a traveller's view of a map, with answers laid over it.
struct Picture {
    FaceGraph graph;
    std::optional<Field> field{};  ///< Drawn as bands of colour, with flow arrows on small maps.
    std::vector<FaceId> path{};
    std::vector<FaceId> starts{};
    std::vector<FaceId> goals{};
};

/// Writes .svg or .png, whole or not at all.
void draw(const Picture& picture, const std::filesystem::path& path);
/// Throws `Error` unless `draw` knows the extension.
void require_picture_format(const std::filesystem::path& path);

/// The map for a terminal, with `S`, `G` and `*` for the path, or the field's costs.
/// Empty if it is too large to be read there.
std::string to_text(const Picture& picture);

}  // namespace wayfield
