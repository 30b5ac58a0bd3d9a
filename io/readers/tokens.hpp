#pragma once

#include "files/input_file.hpp"
#include "files/strings.hpp"

namespace wayfield::io {

/// The words of a file in which line breaks mean nothing, with errors that still name the line.
class Tokens {
public:
    Tokens(const InputFile& file, std::string_view text)
        : file_(file), rest_(text), last_(text.substr(0, 0)) {}

    /// Empty at the end.
    std::string_view peek() {
        while (!rest_.empty() && is_blank(rest_.front())) rest_.remove_prefix(1);
        return rest_.substr(0,
                            static_cast<std::size_t>(std::ranges::find_if(rest_, is_blank) - rest_.begin()));
    }

    /// `what` says, in pieces, what is expected.
    template <class... What>
    std::string_view word(const What&... what) {
        const std::string_view next = peek();
        if (next.empty()) fail("the file ends before ", what...);
        rest_.remove_prefix(next.size());
        return last_ = next;
    }

    template <class Number, class... What>
    Number number(const What&... what) {
        const auto value = detail::parse_number<Number>(word(what...));
        if (!value) fail(in_quotes(last_), " is no valid number for ", what...);
        return *value;
    }

    void skip_line() { rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size())); }

    [[nodiscard]] std::string_view rest() const { return rest_; }

    /// At the last word taken.
    template <class... Pieces>
    [[noreturn]] void fail(const Pieces&... pieces) const {
        file_.fail_at(file_.line_at(static_cast<std::size_t>(last_.data() - file_.bytes().data())),
                      pieces...);
    }

private:
    const InputFile& file_;
    std::string_view rest_;
    std::string_view last_;
};

}  // namespace wayfield::io
