// What only the command line needs of this layer.
#pragma once

#include <wayfield/io/picture.hpp>
#include <wayfield/reachability.hpp>

namespace wayfield {

// These throw `Error` for an extension that cannot be written, so that no work is done in vain.
std::string picture_format(const std::filesystem::path& path);
std::string field_format(const std::filesystem::path& path);
std::string export_format(const std::filesystem::path& path);
// These also know what the format can hold.
void require_picture_fits(const std::filesystem::path& path, const Map& map, std::size_t picture_count);
void require_field_fits(const std::filesystem::path& path, const Map& map);
/// Throws `Error` unless the name is empty, or a picture of the map can show those values.
void require_shown_values(const Map& map, PartKind kind, const std::string& name);

/// As `write_nearest`, with these numbers for the sources, if there are any.
void write_renumbered(const Field& field, std::span<const std::size_t> numbers,
                      const std::filesystem::path& path, const Progress& progress);

/// The files that SQLite keeps beside a database, which an export removes.
std::vector<std::filesystem::path> journals_of(const std::filesystem::path& database);

/// Removes the drafts of the files that are being written. For a signal handler that then ends the program.
void remove_unfinished_files() noexcept;

/// The map with `S`, `G` and `*` for the path, or the field's costs. Empty if it is no lattice, or too large
/// to be read in a terminal.
std::string to_text(const Picture& picture);

/// Colours by region, the largest first.
Shading region_shading(const Reachability& reachability);

/// Reads "U,V" or "U,V,LETTER".
Coordinate parse_coordinate(std::string_view text);

}  // namespace wayfield
