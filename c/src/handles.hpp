// What stands behind each handle. Its first bytes say its kind, so that one of another kind is refused.
#pragma once

#include <cstring>
#include <filesystem>

#include <wayfield/audit.hpp>
#include <wayfield/crowd.hpp>
#include <wayfield/field.hpp>
#include <wayfield/search_index.hpp>
#include <wayfield/walks.hpp>

#include "boundary.hpp"

namespace wayfield::c {

template <class Value>
inline constexpr const char* handle_name = nullptr;

template <class Value>
struct Handle {
    Handle(Value made) : value(std::move(made)) {}

    const void* kind = &handle_name<Value>;
    Value value;
};

/// Their bytes, by their normal paths.
using Files = std::map<std::filesystem::path, std::string>;

/// A heuristic, and what it was made from.
struct Guidance {
    std::string formula;
    Heuristic heuristic;
    std::uint64_t revision = 0;
};

struct FinderState {
    FaceGraph graph;
    PathFinder finder{graph};
    Path last{};
    bool has_started = false;  // Whether the last query was a search in slices, and was not refused.
    // These two keep their memory from one query to the next.
    PathOptions options{};
    std::vector<FaceId> goals{};
    FaceId start{};  // Of the search in slices.
    std::uint64_t start_revision = 0;
    std::optional<Guidance> guidance{};
    bool watches = false;
    std::vector<FaceId> expanded{};
};

struct WalkerState {
    Walker walker;
    Walk last{};
};

template <class Value>
bool is_of_its_kind(const Handle<Value>* handle) {
    const void* kind = nullptr;
    std::memcpy(static_cast<void*>(&kind), static_cast<const void*>(handle), sizeof kind);
    return kind == &handle_name<Value>;
}

template <class Value>
const Value& of(const Handle<Value>* handle) {
    if (!is_of_its_kind(&required(handle, handle_name<Value>)))
        refuse(WAYFIELD_INVALID_ARGUMENT, "something else was given for the ", handle_name<Value>);
    return handle->value;
}

template <class Value>
Value& of(Handle<Value>* handle) {
    return const_cast<Value&>(of(static_cast<const Handle<Value>*>(handle)));
}

/// Null stands for an empty one.
template <class Value>
const Value& of_optional(const Handle<Value>* handle) {
    static const Value empty{};
    return handle == nullptr ? empty : of(handle);
}

template <class Named>
void release(Named* handle) {
    if (handle != nullptr && is_of_its_kind(handle)) delete handle;
}

}  // namespace wayfield::c

#define WAYFIELD_HANDLE(name, Value)                                                \
    template <>                                                                     \
    inline constexpr const char* wayfield::c::handle_name<wayfield::Value> = #name; \
    struct wayfield_##name : wayfield::c::Handle<wayfield::Value> {}

WAYFIELD_HANDLE(map, Map);
WAYFIELD_HANDLE(files, c::Files);
WAYFIELD_HANDLE(rules, Rules);
WAYFIELD_HANDLE(gate, Gate);
WAYFIELD_HANDLE(edits, Edits);
WAYFIELD_HANDLE(graph, FaceGraph);
WAYFIELD_HANDLE(obstacles, Obstacles);
WAYFIELD_HANDLE(finder, c::FinderState);
WAYFIELD_HANDLE(range, Range);
WAYFIELD_HANDLE(index, SearchIndex);
WAYFIELD_HANDLE(field, Field);
WAYFIELD_HANDLE(reachability, Reachability);
WAYFIELD_HANDLE(sight, Sight);
WAYFIELD_HANDLE(walker, c::WalkerState);
WAYFIELD_HANDLE(crowd, Crowd);
#undef WAYFIELD_HANDLE
