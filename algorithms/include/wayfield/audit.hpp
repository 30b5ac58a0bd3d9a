// Compares heuristics with the true costs, and with each other.
#pragma once

#include <wayfield/batch.hpp>

namespace wayfield {

/// What searches and reports should know about a `Heuristic`.
struct HeuristicTraits {
    std::size_t memory_bytes = 0;  ///< Of what has been prepared for it, without the graph's.
    /// Whether a call takes far longer than an estimate, so that a search should ask for many at once.
    bool is_slow_to_call = false;
    /// Whether it holds the estimates to one goal, and gives those whichever goal it is asked about.
    bool is_for_one_goal = false;
};

/// An estimate of the cost between two faces. Several threads call it at once.
class Heuristic {
public:
    /// Fills in the estimate from each start to one goal.
    using Rows =
        std::function<void(std::span<const FaceId> starts, FaceId goal, std::span<double> estimates)>;

    /// From a function that estimates many starts at once.
    explicit Heuristic(Rows rows, HeuristicTraits traits = {}) : rows_(std::move(rows)), traits_(traits) {}

    /// From any function of a start and a goal, such as a lambda.
    template <class Estimate>
        requires(!std::same_as<Estimate, Heuristic> &&
                 std::is_invocable_r_v<double, const Estimate&, FaceId, FaceId>)
    Heuristic(Estimate estimate)
        : rows_([estimate = std::move(estimate)](std::span<const FaceId> starts, FaceId goal,
                                                 std::span<double> estimates) {
              for (std::size_t i = 0; i < starts.size(); ++i)
                  estimates[i] = static_cast<double>(estimate(starts[i], goal));
          }) {}

    /// Writes the estimate from each start to the goal. Precondition: there are as many estimates as starts.
    void fill(std::span<const FaceId> starts, FaceId goal, std::span<double> estimates) const {
        rows_(starts, goal, estimates);
    }

    /// The estimate for one pair.
    double operator()(FaceId from, FaceId to) const {
        double estimate = 0;
        rows_({&from, 1}, to, {&estimate, 1});
        return estimate;
    }

    [[nodiscard]] const HeuristicTraits& traits() const { return traits_; }
    [[nodiscard]] std::size_t memory_bytes() const { return traits_.memory_bytes; }

private:
    Rows rows_;
    HeuristicTraits traits_;
};

/// How many landmarks the heuristic "landmarks" has unless it is told.
inline constexpr std::size_t default_landmarks = 16;

/// A heuristic to study, by one of `heuristic_names()`. Only "exact", "landmarks" and "zero" are safe on
/// every graph. "center-distance" is the straight line between centres, at the cheapest price. The others are
/// formulas as people publish them, on raw columns and rows, with their faults. Make it anew after an edit.
Heuristic named_heuristic(const FaceGraph& graph, std::string_view name,
                          std::size_t landmarks = default_landmarks, const Progress& progress = {});
/// The names that `named_heuristic` takes, which may also stand in formulas.
std::vector<std::string> heuristic_names();

/// From an estimate for each face, which is then for one goal; or from one for each pair of faces, with a row
/// for each start. Throws `Error` for any other number of them. They are copied, unless an `owner` keeps them
/// alive.
Heuristic array_heuristic(const Map& map, std::span<const double> estimates,
                          std::shared_ptr<const void> owner = {});

/// The least estimate to any of the goals, as the `heuristic` of `PathOptions` for one search. Where calls
/// are slow or the goals several, it asks about a patch of faces at once, and keeps the answers.
std::function<double(FaceId)> estimate_toward(const FaceGraph& graph, Heuristic heuristic,
                                              std::span<const FaceId> goals);

/// A pair of faces that shows a fault, with the estimate that is `claimed` and the `actual` cost.
struct Witness {
    FaceId from;
    FaceId to;
    double claimed = 0;
    double actual = 0;
    std::vector<FaceId> path{};  ///< A cheapest one.
    /// For an inconsistency: the move out of `from`, and the estimate at its end, which together are below
    /// the claim.
    std::optional<Move> move{};
    double claimed_after_move = 0;
};

/// The faults of one kind that an audit has found.
struct Faults {
    std::size_t count = 0;
    std::optional<Witness> smallest;  ///< With the least true cost.
    std::optional<Witness> worst;     ///< With the greatest error.
};

/// How a heuristic compares with the true costs.
struct Audit {
    std::size_t pairs = 0;  ///< Ordered and reachable, a face with itself included.
    bool sampled = false;   ///< A sample can show a fault, but proves nothing.
    Faults overestimates;
    Faults underestimates;
    Faults inconsistencies;  ///< Counted once for each move and goal.
    Faults nonzero_at_goal;
    // The ratios of the estimate to the true cost, over the pairs that cost something.
    double mean_ratio = 1;
    double min_ratio = 1;
    double max_ratio = 1;
    /// Estimates above the `factor` times the true cost. The worst is the one with the greatest ratio.
    Faults beyond_factor{};
    /// The least factor that it is within: 1 if it is admissible, and `infinity` if there is none.
    double least_factor = 1;

    /// Whether no estimate is above the options' `factor` times the true cost.
    [[nodiscard]] bool within_factor() const { return beyond_factor.count == 0; }
    /// Whether it never overestimates.
    [[nodiscard]] bool admissible() const { return overestimates.count == 0; }
    /// Whether it is 0 at the goal, and no move lowers it by more than the move costs.
    [[nodiscard]] bool consistent() const { return inconsistencies.count == 0 && nonzero_at_goal.count == 0; }
    /// Whether it always equals the true cost.
    [[nodiscard]] bool exact() const { return admissible() && underestimates.count == 0; }
};

/// Which pairs an audit checks, and how strictly.
struct AuditOptions {
    /// Two values are equal if they differ by no more than this share of the true one.
    double relative_tolerance = 1e-7;
    /// Check only this many goals, each from every start.
    std::optional<std::size_t> samples{};
    std::uint64_t seed = 1;
    /// If not empty, only these faces are starts and goals. Routes may still leave them.
    std::vector<FaceId> among{};
    Progress progress{};
    /// Also test that no estimate is above this many times the true cost. It must be finite, and 1 or more.
    double factor = 1;
    /// If not empty, only these faces are goals. A heuristic that is for one goal needs that one here.
    std::vector<FaceId> goals{};
};

/// Holds a heuristic against the true cost of every pair of faces that the options leave. Runs in parallel,
/// with memory proportional to the map. Throws `Error` if an estimate is NaN.
Audit audit(const FaceGraph& graph, const Heuristic& heuristic, const AuditOptions& options = {});

namespace detail {

/// The share that an audit uses, which is at least 1e-8 where costs have fractions.
double audit_tolerance(const FaceGraph& graph, const AuditOptions& options);

}  // namespace detail

/// A part of an endless grid of open ground, to audit `among` its faces.
struct Window {
    Map map;  ///< With a margin, so that its rim changes no cost between two faces of the window.
    std::vector<FaceId> faces;  ///< Rising.
};

/// From `first` to `last` inclusive, with room for a unit of this size. Throws `Error` if `last` lies before
/// `first`, or the window passes the limits of a grid.
Window endless_window(GridKind kind, Position first, Position last, int unit_size = 1);

/// How A* does with a heuristic.
struct Trial {
    std::size_t queries = 0;
    std::size_t expanded = 0;
    std::size_t reexpanded = 0;
    /// How many of the queries gave a cheapest path.
    std::size_t optimal = 0;
    double worst_excess = 0;  ///< As a share of the true cost.
    double seconds = 0;

    [[nodiscard]] double optimal_share() const {
        return queries == 0 ? 1 : static_cast<double>(optimal) / static_cast<double>(queries);
    }
};

/// Runs the trips that have a route on one thread, with the heuristic times a weight.
Trial try_heuristic(const FaceGraph& graph, const Heuristic& heuristic, std::span<const Trip> trips,
                    double weight = 1, const Progress& progress = {});

/// Seeded trips that have a route.
std::vector<Trip> random_trips(const FaceGraph& graph, std::size_t count, std::uint64_t seed = 1);

}  // namespace wayfield
