#include "prices.hpp"

#include <wayfield/detail/unpriced.hpp>

#include "stack_prices.hpp"

namespace wayfield::detail {
namespace {

/// Gathers the names that wait for a price, each with the first face where it is met.
class WaitingNames {
public:
    WaitingNames(const Map& map, std::size_t most) : map_(map), most_(most) {}

    void add(const std::string& name, FaceId face) {
        if (!has_room_for(name)) return;
        list(terrains_, name, face);
        // A 0, a negative number or a NaN is most often a wall.
        if (const std::optional<double> number = number_named(name);
            number && (*number <= 0 || std::isnan(*number))) {
            suggestions_.emplace_back(name, infinity);
        } else {
            for_the_rest_ = for_the_rest_.value_or(1);
        }
    }

    void add(const Piece& piece, FaceId face) {
        for (const auto& [name, price] : piece.hints) {
            if (!has_room_for(name)) continue;
            list(hinted_, name, face);
            suggestions_.emplace_back(name, price);
            // Where open ground is marked, what is not marked is shut.
            if (price != infinity) for_the_rest_ = infinity;
        }
    }

    [[nodiscard]] bool is_full() const { return seen_.size() > most_; }
    [[nodiscard]] const std::vector<std::string>& in_order() const { return in_order_; }

    void refuse() const {
        const char* const more = is_full() ? " and more" : "";
        UnpricedTerrain::Suggestions all = suggestions_;
        if (for_the_rest_ && !all.empty()) all.emplace_back("*", *for_the_rest_);
        if (!hinted_.empty()) {
            throw UnpricedTerrain{concat("no price for ", hinted_, more, ", which may tell where walls are",
                                         terrains_.empty() ? "" : ", nor for " + terrains_),
                                  all};
        }
        if (terrains_.empty()) return;
        throw UnpricedTerrain{
            concat("no price for terrain ", terrains_, more,
                   all.empty() ? "; price each by name, or all at once by the name '*'" : ""),
            all};
    }

private:
    bool has_room_for(const std::string& name) {
        return !is_full() && seen_.insert(name).second && !is_full();
    }

    void list(std::string& text, const std::string& name, FaceId face) {
        in_order_.push_back(name);
        text += concat(text.empty() ? "'" : ", '", name, "' (first at ", map_.label(face), ')');
    }

    const Map& map_;
    std::size_t most_;
    std::set<std::string> seen_;
    std::vector<std::string> in_order_;
    std::string terrains_;
    std::string hinted_;
    UnpricedTerrain::Suggestions suggestions_;
    std::optional<double> for_the_rest_;
};

std::optional<double> stack_price(const Terrain& terrain, const NamedCosts& rules, StackPrices& stacks) {
    if (!stacks.waiting(terrain).empty()) return std::nullopt;
    if (const Piece* const deciding = stacks.decider(terrain.stack)) return stacks.stated(*deciding);
    const std::optional<double> for_the_rest = rules.exactly("*");
    std::optional<double> price = rules.best_for(names_of(terrain));
    if (!price)
        price = for_the_rest && (!terrain.price || terrain.price_is_guess) ? for_the_rest : terrain.price;
    // A hidden wall that only "*" prices still stands on bare ground.
    const bool may_hold_wall =
        std::ranges::any_of(terrain.stack, [](const auto& piece) { return !piece->hints.empty(); });
    return may_hold_wall ? std::max(price, for_the_rest) : price;
}

/// `is_unlisted` marks the terrains that have no price, and is empty if all have one.
void gather_unpriced(const Map& map, std::vector<bool> is_unlisted, StackPrices& stacks,
                     WaitingNames& names) {
    const TerrainLayer& layer = map.terrain();
    for (const FaceId face : IdRange<FaceId>{is_unlisted.empty() ? 0 : map.face_count()}) {
        if (!is_unlisted[layer.of(face).index()] || names.is_full()) continue;
        is_unlisted[layer.of(face).index()] = false;
        const Terrain terrain = layer.describe(layer.of(face));
        const std::vector<const Piece*> pieces = stacks.waiting(terrain);
        if (pieces.empty()) names.add(terrain.name, face);
        for (const Piece* const piece : pieces)
            piece->hints.empty() ? names.add(piece->name, face) : names.add(*piece, face);
    }
    for (const Fence& fence : map.objects().fences) {
        if (!fence.parted.empty() && !stacks.stated(*fence.piece))
            names.add(*fence.piece, fence.parted[0].first);
    }
}

std::vector<double> known_prices(const Map& map, const RuleSet& rules, WaitingNames& names) {
    const TerrainLayer& layer = map.terrain();
    const std::size_t plane_size = layer.plane().size();
    std::vector<double> prices(layer.terrains().size() - plane_size, infinity);
    StackPrices stacks{rules};
    std::vector<bool> is_unpriced;
    const auto look_up = [&](TerrainId terrain) {
        if (!layer.is_numeric(terrain) && !layer.named(terrain).stack.empty())
            return stack_price(layer.named(terrain), rules.prices, stacks);
        const bool is_ruled = !rules.prices.empty() || rules.slope.kind() == SlopeModel::Kind::r_walk;
        return is_ruled ? price_of(layer, terrain, rules) : layer.price(terrain);
    };
    for (std::size_t index = layer.positive_count(); index < layer.terrains().size(); ++index) {
        const TerrainId terrain{static_cast<std::uint32_t>(index)};
        // A number above 0 always has a price, which for a plane is not listed.
        if (terrain.index() < plane_size && layer.plane()[terrain.index()] > 0) continue;
        if (layer.count(terrain) == 0) continue;
        if (const std::optional<double> price = look_up(terrain)) {
            if (terrain.index() >= plane_size) prices[terrain.index() - plane_size] = *price;
        } else {
            is_unpriced.resize(layer.terrains().size());
            is_unpriced[terrain.index()] = true;
        }
    }
    gather_unpriced(map, std::move(is_unpriced), stacks, names);
    return prices;
}

}  // namespace

std::optional<double> number_price(const TerrainLayer& layer, TerrainId terrain, const NamedCosts& rules) {
    const double number = layer.numbers()[terrain.index()];
    if (const std::optional<double> ruled = rules.for_number(number)) return ruled;
    const std::optional<double> own = layer.price(terrain);
    // Where a negative number is open ground, the numbers are codes, as in a layer that Tiled exports.
    const bool is_code = layer.asks_for_rules() && rules.opens_a_negative_number() && number != infinity;
    if (own && !is_code) return own;
    const std::optional<double> for_the_rest = rules.exactly("*");
    return for_the_rest ? for_the_rest : own;
}

std::vector<std::string> names_of(const Terrain& terrain) {
    std::vector<std::string> names = terrain.aliases;
    names.push_back(terrain.name);
    return names;
}

std::optional<double> named_price(const Terrain& terrain, const RuleSet& rules) {
    if (is_bare_price(terrain)) return terrain.price;
    // That model adds the price to its own time, and bare heights have no friction to add.
    if (rules.slope.kind() == SlopeModel::Kind::r_walk && is_bare_relief(terrain))
        return rules.prices.best_for(names_of(terrain)).value_or(rules.prices.exactly("*").value_or(0));
    StackPrices stacks{rules};
    return stack_price(terrain, rules.prices, stacks);
}

std::optional<double> price_of(const TerrainLayer& layer, TerrainId terrain, const RuleSet& rules) {
    return layer.is_numeric(terrain) ? number_price(layer, terrain, rules.prices)
                                     : named_price(layer.named(terrain), rules);
}

std::string deciding_name(const TerrainLayer& layer, TerrainId terrain, const RuleSet& rules) {
    const Terrain described = layer.describe(terrain);
    const Piece* const deciding = StackPrices{rules}.decider(described.stack);
    return deciding != nullptr ? deciding->name : described.name;
}

std::vector<double> resolve_prices(const Map& map, const RuleSet& rules) {
    constexpr std::size_t most_listed = 30;
    WaitingNames names{map, most_listed};
    std::vector<double> prices = known_prices(map, rules, names);
    names.refuse();
    return prices;
}

std::vector<std::string> unpriced_names(const Map& map, const Rules& rules, std::size_t most) {
    WaitingNames names{map, most};
    known_prices(map, rules.rule_set(), names);
    return names.in_order();
}

}  // namespace wayfield::detail
