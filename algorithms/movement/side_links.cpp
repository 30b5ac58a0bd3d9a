#include "movement/side_links.hpp"

#include "movement/crossing.hpp"

namespace wayfield::detail {
namespace {

class SideLinker {
public:
    SideLinker(ConvexMesh& mesh, const CompiledGraph& graph, std::vector<SideEnds> ends)
        : mesh_(mesh), graph_(graph), extras_(graph), ends_(std::move(ends)) {
        std::ranges::sort(ends_);
    }

    /// The graph lets two polygons meet by the cheapest of their edges, but a walk crosses a certain one.
    void surcharge_edge_kinds() {
        const Map& map = graph_.map;
        const Texts* const kinds = edge_kinds(map);
        if (kinds == nullptr || map.shape().source() == nullptr) return;
        for (const EdgeId edge : map.edges()) {
            const double price = kind_cost(graph_.rules.rule_set(), (*kinds)[edge.index()]);
            if (price == 0) continue;
            const IdList<VertexId> ends = map.endpoints(edge);
            for (const SideEnds& one : running(ends[0].index(), ends[1].index())) {
                for (const SideEnds& other : running(ends[1].index(), ends[0].index())) {
                    const auto faces = lower_first(mesh_.face_of(one[2]), mesh_.face_of(other[2]));
                    if (graph_.rules.rule_set().waived_kinds.contains(faces)) continue;
                    const double least = graph_.tariff.crossing_by_map(faces.first, faces.second);
                    if (price > least) mesh_.surcharges[one[2]] = mesh_.surcharges[other[2]] = price - least;
                }
            }
        }
    }

    void link(bool is_all_open) {
        for (const auto& [from, to, index] : ends_) {
            ConvexMesh::Side& side = mesh_.sides[index];
            for (const SideEnds& other : running(to, from)) {
                const bool is_open = is_all_open || may_cross(index, other[2]);
                if (side.twin == no_side)
                    std::tie(side.twin, side.is_passable) = std::pair{other[2], is_open};
                else if (is_open)
                    mesh_.forks.emplace(index, other[2]);
            }
            if (side.twin != no_side) continue;
            for (const SideEnds& other : running(from, to)) {
                if (other[2] != index) mesh_.folds.emplace(mesh_.face_of(index), mesh_.face_of(other[2]));
            }
        }
    }

private:
    [[nodiscard]] std::span<const SideEnds> running(std::uint32_t from, std::uint32_t to) const {
        const auto first = std::ranges::lower_bound(ends_, SideEnds{from, to, 0});
        return {first, std::find_if(first, ends_.end(),
                                    [&](const SideEnds& ends) { return ends[0] != from || ends[1] != to; })};
    }

    [[nodiscard]] bool may_cross(std::uint32_t side, std::uint32_t other) const {
        const auto surcharge = mesh_.surcharges.find(side);
        return (surcharge == mesh_.surcharges.end() || surcharge->second != infinity) &&
               extras_.between(mesh_.face_of(side), mesh_.face_of(other)) != infinity;
    }

    ConvexMesh& mesh_;
    const CompiledGraph& graph_;
    CrossingExtras extras_;
    std::vector<SideEnds> ends_;
};

}  // namespace

void link_sides(ConvexMesh& mesh, const CompiledGraph& graph, std::vector<SideEnds> ends, bool is_all_open) {
    SideLinker linker{mesh, graph, std::move(ends)};
    linker.surcharge_edge_kinds();
    linker.link(is_all_open);
}

}  // namespace wayfield::detail
