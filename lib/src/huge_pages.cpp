#include <wayfield/detail/huge_pages.hpp>

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace wayfield::detail {

void advise_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t size) {
#ifdef __linux__
    if (std::align(huge_page, huge_page, block, size) != nullptr) madvise(block, size, MADV_HUGEPAGE);
#endif
}

}  // namespace wayfield::detail
