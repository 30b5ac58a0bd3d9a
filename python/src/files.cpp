// Reading and writing maps, graphs and indexes.
#include <pybind11/functional.h>
#include <pybind11/stl/filesystem.h>

#include <wayfield/io/index_file.hpp>
#include <wayfield/io/rules_file.hpp>
#include <wayfield/io/saved_map.hpp>
#include <wayfield/io/write.hpp>

#include "conversions.hpp"
#include "saved/map_bytes.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

using std::filesystem::path;

ReadOptions to_read_options(py::dict given) {
    given = given.attr("copy")();
    const auto take = [&]<class Value>(const char* name, const Value& fallback) {
        const py::object value = given.attr("pop")(name, py::none());
        try {
            return value.is_none() ? fallback : value.cast<Value>();
        } catch (const py::cast_error&) {
            throw py::type_error{detail::concat("the option '", name, "' has the wrong type")};
        }
    };
    using namespace std::string_literals;
    const std::string grid = take("grid", ""s);
    const auto origin = take("origin", std::optional<std::pair<int, int>>{});
    ReadOptions options{
        .grid = grid.empty() ? std::nullopt : std::optional{parse_grid_kind(grid)},
        .origin = origin ? std::optional{Position{origin->first, origin->second}} : std::nullopt,
        .format = take("format", ""s),
        .header = take("header", std::optional<bool>{}),
        .terrain = take("terrain", ""s),
        .layers = take("layers", Texts{}),
        .pixels = parse_choice<Pixels>("pixels", take("pixels", "dark"s)),
        .heights = take("heights", false),
        .heights_from = take("heights_from", path{}),
        .tolerance = take("tolerance", std::optional<double>{}),
        .split_edges = take("split_edges", true),
        .geographic = take("geographic", std::optional<bool>{}),
        .z_up = take("z_up", false),
        .level = take("level", ""s),
        .project = take("project", path{}),
        .above = take("above", std::vector<path>{}),
        .crs = take("crs", ""s),
        .classes = take("classes", false)};
    const auto choose = [&]<class Enum>(const char* name, std::optional<Enum>& choice) {
        if (const std::string word = take(name, ""s); !word.empty()) choice = parse_choice<Enum>(name, word);
    };
    choose("wrap", options.wrap);
    choose("resample", options.resample);
    choose("voids", options.voids);
    choose("height_unit", options.height_unit);
    for (const auto& [terrain, file] : take("burn", std::vector<std::pair<std::string, path>>{}))
        options.burn.push_back({terrain, file});
    for (const auto& layers : take("floors", std::vector<std::variant<std::string, Texts>>{})) {
        const std::string* const one = std::get_if<std::string>(&layers);
        options.floors.push_back(one != nullptr ? Texts{*one} : std::get<Texts>(layers));
    }
    for (const auto& [kind, foot, head] : take("stairs", std::vector<std::array<std::string, 3>>{}))
        options.stairs.push_back({kind, foot, head});
    if (!given.empty())
        throw py::type_error{
            detail::concat("unknown option '", std::string{py::str(given.begin()->first)}, '\'')};
    return options;
}

using ReadFile = decltype(FileSource::read);
using ListFolder = decltype(FileSource::list);

/// The callbacks take the interpreter's lock themselves.
std::optional<FileSource> to_source(const ReadFile& read, const ListFolder& list) {
    return read || list ? std::optional{FileSource{read, list}} : std::nullopt;
}

Graph read_ruled_graph(const path& map_path, const py::dict& given, const std::optional<path>& rules_path,
                       const std::string& traveller, const ReadFile& read, const ListFolder& list) {
    ReadOptions options = to_read_options(given);
    const std::optional<FileSource> source = to_source(read, list);
    return unlocked([&](const Progress& progress) {
        options.progress = progress;
        if (!rules_path) return share(read_graph(map_path, options, source));
        const RulesFile rules{*rules_path, traveller};
        const MapFile file = read_map_file(map_path, rules.complete(options), source);
        return share(file.graph(rules.rules_for(file.map, file.saved_rules())));
    });
}

void bind_saving(py::module_& module) {
    module.def("leaves_out_rules",
               [](const Map& map) { return std::ranges::count(map.notes(), io::note_on_saved_rules) != 0; });
    module.def("write_map", [](const Map& map, const path& file, bool as_text) {
        unlocked([&](const Progress&) { as_text ? write_text_map(map, file) : write_map(map, file); });
    });
    module.def("write_graph", [](const Graph& graph, const path& file) {
        reading(graph, [&](const Progress&) { write_graph(graph.graph, file); });
    });
    module.def("map_to_bytes", [](const Map& map) {
        return py::bytes{unlocked([&](const Progress&) { return io::to_saved_bytes(map); })};
    });
    module.def("graph_to_bytes", [](const Graph& graph) {
        return py::bytes{reading(
            graph, [&](const Progress&) { return io::to_saved_bytes(graph.map(), graph.graph.rules()); })};
    });
    module.def("map_from_bytes", [](const std::string& saved) {
        return unlocked([&](const Progress&) { return io::from_saved_bytes(saved).map_alone(); });
    });
}

}  // namespace

void bind_files(py::module_& module) {
    module.def("read_map",
               [](const path& file, const py::dict& given, const ReadFile& read, const ListFolder& list) {
                   ReadOptions options = to_read_options(given);
                   const std::optional<FileSource> source = to_source(read, list);
                   return unlocked([&](const Progress& progress) {
                       options.progress = progress;
                       return read_map(file, options, source);
                   });
               });
    module.def("read_graph", read_ruled_graph);
    bind_saving(module);
    module.def("parse_sources", [](const Graph& graph, const std::string& text) {
        return to_ids(parse_sources(graph.graph, text));
    });
    module.def("read_index", [](const path& file, const Graph& graph) {
        return graph.derive(reading(graph, [&](const Progress&) { return read_index(file, graph.graph); }));
    });
    module.def("write_index", [](const Shared<SearchIndex>& index, const path& file) {
        return reading(index, [&](const Progress&) { return write_index(index.value, file); });
    });
}

}  // namespace wayfield::python
