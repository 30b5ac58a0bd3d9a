// All that `InputFile` asks of the disk is in disk.cpp, which a build without a disk replaces.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace wayfield::io {

bool exists_on_disk(const std::filesystem::path& path);
std::filesystem::path absolute_on_disk(const std::filesystem::path& path);
/// Empty for an unreadable folder.
std::vector<std::string> names_on_disk(const std::filesystem::path& folder);

}  // namespace wayfield::io
