#include "report.hpp"

#include <iostream>

#include <unistd.h>

namespace wayfield::cli {
namespace {

/// A position as COL,ROW[,FLOOR] or U,V,LETTER, and a pair of positions with a bar between them.
std::string pair_text(const Json& pair) {
    if (pair[0].is_array()) return pair_text(pair[0]) + '|' + pair_text(pair[1]);
    std::string text = dump(pair[0]) + ',' + dump(pair[1]);
    if (pair.size() > 2) text += ',' + (pair[2].is_string() ? pair[2].get<std::string>() : dump(pair[2]));
    return text;
}

std::string plain_text(const Json& value) {
    if (value.is_null()) return "none";
    if (value.is_string()) return value.get<std::string>();
    if (value.is_number_float()) {
        std::ostringstream text;
        text << std::setprecision(value.get<double>() == std::floor(value.get<double>()) ? 16 : 9)
             << value.get<double>();
        return text.str();
    }
    if (!value.is_structured()) return dump(value);
    std::string text;
    for (const auto& entry : value.items()) {
        const Json& item = entry.value();
        if (value.is_object()) {
            text += "\n  " + dump(entry.key()) + ": " + plain_text(item);
        } else if (item.is_object()) {
            text += "\n  " + dump(item);
        } else {
            text += (text.empty() ? "" : " ") + (item.is_array() ? pair_text(item) : plain_text(item));
        }
    }
    return text;
}

/// Clears its line when the work is done, or the last copy of the callback goes.
class ProgressLine {
public:
    explicit ProgressLine(std::string task) : task_(std::move(task)) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    void show(double share) {
        const int percent = static_cast<int>(100 * share);
        if (share >= 1) return clear();
        if (percent == shown_ || stopwatch_.seconds() < 0.5) return;
        shown_ = percent;
        const auto filled = static_cast<std::size_t>(share * bar_width);
        std::cerr << detail::concat('\r', task_, " [", std::string(filled, '#'),
                                    std::string(bar_width - filled, ' '), "] ", percent, '%')
                  << std::flush;
    }

private:
    static constexpr std::size_t bar_width = 30;

    void clear() {
        if (std::exchange(shown_, -1) >= 0) std::cerr << "\r\x1b[K";
    }

    std::string task_;
    Stopwatch stopwatch_;
    int shown_ = -1;
};

}  // namespace

std::string dump(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void add_length_unit(Json& results, const Map& map) {
    if (const std::string unit = map.length_unit(); !unit.empty()) results["length_unit"] = unit;
}

void mark_as_approximate(Json& results) {
    results["approximate"] = true;
    note("--continuous is an approximation: on even ground it is within 1% beyond 100 faces from a source");
}

Json position_json(const Map& map, FaceId face) {
    if (map.is_dual()) {
        const Map original = map.dual();
        if (!original.is_lattice()) return face.index();
        const auto [u, v, letter] = original.coordinate(dual(face));
        return letter == Letter::none ? Json::array({u, v}) : Json::array({u, v, to_string(letter)});
    }
    if (!map.is_lattice()) return face.index();
    const auto [col, row, floor] = map.location(face);
    return map.floor_count() > 1 ? Json::array({col, row, floor}) : Json::array({col, row});
}

Json positions_json(const Map& map, std::span<const FaceId> faces) {
    Json positions = Json::array();
    for (const FaceId face : faces) positions.push_back(position_json(map, face));
    return positions;
}

void Reporter::declare(CLI::App& command) {
    command_ = &command;
    command.add_flag("--json", json_, "Print one JSON object");
    command.add_option("--draw", picture_path_, "Write a picture: .svg, .png, or an interactive .html")
        ->type_name(output_file);
    command.add_option("--labels", labels_, "Label these parts in the picture")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember({"faces", "edges", "vertices"}))
        ->type_name("");
    command.add_option("--edge-values", edge_values_, "Show these values of the edges in the picture")
        ->type_name("NAME");
    command.add_option("--vertex-values", vertex_values_, "The same for the vertices")->type_name("NAME");
}

void Reporter::check() const {
    refuse_idle(*command_, !wants_picture(), {"--labels", "--edge-values", "--vertex-values"},
                "without --draw");
    if (wants_picture()) picture_format(picture_path_);
}

void Reporter::check(const Map& map, std::size_t picture_count, bool may_get_kinds) const {
    if (wants_picture()) require_picture_fits(picture_path_, map, picture_count);
    if (!may_get_kinds || edge_values_ != edge_kind_values)
        require_shown_values(map, PartKind::edge, edge_values_);
    require_shown_values(map, PartKind::vertex, vertex_values_);
}

void Reporter::draw_all(std::vector<Picture> pictures) const {
    if (!wants_picture()) return;
    for (const auto& [name, kind] :
         {std::pair{"faces", PartKind::face}, {"edges", PartKind::edge}, {"vertices", PartKind::vertex}}) {
        if (std::ranges::count(labels_, name) == 0) continue;
        for (Picture& picture : pictures) picture.labels.push_back(kind);
    }
    for (Picture& picture : pictures) {
        picture.edge_values = edge_values_;
        picture.vertex_values = vertex_values_;
    }
    if (const CLI::Option* const map = command_->get_option_no_throw("MAP");
        map != nullptr && map->count() != 0 && pictures.size() == 1 && pictures.front().title.empty())
        pictures.front().title = std::filesystem::path{map->results().front()}.filename().string();
    wayfield::draw(pictures, picture_path_);
}

void Reporter::report(const Json& results, const Picture& picture) const {
    draw(picture);
    if (const std::string drawing = json_ ? "" : to_text(picture); !drawing.empty())
        std::cout << drawing << '\n';
    print(results);
}

void Reporter::print(const Json& results) const {
    if (json_) {
        std::cout << dump(results) << '\n';
        return;
    }
    for (const auto& entry : results.items()) {
        const std::string text = plain_text(entry.value());
        if (!text.empty()) std::cout << entry.key() << (text.starts_with('\n') ? ":" : ": ") << text << '\n';
    }
}

Progress terminal_progress(std::string task) {
    if (isatty(STDERR_FILENO) == 0) return {};
    return [line = std::make_shared<ProgressLine>(std::move(task))](double share) {
        line->show(share);
        return true;
    };
}

}  // namespace wayfield::cli
