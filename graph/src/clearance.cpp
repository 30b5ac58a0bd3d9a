// A unit fits where those one size smaller fit on each face of the size 2 unit. So clearance is 1 more than
// the least among those faces, and spreads breadth first from where a unit of size 2 does not fit.

#include <wayfield/clearance.hpp>

#include "footprint.hpp"

namespace wayfield {
namespace detail {
namespace {

/// Calls `visit` with the other faces under a unit of size 2 at this face (side 1), or with the positions
/// from which it covers this face (side -1). Returns false if the rim cuts them short.
template <class Visit>
bool for_each_companion(const Map& map, FaceId face, int side, const Visit& visit) {
    if (!map.is_lattice() || tiling_of(map.grid().kind) != Tiling::square) {
        for (const FaceId other : map.neighbors(face)) visit(other);
        return std::ranges::none_of(map.borders(face),
                                    [&](EdgeId edge) { return map.joins(edge).size() < 2; });
    }
    const Coordinate at = map.coordinate(face);
    bool is_whole = true;
    for (const Position step : {Position{side, 0}, Position{0, side}, Position{side, side}}) {
        const auto other = map.lattice().find(PartKind::face, {at.u + step.col, at.v + step.row});
        if (other) visit(FaceId{*other});
        is_whole = is_whole && other;
    }
    return is_whole;
}

bool has_room(const CompiledGraph& graph, FaceId face, std::vector<FaceId>& covered) {
    covered.assign(1, face);
    if (!for_each_companion(graph.map, face, 1, [&](FaceId other) { covered.push_back(other); }))
        return false;
    return std::ranges::none_of(covered, [&](FaceId a) {
        return graph.terrain_price(a) == infinity ||
               (graph.tariff.has_crossings() && std::ranges::any_of(covered, [&](FaceId b) {
                    return graph.tariff.is_wall(graph.map, a, b);
                }));
    });
}

/// Adds the companions of the faces, theirs, and so on for so many steps. Returns them all as a set.
std::unordered_set<FaceId> add_companions(const Map& map, int side, int steps, std::vector<FaceId>& faces) {
    std::unordered_set<FaceId> listed{faces.begin(), faces.end()};
    for (std::size_t next = 0; steps-- > 0 && next < faces.size();) {
        for (const std::size_t end = faces.size(); next < end; ++next) {
            for_each_companion(map, faces[next], side, [&](FaceId other) {
                if (listed.insert(other).second) faces.push_back(other);
            });
        }
    }
    return listed;
}

std::vector<int> measure_clearance(const CompiledGraph& graph) {
    constexpr int endless = std::numeric_limits<int>::max();
    std::vector<int> sizes(graph.map.face_count(), endless);
    std::vector<FaceId> queue;
    std::vector<FaceId> covered;
    for (const FaceId face : graph.map.faces()) {
        if (graph.terrain_price(face) == infinity) {
            sizes[face.index()] = 0;
        } else if (!has_room(graph, face, covered)) {
            sizes[face.index()] = 1;
            queue.push_back(face);
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for_each_companion(graph.map, queue[next], -1, [&, size = sizes[queue[next].index()]](FaceId other) {
            if (sizes[other.index()] != endless) return;
            sizes[other.index()] = size + 1;
            queue.push_back(other);
        });
    }
    return sizes;
}

class BlockFootprint final : public Footprint {
public:
    BlockFootprint(const CompiledGraph& graph, int size) : graph_(graph), size_(size) {}

    void mark_tight(std::vector<bool>& is_tight) const override {
        const std::vector<int> sizes = measure_clearance(graph_);
        for (std::size_t face = 0; face < sizes.size(); ++face) {
            if (sizes[face] < size_) is_tight[face] = true;
        }
    }

    void add_tight(std::span<const FaceId> positions, std::unordered_set<FaceId>& tight) const override {
        std::vector<FaceId> cramped{positions.begin(), positions.end()};
        add_companions(graph_.map, 1, size_ - 2, cramped);
        std::vector<FaceId> covered;
        std::erase_if(cramped, [&](FaceId face) { return has_room(graph_, face, covered); });
        tight.merge(add_companions(graph_.map, -1, size_ - 2, cramped));
    }

    void add_covering(std::span<const FaceId> faces, std::unordered_set<FaceId>& positions) const override {
        std::vector<FaceId> covering{faces.begin(), faces.end()};
        positions.merge(add_companions(graph_.map, -1, size_ - 1, covering));
    }

private:
    const CompiledGraph& graph_;
    int size_;
};

}  // namespace

std::unique_ptr<Footprint> make_block_footprint(const CompiledGraph& graph, int size) {
    return std::make_unique<BlockFootprint>(graph, size);
}

}  // namespace detail

std::vector<int> clearance(const FaceGraph& graph) {
    return detail::measure_clearance(graph.compiled());
}

}  // namespace wayfield
