// A signal or a lack of memory ends the program cleanly, and leaves no draft behind.
#include <atomic>
#include <csignal>
#include <cstdio>

#include <unistd.h>

#include "command.hpp"
#include "terminal.hpp"

namespace wayfield::cli {
namespace {

/// It does not unwind, since destructors allocate too, such as those of JSON values.
[[noreturn]] void end_for_lack_of_memory() {
    static std::atomic_flag is_ending;
    while (is_ending.test_and_set()) pause();
    remove_unfinished_files();
    std::fputs("wayfield: out of memory\n", stderr);
    std::_Exit(bad_input);
}

/// A library may run out of its own allocator's memory where it cannot throw. Anything else is a bug.
[[noreturn]] void end_uncaught() {
    try {
        if (const std::exception_ptr error = std::current_exception()) std::rethrow_exception(error);
    } catch (const std::bad_alloc&) {
        end_for_lack_of_memory();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "wayfield: %s\n", error.what());
    }
    remove_unfinished_files();
    std::abort();
}

/// Before the constructors of other statics, which allocate.
[[gnu::constructor(101)]] void prepare_for_sudden_ends() {
    std::set_new_handler(end_for_lack_of_memory);
    std::set_terminate(end_uncaught);
    const auto handler = [](int signal) {
        remove_unfinished_files();
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
    // These become failed writes, which are reported.
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

}  // namespace
}  // namespace wayfield::cli
