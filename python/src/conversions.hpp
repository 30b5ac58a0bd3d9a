#pragma once

#include "choices.hpp"
#include "module.hpp"

namespace wayfield::python {

using io::parse_choice;
using io::word_for;

template <class Number>
using Array = py::array_t<Number, py::array::c_style | py::array::forcecast>;
using Ids = Array<std::int64_t>;
using Reals = Array<double>;

template <class Number>
std::span<const Number> view(const Array<Number>& array) {
    return {array.data(), static_cast<std::size_t>(array.size())};
}

template <class Number>
std::vector<Number> to_vector(const Array<Number>& array) {
    return {array.data(), array.data() + array.size()};
}

template <class Number, class List, class Convert = std::identity>
Array<Number> to_array(const List& list, const Convert& convert = {}) {
    Array<Number> array(static_cast<py::ssize_t>(list.size()));
    std::ranges::transform(list, array.mutable_data(),
                           [&](const auto& item) { return static_cast<Number>(convert(item)); });
    return array;
}

template <class List>
Ids to_ids(const List& parts) {
    return to_array<std::int64_t>(parts, [](auto part) { return part.index(); });
}

/// Each point's x and y.
inline Reals to_coordinates(const std::vector<Point>& points) {
    std::vector<double> numbers;
    for (const Point point : points) numbers.insert(numbers.end(), {point.x, point.y});
    return to_array<double>(numbers);
}

inline std::vector<std::uint32_t> indices_below(const Ids& ids, std::size_t count, const char* what) {
    std::vector<std::uint32_t> indices;
    indices.reserve(view(ids).size());
    for (const std::int64_t id : view(ids)) {
        if (id < 0 || std::cmp_greater_equal(id, count))
            detail::fail("there is no ", what, ' ', id, "; there are ", count, ", numbered from 0");
        indices.push_back(static_cast<std::uint32_t>(id));
    }
    return indices;
}

inline FaceId to_face(const Map& map, std::int64_t id) {
    return FaceId{map.checked_index(PartKind::face, id)};
}

inline std::vector<FaceId> to_faces(const Map& map, const Ids& ids) {
    std::vector<FaceId> faces;
    faces.reserve(view(ids).size());
    for (const std::int64_t id : view(ids)) faces.push_back(to_face(map, id));
    return faces;
}

inline void require_same_length(std::size_t count, std::size_t other, const char* what) {
    if (count != other) detail::fail(what, " must be equally many, not ", count, " and ", other);
}

inline std::vector<Trip> to_trips(const Map& map, const Ids& starts, const Ids& goals) {
    require_same_length(view(starts).size(), view(goals).size(), "starts and goals");
    std::vector<Trip> trips(view(starts).size());
    for (std::size_t i = 0; i < trips.size(); ++i)
        trips[i] = {to_face(map, view(starts)[i]), to_face(map, view(goals)[i])};
    return trips;
}

}  // namespace wayfield::python
