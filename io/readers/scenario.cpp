// A row is: bucket, map name, width, height, start x, start y, goal x, goal y, length.
// Files without a version line lack the width and height.
#include <wayfield/io/scenario.hpp>

#include <cmath>

#include "files/input_file.hpp"
#include "files/strings.hpp"
#include "readers/scenario_rows.hpp"

namespace wayfield {
namespace {

using io::in_quotes;
using io::InputFile;
using io::Line;

/// Files round either to so many decimals or to so many significant digits, and may drop trailing
/// zeros, so only the whole file shows its precision.
class Precision {
public:
    void note(std::string_view length) {
        const std::string_view digits = length.substr(0, length.find_first_of("eE"));
        const std::size_t point = std::min(digits.find('.'), digits.size());
        decimals_ = std::max(decimals_, static_cast<int>(digits.size() - point) - 1);
        const std::string_view significant =
            digits.substr(std::min(digits.find_first_not_of("+0."), digits.size()));
        significant_ = std::max(significant_, static_cast<int>(significant.size()) -
                                                  static_cast<int>(std::ranges::count(significant, '.')));
    }

    [[nodiscard]] double tolerance(double length) const {
        const double whole_digits = length > 0 ? std::floor(std::log10(length)) + 1 : 0;
        const double last_place = std::pow(10.0, std::max(-1.0 * decimals_, whole_digits - significant_));
        // Some files also round sqrt 2 to single precision, which is short by this share.
        constexpr double rounded_diagonal = 1.8e-8;
        return std::max(last_place / 2 + rounded_diagonal * length, 1e-6 * length);
    }

private:
    int decimals_ = 0;
    int significant_ = 1;
};

void read_query(const InputFile& file, const Line& line, bool has_size, Scenario& scenario,
                Precision& precision) {
    const auto parts = io::words(line.text);
    const std::size_t trailing = has_size ? 7 : 5;
    if (parts.size() < trailing + 2) {
        file.fail_at(line.number, "this row has ", parts.size(), " fields; expected ", trailing + 2,
                     ": bucket, map, ", has_size ? "width, height, " : "",
                     "start x, start y, goal x, goal y, length");
    }
    // Counted from the end, because the map's name may hold spaces.
    const auto whole = [&](std::size_t from_end) {
        const std::string_view text = parts[parts.size() - from_end];
        const auto number = detail::parse_number<int>(text);
        if (!number) file.fail_at(line.number, in_quotes(text), " is not a whole number");
        return *number;
    };
    const std::string_view name_end = parts[parts.size() - trailing - 1];
    const std::string name{parts[1].data(), name_end.data() + name_end.size()};
    const Position size = has_size ? Position{whole(7), whole(6)} : Position{};
    if (scenario.queries.empty()) {
        scenario.map_name = name;
        scenario.columns = size.col;
        scenario.rows = size.row;
    } else if (name != scenario.map_name || size != Position{scenario.columns, scenario.rows}) {
        file.fail_at(line.number,
                     "this row names another map or size than the first row; use a file for each map");
    }
    const double length = detail::parse_number<double>(parts.back()).value_or(-1);
    const bool is_length = length >= 0 && length < infinity;
    if (!is_length) file.fail_at(line.number, in_quotes(parts.back()), " is not a length");
    precision.note(parts.back());
    const auto bucket = detail::parse_number<std::size_t>(parts.front());
    if (!bucket) file.fail_at(line.number, in_quotes(parts.front()), " is not the number of a bucket");
    scenario.queries.push_back({line.number, {whole(5), whole(4)}, {whole(3), whole(2)}, length, 0, *bucket});
}

std::string without_folders(const std::string& name) {
    return name.substr(name.find_last_of("/\\") + 1);
}

}  // namespace

Scenario read_scenario(const std::filesystem::path& path) {
    const InputFile file{path};
    Scenario scenario;
    scenario.path = path;
    Precision precision;
    bool has_size = false;
    for (const Line& line : file.lines()) {
        const auto parts = io::words(line.text);
        if (parts.empty()) continue;
        if (scenario.queries.empty() && io::lowercase(parts.front()) == "version") {
            const double version =
                parts.size() == 2 ? detail::parse_number<double>(parts[1]).value_or(-1) : -1;
            if (version != 0 && version != 1)
                file.fail_at(line.number, "only versions 0 and 1 are known: ", in_quotes(line.text));
            has_size = version == 1;
        } else {
            read_query(file, line, has_size, scenario, precision);
        }
    }
    if (scenario.queries.empty()) file.fail("the file has no queries");
    for (ScenarioQuery& query : scenario.queries) query.tolerance = precision.tolerance(query.length);
    return scenario;
}

bool ScenarioQuery::matches(double cost) const {
    return std::abs(cost - length) <= tolerance;
}

std::optional<std::filesystem::path> io::map_beside(const Scenario& scenario) {
    for (const std::string& name : {scenario.map_name, without_folders(scenario.map_name)}) {
        std::error_code unreadable;
        if (std::filesystem::is_regular_file(scenario.path.parent_path() / name, unreadable))
            return scenario.path.parent_path() / name;
    }
    return std::nullopt;
}

std::filesystem::path Scenario::find_map() const {
    if (const auto found = io::map_beside(*this)) return *found;
    detail::fail(path.string(), ": its map ", in_quotes(without_folders(map_name)), " is not beside it",
                 detail::Setting{"map"});
}

std::vector<Trip> Scenario::trips(const Map& map, std::optional<std::size_t> most) const {
    std::vector<Trip> all;
    all.reserve(queries.size());
    for (const ScenarioQuery& query : queries) {
        try {
            if (const Position size = io::scenario_size(map);
                columns != 0 && size != Position{columns, rows}) {
                detail::fail("the query is for a map of ", columns, " by ", rows, ", but the map is ",
                             size.col, " by ", size.row, map.has_rows() ? "" : ", with its faces in one row");
            }
            all.push_back({io::scenario_face(map, query.from), io::scenario_face(map, query.to)});
        } catch (const Error& error) {
            detail::fail(path.string(), ':', query.line, ": ", error.what());
        }
    }
    return io::evenly_spaced(all, most);
}

}  // namespace wayfield
