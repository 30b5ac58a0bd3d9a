// The scratch memory and the state of a PathFinder's query.
#pragma once

#include <wayfield/detail/estimator.hpp>
#include <wayfield/path_finder.hpp>

#include "search/aids.hpp"
#include "search/best_first.hpp"
#include "search/marks.hpp"
#include "search/nearest_target.hpp"
#include "search/turns.hpp"

namespace wayfield::detail {

class Search {
public:
    explicit Search(FaceGraph graph)
        : owner_(std::move(graph)),
          graph_(owner_.compiled()),
          loop_(graph_.node_count()),
          marks_(graph_),
          estimator_(graph_),
          turns_(graph_, marks_),
          targets_(graph_) {}

    [[nodiscard]] const CompiledGraph& graph() const { return graph_; }

    /// The answer of an index or of a search for equal prices, if one of them suits the query.
    std::optional<Path> route_directly(FaceId from, std::span<const FaceId> goals,
                                       const PathOptions& options);
    /// The options must last until the search is done.
    void start(FaceId from, std::span<const FaceId> goals, const PathOptions& options) {
        kept_guide_ = guide;
        start_with(kept_guide_.get(), from, goals, options);
    }
    std::optional<Path> resume(std::size_t expansions);
    /// A search that a callback has broken off cannot be resumed.
    template <class Work>
    auto ending_on_failure(const Work& work) {
        try {
            return work();
        } catch (...) {
            phase_ = Phase::idle;
            throw;
        }
    }
    [[nodiscard]] double share_done() const {
        return std::min(1.0, static_cast<double>(loop_.expanded()) / static_cast<double>(graph_.open_count));
    }

    Range range(FaceId from, double budget, const Obstacles& obstacles);

    std::optional<Reachability> reachability;
    std::shared_ptr<const Guide> guide;
    std::unique_ptr<Router> index;
    PathOptions kept_options;

private:
    /// A search for the nearest face follows one for the goals that has failed.
    enum class Phase : std::uint8_t { idle, to_goal, to_nearest };

    template <bool is_plain>
    struct Problem;

    template <class Work>
    auto with_problem(const Work& work);
    void start_with(const Guide* chosen, FaceId from, std::span<const FaceId> goals,
                    const PathOptions& options);
    [[nodiscard]] bool is_cut_off(FaceId from, std::span<const FaceId> goals) const;
    [[nodiscard]] Ticks estimate(Node node) const;
    [[nodiscard]] Ticks users_estimate(Node node) const;
    /// Precondition: the graph allows jumps.
    Router& router_for(Algorithm algorithm);
    bool is_near_enough(Node node);
    void begin(Phase phase);
    Path finish(Node end, Status status);
    void close_all_as_cheap_as(Node end);

    FaceGraph owner_;
    const CompiledGraph& graph_;
    BestFirst loop_;
    Marks marks_;
    Estimator estimator_;
    Turns turns_;
    NearestTarget targets_;
    std::unique_ptr<Router> jumps_;
    std::unique_ptr<Router> flood_;

    const PathOptions* options_ = nullptr;
    std::shared_ptr<const Guide> kept_guide_;  // A paused search outlasts a change of `guide`.
    const Guide* guide_ = nullptr;
    Phase phase_ = Phase::idle;
    std::uint64_t revision_ = 0;
    Node start_;
    Ticks limit_ = 0;
    bool is_closing_ = false;  // Whether the search goes on past its goal.
    std::size_t expanded_before_ = 0;
    std::vector<FaceId> listed_goals_;  // With the blocked ones.
    std::pair<double, Node> nearest_;
    std::vector<Node> trail_;
};

}  // namespace wayfield::detail
