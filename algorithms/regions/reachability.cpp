#include <wayfield/reachability.hpp>

#include "regions/condensation.hpp"
#include "regions/patch_repair.hpp"

namespace wayfield {
namespace detail {

struct RegionData {
    explicit RegionData(FaceGraph source)
        : graph(std::move(source)), patches(label_patches(graph.compiled())) {
        condense();
    }

    void condense() {
        const CompiledGraph& compiled = graph.compiled();
        std::vector<Condensation::Arc> arcs;
        for (const Link& link : compiled.links_out.all()) {
            const Condensation::Arc arc{patches.labels[compiled.face(link.near).index()],
                                        patches.labels[compiled.face(link.far).index()]};
            if (arc.first != arc.second) arcs.push_back(arc);
        }
        condensation.reset();
        if (!arcs.empty()) condensation.emplace(patches.all, std::move(arcs));
    }

    void update() {
        const CompiledGraph& compiled = graph.compiled();
        if (revision == compiled.log.revision) return;
        const auto changed = compiled.log.since(revision);
        if (changed && changed->size() <= compiled.open_count / 64 + 256) {
            repair.run(compiled, *changed, patches);
        } else {
            patches = label_patches(compiled);
            repair = {};
        }
        condense();
        revision = compiled.log.revision;
    }

    void require_current() const { graph.compiled().log.require_current(revision, "the regions"); }

    [[nodiscard]] std::uint32_t label(FaceId face) const {
        require_current();
        return patches.labels[graph.compiled().map.checked(face).index()];
    }

    FaceGraph graph;
    std::uint64_t revision = graph.revision();
    Patches patches;
    PatchRepair repair;
    std::optional<Condensation> condensation;  // Only if moves lead from patch to patch.
};

}  // namespace detail

Reachability::Reachability(FaceGraph graph) : data_(std::make_shared<detail::RegionData>(std::move(graph))) {}

const FaceGraph& Reachability::graph() const {
    return data_->graph;
}

bool Reachability::can_reach(FaceId from, FaceId to) const {
    const std::uint32_t start = data_->label(from);
    const std::uint32_t goal = data_->label(to);
    if (start == goal) return start != 0;
    const auto& order = data_->condensation;
    return order && order->leads(order->region_of(start), order->region_of(goal));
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

void Reachability::update() {
    data_->update();
}

bool Reachability::has_one_way_exits() const {
    data_->require_current();
    return data_->condensation && data_->condensation->has_arcs();
}

}  // namespace wayfield
