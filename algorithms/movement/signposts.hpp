#pragma once

#include <span>
#include <utility>
#include <vector>

#include <wayfield/detail/nodes.hpp>
#include <wayfield/detail/ticks.hpp>

namespace wayfield::detail {

struct Signpost {
    Node node{};
    Node next{};
    Ticks rest = 0;  // The cost to the goal.
};

/// Signposts by node, in a hash table with linear probing. A tick reads it some ten times for each agent.
class Signposts {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    /// With empty ones, which have no node.
    [[nodiscard]] std::span<const Signpost> slots() const { return slots_; }

    /// Null if it has none. Valid until the next `set`.
    [[nodiscard]] const Signpost* find(Node node) const {
        const Signpost& post = slots_[slot_for(node)];
        return post.node == node ? &post : nullptr;
    }

    void set(const Signpost& post) {
        if (2 * size_ >= slots_.size()) {
            for (const Signpost& old : std::exchange(slots_, std::vector<Signpost>(2 * slots_.size()))) {
                if (old.node != Node{}) slots_[slot_for(old.node)] = old;
            }
        }
        size_ += std::exchange(slots_[slot_for(post.node)], post).node == Node{} ? 1U : 0U;
    }

    [[gnu::always_inline]] void prefetch(Node node) const { __builtin_prefetch(&slots_[first_slot(node)]); }

private:
    [[nodiscard]] std::size_t first_slot(Node node) const {
        constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
        return static_cast<std::size_t>((node.index() * golden_ratio >> 32U) * slots_.size() >> 32U);
    }
    [[nodiscard]] std::size_t slot_for(Node node) const {
        std::size_t slot = first_slot(node);
        while (slots_[slot].node != node && slots_[slot].node != Node{})
            slot = (slot + 1) & (slots_.size() - 1);
        return slot;
    }

    std::vector<Signpost> slots_ = std::vector<Signpost>(4);  // A power of two.
    std::size_t size_ = 0;
};

}  // namespace wayfield::detail
