// A sum of fields stores nothing. Each question reads its terms, so it follows their changes at no cost.
#include <cmath>

#include "fields/field_data.hpp"

namespace wayfield {
namespace detail {
namespace {

/// Whether the obstacles of every term leave the move.
bool all_allow(const FieldData& field, Node from, Node to) {
    if (!field.is_sum()) return field.moves.cheapest_move(from, to) != no_move;
    return std::ranges::all_of(
        field.terms, [&](const WeightedField& term) { return all_allow(term.field.data(), from, to); });
}

}  // namespace

const UnitMoves& FieldData::leading_moves() const {
    return is_sum() ? terms.front().field.data().leading_moves() : moves;
}

double FieldData::summed_cost(Node node) const {
    double sum = 0;
    for (const auto& [field, weight] : terms) {
        const double own = field.data().cost(node);
        if (own == infinity) return infinity;
        sum += weight * own;
    }
    return sum;
}

std::uint64_t FieldData::change_count() const {
    std::uint64_t count = changes;
    for (const WeightedField& term : terms) count += term.field.data().change_count();
    return count;
}

std::optional<Node> steepest_step(const FieldData& sum, Node node) {
    // A smaller drop may be nothing but the rounding of the sum.
    constexpr double noise = 1e-13;
    const double here = sum.cost(node);
    std::optional<Node> step;
    if (here == infinity) return step;
    double size = 0;
    for (const auto& [field, weight] : sum.terms) size += std::abs(weight * field.data().cost(node));
    double steepest = 0;
    sum.leading_moves().for_each_move(node, Direction::from, [&](Node next, Ticks cost) {
        const double drop = here - sum.cost(next);
        if (drop <= noise * size) return;
        const double slope = cost == 0 ? infinity : drop / static_cast<double>(cost);
        if (slope > steepest && all_allow(sum, node, next)) std::tie(steepest, step) = std::pair{slope, next};
    });
    return step;
}

}  // namespace detail

Field weighted_sum(std::vector<WeightedField> terms) {
    // No cost is so large that this many times it overflows a double.
    constexpr double heaviest = 1e100;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        const bool is_weight = std::abs(terms[i].weight) <= heaviest;
        if (!is_weight)
            detail::fail("field ", i, " has the weight ", terms[i].weight, "; its size must be at most ",
                         heaviest);
        if (&terms[i].field.graph().compiled() != &terms[0].field.graph().compiled())
            detail::fail("fields 0 and ", i, " are of different graphs, so they cannot be summed");
    }
    std::erase_if(terms, [](const WeightedField& term) { return term.weight == 0; });
    if (terms.empty()) detail::fail("a sum needs a field whose weight is not 0");
    auto sum = std::make_shared<detail::FieldData>(terms[0].field.graph(), Direction::toward, Obstacles{});
    sum->method = terms[0].field.method();
    sum->terms = std::move(terms);
    return Field{std::move(sum)};
}

}  // namespace wayfield
