#pragma once

#include <wayfield/batch.hpp>

namespace wayfield {

/// Agents that each make one move or wait in each tick, and never share a face, swap, or cross on diagonals.
/// They follow a distance field for each goal, and push each other aside. That is fast but not optimal, and
/// in tight places some may never arrive. Those that share a goal come to rest on it and round it. After an
/// edit it throws `OutOfDate`; make a new one from `positions()`.
class Crowd {
public:
    /// Throws `Error`, naming the agents, for a start that is blocked or shared. The same seed gives the same
    /// moves.
    Crowd(FaceGraph graph, std::span<const Trip> agents, std::uint64_t seed = 1);
    Crowd(Crowd&& other) noexcept;
    Crowd& operator=(Crowd&& other) noexcept;
    ~Crowd();

    void step();

    /// By agent.
    [[nodiscard]] const std::vector<FaceId>& positions() const;
    /// The agents that are not on their goals, such as those that rest beside a shared one.
    [[nodiscard]] std::vector<std::size_t> stragglers() const;
    /// Whether every agent that has a route to its goal is there, or as near as the others let it be.
    [[nodiscard]] bool is_settled() const;

private:
    class Planner;
    std::unique_ptr<Planner> planner_;
};

struct CrowdPlan {
    std::vector<std::vector<FaceId>> ticks;  ///< All positions at the start, and after each step.
    std::vector<std::size_t> stragglers;
    /// Over the agents that arrived: the sum of the ticks after which each stays on its goal, and the sum of
    /// the fewest moves that each would need alone.
    std::size_t sum_of_costs = 0;
    std::size_t lower_bound = 0;
};

/// Steps a crowd until it is settled, or for at most so many ticks.
CrowdPlan plan_crowd(const FaceGraph& graph, std::span<const Trip> agents, std::size_t max_ticks = 5000,
                     std::uint64_t seed = 1, const Progress& progress = {});

}  // namespace wayfield
