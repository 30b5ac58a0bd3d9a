#pragma once

#include <string>
#include <vector>

namespace wayfield {

/// What a traveller holds, such as a faction's name or a key. Order and repeats make no difference.
using Permissions = std::vector<std::string>;

/// Who may pass. One with three empty lists is no gate, and setting it removes one.
struct Gate {
    Permissions open_to{};    ///< If any are listed, one of them is needed.
    Permissions needs{};      ///< All of these are needed.
    Permissions closed_to{};  ///< None of these may be held.

    /// Whether a traveller who holds these may pass.
    [[nodiscard]] bool admits(const Permissions& held) const;

    friend bool operator==(const Gate&, const Gate&) = default;
};

}  // namespace wayfield
