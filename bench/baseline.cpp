#include "baseline.hpp"

#include <cmath>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/connected_components.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

namespace wayfield::bench {
namespace {

using Index = std::uint32_t;

template <class Weight>
class BoostBaseline final : public Baseline {
public:
    explicit BoostBaseline(const FaceGraph& graph) : kind_(graph.map().grid().kind) {
        const Map& map = graph.map();
        for (const FaceId face : map.faces()) {
            vertex_of_.push_back(graph.is_open(face) ? static_cast<Index>(places_.size()) : no_vertex);
            if (!graph.is_open(face)) continue;
            const Location at = map.location(face);
            places_.push_back(to_coordinate(kind_, {at.col, at.row}));
            cheapest_ = std::min(cheapest_, static_cast<Weight>(graph.price(face)));
        }
        std::vector<std::pair<Index, Index>> ends;
        std::vector<Weight> weights;
        for (const FaceId face : map.faces()) {
            for (const Move move : graph.moves_from(face)) {
                ends.emplace_back(vertex(face), vertex(move.to));
                weights.push_back(static_cast<Weight>(move.cost));
                const Coordinate from = places_[vertex(face)];
                const Coordinate to = places_[vertex(move.to)];
                if (from.u != to.u && from.v != to.v) diagonal_ = move.cost / graph.price(move.to);
            }
        }
        graph_ = Graph{boost::edges_are_sorted, ends.begin(), ends.end(), weights.begin(),
                       static_cast<Index>(places_.size())};
        costs_.resize(places_.size());
        ranks_.resize(places_.size());
        parents_.resize(places_.size());
        colours_.resize(places_.size());
    }

    double astar(FaceId from, FaceId to) override {
        const Coordinate goal = places_[vertex(to)];
        if (kind_ == GridKind::square8) {
            return search(from, to, [&](Coordinate at) {
                const int du = std::abs(at.u - goal.u);
                const int dv = std::abs(at.v - goal.v);
                return std::abs(du - dv) + diagonal_ * std::min(du, dv);
            });
        }
        if (kind_ == GridKind::square4) return search(from, to, steps_to<SquareFace>(goal));
        if (tiling_of(kind_) == Tiling::hex) return search(from, to, steps_to<HexFace>(goal));
        return search(from, to, steps_to<TriangleFace>(goal));
    }

    void dijkstra(FaceId from) override {
        boost::dijkstra_shortest_paths(graph_, vertex(from), boost::distance_map(by_vertex(costs_)));
    }

    void breadth_first(FaceId from) override {
        std::ranges::fill(costs_, unreached);
        costs_[vertex(from)] = 0;
        const auto record =
            boost::make_bfs_visitor(boost::record_distances(by_vertex(costs_), boost::on_tree_edge{}));
        boost::breadth_first_search(graph_, vertex(from), boost::visitor(record));
    }

    std::size_t components() override {
        return boost::connected_components(rows_, by_vertex(parents_), boost::color_map(by_vertex(colours_)));
    }

    [[nodiscard]] double cost(FaceId face) const override {
        const bool reached = vertex(face) != no_vertex && costs_[vertex(face)] != unreached;
        return reached ? static_cast<double>(costs_[vertex(face)]) : infinity;
    }

private:
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property,
                                                     boost::property<boost::edge_weight_t, Weight>,
                                                     boost::no_property, Index, Index>;

    /// The same rows, which hold both directions of each move, as `connected_components` wants them.
    struct Undirected : Graph {
        using directed_category = boost::undirected_tag;
    };
    static constexpr Index no_vertex = ~Index{0};
    static constexpr Weight unreached = std::numeric_limits<Weight>::max();

    struct AtGoal {};
    struct StopAtGoal : boost::default_astar_visitor {
        Index goal;
        void examine_vertex(Index at, const Graph& /*graph*/) const {
            if (at == goal) throw AtGoal{};
        }
    };

    [[nodiscard]] Index vertex(FaceId face) const { return vertex_of_[face.index()]; }

    template <class Value>
    auto by_vertex(std::vector<Value>& values) const {
        return boost::make_iterator_property_map(values.data(), get(boost::vertex_index, graph_));
    }

    template <class Face>
    static auto steps_to(Coordinate goal) {
        return [goal](Coordinate at) { return distance(Face::from(at), Face::from(goal)); };
    }

    template <class Length>
    double search(FaceId from, FaceId to, const Length& length) {
        const auto estimate = [&](Index at) { return cheapest_ * static_cast<Weight>(length(places_[at])); };
        try {
            boost::astar_search(graph_, vertex(from), estimate,
                                boost::visitor(StopAtGoal{{}, vertex(to)})
                                    .distance_map(by_vertex(costs_))
                                    .rank_map(by_vertex(ranks_))
                                    .predecessor_map(by_vertex(parents_))
                                    .color_map(by_vertex(colours_)));
        } catch (const AtGoal&) {
            return cost(to);
        }
        return infinity;
    }

    GridKind kind_;
    Weight cheapest_ = unreached;
    double diagonal_ = 1;  // As the graph rounds it, so that the estimate is consistent.
    Undirected rows_;
    Graph& graph_ = rows_;
    std::vector<Index> vertex_of_;
    std::vector<Coordinate> places_;
    std::vector<Weight> costs_;
    std::vector<Weight> ranks_;
    std::vector<Index> parents_;
    std::vector<boost::default_color_type> colours_;
};

}  // namespace

std::unique_ptr<Baseline> Baseline::of(const FaceGraph& graph) {
    for (const FaceId face : graph.map().faces()) {
        for (const Move move : graph.moves_from(face)) {
            if (move.cost != std::floor(move.cost)) return std::make_unique<BoostBaseline<double>>(graph);
        }
    }
    return std::make_unique<BoostBaseline<std::int32_t>>(graph);
}

}  // namespace wayfield::bench
