#include "regions/condensation.hpp"

#include <numeric>
#include <unordered_set>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

namespace wayfield::detail {
namespace {

void sort_distinct(std::vector<Condensation::Arc>& arcs) {
    std::erase_if(arcs, [](const auto& arc) { return arc.first == arc.second; });
    std::ranges::sort(arcs);
    arcs.erase(std::unique(arcs.begin(), arcs.end()), arcs.end());
}

}  // namespace

Condensation::Condensation(std::span<const Patch> patches, std::vector<Arc> arcs)
    : region_of_(patches.size()), arcs_(std::move(arcs)) {
    sort_distinct(arcs_);
    const boost::compressed_sparse_row_graph<> graph{boost::edges_are_sorted, arcs_.begin(), arcs_.end(),
                                                     patches.size()};
    // Tarjan's algorithm finishes a component only after all that it leads to.
    regions_.resize(boost::strong_components(
        graph, boost::make_iterator_property_map(region_of_.data(), get(boost::vertex_index, graph))));
    for (std::size_t patch = 0; patch < patches.size(); ++patch) {
        if (patches[patch].size == 0) continue;
        Patch& region = regions_[region_of_[patch]];
        region.first = region.size == 0 ? patches[patch].first : std::min(region.first, patches[patch].first);
        region.size += patches[patch].size;
    }
    for (Arc& arc : arcs_) arc = {region_of_[arc.first], region_of_[arc.second]};
    sort_distinct(arcs_);
    first_arcs_.resize(regions_.size() + 1);
    for (const Arc& arc : arcs_) ++first_arcs_[arc.first + 1];
    std::partial_sum(first_arcs_.begin(), first_arcs_.end(), first_arcs_.begin());
    sign();
}

void Condensation::sign() {
    const auto count = static_cast<std::uint32_t>(regions_.size());
    std::vector<std::pair<std::uint64_t, std::uint32_t>> by_weight(count);
    signatures_.resize(count);
    for (std::uint32_t region = 0; region < count; ++region) by_weight[region].second = region;
    for (const auto& [from, to] : arcs_) {
        by_weight[from].first += regions_[from].size;
        by_weight[to].first += regions_[to].size;
    }
    const std::uint32_t landmarks = std::min(count, 64U);
    std::ranges::partial_sort(by_weight, by_weight.begin() + landmarks, std::greater{});
    for (std::uint32_t i = 0; i < landmarks; ++i) {
        Signature& signature = signatures_[by_weight[i].second];
        signature.ahead = signature.behind = std::uint64_t{1} << i;
    }
    std::vector<Arc> ordered{arcs_.rbegin(), arcs_.rend()};
    for (const auto& [from, to] : arcs_) signatures_[from].ahead |= signatures_[to].ahead;
    for (const auto& [from, to] : ordered) signatures_[to].behind |= signatures_[from].behind;

    forward_ = ForestLabels{count, ordered};
    for (Arc& arc : ordered) std::swap(arc.first, arc.second);
    std::ranges::sort(ordered);
    backward_ = ForestLabels{count, ordered};
}

std::optional<bool> Condensation::quick_answer(std::uint32_t from, std::uint32_t to) const {
    const Signature& a = signatures_[from];
    const Signature& b = signatures_[to];
    if ((a.ahead & b.behind) != 0 || forward_.surely_leads(from, to) || backward_.surely_leads(to, from))
        return true;
    const bool is_excluded = from < to || (b.ahead & ~a.ahead) != 0 || (a.behind & ~b.behind) != 0 ||
                             !forward_.may_lead(from, to) || !backward_.may_lead(to, from);
    return is_excluded ? std::optional{false} : std::nullopt;
}

bool Condensation::leads(std::uint32_t from_region, std::uint32_t to_region) const {
    if (const auto answer = quick_answer(from_region, to_region)) return *answer;
    std::unordered_set<std::uint32_t> seen;
    for (std::vector<std::uint32_t> waiting{from_region}; !waiting.empty();) {
        const std::uint32_t region = waiting.back();
        waiting.pop_back();
        for (std::uint32_t arc = first_arcs_[region + 1]; arc-- > first_arcs_[region];) {
            const std::uint32_t next = arcs_[arc].second;
            const std::optional<bool> answer = quick_answer(next, to_region);
            if (answer == true) return true;
            if (!answer && seen.insert(next).second) waiting.push_back(next);
        }
    }
    return false;
}

}  // namespace wayfield::detail
