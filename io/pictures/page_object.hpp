// Writes the JSON that web/page/data.ts reads. nlohmann's values allocate as they are destroyed, and so would
// end the program where memory runs out.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <wayfield/point.hpp>

namespace wayfield::io {

/// Its text may stand in a script element, whatever names it holds.
class PageObject {
public:
    PageObject& flag(std::string_view key, bool value) { return add(key, value ? "true" : "false"); }
    /// Precondition: it is finite.
    PageObject& number(std::string_view key, double value);
    PageObject& text(std::string_view key, std::string_view value);
    PageObject& texts(std::string_view key, std::span<const std::string> values);
    PageObject& object(std::string_view key, const PageObject& value) { return add(key, value.json()); }
    PageObject& objects(std::string_view key, std::span<const PageObject> values);

    // Arrays are little-endian, deflated, and in base64.
    PageObject& reals(std::string_view key, std::span<const double> values);
    PageObject& points(std::string_view key, std::span<const Point> values);
    /// Each as its difference from the one before, which compresses far better.
    PageObject& integers(std::string_view key, std::vector<std::int32_t> values);

    [[nodiscard]] std::string json() const { return '{' + members_ + '}'; }

private:
    PageObject& add(std::string_view key, std::string_view json);
    PageObject& bytes(std::string_view key, std::span<const std::byte> values);

    std::string members_;
};

}  // namespace wayfield::io
