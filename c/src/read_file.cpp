// All that differs between a build with the readers and one for games.
#include "read_file.hpp"

#include "boundary.hpp"
#include "saved/map_bytes.hpp"

namespace wayfield::c {

MapFile read_file(const std::filesystem::path& path, const ReadOptions& options, const FileSource& source) {
#ifdef WAYFIELD_HAS_IO
    return read_map_file(path, options, source);
#else
    const std::string name = path.string();
    const std::string bytes = source.read(path).value();
    if (!io::starts_as_saved_map(bytes))
        refuse(WAYFIELD_UNSUPPORTED, name,
               ": this build reads saved maps alone; export it as a .wayfield file");
    if (options.grid || options.wrap) detail::fail(name, ": a saved map takes no options");
    return detail::blame(name, [&] { return io::from_saved_bytes(bytes); });
#endif
}

}  // namespace wayfield::c
