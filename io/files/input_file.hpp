#pragma once

#include <filesystem>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <wayfield/detail/message.hpp>
#include <wayfield/io/read_map.hpp>

namespace wayfield::io {

struct Line {
    std::string_view text;
    std::size_t number = 0;  // From 1.
};

/// A file on the disk, and the band or layer that follows a `#` in its name, unless a file has the whole
/// name.
std::pair<std::filesystem::path, std::string> split_part(const std::filesystem::path& path);

/// A whole file in memory, and errors that name it.
class InputFile {
public:
    enum class Extent : bool { whole, start };

    /// From the disk, as the files that it names will be. Of a GeoTIFF, which GDAL reads, it holds only the
    /// start.
    explicit InputFile(const std::filesystem::path& path, Extent extent = Extent::whole);
    /// From a source, likewise.
    InputFile(const std::filesystem::path& path, FileSource source);

    /// Records that this file names another, relative to its own folder, and gives that one's path.
    // NOLINTNEXTLINE(modernize-use-nodiscard): a file may be named without being read
    std::filesystem::path refer_to(const std::string& name) const;
    /// Reads a file that this one names.
    [[nodiscard]] InputFile linked(const std::string& name) const;
    /// The file of the same name with another extension, in either letter case, if there is one.
    [[nodiscard]] std::optional<InputFile> sidecar(const std::string& extension) const;
    /// Reads a file from where this one came, by a path that does not start from this one's folder.
    [[nodiscard]] InputFile other(const std::filesystem::path& path) const;
    /// This file's folder, from the root of where it came from.
    [[nodiscard]] std::filesystem::path folder() const;
    /// The names of the files in a folder there, sorted. Nothing if folders cannot be listed.
    [[nodiscard]] std::optional<std::vector<std::string>> list(const std::filesystem::path& folder) const;
    /// All that this file and its linked files have named.
    [[nodiscard]] const std::set<std::filesystem::path>& references() const { return *references_; }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// As `split_part` gives it.
    [[nodiscard]] const std::string& part() const { return part_; }
    [[nodiscard]] bool is_on_disk() const { return !source_; }
    [[nodiscard]] std::string_view bytes() const { return bytes_; }
    /// Without a byte-order mark. Throws `Error` unless the file is UTF-8 text.
    [[nodiscard]] std::string_view text() const;
    /// The lines of `text()` that are not empty, whichever way they end.
    [[nodiscard]] std::vector<Line> lines() const;
    /// The same for a grid's rows and so many other lines. It refuses more before it takes memory for them.
    [[nodiscard]] std::vector<Line> rows(std::size_t other_lines = 1000) const;

    template <class... Pieces>
    [[noreturn]] void fail(const Pieces&... pieces) const {
        detail::fail(path_.string(), ": ", pieces...);
    }
    template <class... Pieces>
    [[noreturn]] void fail_at(std::size_t line, const Pieces&... pieces) const {
        detail::fail(path_.string(), ':', line, ": ", pieces...);
    }
    /// Runs `work`, and puts the file's name before any `Error` that it throws.
    template <class Work>
    auto blame(const Work& work) const {  // NOLINT(modernize-use-nodiscard): the work may return nothing
        return detail::blame(path_.string(), work);
    }

    /// The first few words, in lower case, by which formats are told apart.
    [[nodiscard]] std::vector<std::string> first_words() const;

    /// The line that holds the byte at this offset.
    [[nodiscard]] std::size_t line_at(std::size_t offset) const;

private:
    std::filesystem::path path_;
    std::string part_;
    std::string bytes_;
    std::shared_ptr<const FileSource> source_;  // Null for the disk.
    std::shared_ptr<std::set<std::filesystem::path>> references_ =
        std::make_shared<std::set<std::filesystem::path>>();
};

}  // namespace wayfield::io
