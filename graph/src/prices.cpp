#include "prices.hpp"

namespace wayfield {
namespace detail {
namespace {

template <class Key>
std::optional<double> look_up(const std::map<Key, double>& prices, const Key& key) {
    const auto found = prices.find(key);
    return found == prices.end() ? std::nullopt : std::optional{found->second};
}

[[noreturn]] void fail_unpriced(const Map& map, const std::vector<TerrainId>& unpriced) {
    constexpr std::size_t most_listed = 30;
    std::string list;
    for (std::size_t i = 0; i < std::min(unpriced.size(), most_listed); ++i) {
        auto face = map.faces().begin();
        while (map.terrain().of(*face) != unpriced[i]) ++face;
        list += concat(i == 0 ? "'" : ", '", map.terrain().name(unpriced[i]), "' (first at ",
                       map.label(*face), ')');
    }
    if (unpriced.size() > most_listed) list += concat(" and ", unpriced.size() - most_listed, " more");
    throw UnpricedTerrain{concat("no price for terrain ", list, "; price each by name, or all at once")};
}

}  // namespace

std::vector<double> resolve_prices(const Map& map, const RuleSet& rules) {
    const TerrainLayer& layer = map.terrain();
    // Numbers match by value, so that "1.0" prices the terrain 1.
    std::map<double, double> by_number;
    for (const auto& [name, price] : rules.prices) {
        if (const auto number = parse_number<double>(name); number && *number == *number)
            by_number[*number] = price;
    }
    const std::optional<double> fallback = look_up(rules.prices, std::string{"*"});

    std::vector<double> prices(layer.terrains().size(), infinity);
    std::vector<TerrainId> unpriced;
    for (const TerrainId terrain : layer.terrains()) {
        if (layer.count(terrain) == 0) continue;
        std::optional<double> price = layer.is_numeric()
                                          ? look_up(by_number, layer.price(terrain).value_or(0))
                                          : look_up(rules.prices, layer.name(terrain));
        if (!price) price = layer.price(terrain);
        if (!price) price = fallback;
        if (price) {
            prices[terrain.index()] = *price;
        } else {
            unpriced.push_back(terrain);
        }
    }
    if (!unpriced.empty()) fail_unpriced(map, unpriced);
    return prices;
}

}  // namespace detail

std::vector<std::string> Rules::unused_terrains(const Map& map) const {
    const TerrainLayer& layer = map.terrain();
    std::vector<std::string> unused;
    for (const auto& entry : rules_.prices) {
        const std::string& name = entry.first;
        const std::optional<double> number = detail::parse_number<double>(name);
        const auto is_named = [&](TerrainId terrain) {
            return layer.count(terrain) != 0 &&
                   (layer.is_numeric() ? layer.price(terrain) == number : layer.name(terrain) == name);
        };
        if (name != "*" && std::ranges::none_of(layer.terrains(), is_named)) unused.push_back(name);
    }
    return unused;
}

}  // namespace wayfield
