#include "readers/ldtk/level.hpp"

#include "files/strings.hpp"

namespace wayfield::io::ldtk {

const JsonValue& choose_level(const InputFile& file, const JsonValue& root, const std::string& wanted) {
    std::vector<std::string> names;
    std::vector<const JsonValue*> fitting;
    const auto offer = [&](const JsonValue& level, const std::string& world) {
        const std::string name = text_at(level, "identifier");
        names.push_back(in_quotes(world + name));
        if (wanted.empty() || wanted == name || wanted == world + name || wanted == text_at(level, "iid"))
            fitting.push_back(&level);
    };
    if (root.contains("layerInstances")) offer(root, "");
    for (const JsonValue& level : elements(member(root, "levels"))) offer(level, "");
    for (const JsonValue& world : elements(member(root, "worlds"))) {
        for (const JsonValue& level : elements(member(world, "levels")))
            offer(level, text_at(world, "identifier") + '/');
    }
    if (fitting.size() == 1) return *fitting.front();
    if (names.empty()) file.fail("this is no LDtk project with levels");
    if (fitting.empty())
        file.fail("there is no level ", in_quotes(wanted), "; the levels are ", listed(names));
    file.fail("the project has several levels; pick one with the option 'level': ", listed(names),
              detail::Setting{"level"});
}

double number_at(const JsonValue& object, const char* key, std::optional<double> fallback) {
    const JsonValue& value = member(object, key);
    if (value.is_null() && fallback) return *fallback;
    if (!value.is_number() || !std::isfinite(value.get<double>()))
        detail::fail(key, value.is_null() ? " is missing" : " is not a number");
    return value.get<double>();
}

Point pair_at(const JsonValue& object, const char* key) {
    const std::span<const JsonValue> pair = elements(member(object, key));
    if (pair.size() != 2 || !pair[0].is_number() || !pair[1].is_number())
        detail::fail(key, " is not a pair of numbers");
    return {pair[0].get<double>(), pair[1].get<double>()};
}

}  // namespace wayfield::io::ldtk
