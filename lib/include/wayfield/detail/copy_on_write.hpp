// Values whose copies share their memory until one of them changes.
//
// `shared_ptr::use_count` would not do: it is a relaxed load, so a thread that finds itself the only holder
// could write while the last reads of a former holder are still under way.
#pragma once

#include <atomic>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace wayfield::detail {

/// Different copies may be used, and changed, by different threads. A move is a copy, so none is ever empty.
template <class Value>
class CopyOnWrite {
public:
    CopyOnWrite() : box_(new Box{}) {}
    explicit CopyOnWrite(const Value& value) : box_(new Box{value}) {}
    explicit CopyOnWrite(Value&& value) : box_(new Box{std::move(value)}) {}
    CopyOnWrite(const CopyOnWrite& other) noexcept : box_(other.box_) {
        box_->holders.fetch_add(1, std::memory_order_relaxed);
    }
    CopyOnWrite& operator=(CopyOnWrite other) noexcept {
        std::swap(box_, other.box_);
        return *this;
    }
    ~CopyOnWrite() {
        if (box_->holders.fetch_sub(1, std::memory_order_acq_rel) == 1) delete box_;
    }

    const Value& operator*() const { return box_->value; }
    const Value* operator->() const { return &box_->value; }

    [[nodiscard]] bool is_shared() const { return box_->holders.load(std::memory_order_acquire) > 1; }
    /// The reference must not be used once this has been copied.
    Value& to_change() {
        if (is_shared()) *this = CopyOnWrite{box_->value};
        return box_->value;
    }

private:
    struct Box {
        Value value{};
        std::atomic<std::size_t> holders = 1;
    };

    Box* box_;
};

/// The same for a list, which reads as fast as a plain array.
template <class Item>
class SharedArray {
public:
    SharedArray() = default;
    explicit SharedArray(std::vector<Item> items) : owner_(std::move(items)), items_(*owner_) {}

    [[nodiscard]] bool empty() const { return items_.empty(); }
    [[nodiscard]] std::size_t size() const { return items_.size(); }
    [[nodiscard]] const Item* data() const { return items_.data(); }
    [[nodiscard]] std::span<const Item> items() const { return items_; }
    const Item& operator[](std::size_t index) const { return items_[index]; }
    [[nodiscard]] std::size_t memory_bytes() const { return owner_->capacity() * sizeof(Item); }

    std::span<Item> to_change() {
        std::vector<Item>& items = owner_.to_change();
        items_ = items;
        return items;
    }
    /// Only ever grows.
    void grow_to(std::size_t count, const Item& filler = {}) {
        if (count <= size()) return;
        to_change();
        owner_.to_change().resize(count, filler);
        items_ = *owner_;
    }

private:
    CopyOnWrite<std::vector<Item>> owner_;
    std::span<const Item> items_;
};

}  // namespace wayfield::detail
