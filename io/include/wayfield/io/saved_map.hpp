// Maps and graphs in Wayfield's own format, which keeps all that they hold, exactly and with the same ids.
// Saving what was just read gives the same bytes. docs/saving.md describes the format.
#pragma once

#include <iosfwd>

#include <wayfield/face_graph.hpp>
#include <wayfield/io/read_map.hpp>

namespace wayfield {

/// Saves a map, which `read_map` opens. The file may have any name, though ".wayfield" is usual. It appears
/// whole or not at all.
void write_map(const Map& map, const std::filesystem::path& path);
/// Saves the graph's map and rules, and so its edits.
void write_graph(const FaceGraph& graph, const std::filesystem::path& path);
/// A map in any format, under the rules that were saved with it, if any. `read_map` gives the map alone, with
/// a note if that leaves rules out.
FaceGraph read_graph(const std::filesystem::path& path, const ReadOptions& options = {},
                     const std::optional<FileSource>& source = {});

// The same in a binary stream, which may hold other data before and after. Each throws `Error` if the stream
// fails. Streams are read in this format alone.
void write_map(const Map& map, std::ostream& out);
void write_graph(const FaceGraph& graph, std::ostream& out);
Map read_map(std::istream& in);
FaceGraph read_graph(std::istream& in);

}  // namespace wayfield
