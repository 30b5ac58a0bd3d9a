#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <type_traits>

namespace wayfield::detail {

/// How much of an array will be written.
enum class Use : bool { sparse, whole };

/// Zeroed bytes, aligned to a cache line. The system supplies large blocks page by page as they are
/// first touched, so the part that a search never visits costs nothing.
class ZeroedBytes {
public:
    ZeroedBytes() = default;
    ZeroedBytes(std::uint64_t wanted, Use use);

    [[nodiscard]] void* data() const { return aligned_; }

private:
    struct Free {
        void operator()(void* block) const { std::free(block); }
    };
    std::unique_ptr<void, Free> block_;
    void* aligned_ = nullptr;
};

template <class T>
    requires std::is_trivially_copyable_v<T>
class ZeroedArray {
public:
    ZeroedArray() = default;
    explicit ZeroedArray(std::size_t size, Use use = Use::sparse)
        : bytes_(std::uint64_t{size} * item_bytes, use), size_(size) {}

    /// Keeps the items. Precondition: the size is no less than before.
    void grow_to(std::size_t size) {
        ZeroedArray grown{size};
        std::copy_n(data(), size_, grown.data());
        *this = std::move(grown);
    }

    [[nodiscard]] T* data() { return static_cast<T*>(bytes_.data()); }
    [[nodiscard]] const T* data() const { return static_cast<const T*>(bytes_.data()); }
    T& operator[](std::size_t index) { return data()[index]; }
    const T& operator[](std::size_t index) const { return data()[index]; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::size_t memory_bytes() const { return size_ * item_bytes; }

private:
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items may be pointers
    static constexpr std::size_t item_bytes = sizeof(T);

    ZeroedBytes bytes_;
    std::size_t size_ = 0;
};

}  // namespace wayfield::detail
