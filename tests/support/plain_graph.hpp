// Adjacency lists and textbook searches that share no code with the engine.
#pragma once

#include <span>
#include <vector>

#include <wayfield/wayfield.hpp>

namespace wayfield::test {

class PlainGraph {
public:
    explicit PlainGraph(std::size_t face_count) : moves_(face_count) {}

    /// With the engine's own moves, for tests of what reads them.
    static PlainGraph of(const FaceGraph& graph);

    void add(const Move& move) { moves_[move.from.index()].push_back(move); }
    [[nodiscard]] std::size_t face_count() const { return moves_.size(); }
    [[nodiscard]] const std::vector<Move>& moves_from(FaceId face) const { return moves_[face.index()]; }

    [[nodiscard]] PlainGraph reversed() const;
    /// The same moves, each at cost 1.
    [[nodiscard]] PlainGraph in_steps() const;

    /// By Boost's Dijkstra.
    [[nodiscard]] std::vector<double> costs_from(std::span<const Source> sources) const;
    [[nodiscard]] std::vector<double> costs_from(FaceId face) const;
    /// `infinity` if some step is no move.
    [[nodiscard]] double cost_of(std::span<const FaceId> route) const;

private:
    std::vector<std::vector<Move>> moves_;
};

/// The promised accuracy: whole numbers below 1e8 are equal, and others within 1e-8 of their size.
bool same_cost(double actual, double expected);

}  // namespace wayfield::test
