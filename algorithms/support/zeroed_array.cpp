#include "support/zeroed_array.hpp"

#include <limits>
#include <new>

#include <wayfield/detail/huge_pages.hpp>

namespace wayfield::detail {

ZeroedBytes::ZeroedBytes(std::uint64_t wanted, Use use) {
    if (wanted > std::numeric_limits<std::size_t>::max() / 2) throw std::bad_alloc{};
    const auto size = static_cast<std::size_t>(wanted);
    constexpr std::size_t cache_line = 64;
    const bool wants_huge_pages = use == Use::whole && size >= 2 * huge_page;
    const std::size_t alignment = wants_huge_pages ? huge_page : cache_line;

    std::size_t room = size + alignment;
    block_.reset(std::calloc(room, 1));
    if (!block_) throw std::bad_alloc{};
    aligned_ = block_.get();
    std::align(alignment, size, aligned_, room);
    if (wants_huge_pages) advise_huge_pages(aligned_, size);
}

}  // namespace wayfield::detail
