#pragma once

#include <map>

#include "files/json.hpp"
#include "readers/map_file.hpp"

namespace wayfield::io {

/// The properties of GeoJSON features, as a column for each name, and the terrains that they give.
class FeatureTable {
public:
    /// `terrain_property` is empty unless the user has named one.
    explicit FeatureTable(std::string terrain_property) : terrain_property_(std::move(terrain_property)) {}

    /// Makes the feature the next face. Throws `Error` for a cost that is a list or an object.
    void add(const JsonValue& feature);

    [[nodiscard]] std::size_t face_count() const { return face_count_; }
    /// Empty if the face has none.
    [[nodiscard]] std::string name_of(FaceId face) const;
    /// The faces by their names, unless all the names are numbers.
    [[nodiscard]] Places places() const;

    /// Gives the map its terrain and its faces' values, and leaves the table empty. Throws `Error` for a cost
    /// that is no number, or if no feature has the terrain property that was named.
    void move_into(MapFile& result);

private:
    void set(const std::string& name, const JsonValue& value);
    [[nodiscard]] std::string terrain_key() const;
    /// The column of this name, or else of one that differs by letter case; or null.
    [[nodiscard]] const Values* column(const std::string& name) const;
    [[nodiscard]] TerrainLayer terrain() const;

    std::string terrain_property_;
    std::map<std::string, Values> columns_;  // Each ends at the last face that has the property.
    std::size_t face_count_ = 0;
    bool has_more_columns_ = false;
};

}  // namespace wayfield::io
