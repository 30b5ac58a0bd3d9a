// Stand-ins for the functions of <cmath> whose last bit differs between platforms. These use only arithmetic
// and square roots, and nearly always give the double that is nearest to the true value.
#pragma once

#include <wayfield/point.hpp>

namespace wayfield::detail {

double hypotenuse(double a, double b);
/// With the special cases of `std::pow`.
double power(double base, double exponent);

/// Of radians. Both lose digits beyond a million turns.
double sine(double angle);
double cosine(double angle);
/// Precondition: the number is from 0 to 1.
double arc_sine(double number);

/// No angle, but it sorts directions as `std::atan2` does, and has the same sign.
double bearing_rank(Point arm);

}  // namespace wayfield::detail
