#include <atomic>
#include <thread>

#include <wayfield/detail/parallel.hpp>

#include "support/catch.hpp"

namespace wayfield::test {
namespace {

/// A thread for each task, where there are threads. It is the job system while it lives.
struct HostsThreads {
    explicit HostsThreads(std::size_t threads) {
        const auto run = [this](std::size_t count, const std::function<void(std::size_t)>& task) {
            batches.push_back(count);
#ifdef __EMSCRIPTEN__
            while (count > 0) task(--count);
#else
            std::vector<std::thread> workers;
            while (count > 0) workers.emplace_back(task, --count);
            for (std::thread& worker : workers) worker.join();
#endif
        };
        use_job_system({run, threads});
    }
    HostsThreads(const HostsThreads&) = delete;
    HostsThreads& operator=(const HostsThreads&) = delete;
    ~HostsThreads() { use_job_system({}); }

    std::vector<std::size_t> batches;
};

}  // namespace

TEST_CASE("A host's job system does each item once, and is not entered from its own tasks", "[lib]") {
    HostsThreads host{4};
    const std::size_t count = GENERATE(2U, 63U, 1000U);
    std::vector<std::atomic<int>> visits(count * 3);
    detail::parallel_for(
        count, [&](std::size_t i) { detail::parallel_for(3, [&](std::size_t j) { ++visits[i * 3 + j]; }); });
    CHECK(std::ranges::all_of(visits, [](int times) { return times == 1; }));
    CHECK(host.batches == std::vector{std::min<std::size_t>(count, 4)});
}

TEST_CASE("An exception in a host's task reaches the caller", "[lib]") {
    HostsThreads host{3};
    const auto fail_once = [](std::size_t i) {
        if (i == 70) throw Error{"item 70"};
    };
    CHECK_THROWS_WITH(detail::parallel_for(100, fail_once), "item 70");
    CHECK_THROWS_WITH((HostsThreads{0}), says("at least 1 thread"));
}

TEST_CASE("A limit of one thread keeps all work on the caller's", "[lib]") {
    const auto caller = std::this_thread::get_id();
    std::atomic<int> elsewhere = 0;
    const auto count_strangers = [&](std::size_t /*i*/) {
        elsewhere += std::this_thread::get_id() == caller ? 0 : 1;
    };
    limit_threads(1);
    detail::parallel_for(100'000, count_strangers);
    HostsThreads host{4};
    detail::parallel_for(100'000, count_strangers);
    limit_threads(0);
    CHECK(elsewhere == 0);
}

}  // namespace wayfield::test
