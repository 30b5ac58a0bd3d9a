// Leads a PathFinder's query from the planner's choice to the path: straight through a router, or in slices
// through a kind of search and an aim. It knows none of the kinds.
#pragma once

#include "search/nearest_aim.hpp"
#include "search/options.hpp"

namespace wayfield::detail {

class Search {
public:
    explicit Search(FaceGraph graph, std::optional<FaceGraph> gated = {})
        : owner_(std::move(graph)), query_(owner_.compiled(), std::move(gated)) {}

    /// Takes over the other's memory where that fits, and then leaves it unfit for use.
    Search(FaceGraph graph, Search& other)
        : owner_(std::move(graph)), query_(owner_.compiled(), other.query_) {}

    static Search& of(PathFinder& finder) { return *finder.search_; }

    [[nodiscard]] const CompiledGraph& graph() const { return query_.graph; }

    // In follow_gates.cpp.
    /// The search for such a unit: this one, or one through the gates. It ends those under way.
    Search& serving(const Obstacles& obstacles);
    void start_in_slices(FaceId from, std::span<const FaceId> goals, const PathOptions& options);
    std::optional<Path> next_slice(std::size_t expansions);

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
    /// Tests narrow these, to try each solver on all that it supports.
    Solvers allowed = Solvers::all();

private:
    [[nodiscard]] Solver choose(const PathOptions& options, Asks asks, Solvers spent = {}) const;
    [[nodiscard]] bool is_cut_off(FaceId from, std::span<const FaceId> goals) const;
    /// Null for a solver that runs on the resumable loop.
    Router* router_for(Solver solver);
    /// Lists the open goals for the solver, and readies what it reads of the obstacles.
    void brief(Solver solver, Node start, std::span<const FaceId> goals, const Obstacles& obstacles);
    /// An index must never make a query slower.
    [[nodiscard]] bool beats_cells(Solver solver, FaceId from, FaceId to) const;
    /// The answer of A*, if it needs less time than tiles or cells take to set out.
    std::optional<Path> search_briefly(FaceId from, std::span<const FaceId> goals,
                                       const PathOptions& options);
    Aim& aim_for(Solver solver);
    [[nodiscard]] Solver choose_to_pause() const;
    void keep_guide(std::shared_ptr<const Guide> kept) {
        kept_guide_ = std::move(kept);
        query_.guide = kept_guide_.get();
    }
    /// Notes what is asked, which edits do not change.
    void take(FaceId from, std::span<const FaceId> goals, const PathOptions& options);
    /// Prepares the query for the graph as it is, but for its solver.
    void pose();
    void aim_estimator();
    /// Begins the search for the goals, or begins it again.
    void set_out();
    /// Without a goal, a search would flood all that it can reach in vain.
    [[nodiscard]] bool has_somewhere_to_go(const Aim& aim) const {
        return &aim == &nearest_ || !query_.marks.goals().empty();
    }
    void begin(Solver solver, Aim& aim);
    Path finish(Status status, std::optional<Node> end);
    /// Nothing if the search has had to begin again.
    std::optional<Path> finish_at(Status status, Node end);
    [[nodiscard]] bool may_stand_on(FaceId face, const Obstacles& obstacles);

    // In follow_edits.cpp.
    void follow_edits();
    /// Whether the regions rule out every goal. It keeps to the aids that are up to date.
    bool choose_aids();
    void start_again(FaceId from, std::span<const FaceId> goals, const PathOptions& options,
                     std::size_t in_vain);
    bool labels_hold(std::span<const Node> changed);
    /// Whether the estimate that has ordered the search for the goals is known to be unchanged and
    /// consistent.
    [[nodiscard]] bool is_still_consistent(std::span<const Node> changed) const;
    /// False if the search must restart.
    bool mend_estimate(std::span<const Node> changed);

    FaceGraph owner_;
    Query query_;
    Kinds kinds_;
    std::unique_ptr<Search> through_gates_;
    PathOptions kept_options_;         // Of a search in slices,
    std::uint64_t gate_revision_ = 0;  // and the gates that it has seen.
    std::unique_ptr<Router> jumps_;
    std::unique_ptr<Router> flood_;
    std::unique_ptr<Router> nearly_plain_;
    std::unique_ptr<Router> tiles_;
    std::vector<Node> open_goals_;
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
    std::size_t expanded_ = 0;          // Toward the present aim.
    std::size_t expanded_before_ = 0;   // Toward the goals, once the aim is the nearest face.
    std::size_t expanded_in_vain_ = 0;  // Before the last restart.
    FaceId from_;
    std::vector<FaceId> goals_;  // With the blocked ones.

    // What the search rests on, besides its labels.
    Solver goal_solver_ = Solver::dijkstra;  // It stays when the aim becomes the nearest face.
    bool is_hopeless_ = false;               // The regions have ruled out every goal.
    bool has_met_limit_ = false;             // The budget has ended the search for the goals.
    bool has_free_moves_ = false;
};

}  // namespace wayfield::detail
