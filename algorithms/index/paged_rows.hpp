// A row of numbers for each node, in pages that copies share until one of them writes.
#pragma once

#include <wayfield/detail/copy_on_write.hpp>
#include <wayfield/detail/nodes.hpp>
#include <wayfield/detail/parallel.hpp>

namespace wayfield::detail {

template <class Value>
class PagedRows {
public:
    PagedRows() = default;
    /// Calls `fill(first_node, node_count, rows)` for each page, in parallel.
    template <class Fill>
    PagedRows(std::size_t node_count, std::size_t width, const Fill& fill) : width_(width) {
        std::vector<SharedArray<Value>> pages((node_count + page_nodes - 1) / page_nodes);
        parallel_for(pages.size(), [&](std::size_t page) {
            const std::size_t count = std::min(page_nodes, node_count - page * page_nodes);
            std::vector<Value> rows(count * width);
            fill(static_cast<std::uint32_t>(page * page_nodes), count, rows.data());
            pages[page] = SharedArray<Value>{std::move(rows)};
        });
        pages_ = SharedArray<SharedArray<Value>>{std::move(pages)};
    }

    [[nodiscard]] bool empty() const { return pages_.empty(); }
    [[nodiscard]] const Value* row(Node node) const {
        return pages_[node.index() / page_nodes].data() + node.index() % page_nodes * width_;
    }
    Value* row_to_change(Node node) {
        return pages_.to_change()[node.index() / page_nodes].to_change().data() +
               node.index() % page_nodes * width_;
    }
    [[nodiscard]] std::size_t memory_bytes() const {
        std::size_t total = pages_.memory_bytes();
        for (const SharedArray<Value>& page : pages_.items()) total += page.memory_bytes();
        return total;
    }

private:
    static constexpr std::size_t page_nodes = 128;

    std::size_t width_ = 0;
    SharedArray<SharedArray<Value>> pages_;
};

}  // namespace wayfield::detail
