#include "files/input_file.hpp"

#include <algorithm>

#include <boost/locale/utf.hpp>

#include <wayfield/detail/letter_case.hpp>
#include <wayfield/grid.hpp>

#include "files/disk.hpp"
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

}  // namespace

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
    for (const std::string& spelling : {extension, detail::in_upper_case(extension)}) {
        const std::filesystem::path path = std::filesystem::path{path_}.replace_extension(spelling);
        if (source_ ? source_->read(path).has_value() : exists_on_disk(path)) return other(path);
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
    return (source_ ? path_ : absolute_on_disk(path_)).lexically_normal().parent_path();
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
