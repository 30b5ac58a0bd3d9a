#include "files/json.hpp"

#include <rapidjson/error/en.h>

namespace wayfield::io {

rapidjson::Document parse_json(const InputFile& file) {
    // Iterative, so that deep nesting cannot overflow the stack. NaN is let in so that a reader can say where
    // it is.
    constexpr unsigned flags =
        rapidjson::kParseIterativeFlag | rapidjson::kParseFullPrecisionFlag | rapidjson::kParseNanAndInfFlag;
    const std::string_view text = file.text();
    rapidjson::Document document;
    document.Parse<flags>(text.data(), text.size());
    if (document.HasParseError()) {
        const bool is_cut_off = document.GetErrorOffset() >= text.size();
        file.fail_at(
            file.line_at(document.GetErrorOffset()), "bad JSON: ",
            is_cut_off ? "the file is cut off" : rapidjson::GetParseError_En(document.GetParseError()));
    }
    return document;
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
