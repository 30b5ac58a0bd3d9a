// A unit with seeded obstacles, gates, keys, a facing and fuel, on floors and roads, and the whole graph of
// its states. A freshly built graph gives the single moves.
#pragma once

#include <map>
#include <set>

#include "support/world.hpp"

namespace wayfield::test {

/// The bits of a set of mechanisms.
enum Mechanism : unsigned {
    with_overlay = 1,
    with_gates = 2,
    with_keys = 4,
    with_facing = 8,
    with_fuel = 16,
    with_units = 32,
    with_floors = 64,
    with_tactics = 128,
    all_mechanisms = 255
};

class PlainUnit {
public:
    struct State {
        FaceId face;
        std::set<std::string> held{};
        std::optional<Facing> facing{};
        int fuel = 0;

        friend auto operator<=>(const State&, const State&) = default;
    };

    PlainUnit(World drawn, unsigned mechanisms);

    /// Every state that can be reached, with its least cost. Zones end the move.
    [[nodiscard]] std::map<State, double> least_costs();
    /// By face: the earliest turn on which the unit can end there, and the least points spent in it.
    [[nodiscard]] std::map<FaceId, std::pair<int, double>> arrivals(double points, double left,
                                                                    bool grants_a_step);
    /// The least cost of a way through these faces, that may end on the last.
    [[nodiscard]] double cost_along(std::span<const FaceId> faces, std::span<const Facing> facings = {});
    [[nodiscard]] bool may_end(const State& state) const;
    [[nodiscard]] std::vector<std::pair<State, double>> moves_from(const State& state);
    [[nodiscard]] State first_state() const;

    /// Finds a path with the library.
    Path find(PathFinder& finder, std::span<const FaceId> goals, PathOptions options = {}) const;
    /// Changes the graph's terrain, gates or keys, but leaves the start open.
    void edit();

    World world;
    FaceId start;
    FaceGraph graph;
    Obstacles obstacles;
    Rotation rotation;
    bool has_fuel = false;

private:
    struct Moves {
        PlainGraph steps;
        PlainGraph portals;
    };

    /// The states within one turn, with the points spent, and whether the unit is halted.
    using Turn = std::set<std::tuple<double, bool, State>>;

    void add_steps(const State& from, double spent, double points, bool grants_a_step, Turn& queue);
    Gate random_gate();
    void add_gates(bool lays_keys);
    /// Of a fresh graph in which all that is shut to the unit is blocked, walled or gone.
    const Moves& moves_for(const std::set<std::string>& held);
    void add_moves(const State& from, const PlainGraph& moves, bool are_portals,
                   std::vector<std::pair<State, double>>& found) const;
    [[nodiscard]] State arrived(State state) const;

    std::vector<Facing> directions_;
    std::map<std::set<std::string>, Moves> moves_;
};

}  // namespace wayfield::test
