#pragma once

#include <wayfield/detail/message.hpp>
#include <wayfield/point.hpp>

namespace wayfield::test {

/// An ESRI ASCII grid of these cells, with its lower left corner there.
inline std::string esri_text(int columns, int rows, const std::string& cells, double size = 100,
                             Point corner = {}) {
    return detail::concat("ncols ", columns, "\nnrows ", rows, "\nxllcorner ", corner.x, "\nyllcorner ",
                          corner.y, "\ncellsize ", size, "\nNODATA_value -9999\n", cells, '\n');
}

}  // namespace wayfield::test
