#include <wayfield/landmarks.hpp>

#include "index/landmark_table.hpp"
#include "search/search.hpp"

namespace wayfield {
namespace detail {

class LandmarkGuide final : public Guide {
public:
    LandmarkGuide(FaceGraph source, std::size_t count, const Progress& progress)
        : graph(std::move(source)), table(graph, count, progress) {}

    void require_current() const override {
        graph.compiled().log->require_current(table.revision(), "the landmarks");
    }
    [[nodiscard]] Ticks bound(Node from, Node to) const override { return table.bound(from, to); }

    FaceGraph graph;
    LandmarkTable table;
};

}  // namespace detail

Landmarks::Landmarks(const FaceGraph& graph, std::size_t count, const Progress& progress) {
    constexpr std::size_t most = 256;
    if (count == 0 || count > most) detail::fail("there must be from 1 to ", most, " landmarks, not ", count);
    guide_ = std::make_shared<detail::LandmarkGuide>(graph, count, progress);
}

const std::vector<FaceId>& Landmarks::faces() const {
    return guide_->table.faces();
}

double Landmarks::operator()(FaceId from, FaceId to) const {
    guide_->require_current();
    const detail::CompiledGraph& graph = guide_->graph.compiled();
    return graph.metric.scale.cost(guide_->bound(graph.node(from), graph.node(to)));
}

void Landmarks::update() {
    guide_->table.update(guide_->graph);
}

std::size_t Landmarks::memory_bytes() const {
    return guide_->table.memory_bytes();
}

void PathFinder::use(const Landmarks& landmarks) {
    detail::require_same_graph(search_->graph(), landmarks.guide_->graph, "the landmarks");
    search_->guide = landmarks.guide_;
}

}  // namespace wayfield
