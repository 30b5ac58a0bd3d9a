// Leads a PathFinder's query from the planner's choice to the path: straight through a router, or in slices
// through a kind of search and an aim. It knows none of the kinds.
#pragma once

#include "search/nearest_aim.hpp"
#include "search/options.hpp"

namespace wayfield::detail {

class Search {
public:
    explicit Search(FaceGraph graph) : owner_(std::move(graph)), query_(owner_.compiled()) {}

    /// Takes over the other's memory where that fits, and then leaves it unfit for use.
    Search(FaceGraph graph, Search& other)
        : owner_(std::move(graph)), query_(owner_.compiled(), other.query_) {}

    static Search& of(PathFinder& finder) { return *finder.search_; }

    [[nodiscard]] const CompiledGraph& graph() const { return query_.graph; }

    /// The answer of a router, if the planner chooses one and no other search must follow. The `spent` ones
    /// have given up on this query.
    std::optional<Path> route_directly(FaceId from, std::span<const FaceId> goals, const PathOptions& options,
                                       Solvers spent = {});
    /// The options must last until the search is done.
    void start(FaceId from, std::span<const FaceId> goals, const PathOptions& options);
    std::optional<Path> resume(std::size_t expansions);
    /// A search that a callback has broken off cannot be resumed.
    template <class Work>
    auto ending_on_failure(const Work& work) {
        try {
            return work();
        } catch (...) {
            aim_ = nullptr;
            throw;
        }
    }
    [[nodiscard]] double share_done() const {
        return std::min(1.0,
                        static_cast<double>(expanded_) / static_cast<double>(graph().summary.open_count));
    }

    /// Ends the search under way, so that its memory can serve another question.
    Query& scratch() {
        aim_ = nullptr;
        return query_;
    }

    std::optional<Reachability> reachability;
    std::shared_ptr<const Guide> guide;
    std::unique_ptr<Router> index;
    PathOptions kept_options;
    /// Tests narrow these, to try each solver on all that it supports.
    Solvers allowed = Solvers::all();

private:
    [[nodiscard]] Solver choose(const PathOptions& options, Asks asks, Solvers spent = {}) const;
    [[nodiscard]] bool is_cut_off(FaceId from, std::span<const FaceId> goals) const;
    /// Null for a solver that runs on the resumable loop.
    Router* router_for(Solver solver);
    Aim& aim_for(Solver solver);
    /// Prepares the query but for its solver, and returns its asks.
    Asks pose(FaceId from, std::span<const FaceId> goals, const PathOptions& options);
    /// Without a goal, a search would flood all that it can reach in vain.
    [[nodiscard]] bool has_somewhere_to_go(const Aim& aim) const {
        return &aim == &nearest_ || !query_.marks.goals().empty();
    }
    void begin(Solver solver, Aim& aim);
    Path finish(Status status, std::optional<Node> end);

    FaceGraph owner_;
    Query query_;
    Kinds kinds_;
    std::unique_ptr<Router> jumps_;
    std::unique_ptr<Router> flood_;
    std::unique_ptr<Router> nearly_plain_;
    Aim blind_{query_};
    GeometricAim geometric_{query_};
    GuidedAim guided_{query_};
    OwnAim own_{query_};
    NearestAim nearest_{query_};

    Kind* kind_ = nullptr;
    Aim* aim_ = nullptr;                       // Null unless a search is under way.
    std::shared_ptr<const Guide> kept_guide_;  // A paused search outlasts a change of `guide`.
    std::uint64_t revision_ = 0;
    Ticks limit_ = 0;
    std::size_t expanded_ = 0;         // Toward the present aim.
    std::size_t expanded_before_ = 0;  // Toward the goals, once the aim is the nearest face.
    std::vector<FaceId> targets_;      // For `or_nearest`: the goals, with the blocked ones.
};

}  // namespace wayfield::detail
