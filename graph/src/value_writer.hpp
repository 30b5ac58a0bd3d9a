// Writes edits into a map's named values, and takes them back if the graph refuses them.
#pragma once

#include <wayfield/edits.hpp>

namespace wayfield::detail {

class ValueWriter {
public:
    /// Changes nothing. Throws `Error` for a part that the map lacks, or a value of the wrong type.
    ValueWriter(Map& map, std::span<const ValueEdit> edits);

    void write();
    /// Undoes as much as has been written.
    void put_back();

private:
    Map& map_;
    std::span<const ValueEdit> edits_;
    std::map<Map::NamedValues::key_type, bool> new_names_;  // Whether each holds texts.
    std::vector<ValueEdit> replaced_;
};

}  // namespace wayfield::detail
