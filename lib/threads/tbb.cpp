// TBB shares out the work, on threads that we start. Its own workers start one another, where nobody can
// catch a failure, so a thread that cannot start would abort the process. A caller that has chosen an arena,
// or runs in a task, already has threads, and the work stays on those.
#include "threads/own_threads.hpp"

#ifndef _WIN32
#include <pthread.h>
#endif

#include <atomic>
#include <future>
#include <thread>

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

namespace wayfield::detail {
namespace {

/// A fork leaves the helpers behind, and any lock that one of them held would never be let go.
std::atomic<bool> has_lost_helpers = false;

void run_in_this_arena(std::size_t count, const RangeWork& work) {
    // In the caller's context, a cancellation of the caller's group would skip ranges in silence.
    tbb::task_group_context context{tbb::task_group_context::isolated};
    // TBB would allocate to carry an exception, and memory may be what has run out.
    std::exception_ptr failure;
    const auto run = [&](const tbb::blocked_range<std::size_t>& range) {
        try {
            work(range.begin(), range.end());
        } catch (...) {
            if (context.cancel_group_execution()) failure = std::current_exception();
        }
    };
    // A thread that waits here must not take up an outer job, which may be long or need a lock that it holds.
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(tbb::blocked_range<std::size_t>{0, count}, run, context);
    });
    if (failure) std::rethrow_exception(failure);
}

/// Takes tasks in the arena until the handle that it has handed over is dropped.
void help(const std::shared_ptr<tbb::task_arena>& arena, std::promise<tbb::task_handle> started) {
    try {
        arena->execute([&] {
            tbb::task_group shift;
            started.set_value(shift.defer([] {}));
            shift.wait();
        });
    } catch (...) {
        started.set_exception(std::current_exception());
    }
}

/// An arena with no workers of TBB's: it has a slot for each helper, and for as many callers as threads.
class Team {
public:
    explicit Team(int size)
        : size_(size), arena_(std::make_shared<tbb::task_arena>(2 * size - 1, 2 * size - 1)) {
        shifts_.reserve(static_cast<std::size_t>(size));
        for (int helper = 1; helper < size; ++helper) {
            std::promise<tbb::task_handle> started;
            std::future<tbb::task_handle> shift = started.get_future();
            try {
                // Detached, since the child of a fork could never join it.
                std::thread{help, arena_, std::move(started)}.detach();
            } catch (const std::system_error& error) {
                throw std::system_error{error.code(), "a thread cannot start"};
            }
            shifts_.push_back(shift.get());
        }
    }

    [[nodiscard]] int size() const { return size_; }

    void run(std::size_t count, const RangeWork& work) {
        const auto leave = [](std::atomic<int>* callers) { --*callers; };
        const bool has_slot = ++callers_ <= size_;
        const std::unique_ptr<std::atomic<int>, decltype(leave)> visit{&callers_};
        // With more callers than threads, the cores are busy as it is.
        if (!has_slot) return work(0, count);
        arena_->execute([&] { run_in_this_arena(count, work); });
    }

private:
    int size_;
    std::shared_ptr<tbb::task_arena> arena_;
    std::vector<tbb::task_handle> shifts_;
    std::atomic<int> callers_ = 0;
};

std::shared_ptr<Team> team_of(int size) {
#ifndef _WIN32
    [[maybe_unused]] static const int watch =
        pthread_atfork(nullptr, nullptr, [] { has_lost_helpers = true; });
#endif
    static std::mutex mutex;
    // Never destroyed, since other threads may still be at work when the process exits.
    static auto& team = *new std::shared_ptr<Team>;
    const std::scoped_lock lock{mutex};
    if (!team || team->size() != size) team = std::make_shared<Team>(size);
    return team;
}

bool caller_has_threads() {
    return tbb::task::current_context() != nullptr ||
           tbb::this_task_arena::max_concurrency() != tbb::info::default_concurrency();
}

}  // namespace

int own_thread_count(int chosen) {
    if (has_lost_helpers) return 1;
    if (chosen != 0) return chosen;
    const std::size_t limit = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    return static_cast<int>(std::min(limit, static_cast<std::size_t>(tbb::info::default_concurrency())));
}

void run_on_own_threads(int chosen, std::size_t count, const RangeWork& work) {
    if (chosen == 1 || has_lost_helpers) return work(0, count);
    if (caller_has_threads()) return run_in_this_arena(count, work);
    team_of(own_thread_count(chosen))->run(count, work);
}

}  // namespace wayfield::detail
