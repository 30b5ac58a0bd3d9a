#pragma once

#include "pictures/chart.hpp"

namespace wayfield::io {

/// An axis that runs between round numbers, and has room for some values.
class AxisScale {
public:
    struct Tick {
        double share = 0;
        std::string label{};  ///< Empty on a minor tick.
    };

    AxisScale(const ChartAxis& axis, std::span<const double> values);

    /// From 0 at the lower end to 1 at the upper.
    [[nodiscard]] double share(double value) const;
    [[nodiscard]] const std::vector<Tick>& ticks() const { return ticks_; }

private:
    void span_evenly(double most);
    void span_decades(double least, double most);

    bool is_logarithmic_;
    double low_ = 0;
    double high_ = 1;
    std::vector<Tick> ticks_;
};

}  // namespace wayfield::io
