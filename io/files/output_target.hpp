#pragma once

#include <filesystem>
#include <optional>

namespace wayfield::io {

/// Where a name that is to be written leads.
struct OutputTarget {
    /// Follows links, also to a file that does not exist yet. Throws `Error` if the way is barred.
    explicit OutputTarget(const std::filesystem::path& name);

    /// Otherwise it is a descriptor, a pipe or a device, which is written as it stands.
    [[nodiscard]] bool is_replaced() const;

    std::filesystem::path path;     ///< Absolute, and without links.
    std::optional<int> descriptor;  ///< For names such as /dev/stdout.
};

[[noreturn]] void fail_to_write(const std::filesystem::path& name, const std::error_code& cause);

}  // namespace wayfield::io
