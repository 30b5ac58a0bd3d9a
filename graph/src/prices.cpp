#include "prices.hpp"

#include <wayfield/detail/huge_pages.hpp>

namespace wayfield::detail {
namespace {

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

std::vector<std::string> names_of(const Terrain& terrain) {
    std::vector<std::string> names = terrain.aliases;
    names.push_back(terrain.name);
    return names;
}

std::optional<double> named_price(const Terrain& terrain, const RuleSet& rules) {
    if (rules.prices.empty() || (terrain.price && terrain.name == bare_price_name(*terrain.price)))
        return terrain.price;
    if (const std::optional<double> price = rules.prices.best_for(names_of(terrain))) return price;
    const std::optional<double> for_the_rest = rules.prices.exactly("*");
    return for_the_rest && (!terrain.price || terrain.price_is_guess) ? for_the_rest : terrain.price;
}

std::optional<double> price_of(const TerrainLayer& layer, TerrainId terrain, const RuleSet& rules) {
    if (rules.prices.empty()) return layer.price(terrain);
    if (!layer.is_numeric(terrain)) return named_price(layer.describe(terrain), rules);
    const double number = layer.numbers()[terrain.index()];
    return rules.prices.for_number(number).value_or(number);
}

std::vector<double> resolve_prices(const Map& map, const RuleSet& rules) {
    const TerrainLayer& layer = map.terrain();
    std::vector<double> prices;
    reserve_huge(prices, layer.terrains().size()).resize(layer.terrains().size(), infinity);
    std::vector<TerrainId> unpriced;
    for (const TerrainId terrain : layer.terrains()) {
        if (layer.count(terrain) == 0) continue;
        if (rules.prices.empty() && layer.is_numeric(terrain)) {
            prices[terrain.index()] = layer.numbers()[terrain.index()];
        } else if (const std::optional<double> price = price_of(layer, terrain, rules)) {
            prices[terrain.index()] = *price;
        } else {
            unpriced.push_back(terrain);
        }
    }
    if (!unpriced.empty()) fail_unpriced(map, unpriced);
    return prices;
}

}  // namespace wayfield::detail
