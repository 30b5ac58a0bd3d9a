#pragma once

#include "index/cell_index.hpp"
#include "index/overlay_wave.hpp"
#include "tiles/weight.hpp"

namespace wayfield::detail {

/// The costs within the tile at one end of a trip.
struct TripEnd {
    TileGrid::Spot spot;
    TileLabels from;
    TileLabels toward;  // Only at the goal.
};

/// One query's labels on the overlay, and the beacons' bounds on the rest of its way.
class TripLabels {
public:
    void begin(const CellIndex& cells, const TripEnd& start, const TripEnd& goal, Weight weight);

    LabelLine line(std::uint32_t number) {
        Record& record = records_.find_or_add(number, [&](Record& fresh) { prepare(number, fresh); });
        return {record.labels, record.rests};
    }

    [[gnu::always_inline]] void expect(std::uint32_t number) const {
        if (records_.find(number) != nullptr) return;
        const Beacons::Potentials& tables = cells_->beacons.of_line(number);
        for (const PotentialBound& bound : bounds_) prefetch(tables[bound.table]);
    }

private:
    struct Record {
        Line labels;
        Line rests;
    };
    using ByTable = std::array<Line, Beacons::table_count / tile_side>;

    void prepare(std::uint32_t number, Record& record) const;
    /// The least, over the ports of the tile, of potential plus cost.
    [[nodiscard]] ByTable potentials_at(std::uint32_t tile, const TileLabels& costs, Leeway leeway) const;

    const CellIndex* cells_ = nullptr;
    TileKernels kernels_{};
    Weight weight_;
    SparseRecords<Record> records_;
    /// Of the tables that say most about the trip. More would cost more in reading than they save.
    std::array<PotentialBound, 12> bounds_{};
};

}  // namespace wayfield::detail
