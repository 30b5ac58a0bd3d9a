// The rules that price passing from one terrain to another.
#pragma once

#include <wayfield/detail/named_costs.hpp>

namespace wayfield::detail {

struct Transition {
    std::string from;
    std::string to;
    double extra = 0;
};

class TransitionCosts {
public:
    /// Replaces an earlier rule with these two names.
    void set(const Transition& rule);

    [[nodiscard]] bool empty() const { return by_names_.empty(); }
    /// Oldest first.
    [[nodiscard]] std::vector<Transition> in_order() const;
    /// All that stand on either side of a rule, but for "*". Their costs mean nothing.
    [[nodiscard]] const NamedCosts& names() const { return names_; }
    [[nodiscard]] bool bars_any() const;

    /// Each terrain is given by those of the `names` that fit it, the strongest first.
    [[nodiscard]] double between(std::span<const std::string> from, std::span<const std::string> to) const;

private:
    struct Entry {
        double extra = 0;
        std::size_t turn = 0;
    };

    [[nodiscard]] std::optional<double> exactly(const std::string& from, const std::string& to) const;

    std::map<std::pair<std::string, std::string>, Entry> by_names_;
    NamedCosts names_;
    std::size_t turns_ = 0;
};

}  // namespace wayfield::detail
