#include <wayfield/detail/transition_costs.hpp>

#include <algorithm>

#include <wayfield/terrain.hpp>

namespace wayfield::detail {

void TransitionCosts::set(const Transition& rule) {
    by_names_[{rule.from, rule.to}] = {rule.extra, ++turns_};
    if (rule.from != "*") names_.set(rule.from, 0);
    if (rule.to != "*") names_.set(rule.to, 0);
}

std::vector<Transition> TransitionCosts::in_order() const {
    std::vector<Transition> rules;
    rules.reserve(by_names_.size());
    for (const auto& [names, entry] : by_names_) rules.push_back({names.first, names.second, entry.extra});
    std::ranges::sort(rules, {}, [&](const Transition& rule) {
        return by_names_.at({rule.from, rule.to}).turn;
    });
    return rules;
}

bool TransitionCosts::bars_any() const {
    return std::ranges::any_of(by_names_, [](const auto& rule) { return rule.second.extra == infinity; });
}

std::optional<double> TransitionCosts::exactly(const std::string& from, const std::string& to) const {
    const auto found = by_names_.find({from, to});
    return found == by_names_.end() ? std::nullopt : std::optional{found->second.extra};
}

double TransitionCosts::between(std::span<const std::string> from, std::span<const std::string> to) const {
    std::optional<double> leaving;
    for (const std::string& left : from) {
        for (const std::string& entered : to) {
            if (const std::optional<double> extra = exactly(left, entered)) return *extra;
        }
        if (!leaving && std::ranges::count(to, left) == 0) leaving = exactly(left, "*");
    }
    std::optional<double> entering;
    for (const std::string& entered : to) {
        if (!entering && std::ranges::count(from, entered) == 0) entering = exactly("*", entered);
    }
    return leaving.value_or(0) + entering.value_or(0);
}

}  // namespace wayfield::detail
