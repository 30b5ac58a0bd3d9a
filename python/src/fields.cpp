#include "obstacles.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

using SharedField = Shared<Field>;

/// The sources of all fields lie end to end, and each field has so many.
std::vector<SharedField> make_fields(const Graph& graph, const Ids& faces, const Reals& costs,
                                     const Ids& counts, const std::string& direction, double budget,
                                     bool nearest, const ObstacleTuple& unit, bool continuous) {
    require_same_length(view(faces).size(), view(costs).size(), "sources and their costs");
    std::vector<std::vector<Source>> lists;
    std::size_t next = 0;
    for (const std::int64_t count : view(counts)) {
        if (std::cmp_greater(count, view(faces).size() - next)) detail::fail("there are too few sources");
        for (std::vector<Source>& list = lists.emplace_back(); std::ssize(list) < count; ++next)
            list.push_back({to_face(graph.map(), view(faces)[next]), view(costs)[next]});
    }
    const auto way = parse_choice<Direction>("direction", direction);
    const Obstacles obstacles = to_obstacles(graph.map(), unit);
    std::vector<SharedField> fields;
    fields.reserve(lists.size());
    for (const Field& field : reading(graph, [&](const Progress& progress) {
             return distance_fields(graph.graph, lists,
                                    {way, budget, nearest, progress, obstacles, continuous});
         }))
        fields.push_back(graph.derive(field));
    return fields;
}

SharedField sum_of_fields(const std::vector<SharedField>& fields, const std::vector<double>& weights) {
    require_same_length(fields.size(), weights.size(), "fields and their weights");
    std::vector<WeightedField> terms;
    terms.reserve(fields.size());
    for (std::size_t i = 0; i < fields.size(); ++i) terms.push_back({fields[i].value, weights[i]});
    Field sum = weighted_sum(std::move(terms));
    return fields.front().derive(std::move(sum));
}

std::size_t to_source_number(std::int64_t number) {
    if (number < 0) detail::fail("the field has no source number ", number);
    return static_cast<std::size_t>(number);
}

void bind_living_fields(py::module_& module) {
    module.def("add_source", [](SharedField& field, std::int64_t face, double cost) {
        return field.to_change().add_source(to_face(field.map(), face), cost);
    });
    module.def("move_source",
               [](SharedField& field, std::int64_t source, std::int64_t face, std::optional<double> cost) {
                   field.to_change().move_source(to_source_number(source), to_face(field.map(), face), cost);
               });
    module.def("remove_source", [](SharedField& field, std::int64_t source) {
        field.to_change().remove_source(to_source_number(source));
    });
    module.def("weighted_sum", sum_of_fields);
    module.def(
        "flee_field", [](const SharedField& threat, double daring, const std::optional<ObstacleTuple>& unit) {
            const auto obstacles = unit ? std::optional{to_obstacles(threat.map(), *unit)} : std::nullopt;
            return threat.derive(reading(
                threat, [&](const Progress&) { return flee_field(threat.value, daring, obstacles); }));
        });
}

}  // namespace

void bind_fields(py::module_& module) {
    opaque_class<SharedField>(module, "Field");
    module.def("make_fields", make_fields);
    module.def("update_field", [](SharedField& field) { field.to_change().update(); });
    module.def("field_method", [](const SharedField& field) { return to_string(field.value.method()); });
    module.def("field_costs", [](const SharedField& field) {
        Reals costs(static_cast<py::ssize_t>(field.map().face_count()));
        reading(field, [&, out = std::span{costs.mutable_data(), view(costs).size()}](const Progress&) {
            field.value.copy_costs(out);
        });
        return costs;
    });
    module.def("field_costs_at", [](const SharedField& field, const Ids& faces) {
        return to_array<double>(to_faces(field.map(), faces),
                                [&](FaceId face) { return field.value.cost(face); });
    });
    module.def("field_nearest", [](const SharedField& field) {
        return to_array<std::int64_t>(field.map().faces(), [&](FaceId face) {
            const auto source = field.value.nearest(face);
            return source ? static_cast<std::int64_t>(*source) : -1;
        });
    });
    module.def("field_next", [](const SharedField& field, const Ids& faces) {
        return to_array<std::int64_t>(to_faces(field.map(), faces), [&](FaceId face) {
            return field.value.next(face).value_or(face).index();
        });
    });
    module.def("field_route", [](const SharedField& field, std::int64_t face) {
        return to_ids(field.value.route(to_face(field.map(), face)));
    });
    bind_living_fields(module);
}

}  // namespace wayfield::python
