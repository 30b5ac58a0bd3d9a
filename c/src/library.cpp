// Errors, the version and threads.
#include <array>
#include <cstring>
#include <system_error>

#include <wayfield/threads.hpp>

#include "boundary.hpp"

namespace wayfield::c {
namespace {

/// Of a fixed size, since memory may be what has run out.
thread_local std::array<char, 4096> last_message{};

wayfield_status keep(wayfield_status status, std::string_view message) {
    std::size_t length = std::min(message.size(), last_message.size() - 1);
    // A message that is cut short ends between two characters.
    while (length > 0 && length < message.size() &&
           (static_cast<unsigned char>(message[length]) & 0xC0U) == 0x80U)
        --length;
    last_message[message.copy(last_message.data(), length)] = '\0';
    return status;
}

}  // namespace

wayfield_status status_of_exception() noexcept {
    try {
        throw;
    } catch (const Refusal& error) {
        return keep(error.status, error.what());
    } catch (const UnpricedTerrain& error) {
        return keep(WAYFIELD_UNPRICED_TERRAIN, error.what());
    } catch (const OutOfDate& error) {
        return keep(WAYFIELD_OUT_OF_DATE, error.what());
    } catch (const Cancelled& error) {
        return keep(WAYFIELD_CANCELLED, error.what());
    } catch (const Error& error) {
        return keep(WAYFIELD_BAD_INPUT, error.what());
    } catch (const std::bad_alloc&) {
        return keep(WAYFIELD_OUT_OF_MEMORY, "out of memory");
    } catch (const std::length_error&) {
        return keep(WAYFIELD_OUT_OF_MEMORY, "out of memory");
    } catch (const std::system_error& error) {
        return keep(WAYFIELD_THREAD_FAILED, error.what());
    } catch (const std::exception& error) {
        return keep(WAYFIELD_INTERNAL_ERROR, error.what());
    } catch (...) {
        return keep(WAYFIELD_INTERNAL_ERROR, "a callback threw an exception");
    }
}

}  // namespace wayfield::c

using namespace wayfield;
using namespace wayfield::c;

const char* wayfield_version() {
    return WAYFIELD_VERSION;
}

const char* wayfield_error_message() {
    return last_message.data();
}

wayfield_status wayfield_limit_threads(uint32_t count) {
    return perform([&] { limit_threads(count); });
}

wayfield_status wayfield_use_job_system(uint32_t threads, wayfield_run_tasks run_tasks, void* context) {
    using Task = std::function<void(std::size_t)>;
    const auto run = [=](std::size_t count, const Task& task) {
        const wayfield_task call = [](void* work, uint32_t number) { (*static_cast<Task*>(work))(number); };
        run_tasks(context, call, const_cast<Task*>(&task), static_cast<uint32_t>(count));
    };
    return perform([&] { use_job_system(run_tasks == nullptr ? JobSystem{} : JobSystem{run, threads}); });
}
