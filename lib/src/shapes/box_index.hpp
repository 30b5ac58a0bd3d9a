#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <wayfield/point.hpp>

namespace wayfield::detail {

/// Finds which of many boxes meet another. It hides Boost.Geometry's R-tree, which is slow to compile.
class BoxIndex {
public:
    using Entry = std::pair<Box, std::uint32_t>;

    explicit BoxIndex(const std::vector<Entry>& entries);
    BoxIndex(const BoxIndex&) = delete;
    BoxIndex& operator=(const BoxIndex&) = delete;
    ~BoxIndex();

    /// Replaces `found` with the entries' numbers, in rising order.
    void find(Box sought, std::vector<std::uint32_t>& found) const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

}  // namespace wayfield::detail
