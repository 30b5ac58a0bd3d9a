#include "memory/zeroed_array.hpp"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace wayfield::detail {

ZeroedBytes::ZeroedBytes(std::size_t size, Use use) {
    constexpr std::size_t cache_line = 64;
    constexpr std::size_t huge_page = std::size_t{2} << 20U;
    const bool wants_huge_pages = use == Use::whole && size >= 2 * huge_page;
    const std::size_t alignment = wants_huge_pages ? huge_page : cache_line;

    std::size_t room = size + alignment;
    block_.reset(std::calloc(room, 1));
    if (!block_) throw std::bad_alloc{};
    aligned_ = block_.get();
    std::align(alignment, size, aligned_, room);
#ifdef __linux__
    // Page faults would otherwise take a quarter of a large field's time. This is only advice.
    if (wants_huge_pages) madvise(aligned_, size, MADV_HUGEPAGE);
#endif
}

}  // namespace wayfield::detail
