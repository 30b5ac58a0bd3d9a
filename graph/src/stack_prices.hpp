// What a face costs that holds several tiles and objects: the topmost stated price.
#pragma once

#include <unordered_map>

#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// By a rule other than "*", or else its own.
std::optional<double> stated_price(const Piece& piece, const NamedCosts& rules);

/// Many stacks share few pieces, so this asks the rules once for each piece.
class StackPrices {
public:
    explicit StackPrices(const RuleSet& rules) : rules_(rules), for_the_rest_(rules.prices.exactly("*")) {}

    /// The piece whose stated price counts, if any.
    const Piece* decider(const Stack& stack);
    /// The pieces that still need a price: those that speak of collision and have no closed sides, and tiles
    /// where the map gives them none.
    std::vector<const Piece*> waiting(const Terrain& terrain);
    std::optional<double> stated(const Piece& piece);

private:
    const RuleSet& rules_;
    std::optional<double> for_the_rest_;
    std::unordered_map<const Piece*, std::optional<double>> known_;
};

}  // namespace wayfield::detail
