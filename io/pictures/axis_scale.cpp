#include "pictures/axis_scale.hpp"

#include <cmath>

#include "pictures/colouring.hpp"

namespace wayfield::io {
namespace {

/// Such as 10⁻³.
std::string power_label(int exponent) {
    constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string label = "10";
    for (const char c : std::to_string(exponent))
        label += c == '-' ? "⁻" : raised.at(static_cast<std::size_t>(c - '0'));
    return label;
}

}  // namespace

AxisScale::AxisScale(const ChartAxis& axis, std::span<const double> values)
    : is_logarithmic_(axis.is_logarithmic) {
    double least = infinity;
    double most = axis.at_least;
    for (const double value : values) {
        if (value > 0) least = std::min(least, value);
        most = std::max(most, value);
    }
    if (most == 0) most = 1;
    // Zeros must lie below all else.
    const double room = std::ranges::count(values, 0.0) != 0 ? 2 : 1;
    is_logarithmic_ ? span_decades(std::min(least, most) / room, most) : span_evenly(most);
}

double AxisScale::share(double value) const {
    return is_logarithmic_ ? std::log(std::max(value, low_) / low_) / std::log(high_ / low_) : value / high_;
}

void AxisScale::span_evenly(double most) {
    constexpr double most_steps = 7;
    const double step = round_step(most / most_steps);
    const int steps = static_cast<int>(std::ceil(most / step * (1 - 1e-9)));
    high_ = steps * step;
    for (int i = 0; i <= steps; ++i) ticks_.push_back({share(i * step), short_number(i * step)});
}

void AxisScale::span_decades(double least, double most) {
    const int first = static_cast<int>(std::floor(std::log10(least)));
    const int last = std::max(first + 1, static_cast<int>(std::ceil(std::log10(most))));
    low_ = std::pow(10.0, first);
    high_ = std::pow(10.0, last);
    const int spacing = 1 + (last - first) / 9;
    for (int exponent = first; exponent <= last; ++exponent) {
        const double power = std::pow(10.0, exponent);
        ticks_.push_back({share(power), (exponent - first) % spacing == 0 ? power_label(exponent) : ""});
        for (int times = 2; times < 10 && exponent < last && spacing == 1; ++times)
            ticks_.push_back({share(times * power)});
    }
}

}  // namespace wayfield::io
