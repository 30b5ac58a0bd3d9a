#include "pictures/page_object.hpp"

#include <numeric>

#include <wayfield/detail/message.hpp>

#include "files/encodings.hpp"
#include "writers/escape.hpp"

namespace wayfield::io {
namespace {

std::string script_string(std::string_view text) {
    std::string json = "\"";
    for (const char letter : printable(text)) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < ' ' || std::string_view{"\"\\<>&"}.find(letter) != std::string_view::npos) {
            json += detail::concat("\\u00", "0123456789abcdef"[code / 16], "0123456789abcdef"[code % 16]);
        } else {
            json += letter;
        }
    }
    return json + '"';
}

template <class Item, class ToJson>
std::string script_list(std::span<const Item> items, const ToJson& to_json) {
    std::string json;
    for (const Item& item : items) json.append(json.empty() ? "" : ",").append(to_json(item));
    return '[' + json + ']';
}

}  // namespace

PageObject& PageObject::number(std::string_view key, double value) {
    return add(key, detail::format_number(value));
}

PageObject& PageObject::text(std::string_view key, std::string_view value) {
    return add(key, script_string(value));
}

PageObject& PageObject::texts(std::string_view key, std::span<const std::string> values) {
    return add(key, script_list(values, script_string));
}

PageObject& PageObject::objects(std::string_view key, std::span<const PageObject> values) {
    return add(key, script_list(values, [](const PageObject& value) { return value.json(); }));
}

PageObject& PageObject::reals(std::string_view key, std::span<const double> values) {
    return bytes(key, std::as_bytes(values));
}

PageObject& PageObject::points(std::string_view key, std::span<const Point> values) {
    static_assert(sizeof(Point) == 2 * sizeof(double));
    return bytes(key, std::as_bytes(values));
}

PageObject& PageObject::integers(std::string_view key, std::vector<std::int32_t> values) {
    // They wrap round, here and in the page's sums.
    std::adjacent_difference(values.begin(), values.end(), values.begin(),
                             [](std::int32_t value, std::int32_t before) {
                                 return static_cast<std::int32_t>(std::int64_t{value} - before);
                             });
    return bytes(key, std::as_bytes(std::span{values}));
}

PageObject& PageObject::bytes(std::string_view key, std::span<const std::byte> values) {
    const std::string_view plain{reinterpret_cast<const char*>(values.data()), values.size()};
    return add(key, '"' + to_base64(deflate_bytes(plain)) + '"');
}

PageObject& PageObject::add(std::string_view key, std::string_view json) {
    members_.append(members_.empty() ? "\"" : ",\"").append(key).append("\":").append(json);
    return *this;
}

}  // namespace wayfield::io
