#pragma once

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include <wayfield/detail/arithmetic.hpp>

namespace wayfield::detail {

/// The number that all of `text` spells, whatever the locale.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

#ifndef __cpp_lib_to_chars
/// libc++ may lack `from_chars` for fractions. `strtod` also takes blanks, hexadecimals and the locale's
/// point.
template <>
inline std::optional<double> parse_number(std::string_view text) {
    if (text.empty() || text.find_first_of(" \t\n\v\f\r,xX") != std::string_view::npos) return std::nullopt;
    std::string local{text};
    std::ranges::replace(local, '.', *std::localeconv()->decimal_point);
    char* stop = nullptr;
    errno = 0;
    const double value = std::strtod(local.c_str(), &stop);
    const bool is_out_of_range = errno == ERANGE && (value == 0 || std::isinf(value));
    if (is_out_of_range || stop != local.data() + local.size()) return std::nullopt;
    return value;
}
#endif

/// Zero and NaN each with one pattern of bits, so that they have one name.
inline double without_odd_signs(double number) {
    return std::isnan(number) ? std::numeric_limits<double>::quiet_NaN() : number + 0.0;
}

/// Halves toward minus infinity, where `/ 2` would go toward zero.
constexpr int floor_half(int value) {
    return value >> 1;
}

constexpr int magnitude(int value) {
    return value < 0 ? -value : value;
}

constexpr int floor_to_int(double value) {
    const int truncated = static_cast<int>(value);
    return value < truncated ? truncated - 1 : truncated;
}

/// The remainder in [0, period), also for negative values.
constexpr int floor_mod(int value, int period) {
    const int remainder = value % period;
    return remainder < 0 ? remainder + period : remainder;
}

}  // namespace wayfield::detail
