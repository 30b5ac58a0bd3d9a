#pragma once

#include <algorithm>
#include <vector>

namespace wayfield::detail {

/// Sorts them too.
template <class Item>
void keep_each_once(std::vector<Item>& items) {
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace wayfield::detail
