#include "rules/entry.hpp"

#include <numeric>

namespace wayfield::io {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            diagonal = std::exchange(
                row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == b[i - 1] ? 0 : 1)}));
        }
    }
    return row.back();
}

std::string respelt(std::string_view text, char from, char to) {
    std::string result = lowercase(text);
    std::ranges::replace(result, from, to);
    return result;
}

}  // namespace

std::string suggestion(const std::string& word, const std::vector<std::string>& names) {
    const auto distance_to = [&](const std::string& name) {
        return edit_distance(lowercase(word), lowercase(name));
    };
    const auto nearest = std::ranges::min_element(names, {}, distance_to);
    const bool is_near =
        nearest != names.end() && distance_to(*nearest) <= std::max<std::size_t>(2, nearest->size() / 3);
    return is_near ? "; did you mean " + in_quotes(*nearest) + '?' : "; the choices are " + listed(names);
}

std::vector<RuleEntry> RuleEntry::entries() const {
    if (!node_->is_table()) fail(key_, " must be a table, such as [", key_, ']');
    std::vector<RuleEntry> found;
    for (const auto& [key, node] : *node_->as_table())
        found.emplace_back(*file_, node, std::string{key.str()});
    std::ranges::sort(found, [](const RuleEntry& a, const RuleEntry& b) {
        return a.node_->source().begin < b.node_->source().begin;
    });
    return found;
}

std::map<std::string, RuleEntry> RuleEntry::fields(const std::vector<std::string>& known) const {
    std::map<std::string, RuleEntry> found;
    for (const RuleEntry& entry : entries()) {
        const std::string key = respelt(entry.key_, '-', '_');
        if (std::ranges::count(known, key) == 0)
            entry.fail("unknown key ", in_quotes(entry.key_), suggestion(key, known));
        if (!found.emplace(key, entry).second) entry.fail(key, " is given twice");
    }
    return found;
}

std::vector<RuleEntry> RuleEntry::items() const {
    if (!node_->is_array()) return {*this};
    std::vector<RuleEntry> found;
    for (const toml::node& item : *node_->as_array()) found.emplace_back(*file_, item, key_);
    return found;
}

double RuleEntry::amount() const {
    if (node_->is_table()) fail(in_quotes(key_), " must be a number; put a name that holds a dot in quotes");
    const std::optional<double> value =
        node_->is_string() ? parse_price(node_->as_string()->get()) : node_->value<double>();
    const bool is_amount = !node_->is_boolean() && value >= 0;
    if (!is_amount) fail(in_quotes(key_), " must be a number of 0 or more, or inf");
    return *value;
}

bool RuleEntry::flag() const {
    if (!node_->is_boolean()) fail(key_, " must be true or false");
    return node_->as_boolean()->get();
}

std::string RuleEntry::name() const {
    if (node_->is_integer()) return std::to_string(node_->as_integer()->get());
    if (!node_->is_string()) fail(key_, " must be a name in quotes");
    return node_->as_string()->get();
}

std::string RuleEntry::word() const {
    if (!node_->is_string()) fail(key_, " must be text in quotes");
    return respelt(node_->as_string()->get(), '_', '-');
}

std::size_t RuleEntry::place_among(const Words& words) const {
    const auto found = std::ranges::find(words, word());
    if (found == words.end()) fail(key_, " cannot be ", in_quotes(word()), suggestion(word(), words));
    return static_cast<std::size_t>(found - words.begin());
}

std::vector<FaceId> RuleEntry::faces(const Map& map) const {
    const auto* const words = node_->as_string();
    if (words == nullptr) return {face(map)};
    return blame([&] { return parse_positions(map, words->get()); });
}

FaceId RuleEntry::face(const Map& map) const {
    std::string text;
    for (const RuleEntry& item : items()) {
        const toml::node& part = *item.node_;
        if (!part.is_integer() && !part.is_string())
            fail(key_, " must be [COL, ROW] in whole numbers, a polygon's number, or a name in quotes");
        text += (text.empty() ? "" : ",") +
                (part.is_string() ? part.as_string()->get() : std::to_string(part.as_integer()->get()));
    }
    return blame([&] { return parse_position(map, text); });
}

}  // namespace wayfield::io
