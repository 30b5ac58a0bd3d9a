#pragma once

#include <wayfield/batch.hpp>

namespace wayfield {

/// Agents that each make one move or wait in each tick, and never share a face, swap, or cross on diagonals.
/// They follow the cheapest ways to their goals, and push each other aside. That is fast but not optimal, and
/// in tight places some may never arrive. Those that share a goal come to rest on it and round it. Between
/// ticks, agents may join, leave and change their goals, and the graph may be edited.
class Crowd {
public:
    /// Not part of the stable interface. A goal gets a whole field if the map has at most so many faces for
    /// each of its agents.
    static constexpr std::size_t field_faces_an_agent = 1 << 14;
    Crowd(const FaceGraph& graph, std::span<const Trip> agents, std::uint64_t seed,
          const Obstacles& obstacles, std::size_t field_faces);

    /// Agents are numbered from 0. Throws `Error`, naming the agents, for a start that is blocked or shared.
    /// The same seed, and the same changes, give the same moves. The obstacles hold for all agents, as for a
    /// field.
    explicit Crowd(const FaceGraph& graph, std::span<const Trip> agents = {}, std::uint64_t seed = 1,
                   const Obstacles& obstacles = {})
        : Crowd(graph, agents, seed, obstacles, field_faces_an_agent) {}
    Crowd(Crowd&& other) noexcept;
    Crowd& operator=(Crowd&& other) noexcept;
    ~Crowd();

    /// Adds an agent, and returns its number: the lowest that is not in use. Throws `Error` as the
    /// constructor does.
    std::size_t add(Trip agent);
    /// Removes an agent. The others keep their numbers. Throws `Error` for a number that is not in use.
    void remove(std::size_t agent);
    /// Sends an agent elsewhere. Throws `Error` for a number that is not in use.
    void set_goal(std::size_t agent, FaceId goal);

    /// Catches up with all changes, and moves the agents.
    void step();

    /// Where each agent stands, by its number; `FaceId{}` for a number that is not in use.
    [[nodiscard]] const std::vector<FaceId>& positions() const;
    /// The agents that are not on their goals, such as those that rest beside a shared one.
    [[nodiscard]] std::vector<std::size_t> stragglers() const;
    /// Whether every agent that has a route to its goal is there, or as near as the others let it be. From a
    /// change until the next step, only agents on their goals count as settled.
    [[nodiscard]] bool is_settled() const;

private:
    class Planner;
    std::unique_ptr<Planner> planner_;
};

/// The answer of `plan_crowd`.
struct CrowdPlan {
    std::vector<std::vector<FaceId>> ticks;  ///< All positions at the start, and after each step.
    /// The agents that end off their goals.
    std::vector<std::size_t> stragglers;
    /// Over the agents that arrived: the sum of the ticks after which each stays on its goal.
    std::size_t sum_of_costs = 0;
    /// Over the same agents: the sum of the fewest moves that each would need alone.
    std::size_t lower_bound = 0;
};

/// Steps a crowd until it is settled, or for at most so many ticks. The obstacles hold for all agents.
CrowdPlan plan_crowd(const FaceGraph& graph, std::span<const Trip> agents, std::size_t max_ticks = 5000,
                     std::uint64_t seed = 1, const Progress& progress = {}, const Obstacles& obstacles = {});

}  // namespace wayfield
