// To print a whole number above 2^53 in full, libc++'s to_chars brings 100 KB of tables that do not compress.
// printf gives the same digits without them, so the linker sends that one call here.
#include <charconv>
#include <cstdint>
#include <cstdio>

std::to_chars_result fixed_digits(char* first, char* last, double value,
                                  std::uint32_t precision) asm("__wrap_" WAYFIELD_FIXED_DIGITS);

std::to_chars_result fixed_digits(char* first, char* last, double value, std::uint32_t precision) {
    const int length = std::snprintf(first, static_cast<std::size_t>(last - first), "%.*f",
                                     static_cast<int>(precision), value);
    if (length >= last - first) return {last, std::errc::value_too_large};
    return {first + length, std::errc{}};
}
