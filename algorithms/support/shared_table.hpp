#pragma once

#include <vector>

#include <wayfield/detail/copy_on_write.hpp>

namespace wayfield::detail {

/// A list of large items whose copies share them. A change copies one item, and the pointers on the way to
/// it.
template <class Item>
class SharedTable {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    const Item& operator[](std::size_t index) const {
        return *(*(*pages_)[index / page_size])[index % page_size];
    }
    /// Several threads may call this, if the table shares nothing.
    Item& to_change(std::size_t index) { return slot(index).to_change(); }
    void replace(std::size_t index, const CopyOnWrite<Item>& item) { slot(index) = item; }

    void push_back(const CopyOnWrite<Item>& item) {
        if (size_ == pages_->size() * page_size) pages_.to_change().emplace_back();
        pages_.to_change().back().to_change().push_back(item);
        ++size_;
    }

private:
    static constexpr std::size_t page_size = 128;

    CopyOnWrite<Item>& slot(std::size_t index) {
        return pages_.to_change()[index / page_size].to_change()[index % page_size];
    }

    CopyOnWrite<std::vector<CopyOnWrite<std::vector<CopyOnWrite<Item>>>>> pages_;
    std::size_t size_ = 0;
};

}  // namespace wayfield::detail
