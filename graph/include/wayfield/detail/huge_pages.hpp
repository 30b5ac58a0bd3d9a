#pragma once

#include <cstddef>

namespace wayfield::detail {

inline constexpr std::size_t huge_page = std::size_t{2} << 20U;

/// For a large block that has yet to be written. With small pages, each row of a large map lies on a page of
/// its own, and finding the pages takes longer than reading them. This is only advice.
void advise_huge_pages(void* block, std::size_t size);

}  // namespace wayfield::detail
