#include "prices.hpp"

#include <wayfield/detail/huge_pages.hpp>

namespace wayfield {
namespace detail {
namespace {

bool is_pattern(std::string_view name) {
    return name != "*" && name.find('*') != std::string_view::npos;
}

bool fits_pattern(std::string_view name, std::string_view pattern) {
    const std::size_t first_star = pattern.find('*');
    if (!name.starts_with(pattern.substr(0, first_star))) return false;
    name.remove_prefix(first_star);
    pattern.remove_prefix(first_star + 1);
    for (std::size_t star = 0; (star = pattern.find('*')) != std::string_view::npos;
         pattern.remove_prefix(star + 1)) {
        const std::size_t found = name.find(pattern.substr(0, star));
        if (found == std::string_view::npos) return false;
        name.remove_prefix(found + star);
    }
    return name.ends_with(pattern);
}

/// Numbers match by value, so that "1.0" prices the terrain 1. A raster's missing cells are infinite.
std::optional<double> number_named(const std::string& name) {
    if (name == "NODATA" || name == "nodata") return infinity;
    const std::optional<double> number = parse_number<double>(name);
    return number >= 0 ? number : std::nullopt;
}

/// How well a rule's name fits a terrain: 0 not at all, and more is better.
std::size_t fit(const std::string& rule, const Terrain& terrain) {
    std::vector<std::string_view> names{terrain.aliases.begin(), terrain.aliases.end()};
    names.emplace_back(terrain.name);
    if (const auto found = std::ranges::find(names, rule); found != names.end()) {
        return std::numeric_limits<std::size_t>::max() - static_cast<std::size_t>(found - names.begin());
    }
    const auto fits = [&](std::string_view name) { return fits_pattern(name, rule); };
    if (!is_pattern(rule) || std::ranges::none_of(names, fits)) return 0;
    return 1 + rule.size() - static_cast<std::size_t>(std::ranges::count(rule, '*'));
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

std::optional<double> named_price(const Terrain& terrain, const RuleSet& rules) {
    std::optional<double> price = terrain.price;
    if (price && !rules.prices.empty() && terrain.name == bare_price_name(*price)) return price;
    std::size_t best_fit = 0;
    for (const auto& [name, amount] : rules.prices) {
        const std::size_t this_fit = fit(name, terrain);
        const bool fills_gap = name == "*" && (!terrain.price || terrain.price_is_guess);
        if (this_fit >= best_fit && (this_fit != 0 || fills_gap)) {
            best_fit = this_fit;
            price = amount;
        }
    }
    return price;
}

std::optional<double> price_of(const TerrainLayer& layer, TerrainId terrain, const RuleSet& rules) {
    if (!layer.is_numeric(terrain))
        return rules.prices.empty() ? layer.price(terrain) : named_price(layer.describe(terrain), rules);
    std::optional<double> price = layer.price(terrain);
    for (const auto& [name, amount] : rules.prices) {
        if (number_named(name) == layer.price(terrain)) price = amount;
    }
    return price;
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

}  // namespace detail

std::vector<std::string> Rules::unused_terrains(const Map& map) const {
    const TerrainLayer& layer = map.terrain();
    std::vector<std::string> unused;
    for (const auto& entry : rules_.prices) {
        const std::string& name = entry.first;
        const std::optional<double> number = detail::number_named(name);
        const auto is_named = [&](TerrainId terrain) {
            return layer.count(terrain) != 0 &&
                   (layer.is_numeric(terrain) ? layer.price(terrain) == number
                                              : detail::fit(name, layer.describe(terrain)) != 0);
        };
        if (name != "*" && std::ranges::none_of(layer.terrains(), is_named)) unused.push_back(name);
    }
    return unused;
}

}  // namespace wayfield
