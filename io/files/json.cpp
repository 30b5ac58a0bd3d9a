#include "files/json.hpp"

#include <rapidjson/error/en.h>

#include <wayfield/detail/numbers.hpp>

namespace wayfield::io {

namespace {

/// RapidJSON 1.1 misreads numbers such as 0.0e40 and 9e308, so it hands them over as text.
struct ExactDocument : JsonDocument {
    bool RawNumber(const char* digits, rapidjson::SizeType length, bool /*copy*/) {
        const std::string_view text{digits, length};
        if (const auto whole = detail::parse_number<std::int64_t>(text)) return Int64(*whole);
        if (const auto large = detail::parse_number<std::uint64_t>(text)) return Uint64(*large);
        const auto number = detail::parse_number<double>(text);
        return number && Double(*number);
    }
};

}  // namespace

void* JsonAllocator::Realloc(void* block, std::size_t old_size, std::size_t size) {
    void* const resized = rapidjson::CrtAllocator{}.Realloc(block, old_size, size);
    if (resized == nullptr && size != 0) throw std::bad_alloc{};
    return resized;
}

JsonDocument parse_json(const InputFile& file) {
    // Iterative, so that deep nesting cannot overflow the stack. NaN is let in so that a reader can say where
    // it is.
    constexpr unsigned flags = rapidjson::kParseIterativeFlag | rapidjson::kParseNumbersAsStringsFlag |
                               rapidjson::kParseNanAndInfFlag;
    const std::string_view text = file.text();
    ExactDocument document;
    rapidjson::ParseResult result;
    auto read = [&](JsonDocument& /*document*/) {
        rapidjson::MemoryStream stream{text.data(), text.size()};
        result = rapidjson::GenericReader<rapidjson::UTF8<>, rapidjson::UTF8<>, JsonAllocator>{}.Parse<flags>(
            stream, document);
        return !result.IsError();
    };
    document.Populate(read);
    if (!result.IsError()) return std::move(static_cast<JsonDocument&>(document));
    const std::size_t line = file.line_at(result.Offset());
    if (result.Code() == rapidjson::kParseErrorTermination) file.fail_at(line, "a number is out of range");
    file.fail_at(
        line, "bad JSON: ",
        result.Offset() >= text.size() ? "the file is cut off" : rapidjson::GetParseError_En(result.Code()));
}

const JsonValue& member(const JsonValue& object, const char* key) {
    static const JsonValue null;
    if (!object.IsObject()) return null;
    const auto found = object.FindMember(key);
    return found == object.MemberEnd() ? null : found->value;
}

std::string text_of(const JsonValue& value) {
    if (value.IsString()) return {value.GetString(), value.GetStringLength()};
    if (value.IsBool()) return value.GetBool() ? "true" : "false";
    if (value.IsInt64()) return std::to_string(value.GetInt64());
    if (value.IsUint64()) return std::to_string(value.GetUint64());
    return value.IsNumber() ? detail::format_number(value.GetDouble()) : "";
}

}  // namespace wayfield::io
