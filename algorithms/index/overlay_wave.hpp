// Best-first search on an overlay, a cell at a time. A port enters a cell with a lower label, and then waits
// for its row of the matrix to be added to all the cell's ports. `Labels` says where those are kept:
//
//   LabelLine line(std::uint32_t number)
//   void expect(std::uint32_t number)      a hint that the line will soon be asked for
#pragma once

#include "index/overlay.hpp"
#include "tiles/sparse_records.hpp"
#include "tiles/tile_queue.hpp"

namespace wayfield::detail {

struct LabelLine {
    Line& labels;
    const Line& rests;  // What is added to a label to give its key.
};

template <class Labels>
class OverlayWave {
public:
    using Port = Overlay::Port;

    OverlayWave(const CompiledGraph& graph, Labels& labels) : graph_(graph), labels_(labels) {}

    void begin(const Overlay& overlay, Direction direction) {
        overlay_ = &overlay;
        direction_ = direction;
        kernels_ = TileKernels::choose();
        records_.reset(overlay.grid().count());
        queue_.clear();
        expanded_ = 0;
    }

    [[nodiscard]] const TileKernels& kernels() const { return kernels_; }
    [[nodiscard]] Ticks least_key() const { return queue_.least_key(); }
    [[nodiscard]] std::size_t expanded() const { return expanded_; }
    /// A bit for each port of the line whose label came from outside the cell.
    [[nodiscard]] unsigned entered(std::uint32_t cell, std::size_t line) const {
        const Record* const record = records_.find(cell);
        return record == nullptr ? 0 : record->entered[line];
    }

    /// Calls `is_enough(port, label)` for those ports of the cell, until it returns true.
    template <class Visit>
    void search_entered(std::uint32_t index, const Visit& is_enough) const {
        const OverlayCell& cell = overlay_->cell(index);
        for (std::size_t line = 0; line < cell.line_count; ++line) {
            for (unsigned lanes = entered(index, line); lanes != 0; lanes &= lanes - 1) {
                const auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
                if (is_enough(line * tile_side + lane, labels_.line(cell.lines[line]).labels[lane])) return;
            }
        }
    }

    /// Has these ports wait.
    void enter(std::uint32_t cell, std::size_t line, KeyedLanes ports) {
        Record& record = records_.find_or_add(cell, [&](Record& fresh) {
            fresh = {};
            __builtin_prefetch(&overlay_->cell(cell));
        });
        record.waiting[line] |= static_cast<std::uint16_t>(ports.lanes);
        record.entered[line] |= static_cast<std::uint16_t>(ports.lanes);
        queue_.offer(records_.slot_of(cell), ports.key);
    }

    void offer(Port port, Ticks label) {
        const LabelLine line = labels_.line(overlay_->line_of(port));
        const std::size_t lane = port.index % tile_side;
        if (label >= line.labels[lane]) return;
        line.labels[lane] = label;
        enter(port.cell, port.index / tile_side, {1U << lane, label + line.rests[lane]});
    }

    /// Offers labels to all ports of a cell, from within. No route through the cell may beat them.
    void offer_all(std::uint32_t index, std::span<const Line> offers, Leeway leeway = no_leeway) {
        const OverlayCell& cell = overlay_->cell(index);
        const auto neighbors = overlay_->grid().neighbors(index);
        Record& record = records_.find_or_add(index, [](Record& fresh) { fresh = {}; });
        std::array<unsigned, most_lines> lowered;
        for (std::size_t line = 0; line < offers.size(); ++line) {
            if (cell.lines[line] == 0) continue;
            const LabelLine own = labels_.line(cell.lines[line]);
            const KeyedLanes taken = kernels_.take_offers(own.labels, own.rests, offers[line]);
            lowered[line] = taken.lanes;
            record.waiting[line] &= static_cast<std::uint16_t>(~taken.lanes);
            record.entered[line] &= static_cast<std::uint16_t>(~taken.lanes);
            if (taken.lanes != 0 && line < side_count) enter(neighbors[line], line ^ 1U, taken);
            // The leeway is rounded down, so two ways through the cell may now beat one by a tick.
            if (taken.lanes != 0 && leeway != no_leeway) enter(index, line, taken);
        }
        for (std::size_t line = side_count; line < offers.size(); ++line) leap(index, line, lowered[line]);
    }

    /// Takes the cell with the least key, and in it the waiting ports whose keys are at most the threshold.
    /// Precondition: the least key is one of those. Returns the cell.
    std::uint32_t advance(Ticks threshold, Leeway leeway = no_leeway) {
        const std::uint32_t slot = queue_.pop();
        const std::uint32_t index = records_.number_at(slot);
        Record& record = records_.at_slot(slot);
        const OverlayCell& cell = overlay_->cell(index);
        std::size_t count = 0;
        std::array<unsigned, most_lines> taken{};
        const Ticks later = fetch_due_rows(slot, threshold, [&](std::size_t port, MatrixRow row) {
            taken[port / tile_side] |= 1U << port % tile_side;
            rows_[count++] = row;
        });
        // A visit mostly waits for memory, so the next one's begins to come now.
        if (direction_ == Direction::from && queue_.least_key() <= threshold)
            fetch_due_rows(queue_.first(), threshold, [](std::size_t /*port*/, MatrixRow /*row*/) {});
        for (std::size_t line = 0; line < cell.line_count; ++line)
            record.waiting[line] &= static_cast<std::uint16_t>(~taken[line]);
        if (later != max_distance) queue_.offer(slot, later);
        if (count == 0) return index;
        expanded_ += count;
        const std::span offers = std::span{offers_}.first(cell.line_count);
        direction_ == Direction::from ? kernels_.spread({rows_.data(), count}, leeway, offers)
                                      : gather(cell, leeway, offers);
        offer_all(index, offers, leeway);
        for (std::size_t line = side_count; line < cell.line_count; ++line) leap(index, line, taken[line]);
        return index;
    }

private:
    struct Record {
        std::array<std::uint16_t, most_lines> waiting;  // By line, a bit for each port.
        std::array<std::uint16_t, most_lines> entered;
    };

    /// Calls `visit(port, row)` for the waiting ports whose keys are at most the threshold, and asks for all
    /// the memory that they need. Returns the least key of the others.
    template <class Visit>
    Ticks fetch_due_rows(std::uint32_t slot, Ticks threshold, const Visit& visit) {
        const Record& record = records_.at_slot(slot);
        const OverlayCell& cell = overlay_->cell(records_.number_at(slot));
        Ticks later = max_distance;
        for (std::size_t line = 0; line < cell.line_count; ++line) {
            labels_.expect(cell.lines[line]);
            if (record.waiting[line] == 0) continue;
            const LabelLine own = labels_.line(cell.lines[line]);
            const KeyedLanes due = kernels_.due_lanes(own.labels, own.rests, record.waiting[line], threshold);
            later = std::min(later, due.key);
            for (unsigned lanes = due.lanes; lanes != 0; lanes &= lanes - 1) {
                const std::size_t port = line * tile_side + static_cast<std::size_t>(std::countr_zero(lanes));
                for (const Line& costs : std::span{cell.costs_from(port), cell.line_count}) prefetch(costs);
                visit(port, MatrixRow{cell.costs_from(port), own.labels[port % tile_side]});
            }
        }
        return later;
    }

    /// The matrix lies by rows, so against the moves it is read whole.
    void gather(const OverlayCell& cell, Leeway leeway, std::span<Line> offers) {
        std::array<Line, most_lines> labels;
        for (std::size_t line = 0; line < offers.size(); ++line)
            labels[line] = labels_.line(cell.lines[line]).labels;
        kernels_.gather(cell.matrix.data(), leeway, std::span{labels}.first(offers.size()), offers);
    }

    void leap(std::uint32_t cell, std::size_t line, unsigned lanes) {
        for (; lanes != 0; lanes &= lanes - 1) {
            const auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
            const Port port{cell, line * tile_side + lane};
            const Ticks label = labels_.line(overlay_->line_of(port)).labels[lane];
            overlay_->for_each_leap(graph_, port, direction_,
                                    [&](Port other, Ticks cost) { offer(other, label + cost); });
        }
    }

    std::array<Line, most_lines> offers_{};
    std::array<MatrixRow, most_lines * tile_side> rows_{};
    const CompiledGraph& graph_;
    Labels& labels_;
    const Overlay* overlay_ = nullptr;
    Direction direction_ = Direction::from;
    TileKernels kernels_{};
    SparseRecords<Record> records_;
    TileQueue queue_;  // Of slots.
    std::size_t expanded_ = 0;
};

}  // namespace wayfield::detail
