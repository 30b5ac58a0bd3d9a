#pragma once

#include <cstdint>
#include <iterator>

namespace wayfield::detail {

/// The lists that a function gives for 0, 1, 2..., as one range. Clang 16 cannot compile std::views::join on
/// such lists with GCC 12's library.
template <class ListOf>
class RowsByLeft {
public:
    class Iterator {
    public:
        using List = std::invoke_result_t<const ListOf&, std::uint32_t>;
        using value_type = typename List::value_type;
        using difference_type = std::ptrdiff_t;

        explicit Iterator(const RowsByLeft& rows) : rows_(&rows) { skip_spent_lists(); }

        value_type operator*() const { return list_[place_]; }
        Iterator& operator++() {
            ++place_;
            skip_spent_lists();
            return *this;
        }
        void operator++(int) { ++*this; }
        bool operator==(std::default_sentinel_t /*end*/) const { return place_ == list_.size(); }

    private:
        void skip_spent_lists() {
            for (; place_ == list_.size() && next_ < rows_->count_; place_ = 0)
                list_ = rows_->list_of_(next_++);
        }

        const RowsByLeft* rows_;
        List list_;
        std::size_t place_ = 0;
        std::uint32_t next_ = 0;
    };

    RowsByLeft(std::size_t count, ListOf list_of) : count_(count), list_of_(std::move(list_of)) {}

    [[nodiscard]] Iterator begin() const { return Iterator{*this}; }
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }

private:
    std::size_t count_;
    ListOf list_of_;
};

}  // namespace wayfield::detail
