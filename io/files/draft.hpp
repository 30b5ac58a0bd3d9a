#pragma once

#include <filesystem>

namespace wayfield::io {

/// A hidden file beside a target, which takes the target's place or else is removed. Failures throw
/// `std::system_error`.
class Draft {
public:
    explicit Draft(std::filesystem::path target);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    /// Creates it with the target's owner and permissions. It refuses a target that the user may not write.
    void create();
    /// Syncs it, and renames it.
    void replace_target();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] int descriptor() const { return descriptor_; }

private:
    std::filesystem::path target_;
    std::filesystem::path folder_;
    std::filesystem::path path_;
    int descriptor_ = -1;
};

}  // namespace wayfield::io
