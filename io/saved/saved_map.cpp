// Saved maps in files and streams.
#include <wayfield/io/saved_map.hpp>

#include "choices.hpp"
#include "files/output_file.hpp"
#include "readers/readers.hpp"
#include "saved/map_bytes.hpp"

namespace wayfield {
namespace {

void put_saved_bytes(const std::string& bytes, std::ostream& out) {
    if (!(out << bytes).flush()) detail::fail("the saved map cannot be written to the stream");
}

void put_saved_bytes(const std::string& bytes, const std::filesystem::path& path) {
    io::OutputFile file{path};
    file.stream() << bytes;
    file.commit();
}

}  // namespace

bool io::looks_like_saved_map(const InputFile& file) {
    return starts_as_saved_map(file.bytes());
}

MapFile io::read_saved_map(const InputFile& file, const ReadOptions& options) {
    MapFile result = file.blame([&] { return from_saved_bytes(file.bytes()); });
    const Map ground = result.map.original();
    if (!ground.is_lattice()) return result;
    // On another grid, the ids of edges and vertices would stand for other parts.
    const auto refuse = [&](bool differs, const char* option, const std::string& saved) {
        if (differs)
            file.fail("the map was saved with the ", option, ' ', saved, ", and takes no other",
                      detail::Setting{option});
    };
    const Grid& grid = ground.grid();
    refuse(options.grid.value_or(grid.kind) != grid.kind, "grid", to_string(grid.kind));
    refuse(options.wrap.value_or(grid.wrap) != grid.wrap, "wrap", word_for(grid.wrap));
    refuse(options.origin.value_or(grid.origin) != grid.origin, "origin", to_string(grid.origin));
    return result;
}

void write_map(const Map& map, const std::filesystem::path& path) {
    put_saved_bytes(io::to_saved_bytes(map), path);
}

void write_map(const Map& map, std::ostream& out) {
    put_saved_bytes(io::to_saved_bytes(map), out);
}

void write_graph(const FaceGraph& graph, const std::filesystem::path& path) {
    put_saved_bytes(io::to_saved_bytes(graph.map(), graph.rules()), path);
}

void write_graph(const FaceGraph& graph, std::ostream& out) {
    put_saved_bytes(io::to_saved_bytes(graph.map(), graph.rules()), out);
}

Map read_map(std::istream& in) {
    return io::from_saved_bytes(io::take_saved_bytes(in)).map_alone();
}

FaceGraph read_graph(std::istream& in) {
    const MapFile file = io::from_saved_bytes(io::take_saved_bytes(in));
    return file.graph(file.saved_rules());
}

FaceGraph read_graph(const std::filesystem::path& path, const ReadOptions& options,
                     const std::optional<FileSource>& source) {
    const MapFile file = read_map_file(path, options, source);
    return file.graph(file.saved_rules());
}

}  // namespace wayfield
