#pragma once

#include <string_view>

#include <wayfield/slope.hpp>

namespace wayfield {

/// Reads "tobler", "r.walk", "r.walk:A,B,C,D", or a C expression for the factor at the slope `s`, such as
/// "1 + 4 * max(s, 0)". A formula may use `exp`, and give `inf` to bar a step. Empty text is the default
/// model.
SlopeModel parse_slope(std::string_view text);

}  // namespace wayfield
