#pragma once

#include <filesystem>
#include <fstream>
#include <initializer_list>
#include <string>
#include <string_view>

namespace wayfield::io {

/// Writes beside the target and renames on `commit`, so the target is never seen half written.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    [[nodiscard]] std::ostream& stream() { return stream_; }
    /// For a library that writes by name. Throws `Error` for a pipe or a device.
    [[nodiscard]] const std::filesystem::path& draft() const;
    void commit();

private:
    [[noreturn]] void fail(const std::error_code& cause) const;

    std::filesystem::path path_;
    std::filesystem::path target_;  // With links followed.
    std::filesystem::path draft_;   // Empty for a pipe or a device, which is written directly.
    std::ofstream stream_;
};

/// The path's extension in lower case. Throws `Error` unless it is one of `known`.
std::string require_extension(const std::filesystem::path& path,
                              std::initializer_list<std::string_view> known);

}  // namespace wayfield::io
