// The back end for a build without threads.
#include <wayfield/detail/parallel.hpp>

namespace wayfield::detail {

void run_ranges(std::size_t count, const RangeWork& work) {
    work(0, count);
}

void use_threads(int /*count*/) {}

int thread_count() {
    return 1;
}

}  // namespace wayfield::detail
