#pragma once

#include <rapidjson/document.h>

#include <span>

#include "files/input_file.hpp"

namespace wayfield::io {

/// RapidJSON never checks what its allocator returns, so this one throws.
struct JsonAllocator {
    static constexpr bool kNeedFree = true;

    static void* Malloc(std::size_t size) { return Realloc(nullptr, 0, size); }
    static void* Realloc(void* block, std::size_t old_size, std::size_t size);
    static void Free(void* block) { std::free(block); }
};

using JsonDocument = rapidjson::GenericDocument<rapidjson::UTF8<>,
                                                rapidjson::MemoryPoolAllocator<JsonAllocator>, JsonAllocator>;
using JsonValue = JsonDocument::ValueType;

/// Throws `Error`, with the line, for bad JSON.
JsonDocument parse_json(const InputFile& file);

/// A JSON null if the value is no object or lacks the key.
const JsonValue& member(const JsonValue& object, const char* key);

/// Empty unless the value is an array.
inline std::span<const JsonValue> elements(const JsonValue& array) {
    return array.IsArray() ? std::span<const JsonValue>{array.Begin(), array.End()}
                           : std::span<const JsonValue>{};
}

/// A string itself, a number or boolean as it is written, and nothing for the rest.
std::string text_of(const JsonValue& value);

}  // namespace wayfield::io
