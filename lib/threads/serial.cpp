// The back end for a build without threads.
#include "threads/own_threads.hpp"

namespace wayfield::detail {

int own_thread_count(int /*chosen*/) {
    return 1;
}

void run_on_own_threads(int /*chosen*/, std::size_t count, const RangeWork& work) {
    work(0, count);
}

}  // namespace wayfield::detail
