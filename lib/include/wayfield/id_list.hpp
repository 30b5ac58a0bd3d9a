#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include <wayfield/ids.hpp>

namespace wayfield {
namespace detail {

/// Indices that need no allocation while they are few, as a lattice's answers always are.
class IndexList {
public:
    static constexpr std::size_t few = 12;

    // NOLINTNEXTLINE(modernize-use-equals-default): that would let `{}` clear the array on each look-up
    IndexList() {}

    [[nodiscard]] const std::uint32_t* begin() const { return size_ <= few ? few_.data() : many_.data(); }
    [[nodiscard]] const std::uint32_t* end() const { return begin() + size_; }
    [[nodiscard]] std::size_t size() const { return size_; }

    void push_back(std::uint32_t index) {
        if (size_ == few) many_.assign(few_.begin(), few_.end());
        if (size_ < few) {
            few_[size_] = index;
        } else {
            many_.push_back(index);
        }
        ++size_;
    }

    /// Precondition: the list is empty, and `count` is at most `few`.
    [[nodiscard]] std::uint32_t* make_room(std::size_t count) {
        size_ = count;
        return few_.data();
    }

    /// Keeps the first of each index, in order.
    void drop_repeats();

private:
    std::array<std::uint32_t, few> few_;
    std::size_t size_ = 0;
    std::vector<std::uint32_t> many_;
};

}  // namespace detail

/// The answer to a look-up: ids without repeats. It owns them, and allocates only beyond twelve.
template <class IdType>
class IdList {
public:
    class Iterator {
    public:
        using value_type = IdType;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        explicit Iterator(const std::uint32_t* at) : at_(at) {}
        IdType operator*() const { return IdType{*at_}; }
        Iterator& operator++() {
            ++at_;
            return *this;
        }
        Iterator operator++(int) { return Iterator{at_++}; }
        friend bool operator==(Iterator, Iterator) = default;

    private:
        const std::uint32_t* at_ = nullptr;
    };

    /// Not part of the stable interface: `Map` makes them.
    template <std::invocable<detail::IndexList&> Fill>
    explicit IdList(const Fill& fill) {
        fill(indices_);
    }

    [[nodiscard]] Iterator begin() const { return Iterator{indices_.begin()}; }
    [[nodiscard]] Iterator end() const { return Iterator{indices_.end()}; }
    [[nodiscard]] std::size_t size() const { return indices_.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }
    IdType operator[](std::size_t place) const { return IdType{indices_.begin()[place]}; }
    /// Whether the id is in the list. It takes time in proportion to the size.
    [[nodiscard]] bool contains(IdType id) const { return std::ranges::count(indices_, id.index()) != 0; }

private:
    detail::IndexList indices_;
};

/// The answers to a batch of look-ups, end to end.
template <class IdType>
struct IdLists {
    std::vector<IdType> ids;
    std::vector<std::size_t> starts{0};  ///< List i is `ids` from `starts[i]` up to `starts[i + 1]`.

    [[nodiscard]] std::size_t size() const { return starts.size() - 1; }
    std::span<const IdType> operator[](std::size_t list) const {
        return std::span{ids}.subspan(starts[list], starts[list + 1] - starts[list]);
    }
};

}  // namespace wayfield
