// One half of the search on tiles: the costs from the start, or toward the goal. It takes the tile with the
// least key, settles all its faces at once, and offers its sides and leaps to other tiles. A tile that gets a
// better offer later is settled again.
#pragma once

#include <wayfield/detail/estimator.hpp>

#include "tiles/kernels.hpp"
#include "tiles/sparse_records.hpp"
#include "tiles/tile_queue.hpp"
#include "tiles/weight.hpp"

namespace wayfield::detail {

/// The estimate of the way to the goal, less that of the way from the start. Half of it is consistent for the
/// search from the start, and minus half for that from the goal (Ikeda and others, 1994).
class Potential {
public:
    explicit Potential(const CompiledGraph& graph) : graph_(graph), to_goal_(graph), from_start_(graph) {}

    /// The estimates count `weight` times. It is 0 until it is aimed, and with no goals.
    void aim(Node start, std::span<const Node> goals, Weight weight);

    [[nodiscard]] Ticks at(Position place) const {
        // A consistent estimate stays so under a cap.
        const Ticks plain =
            std::min(to_goal_.at(place), barred / 2) - std::min(from_start_.at(place), barred / 2);
        return weight_.is_one() ? plain : weight_.times(plain);
    }
    [[nodiscard]] Weight weight() const { return weight_; }
    /// By how much a weighted potential can be too high for its rounding.
    [[nodiscard]] Ticks rounding() const { return weight_.is_one() ? 0 : 3; }
    /// The most by which it can change over so many faces along a side.
    [[nodiscard]] const Line& slopes(unsigned side) const { return slopes_[side < left_side ? 0 : 1]; }

private:
    const CompiledGraph& graph_;
    Estimator to_goal_;
    Estimator from_start_;
    Weight weight_;
    std::array<Line, 2> slopes_{};
};

class TileWave {
public:
    TileWave(const CompiledGraph& graph, const MoveFilter& filter, const Potential& potential,
             Direction direction)
        : graph_(graph), filter_(filter), potential_(potential), grid_(graph), direction_(direction) {}

    void begin(std::span<const Node> sources);
    /// No face that waits has a lower key: twice its label, plus or minus its potential.
    [[nodiscard]] Ticks least_key() const { return queue_.least_key(); }
    [[nodiscard]] std::size_t waiting() const { return queue_.size(); }
    /// Precondition: a tile waits. Returns it.
    std::uint32_t settle_next();

    /// Null for a tile that has not been reached.
    [[nodiscard]] const TileLabels* labels(std::uint32_t tile) const {
        const Record* const record = records_.find(tile);
        return record == nullptr ? nullptr : &record->labels;
    }
    [[nodiscard]] const TileKernels& kernels() const { return kernels_; }
    [[nodiscard]] std::size_t expanded() const { return expanded_; }
    /// Whether a route may have been dropped for its cost.
    [[nodiscard]] bool has_untrusted_labels() const;
    /// Adds the nodes that follow this one on the way back to a source. Precondition: it has been reached.
    void trace(Node node, std::vector<Node>& trail) const;

private:
    struct Record {
        TileLabels labels;
        FreshRows fresh;
        std::array<Ticks, 4> corners;  // Their potentials, by rows.
        Position first;                // The first corner.
    };

    [[nodiscard]] Ticks potential_at(Position place) const {
        return (direction_ == Direction::from ? 1 : -1) * potential_.at(place) - potential_.rounding();
    }
    [[nodiscard]] Ticks least_label(Node node) const;
    Record& reach(std::uint32_t tile);
    void offer(Node node, Ticks label);
    void offer_side(const Record& own, unsigned side, unsigned lanes, std::uint32_t neighbor);

    const CompiledGraph& graph_;
    const MoveFilter& filter_;
    const Potential& potential_;
    TileGrid grid_;
    Direction direction_;
    TileKernels kernels_{};
    SparseRecords<Record> records_;
    TileQueue queue_;  // Of slots.
    std::size_t expanded_ = 0;
};

}  // namespace wayfield::detail
