// Copies of tiles as they were before a source spread over them. They tell which faces it took, and in which
// tiles those lie beside faces that it did not take: the rim, where other sources can come back in.
#pragma once

#include <deque>
#include <mutex>

#include "fields/tile_kernel.hpp"

namespace wayfield::detail {

/// Places are counted from the grid's corner, and a tile is named by its first.
template <class Slack>
class TileJournal {
public:
    struct Changes {
        std::vector<Position> tiles{};
        std::vector<Position> rim{};
        Node first{};  // All changed faces lie between these two.
        Node last{0};
        Ticks least_slack = max_top<Slack>;  // Among them, before it was taken back.
    };

    TileJournal(const CompiledGraph& graph, const TileKernel<Slack>& kernel, Slack* slacks)
        : nodes_(graph.nodes),
          grid_(graph.map.grid()),
          kernel_(kernel),
          slacks_(slacks),
          tiles_across_(static_cast<std::size_t>((grid_.columns - 1) / kernel.columns + 1)),
          marks_(tiles_across_ * static_cast<std::size_t>((grid_.rows - 1) / tile_rows + 1)) {}

    /// Copies the tile of this place, unless it has been. Threads may do so for different tiles at once.
    void save(Position place) {
        if (std::exchange(marks_of(place), saved) == saved) return;
        const Position corner{place.col - place.col % kernel_.columns, place.row - place.row % tile_rows};
        Entry* entry = nullptr;
        {
            const std::scoped_lock lock{mutex_};
            entry = &entries_.emplace_back(corner);
        }
        kernel_.copy(slacks_ + node_at(corner).index(), nodes_.stride, rows_of(corner), entry->copy);
    }

    void list_changed(std::vector<Node>& changed) const {
        for (const Entry& entry : entries_) {
            const Slack* before = entry.copy.data();
            for (int row = 0; row < rows_of(entry.corner); ++row) {
                for (int col = 0; col < kernel_.columns; ++col) {
                    const Node node = node_at(entry.corner + Position{col, row});
                    if (slacks_[node.index()] != *before++) changed.push_back(node);
                }
            }
        }
    }

    /// Takes an amount from each slack that has changed, down to 0.
    Changes take_back(Slack amount) {
        Changes changes;
        for (const Entry& entry : entries_) {
            const int rows = rows_of(entry.corner);
            const Node first = node_at(entry.corner);
            const TileChange<Slack> change =
                kernel_.take_back(slacks_ + first.index(), nodes_.stride, rows, entry.copy, amount);
            marks_of(entry.corner) = taken_parts(change, rows);
            if (change.least_changed == 0) continue;
            changes.tiles.push_back(entry.corner);
            changes.first = std::min(changes.first, first);
            changes.last =
                std::max(changes.last, node_at(entry.corner + Position{kernel_.columns - 1, rows - 1}));
            changes.least_slack = std::min<Ticks>(changes.least_slack, change.least_changed);
        }
        std::ranges::copy_if(changes.tiles, std::back_inserter(changes.rim),
                             [&](Position corner) { return is_on_rim(corner); });
        return changes;
    }

private:
    /// The parts of a tile in which no face was kept.
    enum Mark : std::uint8_t { top = 1, bottom = 2, left = 4, right = 8, whole = 16, saved = 32 };

    struct Entry {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the copy is written next.
        explicit Entry(Position first) : corner(first) {}

        Position corner;
        TileCopy<Slack> copy;
    };

    static std::uint8_t taken_parts(const TileChange<Slack>& change, int rows) {
        return static_cast<std::uint8_t>(((change.kept_rows & 1U) == 0 ? top : 0) |
                                         (change.kept_rows >> (rows - 1) == 0 ? bottom : 0) |
                                         (change.keeps_left ? 0 : left) | (change.keeps_right ? 0 : right) |
                                         (change.kept_rows == 0 ? whole : 0));
    }

    [[nodiscard]] bool is_on_rim(Position corner) {
        constexpr std::array<unsigned, 3> facing_rows{bottom, 0, top};
        constexpr std::array<unsigned, 3> facing_columns{right, 0, left};
        for (int row = 0; row < 3; ++row) {
            for (int col = 0; col < 3; ++col) {
                const Position other = corner + Position{(col - 1) * kernel_.columns, (row - 1) * tile_rows};
                if (other.col < 0 || other.col >= grid_.columns || other.row < 0 || other.row >= grid_.rows)
                    continue;
                const unsigned facing = facing_rows[static_cast<std::size_t>(row)] |
                                        facing_columns[static_cast<std::size_t>(col)];
                if ((marks_of(other) & (facing | whole)) == 0) return true;
            }
        }
        return false;
    }

    std::uint8_t& marks_of(Position place) {
        return marks_[static_cast<std::size_t>(place.row / tile_rows) * tiles_across_ +
                      static_cast<std::size_t>(place.col / kernel_.columns)];
    }
    [[nodiscard]] Node node_at(Position place) const { return nodes_.at(grid_.origin + place); }
    [[nodiscard]] int rows_of(Position corner) const { return std::min(tile_rows, grid_.rows - corner.row); }

    const Nodes& nodes_;
    const Grid& grid_;
    const TileKernel<Slack>& kernel_;
    Slack* slacks_;
    std::size_t tiles_across_;
    ZeroedArray<std::uint8_t> marks_;  // By tile.
    std::mutex mutex_;
    std::deque<Entry> entries_;
};

}  // namespace wayfield::detail
