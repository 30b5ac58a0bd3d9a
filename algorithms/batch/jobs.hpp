#pragma once

#include <mutex>

#include <tbb/parallel_for.h>

#include <wayfield/progress.hpp>

namespace wayfield::detail {

/// Calls `job(i)` for each i below the count, in parallel, and reports after each.
template <class Job>
void run_jobs(std::size_t count, const Progress& progress, const Job& job) {
    std::mutex reporting;
    double finished = 0;
    tbb::parallel_for(std::size_t{0}, count, [&](std::size_t i) {
        job(i);
        if (!progress) return;
        const std::scoped_lock lock{reporting};
        report(progress, ++finished / static_cast<double>(count));
    });
}

}  // namespace wayfield::detail
