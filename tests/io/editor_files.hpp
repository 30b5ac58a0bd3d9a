// Small files of the map editors, and what they mean.
#pragma once

#include <wayfield/face_graph.hpp>
#include <wayfield/io/read_map.hpp>

namespace wayfield::test {

using Prices = std::vector<double>;
using Archive = std::map<std::string, std::string>;

inline std::string tmx(const std::string& attributes, const std::string& body) {
    return "<?xml version='1.0'?>\n<map " + attributes + ">\n" + body + "</map>\n";
}

/// Of tiles that are 10 pixels square.
inline std::string orthogonal(int columns, int rows, const std::string& body) {
    return tmx(detail::concat("orientation='orthogonal' tilewidth='10' tileheight='10' width='", columns,
                              "' height='", rows, '\''),
               body);
}

inline std::string csv_layer(const std::string& attributes, const std::string& ids) {
    return "<layer " + attributes + "><data encoding='csv'>" + ids + "</data></layer>";
}

inline std::string property(const std::string& name, const std::string& value) {
    return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
}

inline FileSource source_of(const Archive& files) {
    return {[&files](const std::filesystem::path& path) {
                const auto found = files.find(path.string());
                return found == files.end() ? std::nullopt : std::optional{found->second};
            },
            [&files](const std::filesystem::path& folder) {
                std::vector<std::string> names;
                for (const auto& [name, bytes] : files) {
                    if (const std::filesystem::path path{name}; path.parent_path() == folder)
                        names.push_back(path.filename().string());
                }
                return names;
            }};
}

inline Map read_from(const Archive& files, const std::string& name, const ReadOptions& options = {}) {
    return read_map(name, options, source_of(files));
}

inline Map read_tmx(const std::string& text, const ReadOptions& options = {}) {
    return read_from({{"a.tmx", text}}, "a.tmx", options);
}

inline Prices face_prices(const Map& map, const Rules& rules = {}) {
    const FaceGraph graph{map, rules};
    Prices prices;
    for (const FaceId face : map.faces()) prices.push_back(graph.price(face));
    return prices;
}

inline std::string labels_of(const Map& map, std::string_view text) {
    std::string labels;
    for (const FaceId face : parse_positions(map, text))
        labels += (labels.empty() ? "" : " ") + map.label(face);
    return labels;
}

}  // namespace wayfield::test
