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

    /// Throws `Error` for an unknown picture format, so call it before any long work.
    void check() const;
    [[nodiscard]] bool is_json() const { return json_; }
    [[nodiscard]] const std::string& picture_path() const { return picture_path_; }
    [[nodiscard]] bool wants_picture() const { return !picture_path_.empty(); }
    /// Writes the picture if one was asked for.
    void draw(const Picture& picture) const;
    /// Side by side.
    void draw_all(std::span<const Picture> pictures) const {
        if (wants_picture()) wayfield::draw(pictures, picture_path_);
    }
    /// Draws, then prints the results. As text, a small map comes with them.
    void report(const Json& results, const Picture& picture) const;
    void print(const Json& results) const;

private:
    bool json_ = false;
    std::string picture_path_;
    std::vector<std::string> labels_;
};

using detail::Stopwatch;

/// Shows the share done on standard error, if that is a terminal and the work takes a while.
Progress terminal_progress();

}  // namespace wayfield::cli
