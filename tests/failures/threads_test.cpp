#include <condition_variable>
#include <thread>

#include <tbb/global_control.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <wayfield/detail/parallel.hpp>

#include "injection.hpp"
#include "jobs.hpp"
#include "support/catch.hpp"
#include "support/threads.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("Parallel work in a cancelled task group gives the whole answer") {
    const Scratch scratch;
    for (const Job& job : parallel_jobs(scratch)) {
        CAPTURE(job.name);
        scratch.write(job.name, "");
        const std::pair expected{job.run(), scratch.read(job.name)};
        scratch.write(job.name, "");
        double answer = -1;
        tbb::task_group group;
        const auto status = group.run_and_wait([&] {
            group.cancel();
            answer = job.run();
        });
        CHECK(status == tbb::canceled);
        CHECK((std::pair{answer, scratch.read(job.name)} == expected));
    }
}

TEST_CASE("A thread that cannot start is an exception, and the next call starts it") {
    constexpr int thread_count = 6;
    const Scratch scratch;
    for (const Job& job : parallel_jobs(scratch)) {
        CAPTURE(job.name);
        const double expected = job.run();
        const std::vector<std::string> files = scratch.names();
        int failures = 0;
        for (int n = 0; n < thread_count - 1; ++n) {
            CAPTURE(n);
            detail::use_threads(2);
            detail::parallel_for(2, [](std::size_t) {});
            const Threads more{thread_count};
            thread_starts.arm(n);
            try {
                job.run();
            } catch (const std::system_error& error) {
                CHECK_THAT(error.what(), says("a thread cannot start"));
                ++failures;
            }
            thread_starts.disarm();
            CHECK(scratch.names() == files);
            CHECK(job.run() == expected);
        }
        CHECK(failures == thread_count - 1);
    }
}

/// Each job waits a while for company, so that every thread that can come does.
std::size_t threads_used(std::size_t expected) {
    std::mutex mutex;
    std::condition_variable arrived;
    std::set<std::thread::id> threads;
    detail::parallel_for(64, [&](std::size_t) {
        std::unique_lock lock{mutex};
        threads.insert(std::this_thread::get_id());
        arrived.notify_all();
        arrived.wait_for(lock, std::chrono::seconds{1}, [&] { return threads.size() >= expected; });
    });
    return threads.size();
}

TEST_CASE("Work takes the threads that the caller allows") {
    CHECK(tbb::task_arena{1}.execute([] { return threads_used(1); }) == 1);
    {
        const tbb::global_control limit{tbb::global_control::max_allowed_parallelism, 1};
        CHECK(threads_used(1) == 1);
    }
    const Threads chosen{5};
    CHECK(threads_used(5) == 5);
}

TEST_CASE("More callers than threads all get their answers") {
    const Threads chosen{2};
    std::vector<std::atomic<std::size_t>> sums(8);
    {
        std::vector<std::jthread> callers;
        callers.reserve(sums.size());
        for (auto& sum : sums) {
            callers.emplace_back([&sum] {
                for (int round = 0; round < 200; ++round)
                    detail::parallel_for(100, [&](std::size_t i) { sum += i; });
            });
        }
    }
    for (const auto& sum : sums) CHECK(sum == 200UL * 4950);
}

}  // namespace
}  // namespace wayfield::test
