#pragma once

#include <initializer_list>
#include <memory>
#include <ostream>
#include <string>
#include <string_view>

#include "files/draft.hpp"
#include "files/output_target.hpp"

namespace wayfield::io {

/// Writes beside the target and renames on `commit`, so the target is never seen half written. A descriptor,
/// a pipe or a device is written as it stands.
class OutputFile : private std::streambuf {
public:
    explicit OutputFile(std::filesystem::path name);

    [[nodiscard]] std::ostream& stream() { return stream_; }
    [[nodiscard]] std::size_t bytes_written() const { return size_; }
    /// For a library that writes by name. Throws `Error` unless the target is replaced.
    [[nodiscard]] const std::filesystem::path& draft() const;
    [[nodiscard]] const std::filesystem::path& target() const { return target_.path; }
    void commit();

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override;
    int_type overflow(int_type byte) override;

    std::filesystem::path name_;
    OutputTarget target_;
    std::optional<Draft> draft_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
    std::ostream stream_{this};
    std::size_t size_ = 0;
    int error_ = 0;
};

/// Throws the `Error` that writing would start with, and changes nothing.
void require_writable(const std::filesystem::path& name);

/// The path's extension in lower case. Throws `Error` unless it is one of `known`.
std::string require_extension(const std::filesystem::path& path,
                              std::initializer_list<std::string_view> known);

}  // namespace wayfield::io
