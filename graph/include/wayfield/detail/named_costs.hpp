// The rules that price terrains, or kinds of edges, by name. A look-up does not read every rule.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

namespace wayfield::detail {

/// Whether `*` stands for any text in it. "*" alone is no pattern, but the rule for the rest.
bool is_pattern(std::string_view name);
/// As in Wesnoth's codes, `*` never stands for the `^` before an overlay.
bool fits_pattern(std::string_view name, std::string_view pattern);
/// Numbers match by value, so that "1.0" prices the terrain 1. A raster's missing cells are infinite.
std::optional<double> number_named(std::string_view name);
/// A key by which NaN finds itself too.
std::uint64_t number_key(double number);
/// Those of the numbers that a rule of this name prices: its own, and what a float32 array holds for it.
std::vector<std::uint64_t> number_keys(std::string_view name);

class NamedCosts {
public:
    /// Replaces an earlier rule of this name.
    void set(const std::string& name, double cost);

    [[nodiscard]] bool empty() const { return by_name_.empty(); }
    [[nodiscard]] std::size_t size() const { return by_name_.size(); }
    /// Oldest first.
    [[nodiscard]] std::vector<std::pair<std::string, double>> in_order() const;

    [[nodiscard]] std::optional<double> exactly(std::string_view name) const;
    [[nodiscard]] std::optional<double> for_number(double number) const;
    /// Whether a rule gives a negative number a finite price.
    [[nodiscard]] bool opens_a_negative_number() const { return !open_negatives_.empty(); }
    /// The patterns that the name fits.
    [[nodiscard]] std::set<std::string_view> patterns_for(std::string_view name) const;
    /// By the first of the names that has a rule, or else the longest and latest pattern that any fits.
    [[nodiscard]] std::optional<double> best_for(std::span<const std::string> names) const;
    /// The names of all the rules that fit, in the order in which `best_for` prefers them, and with repeats.
    [[nodiscard]] std::vector<std::string> all_for(std::span<const std::string> names) const;
    [[nodiscard]] std::vector<std::string> all_for(double number) const;

private:
    struct Entry {
        double cost = 0;
        std::size_t turn = 0;
    };

    using Rank = std::tuple<std::ptrdiff_t, bool, std::size_t>;

    void file_pattern(const std::string& pattern);
    [[nodiscard]] Rank rank(std::string_view pattern, std::string_view name) const;

    std::map<std::string, Entry, std::less<>> by_name_;
    std::map<std::uint64_t, double> by_number_;
    std::multimap<std::uint64_t, std::string> spellings_;  // Of the numbers.
    std::set<double> open_negatives_;
    /// Each pattern is filed under one of the pieces between its stars, which a name that fits must hold.
    std::map<std::string, std::vector<std::string>, std::less<>> patterns_;
    std::set<std::size_t> piece_lengths_;
    std::size_t turns_ = 0;
};

}  // namespace wayfield::detail
