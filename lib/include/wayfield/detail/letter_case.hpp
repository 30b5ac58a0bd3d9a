// Of ASCII letters alone. std::locale would add all its facets to a WebAssembly module.
#pragma once

#include <string>

namespace wayfield::detail {

inline std::string in_lower_case(std::string text) {
    for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return text;
}

inline std::string in_upper_case(std::string text) {
    for (char& c : text) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return text;
}

}  // namespace wayfield::detail
