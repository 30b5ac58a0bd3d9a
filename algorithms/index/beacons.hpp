// Landmarks on the ports of an overlay. Even tables hold the costs from a beacon, and odd ones the costs
// toward one. What bounds need is less than that: no difference between two ports may exceed the cost of the
// way between them. That stays true when moves get dearer, and where they get cheaper, labels are lowered
// until it is true again.
//
// A lowered label would cast its shadow to the map's rim. So a table in which that takes long gets some
// leeway: the ways count as a little dearer than they are, which lets a small gain die out after a fixed
// distance, and weakens the table's bounds by as much.
#pragma once

#include <wayfield/face_graph.hpp>

#include "index/overlay.hpp"

namespace wayfield::detail {

class Beacons {
public:
    static constexpr std::size_t table_count = 32;
    using Potentials = std::array<Line, table_count>;

    Beacons(const FaceGraph& graph, const Overlay& overlay, const Progress& progress);

    /// Follows the rebuilding of these cells, which were as in the `old` overlay.
    void mend(const FaceGraph& graph, const Overlay& old, const Overlay& overlay,
              std::span<const std::uint32_t> cells);

    [[nodiscard]] const Potentials& of_line(std::uint32_t number) const { return lines_[number]; }
    [[nodiscard]] Leeway leeway(std::size_t table) const { return leeways_[table]; }
    [[nodiscard]] std::size_t memory_bytes() const { return lines_.size() * sizeof(Potentials); }

private:
    class Table;

    void add_lines(const Overlay& overlay);

    SharedTable<Potentials> lines_;
    std::array<Leeway, table_count> leeways_{};
    std::size_t mended_cells_ = 0;  // Since a table was last made anew.
    std::size_t oldest_table_ = 0;
};

}  // namespace wayfield::detail
