#include <wayfield/reachability.hpp>

#include "regions/region_data.hpp"

namespace wayfield {

Reachability::Reachability(FaceGraph graph, Obstacles obstacles)
    : data_(std::make_shared<detail::RegionData>(std::move(graph), detail::region_solvers,
                                                 std::move(obstacles))) {}

const FaceGraph& Reachability::graph() const {
    return data_->graph;
}

bool Reachability::can_reach(FaceId from, FaceId to) const {
    return data_->can_reach(from, to);
}

std::optional<Region> Reachability::region(FaceId face) const {
    const std::uint32_t label = data_->label(face);
    if (label == 0) return std::nullopt;
    const auto& order = data_->condensation;
    const detail::Patch found = order ? order->regions()[order->region_of(label)] : data_->patches.all[label];
    return Region{FaceId{found.first}, found.size};
}

std::vector<Region> Reachability::regions() const {
    data_->require_current();
    std::vector<Region> regions;
    for (const detail::Patch found :
         data_->condensation ? data_->condensation->regions() : data_->patches.all) {
        if (found.size != 0) regions.push_back({FaceId{found.first}, found.size});
    }
    std::ranges::sort(regions, [](const Region& a, const Region& b) {
        return a.size != b.size ? a.size > b.size : a.first < b.first;
    });
    return regions;
}

void Reachability::require_for_all_units() const {
    if (!data_->obstacles().empty())
        detail::fail("regions that were made for one unit's obstacles cannot be used for this");
}

void Reachability::update() {
    data_->update();
}

}  // namespace wayfield
