// Makes text from users' files stay text in each format that we write.
#pragma once

#include <string>
#include <string_view>

namespace wayfield::io {

/// With U+FFFD for what no document or font may hold: bytes that are not UTF-8, noncharacters, and controls
/// other than tabs and line ends.
std::string printable(std::string_view text);

/// An SQL name, or a CSV field: in double quotes, with those inside it doubled.
std::string double_quoted(std::string_view text);

/// A CSV field. Text that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csv_text(std::string_view text, char separator = ',');
void append_csv_text(std::string& line, std::string_view text, char separator);

/// A quoted string for Graphviz.
std::string dot_text(std::string_view text);

/// A cell of a LaTeX table that prints as the text reads, on one line and in any font encoding.
std::string latex_text(std::string_view text);

}  // namespace wayfield::io
