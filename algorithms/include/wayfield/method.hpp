#pragma once

#include <cstdint>
#include <string>

namespace wayfield {

/// How a path or a field was computed. Later releases may add methods, and choose differently.
enum class Method : std::uint8_t {
    dijkstra,
    bfs,
    astar,
    landmarks,  ///< A*, with the estimate that `Landmarks` sharpen.
    jps,        ///< Jump point search.
    flood,      ///< A* on words of faces at a time.
    index,      ///< By a `SearchIndex`.
    sweeps,     ///< Vector sweeps over tiles, in parallel.
    tiles,      ///< A* from both ends, on tiles of faces at a time.
    eikonal     ///< Sweeps that approximate travel in any direction.
};

/// The name of the value, such as "jps".
std::string to_string(Method method);

}  // namespace wayfield
