// Maps from the bytes of files.
#include "arguments.hpp"
#include "read_file.hpp"
#include "saved/map_bytes.hpp"

namespace {

std::filesystem::path path_of(const char* name) {
    return std::filesystem::path{text_of(name, "name")}.lexically_normal();
}

ReadOptions read_options_of(const wayfield_read_options* options) {
    const auto given = options_of(options, WAYFIELD_READ_DEFAULTS);
    ReadOptions chosen;
    if (const Wrap wrap = wrap_of(given.wrap); wrap != Wrap::none) chosen.wrap = wrap;
    if (given.grid != WAYFIELD_GRID_NONE) chosen.grid = grid_kind_of(given.grid);
    return chosen;
}

/// A browser tells no folders, so the last part of a path must do. Null if there is no such file.
const std::string* find_file(const Files& files, const std::filesystem::path& wanted) {
    if (const auto exact = files.find(wanted); exact != files.end()) return &exact->second;
    const std::string* found = nullptr;
    for (const auto& [path, bytes] : files) {
        if (path.filename() != wanted.filename()) continue;
        if (found != nullptr)
            detail::fail(wanted.string(),
                         ": cannot be opened: several files of this name were given, in other folders");
        found = &bytes;
    }
    return found;
}

const std::string& required_file(const Files& files, const std::filesystem::path& path) {
    const std::string* const bytes = find_file(files, path);
    if (bytes == nullptr) detail::fail(path.string(), ": cannot be opened: no such file was given");
    return *bytes;
}

FileSource source_of(const Files& files) {
    const auto read = [&files](const std::filesystem::path& path) {
        const std::string* const bytes = find_file(files, path);
        return bytes == nullptr ? std::nullopt : std::optional{*bytes};
    };
    const auto list = [&files](const std::filesystem::path& folder) {
        std::vector<std::string> names;
        for (const auto& [path, bytes] : files) {
            if (path.parent_path() == folder) names.push_back(path.filename().string());
        }
        return names;
    };
    return {read, list};
}

}  // namespace

wayfield_status wayfield_map_read(const char* name, const void* bytes, size_t byte_count,
                                  const wayfield_read_options* options, wayfield_map** map) {
    return create(map, [&] {
        const ReadOptions chosen = read_options_of(options);
        const std::filesystem::path path = path_of(name);
        const auto read = [&, content = bytes_of(bytes, byte_count)](const std::filesystem::path& wanted) {
            return wanted == path ? std::optional<std::string>{content} : std::nullopt;
        };
        const MapFile file = read_file(path, chosen, FileSource{read});
        if (file.rules)
            detail::fail(name, ": it was saved with rules, which a map cannot hold; read it as a graph");
        return file.map;
    });
}

wayfield_status wayfield_files_create(wayfield_files** files) {
    return create(files, [] { return Files{}; });
}

void wayfield_files_free(wayfield_files* files) {
    release(files);
}

wayfield_status wayfield_files_add(wayfield_files* files, const char* name, const void* bytes,
                                   size_t byte_count) {
    return perform(
        [&] { of(files).insert_or_assign(path_of(name), std::string{bytes_of(bytes, byte_count)}); });
}

wayfield_status wayfield_files_read_map(const wayfield_files* files, const char* name,
                                        const wayfield_read_options* options, wayfield_map** map) {
    return create(map, [&] {
        const std::filesystem::path path = path_of(name);
        required_file(of(files), path);
        return read_file(path, read_options_of(options), source_of(of(files))).map;
    });
}

wayfield_status wayfield_files_read_rules(const wayfield_files* files, const char* name,
                                          wayfield_rules** rules) {
    return create(rules, [&] {
        const std::filesystem::path path = path_of(name);
        const std::string& bytes = required_file(of(files), path);
        if (!io::starts_as_saved_map(bytes)) return Rules{};
        return detail::blame(name, [&] { return io::from_saved_bytes(bytes).saved_rules(); });
    });
}
