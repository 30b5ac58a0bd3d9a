#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include <wayfield/error.hpp>

namespace wayfield::detail {

/// The shortest text that reads back as the same number.
std::string format_number(double value);

template <class Piece>
void append(std::string& text, const Piece& piece) {
    if constexpr (std::same_as<Piece, char> || std::convertible_to<Piece, std::string_view>) {
        text += piece;
    } else if constexpr (std::floating_point<Piece>) {
        text += format_number(piece);
    } else {
        using std::to_string;
        text += to_string(piece);
    }
}

/// Stands in for std::format, which GCC 12 lacks.
template <class... Pieces>
std::string concat(const Pieces&... pieces) {
    std::string text;
    (append(text, pieces), ...);
    return text;
}

template <class... Pieces>
[[noreturn, gnu::cold, gnu::noinline]] void fail(const Pieces&... pieces) {
    throw Error(concat(pieces...));
}

/// Runs `work`, and puts `place` before the message of any `Error` that it throws.
template <class Work>
auto blame(std::string_view place, const Work& work) {
    try {
        return work();
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        fail(place, ": ", error.what());
    }
}

}  // namespace wayfield::detail
