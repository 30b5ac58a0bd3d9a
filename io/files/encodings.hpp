#pragma once

#include <string>
#include <string_view>

namespace wayfield::io {

std::string to_base64(std::string_view bytes);
/// Skips white space. Throws `Error` for other characters outside the alphabet.
std::string from_base64(std::string_view text);

/// In zlib's format.
std::string deflate_bytes(std::string_view bytes);

// Each throws `Error` unless the data expands to exactly `size` bytes, and never makes more.

/// From zlib's or gzip's format.
std::string inflate_bytes(std::string_view packed, std::size_t size);
std::string unzstd_bytes(std::string_view packed, std::size_t size);

}  // namespace wayfield::io
