#include "sharing.hpp"

namespace wayfield::python {

void run_unlocked(const std::function<void(const Progress&)>& work) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds between_checks{30};
    std::optional<py::error_already_set> interruption;
    const Progress progress = [&, caller = std::this_thread::get_id(),
                               due = Clock::now() + between_checks](double /*share*/) mutable {
        if (!interruption && std::this_thread::get_id() == caller && Clock::now() >= due) {
            const py::gil_scoped_acquire lock;
            if (PyErr_CheckSignals() != 0) interruption.emplace();
            due = Clock::now() + between_checks;
        }
        return !interruption && !Shutdown::stops(caller);
    };
    if (Shutdown::stops(std::this_thread::get_id())) Shutdown::end_this_thread();
    try {
        const Use use{Shutdown::running_work};
        const py::gil_scoped_release release;
        work(progress);
    } catch (const Cancelled&) {
        if (!interruption) Shutdown::end_this_thread();
        interruption->restore();
        throw py::error_already_set{};
    }
}

}  // namespace wayfield::python
