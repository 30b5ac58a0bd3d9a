#pragma once

#include <mutex>

#include <tbb/parallel_for.h>

#include <wayfield/progress.hpp>

namespace wayfield::detail {

/// Calls `job(i)` for each i below the count, in parallel, and reports after each. A long job may take a
/// `Progress` too, through which it is cancelled.
template <class Job>
void run_jobs(std::size_t count, const Progress& progress, const Job& job) {
    std::mutex reporting;
    double finished = 0;
    const auto add_finished = [&](double more) {
        if (!progress) return true;
        const std::scoped_lock lock{reporting};
        report(progress, (finished += more) / static_cast<double>(count));
        return true;
    };
    const Progress within_job = [&](double /*share*/) { return add_finished(0); };
    tbb::parallel_for(std::size_t{0}, count, [&](std::size_t i) {
        if constexpr (std::invocable<Job, std::size_t>) {
            job(i);
        } else {
            job(i, within_job);
        }
        add_finished(1);
    });
}

}  // namespace wayfield::detail
