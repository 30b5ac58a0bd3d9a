#include "files/disk.hpp"

#include <dirent.h>

#include <cerrno>
#include <fstream>

#include "files/input_file.hpp"
#include "files/strings.hpp"

namespace wayfield::io {

bool exists_on_disk(const std::filesystem::path& path) {
    std::error_code unknown;
    return std::filesystem::exists(path, unknown);
}

std::filesystem::path absolute_on_disk(const std::filesystem::path& path) {
    std::error_code unknown;
    return std::filesystem::absolute(path, unknown);
}

// libstdc++'s directory_iterator ends the program if an allocation fails.
std::vector<std::string> names_on_disk(const std::filesystem::path& folder) {
    const std::unique_ptr<DIR, int (*)(DIR*)> listing{opendir(folder.c_str()), closedir};
    if (!listing && errno == ENOMEM) throw std::bad_alloc{};
    std::vector<std::string> names;
    while (const dirent* const entry = listing ? readdir(listing.get()) : nullptr)
        names.emplace_back(static_cast<const char*>(entry->d_name));
    return names;
}

std::pair<std::filesystem::path, std::string> split_part(const std::filesystem::path& path) {
    const std::string name = path.filename().string();
    const std::size_t mark = name.rfind('#');
    std::error_code unknown;
    if (mark == std::string::npos || std::filesystem::exists(path, unknown)) return {path, {}};
    const std::filesystem::path file = path.parent_path() / name.substr(0, mark);
    if (!std::filesystem::is_regular_file(file, unknown)) return {path, {}};
    return {file, name.substr(mark + 1)};
}

InputFile::InputFile(const std::filesystem::path& path, Extent extent) {
    std::tie(path_, part_) = split_part(path);
    const std::string extension = extension_of(path_);
    if (extension == ".tif" || extension == ".tiff") extent = Extent::start;
    std::error_code unknown;
    if (std::filesystem::is_directory(path_, unknown)) fail("this is a folder, not a file");
    std::ifstream in{path_, std::ios::binary};
    if (!in) fail("cannot be opened: ", std::generic_category().message(errno));
    // Pipes have no size, so read until the end whatever the size says.
    const std::uintmax_t size = std::filesystem::file_size(path_, unknown);
    for (std::size_t chunk = unknown || extent == Extent::start ? 1 << 16 : size + 1; in;
         chunk = bytes_.size()) {
        const std::size_t filled = bytes_.size();
        bytes_.resize(filled + chunk);
        in.read(bytes_.data() + filled, static_cast<std::streamsize>(chunk));
        bytes_.resize(filled + static_cast<std::size_t>(in.gcount()));
        if (extent == Extent::start) break;
    }
    if (in.bad()) fail("cannot be read: ", std::generic_category().message(errno));
}

}  // namespace wayfield::io
