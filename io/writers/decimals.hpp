#pragma once

#include <array>
#include <charconv>
#include <string>

namespace wayfield::io {

/// With so many decimals, up to 30, whatever the locale.
inline std::string with_decimals(double value, int decimals) {
    std::array<char, 350> text{};
    return {
        text.data(),
        std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::fixed, decimals).ptr};
}

}  // namespace wayfield::io
