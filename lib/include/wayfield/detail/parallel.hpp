// The one door to threads. Behind it stands a host's job system, or else TBB or a serial loop.
// Work that goes through it is done whole or ends in an exception, whatever the caller's own tasks do.
#pragma once

#include <list>
#include <mutex>

#include <wayfield/progress.hpp>

namespace wayfield::detail {

using RangeWork = std::function<void(std::size_t begin, std::size_t end)>;

/// Covers 0 to `count` with ranges, in parallel. Throws the first exception of any range, or
/// `std::system_error` if a thread cannot start.
void run_ranges(std::size_t count, const RangeWork& work);

/// Sets the number of our own threads for all later work, even above the number of cores. 0 is one for each
/// core.
void use_threads(int count);
/// For a library with threads of its own.
int thread_count();

/// Calls `body(i)` for each i below the count.
template <class Body>
void parallel_for(std::size_t count, const Body& body) {
    run_ranges(count, [&body](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) body(i);
    });
}

/// The same, and reports after each. A long job may take a `Progress` too, through which it is cancelled.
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
    parallel_for(count, [&](std::size_t i) {
        if constexpr (std::invocable<Job, std::size_t>) {
            job(i);
        } else {
            job(i, within_job);
        }
        add_finished(1);
    });
}

/// Scratch memory for jobs. It makes only as many items as are in use at once.
template <class Item>
class Pool {
public:
    /// An item that an exception has interrupted may be in any state, so it does not go back.
    class Loan {
    public:
        explicit Loan(Pool& pool) : pool_(pool) {
            if (const std::scoped_lock lock{pool.mutex_}; !pool.idle_.empty())
                held_.splice(held_.begin(), pool.idle_, pool.idle_.begin());
            if (held_.empty()) held_.push_back(pool.make_());
        }
        Loan(const Loan&) = delete;
        Loan& operator=(const Loan&) = delete;
        ~Loan() {
            if (std::uncaught_exceptions() > exceptions_) return;
            const std::scoped_lock lock{pool_.mutex_};
            pool_.idle_.splice(pool_.idle_.begin(), held_);
        }

        Item& operator*() { return held_.front(); }
        Item* operator->() { return &held_.front(); }

    private:
        Pool& pool_;
        std::list<Item> held_;  // Splicing it back cannot fail.
        int exceptions_ = std::uncaught_exceptions();
    };

    explicit Pool(std::function<Item()> make) : make_(std::move(make)) {}

    [[nodiscard]] Loan borrow() { return Loan{*this}; }
    /// All items, once no job runs.
    [[nodiscard]] std::list<Item>& items() { return idle_; }

private:
    std::function<Item()> make_;
    std::mutex mutex_;
    std::list<Item> idle_;
};

}  // namespace wayfield::detail
