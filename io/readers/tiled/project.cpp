#include "readers/tiled/project.hpp"

#include "files/strings.hpp"

namespace wayfield::io::tiled {
namespace {

using std::filesystem::path;

/// A project holds the maps beside it, and those under the folders that it lists.
bool holds(const JsonValue& project, const path& project_folder, const path& map_folder) {
    const auto is_above_map = [&](const JsonValue& name) {
        const path way = (map_folder / ".")
                             .lexically_normal()
                             .lexically_relative((project_folder / text_of(name)).lexically_normal());
        return !way.empty() && *way.begin() != "..";
    };
    return project_folder == map_folder ||
           std::ranges::any_of(elements(member(project, "folders")), is_above_map);
}

}  // namespace

Project::Project(const InputFile& map, const path& path) : map_(map) {
    if (path.empty()) return;
    const InputFile file = map.other(path);
    const JsonDocument json = parse_json(file);
    if (!json.contains("folders") && !json.contains("propertyTypes")) file.fail("this is no Tiled project");
    classes_ = classes_in({file, json});
}

Project::Classes Project::classes_in(const Element& project) {
    Classes classes;
    for (const Element& type : project.children("", "propertyTypes")) {
        if (type.text("type") != "class") continue;
        Class& described = classes[type.text("name")];
        for (const Element& part : type.children("", "members")) {
            const std::string name = part.text("name");
            if (part.text("type") != "class") {
                described.values[name] = part.text("value");
                continue;
            }
            described.classes[name] = part.text("propertyType");
            if (const auto changes = part.child("value")) changes->read_members(described.values, name + '.');
        }
    }
    return classes;
}

Project::Classes Project::nearest_classes() const {
    const path start = map_.folder();
    for (path folder = start;; folder = folder.parent_path()) {
        std::optional<Classes> found;
        for (const std::string& name : map_.list(folder).value_or(std::vector<std::string>{})) {
            if (extension_of(name) != ".tiled-project") continue;
            const InputFile file = map_.other(folder / name);
            const JsonDocument json = parse_json(file);
            if (!holds(json, folder, start)) continue;
            Classes classes = classes_in({file, json});
            if (found && *found != classes)
                file.fail(
                    "another project in this folder has other classes; say with the option 'project' which "
                    "counts",
                    detail::Setting{"project"});
            found = std::move(classes);
        }
        if (found || folder == folder.parent_path()) return found.value_or(Classes{});
    }
}

void Project::require_few(const Properties& properties) const {
    constexpr std::size_t most = 1000;
    if (properties.size() > most)
        map_.fail("a tile, object, layer or class has more than ", most,
                  " properties, with those that it inherits");
}

const Properties& Project::defaults(const std::string& class_name, int depth) {
    static const Properties none;
    if (class_name.empty()) return none;
    if (!classes_) classes_ = nearest_classes();
    const auto found = classes_->find(class_name);
    if (found == classes_->end()) return none;
    Class& described = found->second;
    if (described.with_nested) return *described.with_nested;
    if (depth > deepest_nesting) map_.fail("the project's class ", in_quotes(class_name), " nests too deep");
    Properties all = described.values;
    for (const auto& [name, inner] : described.classes) {
        for (const auto& [key, value] : defaults(inner, depth + 1))
            all.emplace(detail::concat(name, '.', key), value);
        require_few(all);
    }
    return described.with_nested.emplace(std::move(all));
}

Properties Project::own_properties(const Element& element) {
    Properties found;
    element.read_properties(found);
    for (const Element& property : element.property_list()) {
        if (property.text("type") != "class") continue;
        for (const auto& [key, value] : defaults(property.text("propertytype")))
            found.emplace(property.text("name") + '.' + key, value);
    }
    return found;
}

Properties Project::completed(Properties properties, const std::string& class_name) {
    const Properties& given = defaults(class_name);
    properties.insert(given.begin(), given.end());
    require_few(properties);
    return properties;
}

}  // namespace wayfield::io::tiled
