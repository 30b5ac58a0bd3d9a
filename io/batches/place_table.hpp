#pragma once

#include <unordered_map>

#include "batches/csv_rows.hpp"
#include "readers/snapper.hpp"

namespace wayfield::io {

/// A CSV file in which each row names one face, or two; or a file of points, as such a table.
class PlaceTable {
public:
    enum class Kind : bool { places, pairs };

    /// Reads up to the header, past any titles. A file of only the numbers needs none.
    PlaceTable(const std::filesystem::path& path, Map map, Kind kind, bool in_world_units,
               std::optional<CoordinateSystem> system = {});

    /// False at the end.
    bool next();
    /// `end` is 0, or 1 for a pair's goal.
    [[nodiscard]] FaceId face(std::size_t end = 0) const;
    /// The same, on open ground if the snapper finds some.
    [[nodiscard]] FacePoint snapped(Snapper& snapper, std::size_t end = 0) const;
    /// From the column `name` or `id`, or else the position of the row's face.
    [[nodiscard]] std::string name(FaceId face) const;

    /// The header with more columns, as a line of output. Throws `Error` if it has one of them already.
    [[nodiscard]] std::string header_with(const std::vector<std::string>& more) const;
    /// Appends the row's own fields, without a line's end.
    void append_row(std::string& line) const;
    /// Appends a separator and a field.
    void append_field(std::string& line, std::string_view field) const;

    [[nodiscard]] double share_read() const { return rows_.share_read(); }

private:
    /// Either x and y, or one column with a position as the command line takes it.
    struct Columns {
        std::size_t first = 0;
        std::optional<std::size_t> y;
        std::optional<std::size_t> floor{};  // With x and y, on a map of several floors.
    };

    [[nodiscard]] std::optional<std::size_t> column(std::string_view name) const;
    [[nodiscard]] std::optional<std::size_t> first_column(const std::string& prefix,
                                                          std::initializer_list<const char*> names) const;
    bool find_columns();
    bool take_as_header();
    bool take_as_bare_numbers();
    [[nodiscard]] double coordinate(std::size_t index) const;
    /// Calls `of_text` or `of_point` with what the row holds for an end, and blames the row for an error.
    template <class OfText, class OfPoint>
    auto read_end(std::size_t end, const OfText& of_text, const OfPoint& of_point) const;
    [[nodiscard]] FaceId face_named(std::string_view text) const;

    Map map_;
    std::optional<CoordinateSystem> system_;  // Of x and y, unless they are the map's own.
    CsvRows rows_;
    Kind kind_;
    bool in_world_units_;
    bool has_doubtful_numbers_ = !in_world_units_ && map_.coordinate_system() != nullptr;
    bool has_unread_row_ = false;
    std::vector<std::string> header_;
    std::vector<Columns> ends_;
    std::optional<std::size_t> name_column_;
    mutable std::unordered_map<std::string, FaceId> by_terrain_;  // Finding one reads the whole map.
};

}  // namespace wayfield::io
