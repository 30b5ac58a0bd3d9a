#include "files/input_file.hpp"

#include <dirent.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/locale/utf.hpp>

#include <wayfield/grid.hpp>

#include "files/strings.hpp"

namespace wayfield::io {
namespace {

template <class Visit>
void for_each_line(std::string_view rest, const Visit& visit) {
    const char separator = rest.find('\n') == std::string_view::npos ? '\r' : '\n';
    for (std::size_t number = 1; !rest.empty(); ++number) {
        std::string_view line = rest.substr(0, rest.find(separator));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        while (line.ends_with('\r')) line.remove_suffix(1);
        if (!line.empty()) visit(Line{line, number});
    }
}

/// libstdc++'s directory_iterator ends the program if an allocation fails. Empty for an unreadable folder.
std::vector<std::string> names_on_disk(const std::filesystem::path& folder) {
    const std::unique_ptr<DIR, int (*)(DIR*)> listing{opendir(folder.c_str()), closedir};
    if (!listing && errno == ENOMEM) throw std::bad_alloc{};
    std::vector<std::string> names;
    while (const dirent* const entry = listing ? readdir(listing.get()) : nullptr)
        names.emplace_back(static_cast<const char*>(entry->d_name));
    return names;
}

}  // namespace

std::pair<std::filesystem::path, std::string> split_part(const std::filesystem::path& path) {
    const std::string name = path.filename().string();
    const std::size_t mark = name.rfind('#');
    std::error_code unknown;
    if (mark == std::string::npos || std::filesystem::exists(path, unknown)) return {path, {}};
    const std::filesystem::path file = path.parent_path() / name.substr(0, mark);
    if (!std::filesystem::is_regular_file(file, unknown)) return {path, {}};
    return {file, name.substr(mark + 1)};
}

InputFile::InputFile(const std::filesystem::path& path, Extent extent) {
    std::tie(path_, part_) = split_part(path);
    const std::string extension = extension_of(path_);
    if (extension == ".tif" || extension == ".tiff") extent = Extent::start;
    std::error_code unknown;
    if (std::filesystem::is_directory(path_, unknown)) fail("this is a folder, not a file");
    std::ifstream in{path_, std::ios::binary};
    if (!in) fail("cannot be opened: ", std::generic_category().message(errno));
    // Pipes have no size, so read until the end whatever the size says.
    const std::uintmax_t size = std::filesystem::file_size(path_, unknown);
    for (std::size_t chunk = unknown || extent == Extent::start ? 1 << 16 : size + 1; in;
         chunk = bytes_.size()) {
        const std::size_t filled = bytes_.size();
        bytes_.resize(filled + chunk);
        in.read(bytes_.data() + filled, static_cast<std::streamsize>(chunk));
        bytes_.resize(filled + static_cast<std::size_t>(in.gcount()));
        if (extent == Extent::start) break;
    }
    if (in.bad()) fail("cannot be read: ", std::generic_category().message(errno));
}

InputFile::InputFile(const std::filesystem::path& path, FileSource source)
    : path_(path.lexically_normal()), source_(std::make_shared<FileSource>(std::move(source))) {
    std::optional<std::string> bytes = source_->read ? source_->read(path_) : std::nullopt;
    if (!bytes) fail("cannot be opened: no such file was given");
    bytes_ = std::move(*bytes);
}

std::filesystem::path InputFile::refer_to(const std::string& name) const {
    return *references_->insert(path_.parent_path() / name).first;
}

InputFile InputFile::linked(const std::string& name) const {
    return other(path_.parent_path() / name);
}

std::optional<InputFile> InputFile::sidecar(const std::string& extension) const {
    for (const std::string& spelling : {extension, boost::to_upper_copy(extension, std::locale::classic())}) {
        const std::filesystem::path path = std::filesystem::path{path_}.replace_extension(spelling);
        std::error_code unknown;
        if (source_ ? source_->read(path).has_value() : std::filesystem::exists(path, unknown))
            return other(path);
    }
    return std::nullopt;
}

InputFile InputFile::other(const std::filesystem::path& path) const {
    InputFile file = source_ ? InputFile{path, *source_} : InputFile{path};
    references_->insert(source_ ? path : file.path_);
    file.references_ = references_;
    return file;
}

std::filesystem::path InputFile::folder() const {
    std::error_code unknown;
    return (source_ ? path_ : std::filesystem::absolute(path_, unknown)).lexically_normal().parent_path();
}

std::optional<std::vector<std::string>> InputFile::list(const std::filesystem::path& folder) const {
    if (source_ && !source_->list) return std::nullopt;
    std::vector<std::string> names = source_ ? source_->list(folder) : names_on_disk(folder);
    std::ranges::sort(names);
    return names;
}

std::string_view InputFile::text() const {
    namespace utf = boost::locale::utf;
    const std::string_view text = bytes_;
    // One pass that vectorises settles the usual case.
    unsigned char beyond_ascii = 0;
    for (const char byte : text) beyond_ascii |= static_cast<unsigned char>(byte | (byte - 1));
    for (const char *at = text.data(), *end = at + text.size(); beyond_ascii >= 0x80 && at != end;) {
        const utf::code_point character = utf::utf_traits<char>::decode(at, end);
        if (character == utf::illegal || character == utf::incomplete || character == 0) {
            fail_at(line_at(static_cast<std::size_t>(at - text.data()) - 1),
                    "this is not UTF-8 text; save it as UTF-8");
        }
    }
    return without_byte_order_mark(text);
}

std::vector<std::string> InputFile::first_words() const {
    const std::string start = lowercase(trim(without_byte_order_mark(bytes())).substr(0, 200));
    const auto found = words(start);
    return {found.begin(), found.end()};
}

std::vector<Line> InputFile::lines() const {
    std::vector<Line> lines;
    for_each_line(text(), [&](const Line& line) { lines.push_back(line); });
    return lines;
}

std::vector<Line> InputFile::rows(std::size_t other_lines) const {
    std::size_t count = 0;
    for_each_line(bytes(), [&](const Line& line) {
        if (!trim(line.text).empty() && ++count > max_grid_side + other_lines)
            fail_at(line.number, "there are too many rows; the limit is ", max_grid_side, " a side");
    });
    return lines();
}

std::size_t InputFile::line_at(std::size_t offset) const {
    return 1 + static_cast<std::size_t>(std::ranges::count(bytes().substr(0, offset), '\n'));
}

}  // namespace wayfield::io
