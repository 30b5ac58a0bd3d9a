// From C's plain values to C++'s, checked; and back.
#pragma once

#include "handles.hpp"

namespace wayfield::c {

inline std::string text_of(const char* text, const char* what) {
    return &required(text, what);
}

template <class Item>
std::span<const Item> list_of(const Item* items, std::size_t count, const char* what) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): an item may be a pointer
    if (count > PTRDIFF_MAX / sizeof(Item))
        refuse(WAYFIELD_INVALID_ARGUMENT, "no list holds ", count, " ", what, "; was the count negative?");
    return {count == 0 ? items : &required(items, what), count};
}

template <class Item, class Convert>
auto converted(std::span<const Item> items, const Convert& convert) {
    std::vector<std::invoke_result_t<Convert, const Item&>> results;
    results.reserve(items.size());
    for (const Item& item : items) results.push_back(convert(item));
    return results;
}

inline std::string_view bytes_of(const void* bytes, std::size_t count) {
    return {list_of(static_cast<const char*>(bytes), count, "bytes").data(), count};
}

inline std::vector<std::string> texts_of(const char* const* texts, std::size_t count, const char* what) {
    return converted(list_of(texts, count, what), [&](const char* text) { return text_of(text, what); });
}

inline void append_faces(std::vector<FaceId>& list, const uint32_t* faces, std::size_t count) {
    const std::span given = list_of(faces, count, "faces");
    list.resize(list.size() + count);
    std::ranges::transform(given, list.end() - std::ssize(given), [](uint32_t face) { return FaceId{face}; });
}

inline std::vector<FaceId> faces_of(const uint32_t* faces, std::size_t count) {
    std::vector<FaceId> list;
    append_faces(list, faces, count);
    return list;
}

/// The header's numbers are those of C++'s enumerations, up to `last`.
template <class Enum>
Enum choice_of(int32_t number, Enum last, const char* what) {
    if (number < 0 || number > static_cast<int32_t>(last))
        refuse(WAYFIELD_INVALID_ARGUMENT, number, " is no ", what);
    return static_cast<Enum>(number);
}

inline GridKind grid_kind_of(wayfield_grid_kind kind) {
    return choice_of(kind, GridKind::triangle_q, "kind of grid");
}

inline Wrap wrap_of(wayfield_wrap wrap) {
    return choice_of(wrap, Wrap::xy, "wrap");
}

inline PartKind part_kind_of(wayfield_part_kind kind) {
    return choice_of(kind, PartKind::vertex, "kind of part");
}

inline Direction direction_of(wayfield_direction direction) {
    return choice_of(direction, Direction::toward, "direction");
}

inline Facing facing_of(wayfield_facing facing) {
    return choice_of(facing, Facing::north_east, "facing");
}

/// Calls `work` with the id of the kind's own type.
template <class Work>
auto with_part(wayfield_part_kind kind, uint32_t part, const Work& work) {
    const PartKind known = part_kind_of(kind);
    if (known == PartKind::face) return work(FaceId{part});
    return known == PartKind::edge ? work(EdgeId{part}) : work(VertexId{part});
}

/// In options, -1 stands for no value.
inline std::optional<double> unless_minus_one(double number) {
    return number == -1 ? std::nullopt : std::optional{number};
}

/// A struct that grows must go on taking its earlier sizes, with the defaults for the members that they lack.
template <class Options>
Options options_of(const Options* given, const Options& defaults) {
    if (given == nullptr) return defaults;
    uint32_t size = 0;
    std::memcpy(&size, given, sizeof size);
    if (size < sizeof(Options))
        refuse(WAYFIELD_INVALID_ARGUMENT, "the options have the size ", size, "; start from their defaults");
    if (size > sizeof(Options))
        refuse(WAYFIELD_UNSUPPORTED, "the options have the size ", size, ", and not ", sizeof(Options),
               ": they are of a later Wayfield, or did not start from their defaults");
    return *given;
}

inline Progress progress_of(wayfield_progress progress, void* context) {
    if (progress == nullptr) return {};
    return [=](double share) { return progress(context, share) != 0; };
}

inline constexpr auto index_of = [](auto id) { return id.index(); };

inline wayfield_point point_record(Point point) {
    return {point.x, point.y};
}

inline wayfield_move move_record(const Move& move) {
    return {move.from.index(), move.to.index(), move.cost};
}

template <class Work>
wayfield_status fill_ids(Buffer<uint32_t> buffer, const Work& work) {
    return fill(buffer, work, index_of);
}

/// `value(owner, face)` for each face of the map that `map_of(owner)` gives.
template <class Item, class Owner, class MapOf, class Value>
wayfield_status fill_by_face(Buffer<Item> buffer, const Handle<Owner>* owner, const MapOf& map_of,
                             const Value& value) {
    const auto size = [&] { return std::invoke(map_of, of(owner)).face_count(); };
    return fill_sized(buffer, size, [&] {
        const Owner& known = of(owner);
        std::vector<Item> items(size());
        for (uint32_t face = 0; face < items.size(); ++face)
            items[face] = std::invoke(value, known, FaceId{face});
        return items;
    });
}

template <class Work>
wayfield_status fill_bytes(void* bytes, std::size_t capacity, std::size_t* count, const Work& work) {
    return fill(Buffer{static_cast<char*>(bytes), capacity, count}, work, std::identity{});
}

template <class Work>
wayfield_status fill_text(char* text, std::size_t capacity, std::size_t* count, const Work& work) {
    return fill_bytes(text, capacity, count, [&] { return work() + '\0'; });
}

}  // namespace wayfield::c

// The C functions stand outside any namespace.
using namespace wayfield;
using namespace wayfield::c;
