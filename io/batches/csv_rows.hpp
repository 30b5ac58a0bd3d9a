#pragma once

#include <filesystem>
#include <istream>
#include <memory>
#include <vector>

#include <wayfield/detail/message.hpp>

#include "files/csv_splitter.hpp"

namespace wayfield::io {

/// The rows of a CSV file (RFC 4180), one at a time, with any line ending. Empty rows are skipped.
class CsvRows {
public:
    explicit CsvRows(std::filesystem::path path);
    /// A table that was made of a file of features. Errors name a row by its `labels`, which start with the
    /// header's.
    CsvRows(std::filesystem::path path, const std::string& text, std::vector<std::string> labels);

    /// False at the end. It ends the life of the last row's text.
    bool next();
    /// Splits this row anew, and those after it.
    void use_separator(char separator);

    [[nodiscard]] char separator() const { return separator_; }
    /// Without their quotes.
    [[nodiscard]] const std::vector<std::string_view>& fields() const { return splitter_.fields(); }
    [[nodiscard]] double share_read() const;

    template <class... Pieces>
    [[noreturn]] void fail(const Pieces&... pieces) const {
        detail::fail(place(), ": ", pieces...);
    }

private:
    [[nodiscard]] std::string place() const;
    bool take_line();
    bool refill();

    std::filesystem::path path_;
    std::unique_ptr<std::istream> in_;
    std::vector<std::string> labels_;
    std::size_t rows_taken_ = 0;
    std::string buffer_;
    std::size_t taken_ = 0;  // Of the buffer.
    double bytes_read_ = 0;
    double file_size_ = 0;
    std::size_t line_ = 0;
    std::size_t lines_taken_ = 0;
    char separator_ = ',';
    std::string row_;
    CsvSplitter splitter_;
};

}  // namespace wayfield::io
