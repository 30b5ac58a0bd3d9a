#pragma once

#include <wayfield/experiment.hpp>
#include <wayfield/search_index.hpp>

namespace wayfield::detail {

/// A contender that is prepared for one graph. The contender must outlive it.
class Entrant {
public:
    Entrant(const Contender& contender, FaceGraph graph, const Progress& progress);

    [[nodiscard]] const Contender& contender() const { return contender_; }
    [[nodiscard]] double preparation_seconds() const { return preparation_seconds_; }
    [[nodiscard]] std::size_t memory_bytes() const;
    [[nodiscard]] PathFinder make_finder() const;
    /// Sets the algorithm and the heuristic of the options.
    void aim(PathOptions& options, FaceId goal, double weight) const;
    /// Nothing for an algorithm that has no one estimate.
    [[nodiscard]] std::optional<Heuristic> estimator() const;

private:
    const Contender& contender_;
    FaceGraph graph_;
    std::optional<Heuristic> heuristic_;
    std::optional<SearchIndex> index_;
    double preparation_seconds_ = 0;
};

std::string title_of(const Contender& contender, double weight);

/// The grid's name, or "polygon".
std::string grid_name(const Map& map);

/// The share by which the cost exceeds the optimum, and 0 within the accuracy of costs.
double excess_of(const Run& run);

}  // namespace wayfield::detail
