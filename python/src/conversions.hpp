#pragma once

#include "module.hpp"

namespace wayfield::python {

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

inline std::uint32_t checked_id(const Map& map, PartKind kind, std::int64_t id) {
    if (id < 0 || std::cmp_greater_equal(id, map.count(kind)))
        detail::fail("the map has no ", kind, ' ', id, "; it has ", map.count(kind), ", numbered from 0");
    return static_cast<std::uint32_t>(id);
}

inline FaceId to_face(const Map& map, std::int64_t id) {
    return FaceId{checked_id(map, PartKind::face, id)};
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

/// `names` are in the order of the enumeration.
template <class Enum>
Enum parse_choice(std::string_view what, std::string_view name, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return static_cast<Enum>(found - names.begin());
    std::string known;
    for (const std::string_view each : names) known += detail::concat(known.empty() ? "" : ", ", each);
    detail::fail("unknown ", what, " '", name, "'; choose from ", known);
}

template <class... Texts>
constexpr std::array<std::string_view, sizeof...(Texts)> choices(Texts... texts) {
    return {texts...};
}

inline constexpr auto part_names = choices("face", "edge", "vertex");
inline constexpr auto wrap_names = choices("none", "x", "y", "xy");
inline constexpr auto step_cost_names = choices("enter", "mean");

}  // namespace wayfield::python
