// Lets work run without the interpreter's lock, while no Python thread or callback can change what it uses.
#pragma once

#include <atomic>
#include <chrono>
#include <thread>

#include "module.hpp"

namespace wayfield::python {

/// A graph, or something made from it. The counts change only under the interpreter's lock.
template <class Value>
struct Shared {
    Value value;
    FaceGraph graph;
    std::shared_ptr<int> graph_users;
    int users = 0;

    [[nodiscard]] const Map& map() const { return graph.map(); }

    template <class Other>
    [[nodiscard]] Shared<Other> derive(Other other) const {
        return {std::move(other), graph, graph_users};
    }

    /// For edits and updates, which keep the interpreter's lock so that no other work can begin.
    Value& to_change() {
        if (*graph_users != 0)
            detail::fail(
                "the graph is in use by another thread or a callback, so nothing of it can change now");
        return value;
    }
};

using Graph = Shared<std::monostate>;

inline Graph share(FaceGraph graph) {
    return {{}, std::move(graph), std::make_shared<int>()};
}

class Use {
public:
    explicit Use(int& users) : users_(users) { ++users_; }
    Use(const Use&) = delete;
    Use& operator=(const Use&) = delete;
    ~Use() { --users_; }

private:
    int& users_;
};

/// A daemon thread that took the lock back during shutdown would abort the process, so its work ends first.
struct Shutdown {
    static inline int running_work = 0;
    static inline std::atomic<std::thread::id> by_thread;

    static bool stops(std::thread::id thread) {
        return by_thread.load() != std::thread::id{} && by_thread.load() != thread;
    }

    [[noreturn]] static void end_this_thread() {
        PyErr_SetNone(PyExc_SystemExit);
        throw py::error_already_set{};
    }

    static void wait_for_work() {
        by_thread = std::this_thread::get_id();
        while (running_work > 0) {
            const py::gil_scoped_release release;
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
    }
};

/// Calls `work(progress)`, whose progress cancels it on Ctrl-C.
void run_unlocked(const std::function<void(const Progress&)>& work);

/// The same, and gives the work's result.
template <class Work>
auto unlocked(const Work& work) {
    using Result = std::decay_t<decltype(work(Progress{}))>;
    if constexpr (std::is_void_v<Result>) {
        run_unlocked(std::cref(work));
    } else {
        std::optional<Result> result;
        run_unlocked([&](const Progress& progress) { result.emplace(work(progress)); });
        return Result(std::move(*result));
    }
}

/// Any number of threads may do this at once.
template <class Value, class Work>
auto reading(const Shared<Value>& shared, const Work& work) {
    const Use use{*shared.graph_users};
    return unlocked(work);
}

template <class Value>
void require_idle(const Shared<Value>& shared) {
    if (shared.users != 0) detail::fail("this object is in use; keep one for each thread");
}

/// For what owns scratch memory.
template <class Value, class Work>
auto alone(Shared<Value>& shared, const Work& work) {
    require_idle(shared);
    const Use use{shared.users};
    return reading(shared, work);
}

/// Calls `step(i)` for each i below the count, and can be cancelled between them.
template <class Value, class Step>
void alone_for_each(Shared<Value>& shared, std::size_t count, const Step& step) {
    alone(shared, [&](const Progress& progress) {
        for (std::size_t i = 0; i < count; ++i) {
            detail::report(progress, 0);
            step(i);
        }
    });
}

}  // namespace wayfield::python
