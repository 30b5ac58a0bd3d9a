#pragma once

#include <cstddef>
#include <vector>

namespace wayfield::detail {

inline constexpr std::size_t huge_page = std::size_t{2} << 20U;

/// For a large block that has yet to be written. With small pages, each row of a large map lies on a page of
/// its own, and finding the pages takes longer than reading them. This is only advice.
void advise_huge_pages(void* block, std::size_t size);

/// The system clears each page as it is first written, which takes longer than filling it. This has all
/// threads do that beforehand, for a large block that will be filled. It keeps what the block holds.
void prepare_pages(void* block, std::size_t size);

/// Makes room in an empty list that is about to be filled, and returns it.
template <class Item>
std::vector<Item>& reserve_huge(std::vector<Item>& items, std::size_t count) {
    items.reserve(count);
    advise_huge_pages(items.data(), count * sizeof(Item));
    return items;
}

/// The same for a list that is sure to reach this count.
template <class Item>
std::vector<Item>& reserve_prepared(std::vector<Item>& items, std::size_t count) {
    prepare_pages(reserve_huge(items, count).data(), count * sizeof(Item));
    return items;
}

}  // namespace wayfield::detail
