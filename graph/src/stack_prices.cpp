#include "stack_prices.hpp"

namespace wayfield::detail {

std::optional<double> stated_price(const Piece& piece, const NamedCosts& rules) {
    // The names after this one are its layer's, and a price for a whole layer opens no collision shape.
    const auto shape = std::ranges::find(piece.aliases, "shape:collision");
    const std::optional<double> ruled =
        rules.best_for({piece.aliases.begin(), shape == piece.aliases.end() ? shape : shape + 1});
    return ruled ? ruled : piece.price;
}

std::optional<double> StackPrices::stated(const Piece& piece) {
    const auto [entry, is_new] = known_.try_emplace(&piece);
    if (is_new) entry->second = stated_price(piece, rules_.prices);
    return entry->second;
}

const Piece* StackPrices::decider(const Stack& stack) {
    const auto found =
        std::ranges::find_if(stack, [&](const auto& piece) { return stated(*piece).has_value(); });
    return found == stack.end() ? nullptr : found->get();
}

std::vector<const Piece*> StackPrices::waiting(const Terrain& terrain) {
    const Piece* const deciding = decider(terrain.stack);
    const double decided = deciding == nullptr ? infinity : stated(*deciding).value();
    // "*" cannot settle a wall that stands on ground with a lower stated price: the ground would open it.
    bool rest_settles = for_the_rest_ && decided >= *for_the_rest_;
    bool doubts_tiles = !terrain.price && (deciding == nullptr || decided != infinity);
    std::vector<const Piece*> found;
    for (const auto& piece : terrain.stack) {
        if (piece.get() == deciding) {
            rest_settles = for_the_rest_.has_value();
            doubts_tiles = false;
        }
        const bool may_be_wall = !piece->hints.empty() && !rules_.closed_sides.best_for(piece->aliases);
        const bool is_doubtful = may_be_wall || (doubts_tiles && piece->role == Piece::Role::ground);
        if (is_doubtful && !stated(*piece) && (!rest_settles || piece->role == Piece::Role::object))
            found.push_back(piece.get());
    }
    return found;
}

}  // namespace wayfield::detail
