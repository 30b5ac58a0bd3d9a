// Who does Wayfield's parallel work. No choice here changes an answer, and each holds for all later work.
#pragma once

#include <cstddef>
#include <functional>

namespace wayfield {

/// At most so many threads work at once: 1 is the calling thread alone, and 0 lifts the limit.
void limit_threads(std::size_t count);

/// A host's own threads.
struct JobSystem {
    /// Calls `task(number)` once for each number below the count, on any threads and in any order, and
    /// returns when all are done. A task never throws, waits for another task, or calls this again. It runs
    /// on each thread that calls Wayfield, so on one of the host's workers it must run tasks itself, and not
    /// only wait.
    std::function<void(std::size_t count, const std::function<void(std::size_t number)>& task)> run_tasks{};
    /// The most tasks that it is given at once.
    std::size_t threads = 1;
};

/// Wayfield then starts no thread of its own. `JobSystem{}` ends that. Throws `Error` for 0 threads.
void use_job_system(JobSystem jobs);

}  // namespace wayfield
