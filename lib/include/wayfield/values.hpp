#pragma once

#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace wayfield {

using Numbers = std::vector<double>;     ///< NaN stands for no value.
using Texts = std::vector<std::string>;  ///< Empty text stands for no value.

/// A value for each face, each edge or each vertex of a map, by id.
using Values = std::variant<Numbers, Texts>;

/// Numbers on faces, by which rules price climbing.
inline constexpr const char* height_values = "height";
/// Texts on edges, by which rules price crossing. The kind "wall" blocks unless it is priced.
inline constexpr const char* edge_kind_values = "kind";

}  // namespace wayfield
