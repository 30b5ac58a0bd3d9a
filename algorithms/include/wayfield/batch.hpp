#pragma once

#include <wayfield/path_finder.hpp>
#include <wayfield/reachability.hpp>

namespace wayfield {

namespace detail {
class FaceList;

struct CoverageQuestion {
    const FaceList& targets;  // Sorted once, they serve many pieces of sources.
    Direction direction = Direction::from;
    std::span<const double> weights{};  // By face.
};
}  // namespace detail

/// A start and a goal.
struct Trip {
    FaceId from;
    FaceId to;
};

/// For `Batch::costs` and `Batch::matrix`.
struct BatchOptions {
    double budget = infinity;  ///< A dearer route counts as none.
    Progress progress{};
};

/// What lies within one budget of a source.
struct Coverage {
    std::size_t faces = 0;
    std::vector<std::size_t> targets;  ///< Places in the list of targets, rising.

    /// Not part of the stable interface.
    double weight = 0;
};

/// Many questions about one graph, answered in parallel and returned in order.
/// A blocked face reaches nothing and is not reached. The scratch memory lasts from call to call, so a long
/// list can be sent in pieces. Call it from one thread at a time.
class Batch {
public:
    /// From a graph, whose regions it then finds, or from regions that were made without obstacles. After an
    /// edit, call `update`. Throws `Error` for a graph on which keys lie.
    explicit Batch(const FaceGraph& graph) : Batch(Reachability{graph}) {}
    explicit Batch(Reachability reachability);
    Batch(Batch&& other) noexcept;
    Batch& operator=(Batch&& other) noexcept;
    ~Batch();

    [[nodiscard]] const Reachability& reachability() const;

    /// Lets an index answer costs and matrices, wherever it is faster than a search. Throws `Error` if it is
    /// of another graph.
    void use(const SearchIndex& index);
    /// Has its regions, and the index that it uses, catch up with the graph's edits.
    void update();

    /// The least cost of each trip, or `infinity` where there is no route. Trips with a common end share one
    /// search.
    std::vector<double> costs(std::span<const Trip> trips, const BatchOptions& options = {});
    /// A row of costs for each source, one after the other.
    std::vector<double> matrix(std::span<const FaceId> sources, std::span<const FaceId> targets,
                               const BatchOptions& options = {});
    /// What lies within each budget of each source, by source and then by budget.
    std::vector<std::vector<Coverage>> coverage(std::span<const FaceId> sources,
                                                std::span<const FaceId> targets,
                                                std::span<const double> budgets,
                                                const Progress& progress = {});
    /// Not part of the stable interface.
    std::vector<std::vector<Coverage>> coverage(std::span<const FaceId> sources,
                                                const detail::CoverageQuestion& question,
                                                std::span<const double> budgets, const Progress& progress);

private:
    class Workers;
    std::unique_ptr<Workers> workers_;
};

}  // namespace wayfield
