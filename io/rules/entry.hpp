#pragma once

#include <toml++/toml.h>

#include "choices.hpp"
#include "files/input_file.hpp"

namespace wayfield::io {

/// A value in a rules file, with its key. Each reading throws `Error`, naming the line, if it does not fit.
class RuleEntry {
public:
    RuleEntry(const InputFile& file, const toml::node& node, std::string key)
        : file_(&file), node_(&node), key_(std::move(key)) {}

    [[nodiscard]] const std::string& key() const { return key_; }

    /// A table's entries, in the order of the file.
    [[nodiscard]] std::vector<RuleEntry> entries() const;
    /// A table's entries by key, where letter case, and - or _, make no difference. Other keys are errors.
    [[nodiscard]] std::map<std::string, RuleEntry> fields(const std::vector<std::string>& known) const;
    /// An array's items, or else the value itself.
    [[nodiscard]] std::vector<RuleEntry> items() const;

    /// 0 or more, or inf.
    [[nodiscard]] double amount() const;
    [[nodiscard]] bool flag() const;
    /// Text as it is written, or a whole number as text.
    [[nodiscard]] std::string name() const;
    /// In lower case, with - for _.
    [[nodiscard]] std::string word() const;
    template <class Enum>
    [[nodiscard]] Enum choice() const {
        return static_cast<Enum>(place_among(words_for(Enum{})));
    }
    /// From [COL, ROW], a polygon's number, or text as the command line takes it.
    [[nodiscard]] FaceId face(const Map& map) const;
    /// The same, but a name or a terrain may stand for several.
    [[nodiscard]] std::vector<FaceId> faces(const Map& map) const;

    template <class... Pieces>
    [[noreturn]] void fail(const Pieces&... pieces) const {
        file_->fail_at(node_->source().begin.line, pieces...);
    }

    template <class Work>
    auto blame(const Work& work) const {  // NOLINT(modernize-use-nodiscard): the work may return nothing
        return detail::blame(detail::concat(file_->path().string(), ':', node_->source().begin.line), work);
    }

private:
    [[nodiscard]] std::size_t place_among(const Words& words) const;

    const InputFile* file_;
    const toml::node* node_;
    std::string key_;
};

/// "; did you mean ...?" if one of the names is near the word, and otherwise the list of names.
std::string suggestion(const std::string& word, const std::vector<std::string>& names);

}  // namespace wayfield::io
