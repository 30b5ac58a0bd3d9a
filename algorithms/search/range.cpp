#include <wayfield/range.hpp>

#include <utility>

namespace wayfield {

Range::Range(std::vector<Entry> ends, std::vector<Step> steps)
    : ends_(std::move(ends)), steps_(std::move(steps)) {}

const Range::Entry* Range::find(FaceId face) const {
    const auto found = std::ranges::lower_bound(ends_, face, {}, &Entry::face);
    return found != ends_.end() && found->face == face ? &*found : nullptr;
}

double Range::cost(FaceId face) const {
    const Entry* const entry = find(face);
    if (entry == nullptr) return infinity;
    return entry->cost;
}

std::vector<FaceId> Range::route(FaceId face) const {
    const Entry* const entry = find(face);
    if (entry == nullptr) return {};
    std::vector<FaceId> faces{face};
    for (std::uint32_t state = entry->state;;) {
        const Step& step = *std::ranges::lower_bound(steps_, state, {}, &Step::state);
        if (step.face != faces.back()) faces.push_back(step.face);
        if (std::exchange(state, step.parent) == step.parent) break;
    }
    std::ranges::reverse(faces);
    return faces;
}

std::vector<EdgeId> Range::outline(const Map& map) const {
    std::vector<EdgeId> edges;
    for (const Entry& entry : ends_) {
        for (const EdgeId edge : map.borders(entry.face)) {
            const IdList<FaceId> sides = map.joins(edge);
            if (sides.size() == 1 || !std::ranges::all_of(sides, [&](FaceId side) { return contains(side); }))
                edges.push_back(edge);
        }
    }
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    return edges;
}

}  // namespace wayfield
