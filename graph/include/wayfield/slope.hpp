#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>

namespace wayfield {

/// How a step's cost depends on its slope: the height that it gains, over its length as seen from above.
class SlopeModel {
public:
    /// Slopes change no cost.
    SlopeModel() = default;
    /// Multiplies a step's cost by `factor(slope)`, which must be 0 or more; `infinity` bars the step. Any
    /// thread may call it, and it must always give the same. A graph with such a model cannot be saved.
    explicit SlopeModel(std::function<double(double slope)> factor);

    /// Tobler's hiking function: multiplies a step's cost by exp(3.5 (|slope + 0.05| - 0.05)). Unless
    /// `Rules::max_slope` says otherwise, it bars slopes beyond 4, which cost a million times level ground.
    static SlopeModel tobler();
    /// The model of GRASS's r.walk. It adds `a` for each unit of length, and for each unit of rise, which is
    /// negative downhill, `b` going up, `c` going down gently, and `d` down a slope beyond -0.2125. Throws
    /// `Error` for coefficients under which a step could cost less than nothing.
    static SlopeModel r_walk(double a = 0.72, double b = 6.0, double c = 1.9998, double d = -1.9998);

    // Not part of the stable interface.
    enum class Kind : std::uint8_t { level, tobler, r_walk, custom };
    static constexpr double steep_descent = -0.2125;
    /// Replaces slopes by their factors.
    using Factors = std::function<void(std::span<double>)>;
    static SlopeModel from_formula(std::string formula, Factors factors);
    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] const std::array<double, 4>& coefficients() const { return coefficients_; }
    /// Precondition: it is custom.
    void find_factors(std::span<double> slopes) const { custom_->factors(slopes); }
    /// As `parse_slope` reads it; empty for the default. Throws `Error` for a function.
    [[nodiscard]] std::string text() const;

private:
    struct Custom {
        std::string formula;
        Factors factors;
    };

    Kind kind_ = Kind::level;
    std::array<double, 4> coefficients_{};
    std::shared_ptr<const Custom> custom_;
};

}  // namespace wayfield
