// The few kinds of item that a saved map is made of; see docs/saving.md. Nothing is compressed, so that the
// bytes depend on no library's version, and a file's size bounds the memory that reading it takes.
#pragma once

#include "choices.hpp"

namespace wayfield::io {

/// Lowest byte first.
void append_fixed(std::string& bytes, std::uint64_t value, std::size_t size);
std::uint64_t fixed_value(std::string_view bytes);

class Packer {
public:
    void whole(std::uint64_t value);
    void flag(bool value) { whole(value ? 1 : 0); }
    void number(double value);
    void optional_number(std::optional<double> value);
    void text(std::string_view value);
    /// In these two, an item that repeats an earlier one takes a byte or two.
    void numbers(std::span<const double> values);
    void texts(const Texts& values);

    template <class List, class Pack>
    void list(const List& items, const Pack& pack) {
        whole(items.size());
        for (const auto& item : items) pack(item);
    }
    template <class List>
    void face_pairs(const List& pairs) {
        list(pairs, [this](std::pair<FaceId, FaceId> faces) {
            whole(faces.first.index());
            whole(faces.second.index());
        });
    }

    std::string bytes;
};

/// Each function throws `Error` if the bytes run out or make no sense.
class Unpacker {
public:
    Unpacker(std::string_view bytes, std::uint64_t version) : rest_(bytes), version_(version) {}

    /// Of the file's format.
    [[nodiscard]] std::uint64_t version() const { return version_; }

    std::uint64_t whole();
    std::uint32_t below(std::uint64_t limit, const char* what);
    /// Of items that follow, each of which takes a byte or more.
    std::size_t count();
    bool flag() { return below(2, "flag") == 1; }
    FaceId face(const Map& map) { return FaceId{below(map.face_count(), "face")}; }
    double number();
    std::optional<double> optional_number();
    std::string text() { return std::string{take(count())}; }
    Numbers numbers();
    Texts texts();

    template <class Enum>
    Enum choice(const char* what) {
        return parse_choice<Enum>(what, text());
    }
    /// Calls `unpack()` for each item.
    template <class Unpack>
    void list(const Unpack& unpack) {
        for (std::size_t left = count(); left > 0; --left) unpack();
    }

    [[nodiscard]] std::size_t bytes_left() const { return rest_.size(); }

private:
    std::string_view take(std::size_t size);

    std::string_view rest_;
    std::uint64_t version_;
};

}  // namespace wayfield::io
