#include "readers/tiled/layers.hpp"

#include <algorithm>

namespace wayfield::io::tiled {
namespace {

Chunk read_chunk(const Element& holder, const Element& data, const Element& sized, Position corner) {
    constexpr std::uint32_t without_flags = 0x0FFFFFFF;
    const Grid size{.columns = sized.whole("width"), .rows = sized.whole("height"), .origin = corner};
    sized.file().blame([&] { size.validate(); });
    Chunk chunk{corner, size.columns, holder.ids(data, size.cell_count())};
    for (std::uint32_t& id : chunk.ids) id &= without_flags;
    return chunk;
}

std::vector<Chunk> read_chunks(const Element& map, const Element& layer) {
    const Element data = layer.is_xml() ? layer.child("data").value_or(layer) : layer;
    std::vector<Chunk> chunks;
    if (map.flag("infinite", false)) {
        for (const Element& chunk : data.children("chunk", "chunks"))
            chunks.push_back(read_chunk(chunk, data, chunk, {chunk.whole("x"), chunk.whole("y")}));
        return chunks;
    }
    for (const char* const side : {"width", "height"}) {
        if (layer.whole(side, map.whole(side)) == map.whole(side)) continue;
        layer.fail("the layer's ", side, " is ", layer.whole(side), ", but the map's is ", map.whole(side));
    }
    chunks.push_back(read_chunk(data, data, map, {}));
    return chunks;
}

void read_group(const Element& map, const Element& group, const Layer& inherited, Layers& layers) {
    constexpr std::size_t deepest = 100;
    if (inherited.path.size() > deepest) group.fail("groups nest more than ", deepest, " deep");
    for (const Element& element : group.children(nullptr, "layers")) {
        Layer layer = inherited;
        layer.path.push_back(element.text("name"));
        layer.is_visible &= element.flag("visible", true);
        layer.offset = layer.offset + Point{element.number("offsetx", 0), element.number("offsety", 0)};
        if (const std::string kind = element.kind(); kind == "group") {
            read_group(map, element, layer, layers);
        } else if (kind == "objectgroup") {
            layer.objects = element.children("object", "objects");
            layers.of_objects.push_back(std::move(layer));
        } else if (kind == "layer" || kind == "tilelayer") {
            layer.chunks = read_chunks(map, element);
            layers.of_tiles.push_back(std::move(layer));
        }
    }
}

}  // namespace

std::string Layer::full_name() const {
    std::string name;
    for (const std::string& part : path) name += '/' + part;
    return name.substr(1);
}

bool Layer::answers_to(const std::string& name) const {
    return std::ranges::count(path, name) != 0 || (full_name() + '/').starts_with(name + '/');
}

Layers read_layers(const Element& map) {
    Layers layers;
    read_group(map, map, {}, layers);
    return layers;
}

}  // namespace wayfield::io::tiled
