#pragma once

#include <optional>
#include <span>
#include <vector>

#include <wayfield/detail/nodes.hpp>
#include <wayfield/error.hpp>

namespace wayfield::detail {

/// Both ends of every move that the latest edits may have changed.
struct ChangeLog {
    /// Nothing if the log does not reach back that far.
    [[nodiscard]] std::optional<std::span<const Node>> since(std::uint64_t earlier) const {
        const std::uint64_t edits = revision - earlier;
        if (edits > starts.size()) return std::nullopt;
        return std::span{nodes}.subspan(edits == 0 ? nodes.size() : starts[starts.size() - edits]);
    }

    void add(std::span<const Node> changed) {
        ++revision;
        starts.push_back(nodes.size());
        nodes.insert(nodes.end(), changed.begin(), changed.end());
    }

    void forget_older_half() {
        const auto kept = starts.begin() + (std::ssize(starts) + 1) / 2;
        const std::size_t dropped = kept == starts.end() ? nodes.size() : *kept;
        nodes.erase(nodes.begin(), nodes.begin() + static_cast<std::ptrdiff_t>(dropped));
        starts.erase(starts.begin(), kept);
        for (std::size_t& start : starts) start -= dropped;
    }

    void require_current(std::uint64_t derived, const char* what) const {
        if (derived != revision) throw OutOfDate{what};
    }

    std::uint64_t revision = 0;
    std::vector<Node> nodes{};
    std::vector<std::size_t> starts{};  // Of each edit's nodes.
};

}  // namespace wayfield::detail
