// The triangle inequality over precomputed fields (Goldberg and Harrelson, 2005). Each landmark is the face
// that lies farthest from those before it.

#include <wayfield/landmarks.hpp>

#include "fields/field_data.hpp"
#include "search/search.hpp"

namespace wayfield {
namespace detail {

class LandmarkTable final : public Guide {
public:
    LandmarkTable(FaceGraph source, std::size_t count) : graph(std::move(source)), count_(count) {
        compute();
    }

    void compute() {
        const CompiledGraph& compiled = graph.compiled();
        std::vector<Field> from;
        std::vector<Field> toward;
        choose(from, toward);
        const auto ticks = [](const Field& field, Node node) { return field.data().distance(node); };
        const IdRange<Node> nodes{compiled.nodes.count};
        const bool is_symmetric = std::ranges::equal(from, toward, [&](const Field& a, const Field& b) {
            return std::ranges::all_of(nodes, [&](Node node) { return ticks(a, node) == ticks(b, node); });
        });
        width_ = (is_symmetric ? 1 : 2) * faces.size();
        costs_.clear();
        costs_.reserve(width_ * nodes.size());
        for (const Node node : nodes) {
            for (std::size_t i = 0; i < width_; ++i)
                costs_.push_back(ticks(i < faces.size() ? from[i] : toward[i - faces.size()], node));
        }
        revision_ = compiled.log->revision;
    }

    void require_current() const override {
        graph.compiled().log->require_current(revision_, "the landmarks");
    }

    [[nodiscard]] Ticks bound(Node from, Node to) const override {
        const Ticks* const start = costs_.data() + from.index() * width_;
        const Ticks* const goal = costs_.data() + to.index() * width_;
        const std::size_t toward = width_ - faces.size();
        Ticks best = 0;
        for (std::size_t i = 0; i < faces.size(); ++i)
            best = std::max({best, goal[i] - start[i], start[toward + i] - goal[toward + i]});
        return std::min(best, max_step);
    }

    FaceGraph graph;
    std::vector<FaceId> faces;

private:
    void choose(std::vector<Field>& from, std::vector<Field>& toward) {
        faces.clear();
        const std::vector<Region> regions = Reachability{graph}.regions();
        if (regions.empty()) return;
        std::vector<double> gaps(graph.map().face_count(), infinity);
        for (FaceId pivot = regions.front().first; from.size() <= count_;) {
            from.push_back(distance_field(graph, pivot));
            toward.push_back(distance_field(graph, pivot, {Direction::toward}));
            faces.push_back(pivot);
            for (const FaceId face : graph.map().faces()) {
                const double round_trip = from.back().cost(face) + toward.back().cost(face);
                double& gap = gaps[face.index()];
                // The first pivot only finds the rim.
                gap = round_trip == infinity ? -1 : std::min(from.size() == 2 ? infinity : gap, round_trip);
            }
            pivot = FaceId{static_cast<std::uint32_t>(std::ranges::max_element(gaps) - gaps.begin())};
        }
        from.erase(from.begin());
        toward.erase(toward.begin());
        faces.erase(faces.begin());
    }

    std::size_t count_;
    std::size_t width_ = 0;
    std::vector<Ticks>
        costs_;  // By node: from each landmark, and then, unless they are the same, toward each.
    std::uint64_t revision_ = 0;
};

}  // namespace detail

Landmarks::Landmarks(const FaceGraph& graph, std::size_t count) {
    constexpr std::size_t most = 256;
    if (count == 0 || count > most) detail::fail("there must be from 1 to ", most, " landmarks, not ", count);
    table_ = std::make_shared<detail::LandmarkTable>(graph, count);
}

const std::vector<FaceId>& Landmarks::faces() const {
    return table_->faces;
}

double Landmarks::operator()(FaceId from, FaceId to) const {
    table_->require_current();
    const detail::CompiledGraph& graph = table_->graph.compiled();
    return graph.metric.scale.cost(table_->bound(graph.node(from), graph.node(to)));
}

void Landmarks::update() {
    table_->compute();
}

void PathFinder::use(const Landmarks& landmarks) {
    detail::require_same_graph(search_->graph(), landmarks.table_->graph, "the landmarks");
    search_->guide = landmarks.table_;
}

}  // namespace wayfield
