// What a traveller pays for slopes, and which are too steep.
#pragma once

#include <cmath>
#include <optional>

#include <wayfield/detail/exponential.hpp>
#include <wayfield/slope.hpp>
#include <wayfield/terrain.hpp>

namespace wayfield::detail {

struct Slopes {
    using Kind = SlopeModel::Kind;

    // Tobler's factor is the greater of 2^(rate x slope), and of `descent` over that.
    static constexpr double tobler_rate = 3.5 * std::numbers::log2e;
    static constexpr double tobler_descent = 0.7046880897187134;  // exp(-0.35)

    Slopes() = default;
    Slopes(SlopeModel chosen, std::optional<double> max_slope);

    [[nodiscard]] bool matter() const { return model.kind() != Kind::level || steepest != infinity; }
    /// Throws `Error` if a custom model gives less than 0, or no number.
    [[nodiscard]] bool bars(double slope) const {
        return std::abs(slope) > steepest ||
               (model.kind() == Kind::custom && custom_factor(slope) == infinity);
    }
    /// What a unit of length costs on ground of this price. Precondition: the slope is not barred.
    [[nodiscard]] double paid(double price, double slope) const {
        if (model.kind() == Kind::tobler) {
            const auto [power, inverse] = powers_of_two(product(slope, tobler_rate));
            return price * (std::max)(power, inverse * tobler_descent);
        }
        if (model.kind() != Kind::r_walk)
            return model.kind() == Kind::level ? price : price * custom_factor(slope);
        const auto& [a, b, c, d] = model.coefficients();
        return price + (a + product(slope, slope >= 0 ? b : slope < SlopeModel::steep_descent ? d : c));
    }
    /// Of a step that would cost so much on the level; `infinity` if it is barred.
    [[nodiscard]] double step_cost(double level_cost, double rise, double run) const;

    [[noreturn]] static void refuse_factor(double factor, double slope);

    SlopeModel model;
    double steepest = infinity;

private:
    [[nodiscard]] double custom_factor(double slope) const;
};

}  // namespace wayfield::detail
