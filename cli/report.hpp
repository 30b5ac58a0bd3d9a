// What a command prints: one JSON object, or the same keys as lines of text.
#pragma once

#include <iostream>

#include <nlohmann/json.hpp>

#include <wayfield/io/picture.hpp>

#include "command.hpp"
#include "terminal.hpp"

#include <wayfield/detail/stopwatch.hpp>

namespace wayfield::cli {

using Json = nlohmann::ordered_json;

/// On one line, with U+FFFD for bytes that are not UTF-8.
std::string dump(const Json& value);

/// Adds `length_unit` to results that hold costs, if the map's steps have one.
void add_length_unit(Json& results, const Map& map);

/// Says so in the results of a continuous field, and in a note.
void mark_as_approximate(Json& results);

/// [COL, ROW], or a polygon's number.
Json position_json(const Map& map, FaceId face);

Json positions_json(const Map& map, std::span<const FaceId> faces);

/// A remark on standard error.
template <class... Pieces>
void note(const Pieces&... pieces) {
    std::cerr << detail::concat("wayfield: note: ", pieces..., '\n');
}

class Reporter {
public:
    void declare(CLI::App& command);

    /// Throws `Error` for a picture that cannot be made, so call it before any long work.
    void check() const;
    void check(const Map& map, std::size_t picture_count = 1, bool may_get_kinds = false) const;
    [[nodiscard]] bool is_json() const { return json_; }
    [[nodiscard]] const std::string& picture_path() const { return picture_path_; }
    [[nodiscard]] bool wants_picture() const { return !picture_path_.empty(); }
    /// Writes the picture if one was asked for.
    void draw(const Picture& picture) const {
        if (wants_picture()) draw_all({picture});
    }
    /// Side by side.
    void draw_all(std::vector<Picture> pictures) const;
    /// Draws, then prints the results. As text, a small map comes with them.
    void report(const Json& results, const Picture& picture) const;
    void print(const Json& results) const;

private:
    const CLI::App* command_ = nullptr;
    bool json_ = false;
    std::string picture_path_;
    std::vector<std::string> labels_;
    std::string edge_values_;
    std::string vertex_values_;
};

using detail::Stopwatch;

/// Shows the share done on standard error, if that is a terminal and the work takes a while.
Progress terminal_progress(std::string task = "computing");

}  // namespace wayfield::cli
