#include <wayfield/detail/slopes.hpp>

#include <wayfield/detail/message.hpp>

namespace wayfield {

SlopeModel::SlopeModel(std::function<double(double)> factor)
    : SlopeModel(from_formula({}, [factor = std::move(factor)](std::span<double> slopes) {
          std::ranges::transform(slopes, slopes.begin(), std::cref(factor));
      })) {}

SlopeModel SlopeModel::from_formula(std::string formula, Factors factors) {
    SlopeModel model;
    model.kind_ = Kind::custom;
    model.custom_ = std::make_shared<Custom>(Custom{std::move(formula), std::move(factors)});
    return model;
}

SlopeModel SlopeModel::tobler() {
    SlopeModel model;
    model.kind_ = Kind::tobler;
    return model;
}

SlopeModel SlopeModel::r_walk(double a, double b, double c, double d) {
    const bool is_sound =
        std::isfinite(a + b + c + d) && a >= 0 && b >= 0 && a + c * steep_descent >= 0 && d <= 0;
    if (!is_sound) {
        detail::fail(
            "with the coefficients ", a, ", ", b, ", ", c, " and ", d,
            " a step could cost less than nothing; a, b and a - 0.2125 c must be 0 or more, and d 0 or less");
    }
    SlopeModel model;
    model.kind_ = Kind::r_walk;
    model.coefficients_ = {a, b, c, d};
    return model;
}

std::string SlopeModel::text() const {
    const auto [a, b, c, d] = coefficients_;
    if (kind_ == Kind::r_walk) return detail::concat("r.walk:", a, ',', b, ',', c, ',', d);
    if (kind_ != Kind::custom) return kind_ == Kind::tobler ? "tobler" : "";
    if (custom_->formula.empty())
        detail::fail("a slope model that is a function cannot be saved; use a formula");
    return custom_->formula;
}

namespace detail {

Slopes::Slopes(SlopeModel chosen, std::optional<double> max_slope)
    : model(std::move(chosen)),
      // A slope that is meant to be just the limit may be off by rounding.
      steepest(max_slope.value_or(model.kind() == SlopeModel::Kind::tobler ? 4 : infinity) * (1 + 1e-12)) {}

void Slopes::refuse_factor(double factor, double slope) {
    fail("the slope model gives ", factor, " at a slope of ", slope, "; it must give 0 or more");
}

double Slopes::custom_factor(double slope) const {
    double factor = slope;
    model.find_factors({&factor, 1});
    if (std::isnan(factor) || factor < 0) refuse_factor(factor, slope);
    return factor;
}

double Slopes::step_cost(double level_cost, double rise, double run) const {
    if (!matter()) return level_cost;
    const double slope = rise == 0 ? 0 : rise / run;
    if (bars(slope)) return infinity;
    return model.kind() == SlopeModel::Kind::r_walk ? level_cost + run * paid(0, slope)
                                                    : paid(level_cost, slope);
}

}  // namespace detail
}  // namespace wayfield
