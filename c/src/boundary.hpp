// The five ways in which a C function ends. Each checks where the result is to go before any work is done,
// and turns every exception into a status.
#pragma once

#include <wayfield/wayfield.h>

#include <algorithm>
#include <functional>
#include <span>

#include <wayfield/detail/message.hpp>
#include <wayfield/detail/usual_arithmetic.hpp>

namespace wayfield::c {

/// A failure that only this interface has.
struct Refusal : Error {
    Refusal(wayfield_status cause, const std::string& what) : Error(what), status(cause) {}

    wayfield_status status;
};

template <class... Pieces>
[[noreturn, gnu::cold, gnu::noinline]] void refuse(wayfield_status status, const Pieces&... pieces) {
    throw Refusal{status, detail::concat(pieces...)};
}

template <class T>
T& required(T* pointer, const char* what) {
    if (pointer == nullptr) refuse(WAYFIELD_INVALID_ARGUMENT, "null was given for the ", what);
    return *pointer;
}

/// Keeps the message of the exception that is being handled.
wayfield_status status_of_exception() noexcept;

template <class Work>
wayfield_status perform(const Work& work) noexcept {
    try {
        const detail::UsualArithmetic arithmetic;
        work();
        return WAYFIELD_OK;
    } catch (...) {
        return status_of_exception();
    }
}

template <class Result, class Work>
wayfield_status answer(Result* result, const Work& work) noexcept {
    return perform([&] {
        Result& place = required(result, "result");
        place = static_cast<Result>(work());
    });
}

template <class Handle, class Work>
wayfield_status create(Handle** handle, const Work& work) noexcept {
    return perform([&] {
        Handle*& place = required(handle, "result");
        place = nullptr;
        // NOLINTNEXTLINE(bugprone-unhandled-exception-at-new): `perform` catches it
        place = new Handle{{work()}};
    });
}

/// The caller's memory for a list.
template <class Item>
struct Buffer {
    Item* items;
    std::size_t capacity;
    std::size_t* count;

    void check() const {
        required(count, "count");
        if (capacity != 0) required(items, "buffer");
    }

    /// Reports the size, and says whether the items are wanted too.
    [[nodiscard]] bool takes(std::size_t size) const {
        *count = size;
        if (items != nullptr && size > capacity)
            refuse(WAYFIELD_BUFFER_TOO_SMALL, "the buffer holds ", capacity, " items, but there are ", size);
        return items != nullptr;
    }
};
template <class Item>
Buffer(Item*, std::size_t, std::size_t*) -> Buffer<Item>;

template <class Item, class Work, class Convert>
wayfield_status fill(Buffer<Item> buffer, const Work& work, const Convert& convert) noexcept {
    return perform([&] {
        buffer.check();
        const auto& list = work();
        if (!buffer.takes(list.size())) return;
        for (Item* place = buffer.items; const auto& item : list)
            *place++ = static_cast<Item>(std::invoke(convert, item));
    });
}

/// The same for a list whose size is known beforehand, so that the work is done only for a buffer that fits.
template <class Item, class Size, class Work>
wayfield_status fill_sized(Buffer<Item> buffer, const Size& size, const Work& work) noexcept {
    return perform([&] {
        buffer.check();
        const std::size_t needed = size();
        if (buffer.items != nullptr && needed <= buffer.capacity) std::ranges::copy(work(), buffer.items);
        std::ignore = buffer.takes(needed);
    });
}

}  // namespace wayfield::c
