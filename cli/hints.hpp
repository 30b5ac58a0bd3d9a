#pragma once

#include <exception>
#include <string>

namespace wayfield::cli {

/// The error's message. If the library says which setting would settle it, that setting's flag follows.
std::string with_hint(const std::exception& error);

}  // namespace wayfield::cli
