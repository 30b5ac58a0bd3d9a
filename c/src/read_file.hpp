#pragma once

#include "readers/map_file.hpp"

namespace wayfield::c {

/// By the readers that this build has. Precondition: the source has the file.
MapFile read_file(const std::filesystem::path& path, const ReadOptions& options, const FileSource& source);

}  // namespace wayfield::c
