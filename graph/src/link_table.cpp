#include <wayfield/detail/link_table.hpp>

#include <algorithm>
#include <numeric>

namespace wayfield::detail {

LinkTable::LinkTable(std::vector<Link> links, std::size_t node_count) {
    if (links.empty()) return;
    linked_ = Subset{node_count};
    for (const Link& link : links) linked_.insert(link.near.index());
    linked_.seal();

    // A counting sort. Filling each row from its end leaves `starts_` at the rows' starts.
    starts_.assign(linked_.size() + std::size_t{1}, 0);
    for (const Link& link : links) ++starts_[linked_.rank(link.near.index())];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    links_.resize(links.size());
    for (; !links.empty(); links.pop_back())
        links_[--starts_[linked_.rank(links.back().near.index())]] = links.back();
    // One order, whatever the edits that led here, so that ties break alike.
    for (std::size_t row = 0; row + 1 < starts_.size(); ++row) {
        std::ranges::sort(std::span{links_}.subspan(starts_[row], starts_[row + 1] - starts_[row]), {},
                          [](const Link& link) {
                              return std::pair{link.far, link.cost};
                          });
    }
}

std::size_t LinkTable::memory_bytes() const {
    return linked_.memory_bytes() + starts_.capacity() * sizeof(std::size_t) +
           links_.capacity() * sizeof(Link);
}

}  // namespace wayfield::detail
