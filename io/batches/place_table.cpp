#include "batches/place_table.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <wayfield/face_point.hpp>
#include <wayfield/io/read_map.hpp>

#include "files/strings.hpp"
#include "geo/features.hpp"
#include "geo/georeference.hpp"
#include "readers/world_point.hpp"
#include "writers/escape.hpp"

namespace wayfield::io {
namespace {

/// "From X" and "from_x" are the same column.
std::string column_key(std::string_view name) {
    std::string key = lowercase(name);
    std::erase_if(key, [](char c) { return is_blank(c) || c == '_' || c == '-' || c == '.'; });
    return key;
}

bool is_number(std::string_view field) {
    return detail::parse_number<double>(trim(field)).has_value();
}

/// A row for each point, with its feature's properties before x and y. Sets the system, unless it is set.
CsvRows rows_of_points(const std::filesystem::path& path, const Map& map,
                       std::optional<CoordinateSystem>& system) {
    const VectorLayer layer = read_features(path, map);
    if (!system) system = layer.system;
    std::string text;
    const auto add_row = [&](const auto& property, const std::string& x, const std::string& y) {
        for (std::size_t place = 0; place < layer.fields.size(); ++place) {
            if (const std::string key = column_key(layer.fields[place]); key != "x" && key != "y")
                text += '"' + boost::replace_all_copy(property(place), "\"", "\"\"") + "\",";
        }
        text += x + ',' + y + '\n';
    };
    add_row([&](std::size_t place) { return layer.fields[place]; }, "x", "y");
    std::vector<std::string> labels{""};
    for (std::size_t number = 0; const VectorFeature& feature : layer.features) {
        const std::string label = detail::concat(": feature ", number++);
        const auto is_point = [](const VectorPart& part) { return part.kind == VectorPart::Kind::point; };
        if (feature.parts.empty() || !std::ranges::all_of(feature.parts, is_point))
            detail::fail(path.string(), label, " is no point");
        for (const VectorPart& part : feature.parts) {
            const Point at = part.paths[0][0];
            add_row([&](std::size_t place) { return std::get<std::string>(feature.values[place]); },
                    detail::concat(at.x), detail::concat(at.y));
            labels.push_back(label);
        }
    }
    return {path, text, std::move(labels)};
}

}  // namespace

PlaceTable::PlaceTable(const std::filesystem::path& path, Map map, Kind kind, bool in_world_units,
                       std::optional<CoordinateSystem> system)
    : map_(std::move(map)),
      system_(std::move(system)),
      rows_(is_feature_file(path) ? rows_of_points(path, map_, system_) : CsvRows{path}),
      kind_(kind),
      in_world_units_(in_world_units || !map_.has_rows() || system_ || is_feature_file(path)) {
    if (is_feature_file(path) && kind == Kind::pairs)
        detail::fail(path.string(), ": pairs must come in a CSV file");
    constexpr int most_titles = 20;
    for (int row = 0; row <= most_titles && rows_.next(); ++row) {
        for (const char separator : {';', '\t', ','}) {
            rows_.use_separator(separator);
            if (take_as_header() || (row == 0 && take_as_bare_numbers())) return;
        }
        // Data under an unknown header is no title.
        if (std::ranges::count_if(rows_.fields(), is_number) >= 2) break;
    }
    rows_.fail("no line up to this one is a header with the columns ",
               kind == Kind::pairs ? "from_x, from_y, to_x and to_y, or from and to"
                                   : "x and y, or position; or lon and lat");
}

std::optional<std::size_t> PlaceTable::column(std::string_view name) const {
    const auto is_named = [&](const std::string& title) { return column_key(title) == name; };
    if (std::ranges::count_if(header_, is_named) > 1)
        rows_.fail("two columns are called ", in_quotes(*std::ranges::find_if(header_, is_named)));
    const auto found = std::ranges::find_if(header_, is_named);
    return found == header_.end() ? std::nullopt
                                  : std::optional{static_cast<std::size_t>(found - header_.begin())};
}

std::optional<std::size_t> PlaceTable::first_column(const std::string& prefix,
                                                    std::initializer_list<const char*> names) const {
    for (const char* const name : names) {
        if (const auto found = column(prefix + name)) return found;
    }
    return std::nullopt;
}

bool PlaceTable::find_columns() {
    ends_.clear();
    const bool is_pair = kind_ == Kind::pairs;
    for (const std::string& prefix :
         is_pair ? std::vector<std::string>{"from", "to"} : std::vector<std::string>{""}) {
        auto x = first_column(prefix, {"x", "col"});
        auto y = first_column(prefix, {"y", "row"});
        const auto single = first_column(prefix, {"face", is_pair ? "" : "position"});
        const auto lon = first_column(prefix, {"lon", "longitude", "lng", "long"});
        const auto lat = first_column(prefix, {"lat", "latitude"});
        // On the ground, these say more than an x and a y of which nothing is known.
        if (lon && lat && (x && y ? has_doubtful_numbers_ : !single)) {
            std::tie(x, y) = std::pair{lon, lat};
            system_ = system_.value_or(CoordinateSystem::wgs84());
            in_world_units_ = true;
        }
        if (!(x && y) && !single) return false;
        const auto floor = map_.floor_count() > 1 ? column(prefix + "floor") : std::nullopt;
        ends_.push_back(x && y ? Columns{*x, y, floor} : Columns{*single, {}});
    }
    name_column_ = column("name") ? column("name") : column("id");
    return true;
}

bool PlaceTable::take_as_header() {
    const std::vector<std::string_view>& fields = rows_.fields();
    header_.assign(fields.begin(), fields.end());
    return find_columns();
}

bool PlaceTable::take_as_bare_numbers() {
    using Names = std::vector<std::string>;
    header_ = kind_ == Kind::pairs ? Names{"from_x", "from_y", "to_x", "to_y"} : Names{"x", "y"};
    if (map_.floor_count() > 1) {
        header_ = kind_ == Kind::pairs ? Names{"from_x", "from_y", "from_floor", "to_x", "to_y", "to_floor"}
                                       : Names{"x", "y", "floor"};
    }
    has_unread_row_ =
        rows_.fields().size() == header_.size() && std::ranges::all_of(rows_.fields(), is_number);
    return has_unread_row_ && find_columns();
}

bool PlaceTable::next() {
    if (!std::exchange(has_unread_row_, false) && !rows_.next()) return false;
    const auto& fields = rows_.fields();
    const auto is_filled = [](std::string_view field) { return !trim(field).empty(); };
    if (fields.size() > header_.size() &&
        std::ranges::any_of(std::span{fields}.subspan(header_.size()), is_filled)) {
        rows_.fail("this row has ", fields.size(), " fields, but the header has ", header_.size());
    }
    return true;
}

double PlaceTable::coordinate(std::size_t index) const {
    const std::string_view field = trim(rows_.fields()[index]);
    if (const auto whole = detail::parse_number<int>(field)) return *whole;
    std::string with_point{field};
    if (rows_.separator() != ',') std::ranges::replace(with_point, ',', '.');
    const double value = detail::parse_number<double>(with_point).value_or(infinity);
    if (!std::isfinite(value))
        rows_.fail(trim(header_[index]), " is ", field.empty() ? "empty" : in_quotes(field),
                   ", not a number");
    if (!in_world_units_ && (value != std::floor(value) || std::abs(value) > max_coordinate)) {
        rows_.fail(trim(header_[index]), " is ", field, ", which is no column or row",
                   detail::Setting{"world"});
    }
    return value;
}

FaceId PlaceTable::face_named(std::string_view text) const {
    if (!trim(text).starts_with("terrain:")) return parse_position(map_, text);
    const std::string key{text};
    const auto known = by_terrain_.find(key);
    return known != by_terrain_.end() ? known->second
                                      : by_terrain_.emplace(key, parse_position(map_, text)).first->second;
}

template <class OfText, class OfPoint>
auto PlaceTable::read_end(std::size_t end, const OfText& of_text, const OfPoint& of_point) const {
    const auto [first, y, floor] = ends_[end];
    if (const std::size_t last = std::max({first, y.value_or(0), floor.value_or(0)});
        last >= rows_.fields().size())
        rows_.fail("this row ends before ", trim(header_[last]));
    Point at = y ? Point{coordinate(first), coordinate(*y)} : Point{};
    const double level = floor ? coordinate(*floor) : 0;
    try {
        if (!y) return of_text(rows_.fields()[first]);
        if (has_doubtful_numbers_ && !in_world_units_ && column_key(header_[first]).ends_with('x') &&
            map_.pick<FaceId>(at)) {
            detail::fail(at.x, ',', at.y,
                         " may be a column and a row, or a point of the world; for the former, call the "
                         "columns col and row",
                         detail::Setting{"world"});
        }
        if (system_) transform_onto(map_, *system_, {&at, 1});
        if (map_.floor_count() == 1) return of_point(at);
        if (!floor) {
            detail::fail("the map has several floors, so a column for the floor is needed: ",
                         kind_ == Kind::pairs ? "from_floor and to_floor" : "floor");
        }
        const std::string place = in_world_units_
                                      ? detail::concat('@', at.x, ',', at.y)
                                      : to_string(Position{static_cast<int>(at.x), static_cast<int>(at.y)});
        return of_text(detail::concat(place, ',', level));
    } catch (const detail::SettingError& error) {
        rows_.fail(error.what(), error.setting);
    } catch (const Error& error) {
        rows_.fail(
            error.what(),
            detail::Setting{y && !in_world_units_ && (floor || map_.floor_count() == 1) ? "world" : ""});
    }
}

FaceId PlaceTable::face(std::size_t end) const {
    const auto of_point = [&](Point at) {
        if (!in_world_units_) return map_.face(static_cast<int>(at.x), static_cast<int>(at.y));
        detail::require_one_floor(map_, at);
        const std::optional<FaceId> found = map_.pick<FaceId>(at);
        return found ? *found : face_under(map_, {at});
    };
    return read_end(
        end, [&](std::string_view text) { return face_named(text); }, of_point);
}

FacePoint PlaceTable::snapped(Snapper& snapper, std::size_t end) const {
    const auto of_text = [&](std::string_view text) {
        return trim(text).starts_with('@') ? snapper.one(text) : snapper.at(face_named(text));
    };
    if (ends_[end].y && !in_world_units_) return snapper.at(face(end));
    return read_end(end, of_text, [&](Point at) { return snapper.at(at); });
}

std::string PlaceTable::name(FaceId face) const {
    const bool is_named =
        name_column_ && *name_column_ < rows_.fields().size() && !trim(rows_.fields()[*name_column_]).empty();
    return is_named ? std::string{trim(rows_.fields()[*name_column_])} : map_.label(face);
}

void PlaceTable::append_field(std::string& line, std::string_view field) const {
    line += rows_.separator();
    append_csv_text(line, field, rows_.separator());
}

void PlaceTable::append_row(std::string& line) const {
    append_csv_text(line, rows_.fields().front(), rows_.separator());
    for (std::size_t i = 1; i < header_.size(); ++i)
        append_field(line, i < rows_.fields().size() ? rows_.fields()[i] : "");
}

std::string PlaceTable::header_with(const std::vector<std::string>& more) const {
    std::string line;
    for (const std::string& title : header_) append_field(line, title);
    for (const std::string& title : more) {
        if (std::ranges::count(header_, title) != 0)
            rows_.fail("there is a column ", in_quotes(title), " already; rename it");
        append_field(line, title);
    }
    return line.substr(1) + '\n';
}

}  // namespace wayfield::io
