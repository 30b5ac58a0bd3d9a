#include <pybind11/stl/filesystem.h>

#include <list>

#include <wayfield/io/picture.hpp>

#include "conversions.hpp"
#include "obstacles.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

/// A path's status, cost, faces, turns, bound and facings.
using AnswerTuple = std::tuple<std::string, double, Ids, std::vector<int>, double, Texts>;

/// The faces are the path, starts, goals, marked ones, smooth corners and enemies. The numbers are the
/// shading, the walk and the smooth lines. The texts are the title, the name of the marked faces, those of
/// the edge and vertex values, the shading's title and scale, the unit and the caption. The shading's
/// categories and the labelled kinds of part follow. The last numbers are the budget and the smooth path's
/// cost.
using PictureTuple = std::tuple<Graph, std::optional<Shared<Field>>, std::array<Ids, 6>, std::array<Reals, 3>,
                                std::array<std::string, 8>, Texts, Texts, std::optional<AnswerTuple>,
                                ObstacleTuple, double, double>;

/// A smooth line may run on over a seam, but no further than once round the map.
std::vector<Point> to_drawn_points(const Map& map, const Reals& numbers, const char* what) {
    const Box box = map.bounds();
    const Point size = box.max - box.min;
    std::vector<Point> points;
    for (std::size_t i = 1; i < view(numbers).size(); i += 2) {
        const Point point{view(numbers)[i - 1], view(numbers)[i]};
        const bool is_near =
            std::abs(point.x - box.min.x) <= 3 * size.x && std::abs(point.y - box.min.y) <= 3 * size.y;
        if (!is_near) detail::fail("the point @", point.x, ',', point.y, " of the ", what, " is off the map");
        points.push_back(point);
    }
    return points;
}

Shading::Scale to_scale(const std::string& word) {
    if (word == "diverging") return Shading::Scale::diverging;
    if (word == "categories") return Shading::Scale::categories;
    if (word != "bands") detail::fail("unknown scale '", word, "'; choose from bands, diverging, categories");
    return Shading::Scale::bands;
}

Status to_status(const std::string& word) {
    for (const Status status : {Status::found, Status::partial, Status::unreachable, Status::out_of_budget}) {
        if (to_string(status) == word) return status;
    }
    detail::fail("unknown status '", word, "'");
}

Path to_answer(const Map& map, const AnswerTuple& given) {
    const auto& [status, cost, faces, turns, bound, facings] = given;
    Path answer{.status = to_status(status),
                .cost = cost,
                .faces = to_faces(map, faces),
                .turns = turns,
                .bound = bound};
    for (const std::string& word : facings) answer.facings.push_back(parse_choice<Facing>("facing", word));
    return answer;
}

Picture to_picture(const PictureTuple& given) {
    const auto& [graph, field, faces, numbers, texts, categories, labels, answer, obstacles, budget,
                 smooth_cost] = given;
    const Map& map = graph.map();
    if (field && field->graph_users != graph.graph_users)
        detail::fail("the field of another graph cannot be drawn");
    Picture picture{.graph = graph.graph,
                    .path = to_faces(map, faces[0]),
                    .walk = to_drawn_points(map, numbers[1], "walk"),
                    .starts = to_faces(map, faces[1]),
                    .goals = to_faces(map, faces[2]),
                    .marked = to_faces(map, faces[3]),
                    .marked_name = texts[1],
                    .title = texts[0],
                    .smooth = {to_faces(map, faces[4]), smooth_cost},
                    .edge_values = texts[2],
                    .vertex_values = texts[3],
                    .obstacles = to_obstacles(map, obstacles),
                    .enemies = to_faces(map, faces[5]),
                    .budget = budget,
                    .unit = texts[6],
                    .caption = texts[7]};
    if (answer) picture.answer = to_answer(map, *answer);
    if (field) picture.field = field->value;
    if (numbers[0].size() != 0)
        picture.shading = Shading{texts[4], to_vector(numbers[0]), to_scale(texts[5]), categories};
    for (const std::string& kind : labels) picture.labels.push_back(parse_choice<PartKind>("part", kind));
    const std::vector<Point> ends = to_drawn_points(map, numbers[2], "smooth path");
    for (std::size_t i = 1; i < ends.size(); i += 2) picture.smooth.lines.push_back({ends[i - 1], ends[i]});
    if (!ends.empty() && picture.smooth.lines.size() + 1 != picture.smooth.corners.size())
        detail::fail("a smooth path needs one corner more than it has lines");
    return picture;
}

void draw_pictures(const std::vector<PictureTuple>& given, const std::filesystem::path& file) {
    std::vector<Picture> pictures;
    pictures.reserve(given.size());
    std::list<Use> uses;
    for (const PictureTuple& each : given) {
        pictures.push_back(to_picture(each));
        uses.emplace_back(*std::get<Graph>(each).graph_users);
    }
    unlocked([&](const Progress&) { draw(pictures, file); });
}

}  // namespace

void bind_pictures(py::module_& module) {
    module.def("draw_pictures", draw_pictures);
}

}  // namespace wayfield::python
