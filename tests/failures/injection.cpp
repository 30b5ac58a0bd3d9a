#include "injection.hpp"

#include <dlfcn.h>
#include <pthread.h>

#include <cerrno>
#include <cstdlib>
#include <new>

using wayfield::test::allocations;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*start)(void*),
                              void* argument) noexcept {
    static const auto real = reinterpret_cast<decltype(&pthread_create)>(dlsym(RTLD_NEXT, "pthread_create"));
    return wayfield::test::thread_starts.strikes() ? EAGAIN : real(thread, attributes, start, argument);
}

#if defined(__GLIBC__) && !defined(WAYFIELD_SANITIZE)

namespace {

void* refusal() {
    errno = ENOMEM;
    return nullptr;
}

}  // namespace

// This reaches the C libraries' allocations too.
extern "C" {
void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);
void* __libc_realloc(void* block, std::size_t size);

void* malloc(std::size_t size) noexcept {
    return allocations.strikes() ? refusal() : __libc_malloc(size);
}
void* calloc(std::size_t count, std::size_t size) noexcept {
    return allocations.strikes() ? refusal() : __libc_calloc(count, size);
}
void* realloc(void* block, std::size_t size) noexcept {
    return allocations.strikes() ? refusal() : __libc_realloc(block, size);
}
}

#else

// The sanitizers own malloc. In return they find what a failure leaks.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return allocations.strikes() ? nullptr : std::malloc(size == 0 ? 1 : size);
}
void* operator new(std::size_t size) {
    void* const block = operator new(size, std::nothrow);
    if (block == nullptr) throw std::bad_alloc{};
    return block;
}
void operator delete(void* block) noexcept {
    std::free(block);
}
void operator delete(void* block, std::size_t /*size*/) noexcept {
    std::free(block);
}

#endif
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
