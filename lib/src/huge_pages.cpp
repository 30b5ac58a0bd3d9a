#include <wayfield/detail/huge_pages.hpp>

#include <memory>

#include <wayfield/detail/parallel.hpp>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace wayfield::detail {

void advise_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t size) {
#ifdef __linux__
    if (std::align(huge_page, huge_page, block, size) != nullptr) madvise(block, size, MADV_HUGEPAGE);
#endif
}

void prepare_pages(void* block, std::size_t size) {
    constexpr std::size_t small_page = 4096;
    if (size < 2 * huge_page) return;
    auto* const bytes = static_cast<volatile char*>(block);
    parallel_for((size + huge_page - 1) / huge_page, [&](std::size_t page) {
        // A write that changes nothing. Reading first would map the shared page of zeros, and then copy it.
        for (std::size_t at = page * huge_page; at < std::min(size, (page + 1) * huge_page); at += small_page)
            __atomic_fetch_or(bytes + at, 0, __ATOMIC_RELAXED);
    });
}

}  // namespace wayfield::detail
