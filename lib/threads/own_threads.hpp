// The back end that works unless a host has given a job system. CMake chooses tbb.cpp or serial.cpp.
#pragma once

#include <wayfield/detail/parallel.hpp>

namespace wayfield::detail {

// `chosen` is as for `use_threads`.
int own_thread_count(int chosen);
void run_on_own_threads(int chosen, std::size_t count, const RangeWork& work);

}  // namespace wayfield::detail
