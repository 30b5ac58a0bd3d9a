#pragma once

#include <filesystem>

#include <wayfield/search_index.hpp>

namespace wayfield {

/// Reads what `write_index` wrote. Throws `Error`, naming the file, for what `SearchIndex::read` refuses.
SearchIndex read_index(const std::filesystem::path& path, const FaceGraph& graph);
/// Stores an index, and returns the file's size. The file appears whole or not at all.
std::size_t write_index(const SearchIndex& index, const std::filesystem::path& path);

}  // namespace wayfield
