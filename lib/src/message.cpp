#include <wayfield/detail/message.hpp>

#include <array>
#include <charconv>
#include <cmath>

namespace wayfield::detail {

std::string format_number(double value) {
    if (std::isnan(value)) return "nan";  // Its sign depends on the processor.
    std::array<char, 64> buffer{};
    // Left to itself, to_chars writes 100000 as 1e+05.
    const bool plain = value == 0 || (std::abs(value) >= 1e-5 && std::abs(value) < 1e16);
    const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, format).ptr};
}

}  // namespace wayfield::detail
