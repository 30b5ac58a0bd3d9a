#include "readers/grids/grid_line.hpp"

#include "choices.hpp"

namespace wayfield::io {
namespace {

Grid parse_grid_line(std::string_view text) {
    std::string spaced = lowercase(text);
    std::ranges::replace(spaced, ':', ' ');
    const std::vector<std::string_view> parts = words(spaced);
    Grid grid;
    for (std::size_t i = 0; i < parts.size(); i += 2) {
        const std::string value{i + 1 < parts.size() ? parts[i + 1] : ""};
        if (parts[i] == "grid") {
            grid.kind = parse_grid_kind(value);
        } else if (parts[i] == "wrap") {
            grid.wrap = parse_choice<Wrap>("wrap", value);
        } else if (parts[i] == "origin") {
            const auto origin = parse_pair<int>(value);
            if (!origin) detail::fail("the origin ", in_quotes(value), " is not COL,ROW");
            grid.origin = {origin->first, origin->second};
        } else {
            detail::fail("expected 'wrap:' or 'origin:', not ", in_quotes(parts[i]));
        }
    }
    return grid;
}

}  // namespace

std::string grid_line(const Grid& grid) {
    std::string extras;
    if (grid.wrap != Wrap::none) extras += detail::concat(" wrap: ", word_for(grid.wrap));
    if (grid.origin != Position{}) extras += detail::concat(" origin: ", grid.origin);
    if (grid.kind == GridKind::square4 && extras.empty()) return {};
    return detail::concat("grid: ", grid.kind, extras, '\n');
}

bool has_grid_line(const InputFile& file) {
    const std::vector<std::string> first = file.first_words();
    return !first.empty() && first[0].starts_with("grid:");
}

ReadOptions take_grid_line(const InputFile& file, std::vector<Line>& lines, ReadOptions options) {
    if (!has_grid_line(file)) return options;
    const auto first = std::ranges::find_if(lines, [](const Line& line) { return !trim(line.text).empty(); });
    Grid grid;
    try {
        grid = parse_grid_line(first->text);
    } catch (const Error& error) {
        file.fail_at(first->number, error.what());
    }
    lines.erase(lines.begin(), first + 1);
    if (!options.grid) options.grid = grid.kind;
    if (!options.wrap) options.wrap = grid.wrap;
    if (!options.origin) options.origin = grid.origin;
    return options;
}

}  // namespace wayfield::io
