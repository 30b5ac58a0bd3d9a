#pragma once

#include <algorithm>
#include <set>

#include <wayfield/detail/message.hpp>

#include "files/strings.hpp"

namespace wayfield::io {

/// The layers that `ReadOptions::layers` asks for: by default, all.
class LayerChoice {
public:
    explicit LayerChoice(const std::vector<std::string>& wanted) : wanted_(wanted) {}

    [[nodiscard]] bool is_given() const { return !wanted_.empty(); }

    /// A layer answers to the name of each group above it, to its own, and to the start of its full name.
    bool takes(const std::vector<std::string>& path, const std::string& full_name) {
        offered_.push_back(in_quotes(full_name));
        bool is_taken = wanted_.empty();
        for (const std::string& name : wanted_) {
            if (std::ranges::count(path, name) == 0 && !(full_name + '/').starts_with(name + '/')) continue;
            met_.insert(name);
            is_taken = true;
        }
        return is_taken;
    }

    /// Throws `Error` for a name that no layer has answered to.
    void require_all_met() const {
        for (const std::string& name : wanted_) {
            if (!met_.contains(name))
                detail::fail("there is no layer ", in_quotes(name), "; the layers are ", listed(offered_));
        }
    }

private:
    const std::vector<std::string>& wanted_;
    std::vector<std::string> offered_;
    std::set<std::string> met_;
};

/// Whether any of `ReadOptions::floors` has the layer.
inline bool is_on_a_floor(const std::vector<std::vector<std::string>>& floors,
                          const std::vector<std::string>& path, const std::string& full_name) {
    return std::ranges::any_of(floors,
                               [&](const auto& names) { return LayerChoice{names}.takes(path, full_name); });
}

inline std::string note_on_no_floor(const std::string& full_name) {
    return "the layer " + in_quotes(full_name) + " is on no floor, and is left out";
}

}  // namespace wayfield::io
