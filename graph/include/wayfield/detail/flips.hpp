// A tile that is drawn flipped or turned bears these among its aliases, so that its closed sides can follow.
// They apply in this order. The `^` keeps the patterns of other rules from fitting them.
#pragma once

namespace wayfield::detail::flips {

inline constexpr const char* diagonal = "^flip-diagonal";  // Swaps x and y.
inline constexpr const char* horizontal = "^flip-horizontal";
inline constexpr const char* vertical = "^flip-vertical";
inline constexpr const char* by_60 = "^turn-60";  // Clockwise.
inline constexpr const char* by_120 = "^turn-120";

}  // namespace wayfield::detail::flips
