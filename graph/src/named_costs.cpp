#include <wayfield/detail/named_costs.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

#include <wayfield/detail/numbers.hpp>
#include <wayfield/terrain.hpp>

namespace wayfield::detail {

bool is_pattern(std::string_view name) {
    return name != "*" && name.find('*') != std::string_view::npos;
}

bool fits_pattern(std::string_view name, std::string_view pattern) {
    if (std::ranges::count(name, '^') != std::ranges::count(pattern, '^')) return false;
    const std::size_t first_star = pattern.find('*');
    if (!name.starts_with(pattern.substr(0, first_star))) return false;
    name.remove_prefix(first_star);
    pattern.remove_prefix(first_star + 1);
    for (std::size_t star = 0; (star = pattern.find('*')) != std::string_view::npos;
         pattern.remove_prefix(star + 1)) {
        const std::size_t found = name.find(pattern.substr(0, star));
        if (found == std::string_view::npos) return false;
        name.remove_prefix(found + star);
    }
    return name.ends_with(pattern);
}

std::optional<double> number_named(std::string_view name) {
    if (name == "NODATA" || name == "nodata") return infinity;
    return parse_number<double>(name);
}

std::uint64_t number_key(double number) {
    return std::bit_cast<std::uint64_t>(without_odd_signs(number));
}

std::vector<std::uint64_t> number_keys(std::string_view name) {
    const std::optional<double> number = number_named(name);
    if (!number) return {};
    std::vector keys{number_key(*number)};
    constexpr std::ptrdiff_t digits_of_a_float = 7;
    std::string_view digits = name.substr(0, name.find_first_of("eE"));
    digits.remove_prefix(std::min(digits.size(), digits.find_first_of("123456789")));
    const bool fits_a_float = std::ssize(digits) - std::ranges::count(digits, '.') <= digits_of_a_float &&
                              std::abs(*number) >= std::numeric_limits<float>::min() &&
                              std::abs(*number) <= std::numeric_limits<float>::max();
    if (!fits_a_float) return keys;
    if (const double rounded = static_cast<float>(*number); rounded != *number)
        keys.push_back(number_key(rounded));
    return keys;
}

void NamedCosts::set(const std::string& name, double cost) {
    const bool is_new = !by_name_.contains(name);
    if (is_new && is_pattern(name)) file_pattern(name);
    by_name_[name] = {cost, ++turns_};
    const std::optional<double> number = number_named(name);
    if (!number) return;
    for (const std::uint64_t key : number_keys(name)) {
        by_number_[key] = cost;
        if (is_new) spellings_.emplace(key, name);
    }
    if (*number < 0 && cost < infinity) open_negatives_.insert(*number);
    if (*number < 0 && cost == infinity) open_negatives_.erase(*number);
}

void NamedCosts::file_pattern(const std::string& pattern) {
    // Under its rarest piece, so that many patterns with a common part do not share one list.
    const auto sharers = [&](std::string_view piece) {
        const auto found = patterns_.find(piece);
        return found == patterns_.end() ? 0 : found->second.size();
    };
    std::string_view best;
    for (std::size_t start = 0; start < pattern.size();) {
        const auto piece = std::string_view{pattern}.substr(start, pattern.find('*', start) - start);
        start += piece.size() + 1;
        if (piece.empty()) continue;
        if (best.empty() || std::pair{sharers(piece), best.size()} < std::pair{sharers(best), piece.size()})
            best = piece;
    }
    patterns_[std::string{best}].push_back(pattern);
    piece_lengths_.insert(best.size());
}

std::vector<std::pair<std::string, double>> NamedCosts::in_order() const {
    std::vector<std::pair<std::string, double>> rules;
    rules.reserve(by_name_.size());
    for (const auto& [name, entry] : by_name_) rules.emplace_back(name, entry.cost);
    std::ranges::sort(rules, {}, [&](const auto& rule) { return by_name_.at(rule.first).turn; });
    return rules;
}

std::optional<double> NamedCosts::exactly(std::string_view name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? std::nullopt : std::optional{found->second.cost};
}

std::optional<double> NamedCosts::for_number(double number) const {
    const auto found = by_number_.find(number_key(number));
    return found == by_number_.end() ? std::nullopt : std::optional{found->second};
}

std::set<std::string_view> NamedCosts::patterns_for(std::string_view name) const {
    std::set<std::string_view> fitting;
    for (const std::size_t length : piece_lengths_) {
        for (std::size_t start = 0; start + length <= name.size(); ++start) {
            const auto filed = patterns_.find(name.substr(start, length));
            if (filed == patterns_.end()) continue;
            std::ranges::copy_if(filed->second, std::inserter(fitting, fitting.end()),
                                 [&](const std::string& pattern) { return fits_pattern(name, pattern); });
        }
    }
    return fitting;
}

std::optional<double> NamedCosts::best_for(std::span<const std::string> names) const {
    for (const std::string& name : names) {
        if (const std::optional<double> cost = exactly(name)) return cost;
    }
    std::optional<double> cost;
    Rank best_rank;
    for (const std::string& name : names) {
        for (const std::string_view pattern : patterns_for(name)) {
            if (const Rank own = rank(pattern, name); own > best_rank)
                std::tie(best_rank, cost) = std::pair{own, exactly(pattern)};
        }
    }
    return cost;
}

NamedCosts::Rank NamedCosts::rank(std::string_view pattern, std::string_view name) const {
    // The `^` of an absent overlay says nothing of the code, so for `Gg`, `G*` beats `G*^*`.
    const bool lacks_overlay = name.ends_with('^');
    const auto length = std::ssize(pattern) - std::ranges::count(pattern, '*') - (lacks_overlay ? 1 : 0);
    return {length, !lacks_overlay, by_name_.find(pattern)->second.turn};
}

std::vector<std::string> NamedCosts::all_for(std::span<const std::string> names) const {
    std::vector<std::string> found;
    std::map<Rank, std::string_view, std::greater<>> patterns;
    for (const std::string& name : names) {
        if (by_name_.contains(name)) found.push_back(name);
        for (const std::string_view pattern : patterns_for(name))
            patterns.emplace(rank(pattern, name), pattern);
    }
    for (const auto& [rank, pattern] : patterns) found.emplace_back(pattern);
    return found;
}

std::vector<std::string> NamedCosts::all_for(double number) const {
    std::vector<std::string> found;
    for (auto [spelling, end] = spellings_.equal_range(number_key(number)); spelling != end; ++spelling)
        found.push_back(spelling->second);
    std::ranges::sort(found, std::greater{}, [&](const std::string& name) { return by_name_.at(name).turn; });
    return found;
}

}  // namespace wayfield::detail
