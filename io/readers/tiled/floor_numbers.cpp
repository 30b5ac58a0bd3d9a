#include "readers/tiled/floor_numbers.hpp"

#include "files/strings.hpp"

namespace wayfield::io::tiled {
namespace {

std::optional<int> stated_floor(const Properties& properties) {
    for (const auto& [name, value] : properties) {
        if (lowercase(name) == "floor") return detail::parse_number<int>(value);
    }
    return std::nullopt;
}

}  // namespace

FloorNumbers::FloorNumbers(const std::deque<ParsedMap>& maps) {
    std::map<int, bool> is_shown;
    for (const ParsedMap& map : maps) {
        for (const Layer& layer : map.layers) {
            if (!layer.holds_objects)
                is_shown[stated_floor(layer.properties).value_or(0)] |= layer.is_visible;
        }
    }
    if (is_shown.empty()) is_shown[0] = true;
    lowest_ = is_shown.begin()->first;
    for (const auto& [floor, shows] : is_shown) {
        if (floor != lowest_ + count()) {
            detail::fail("the layers' property 'floor' goes from ", lowest_ + count() - 1, " to ", floor,
                         ", but each floor between needs a tile layer", detail::Setting{"floors"});
        }
        is_shown_.push_back(shows);
    }
}

std::optional<Layer> FloorNumbers::part_on(int floor, const Layer& layer) const {
    const int highest = lowest_ + (count() - 1);
    const int usual = stated_floor(layer.properties).value_or(std::clamp(0, lowest_, highest));
    if (!layer.holds_objects && usual != lowest_ + floor) return std::nullopt;
    Layer part = layer;
    part.is_visible |= !is_shown_[static_cast<std::size_t>(floor)];
    std::erase_if(part.objects, [&](const MapObject& object) {
        const int own = stated_floor(object.properties).value_or(usual);
        if (own < lowest_ || own > highest) {
            detail::fail("an object of the layer ", in_quotes(layer.full_name()), " is on floor ", own,
                         ", which has no tile layer");
        }
        return own != lowest_ + floor;
    });
    return part;
}

}  // namespace wayfield::io::tiled
