#include "batches/csv_rows.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "files/strings.hpp"

namespace wayfield::io {
namespace {

constexpr std::size_t longest_row = std::size_t{1} << 20U;

}  // namespace

CsvRows::CsvRows(std::filesystem::path path)
    : path_(std::move(path)), in_(std::make_unique<std::ifstream>(path_, std::ios::binary)) {
    if (!*in_) detail::fail(path_.string(), ": cannot be opened: ", std::generic_category().message(errno));
    std::error_code unknown;
    file_size_ = static_cast<double>(std::filesystem::file_size(path_, unknown));
    refill();
    taken_ = buffer_.size() - without_byte_order_mark(buffer_).size();
    if (buffer_.find('\0') != std::string::npos)
        detail::fail(path_.string(), ": this is not UTF-8 text; save it as UTF-8");
}

CsvRows::CsvRows(std::filesystem::path path, const std::string& text, std::vector<std::string> labels)
    : path_(std::move(path)),
      in_(std::make_unique<std::istringstream>(text)),
      labels_(std::move(labels)),
      file_size_(static_cast<double>(text.size())) {}

std::string CsvRows::place() const {
    return labels_.empty() ? detail::concat(path_.string(), ':', line_)
                           : path_.string() + labels_.at(rows_taken_ - 1);
}

double CsvRows::share_read() const {
    return std::min(1.0, (bytes_read_ - static_cast<double>(buffer_.size() - taken_)) / file_size_);
}

bool CsvRows::refill() {
    buffer_.resize(std::size_t{1} << 16U);
    in_->read(buffer_.data(), std::ssize(buffer_));
    if (in_->bad())
        detail::fail(path_.string(), ": cannot be read: ", std::generic_category().message(errno));
    buffer_.resize(static_cast<std::size_t>(in_->gcount()));
    bytes_read_ += static_cast<double>(buffer_.size());
    taken_ = 0;
    return !buffer_.empty();
}

bool CsvRows::take_line() {
    const auto has_more = [&] { return taken_ < buffer_.size() || refill(); };
    if (!has_more()) return false;
    ++lines_taken_;
    while (has_more()) {
        const std::string_view rest = std::string_view{buffer_}.substr(taken_);
        const auto length = static_cast<std::size_t>(
            std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }) - rest.begin());
        row_ += rest.substr(0, length);
        taken_ += length;
        if (row_.size() > longest_row)
            fail("this row is longer than ", longest_row, " bytes; is a quote not closed?");
        if (length == rest.size()) continue;
        if (buffer_[taken_++] == '\r' && has_more() && buffer_[taken_] == '\n') ++taken_;
        break;
    }
    return true;
}

bool CsvRows::next() {
    do {
        row_.clear();
        line_ = lines_taken_ + 1;
        if (!take_line()) return false;
        while (!splitter_.split(row_, separator_)) {
            // Only a line with a quote can end the field.
            for (std::size_t length = row_.size(); row_.find('"', length) == std::string::npos;) {
                length = row_.size();
                row_ += '\n';
                if (!take_line()) fail("a quote is not closed");
            }
        }
    } while (std::ranges::all_of(fields(), [](std::string_view field) { return trim(field).empty(); }));
    ++rows_taken_;
    return true;
}

void CsvRows::use_separator(char separator) {
    separator_ = separator;
    splitter_.split(row_, separator_);
}

}  // namespace wayfield::io
