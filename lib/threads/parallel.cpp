// Hands work to the host's job system if there is one, and otherwise to our own back end.
#include <wayfield/threads.hpp>

#include <algorithm>
#include <atomic>
#include <system_error>
#include <thread>

#include <wayfield/detail/usual_arithmetic.hpp>

#include "threads/own_threads.hpp"

namespace wayfield {
namespace {

std::atomic<int> chosen_threads = 0;
std::atomic<std::size_t> limit_on_tasks = 0;
/// Spares the lock, which a fork could leave held.
std::atomic<bool> has_host = false;
/// Few job systems can be entered from their own tasks, so work within one stays on its thread.
thread_local bool is_in_hosts_task = false;

struct Host {
    std::mutex mutex;
    std::shared_ptr<const JobSystem> jobs;
};

Host& host() {
    // Never destroyed, since other threads may still be at work when the process exits.
    static Host& only = *new Host;
    return only;
}

std::shared_ptr<const JobSystem> hosts_jobs() {
    if (!has_host) return nullptr;
    const std::scoped_lock lock{host().mutex};
    return host().jobs;
}

std::size_t task_count(const JobSystem& jobs) {
    const std::size_t limit = limit_on_tasks;
    return limit == 0 ? jobs.threads : std::min(limit, jobs.threads);
}

/// Each task takes ranges until none is left, so one that starts late holds up nothing.
void run_on_host(const JobSystem& jobs, std::size_t count, const detail::RangeWork& work) {
    constexpr std::size_t ranges_a_task = 16;
    const std::size_t tasks = std::min(count, task_count(jobs));
    if (tasks <= 1) return work(0, count);
    const std::size_t length = std::max<std::size_t>(1, count / tasks / ranges_a_task);
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> finished = 0;
    std::atomic<bool> has_failed = false;
    std::exception_ptr failure;
    jobs.run_tasks(tasks, [&](std::size_t /*number*/) {
        const detail::UsualArithmetic arithmetic;
        is_in_hosts_task = true;
        try {
            for (std::size_t begin = 0; !has_failed && (begin = next.fetch_add(length)) < count;)
                work(begin, std::min(count, begin + length));
        } catch (...) {
            if (!has_failed.exchange(true)) failure = std::current_exception();
        }
        is_in_hosts_task = false;
        ++finished;
    });
    if (finished < tasks)
        throw std::system_error{make_error_code(std::errc::operation_canceled),
                                "the job system returned before all its tasks were done"};
    if (failure) std::rethrow_exception(failure);
}

}  // namespace

void limit_threads(std::size_t count) {
    limit_on_tasks = count;
    detail::use_threads(count < std::thread::hardware_concurrency() || count == 1 ? static_cast<int>(count)
                                                                                  : 0);
}

void use_job_system(JobSystem jobs) {
    if (jobs.run_tasks && jobs.threads == 0) throw Error{"a job system needs at least 1 thread"};
    std::shared_ptr<const JobSystem> other =
        jobs.run_tasks ? std::make_shared<JobSystem>(std::move(jobs)) : nullptr;
    const std::scoped_lock lock{host().mutex};
    host().jobs.swap(other);
    has_host = host().jobs != nullptr;
}

void detail::use_threads(int count) {
    chosen_threads = count;
}

int detail::thread_count() {
    // Another library's threads would not be the host's.
    return hosts_jobs() ? 1 : own_thread_count(chosen_threads);
}

void detail::run_ranges(std::size_t count, const RangeWork& work) {
    if (count <= 1 || is_in_hosts_task) return work(0, count);
    if (const auto jobs = hosts_jobs()) return run_on_host(*jobs, count, work);
    run_on_own_threads(chosen_threads, count, work);
}

}  // namespace wayfield
