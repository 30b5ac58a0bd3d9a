#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <tuple>

#include <wayfield/error.hpp>

namespace wayfield::detail {

/// The shortest text that reads back as the same number.
std::string format_number(double value);

/// A piece of a message that prints nothing. It names, by a literal, the setting that would settle the error,
/// so that a front can add how its own users give that setting.
struct Setting {
    std::string_view name;
};

/// What `fail` throws when one of its pieces is a `Setting`.
struct SettingError : Error {
    SettingError(const std::string& what, Setting cure) : Error(what), setting(cure) {}

    Setting setting;
};

inline void append(std::string& /*text*/, Setting /*setting*/) {}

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
    if constexpr ((std::same_as<Pieces, Setting> || ...)) {
        throw SettingError(concat(pieces...), std::get<const Setting&>(std::tie(pieces...)));
    } else {
        throw Error(concat(pieces...));
    }
}

/// Runs `work`, and puts `place` before the message of any `Error` that it throws.
template <class Work>
auto blame(std::string_view place, const Work& work) {
    try {
        return work();
    } catch (const Cancelled&) {
        throw;
    } catch (const SettingError& error) {
        fail(place, ": ", error.what(), error.setting);
    } catch (const Error& error) {
        fail(place, ": ", error.what());
    }
}

}  // namespace wayfield::detail
