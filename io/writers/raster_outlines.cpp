// Runs of marked cells are joined into pieces, row by row. Each ring is then followed from the left end of a
// run, with the piece on its right as rows run down.
#include "writers/raster_outlines.hpp"

#include <algorithm>

#include <boost/pending/disjoint_sets.hpp>

#include <wayfield/grid.hpp>

namespace wayfield::io {
namespace {

class RasterTracer {
public:
    RasterTracer(const std::vector<bool>& marks, int columns)
        : marks_(marks),
          columns_(columns),
          rows_(static_cast<int>(marks.size() / static_cast<std::size_t>(columns))) {
        for (int row = 0; row < rows_; ++row) {
            for (int col = 0; col < columns_; ++col) {
                if (!is_marked({col, row})) continue;
                if (!is_marked({col - 1, row})) runs_.push_back({{col, row}});
                runs_.back().end = col + 1;
            }
        }
        pieces_ = boost::disjoint_sets_with_storage<>{runs_.size()};
        for (std::size_t run = 0, above = 0; run < runs_.size(); ++run) {
            const auto [first, end, is_traced] = runs_[run];
            while (std::pair{runs_[above].first.row, runs_[above].end} <= std::pair{first.row - 1, first.col})
                ++above;
            for (std::size_t other = above;
                 runs_[other].first.row < first.row && runs_[other].first.col < end; ++other)
                pieces_.union_set(run, other);
        }
    }

    /// A piece's first run lies on its outer ring.
    std::vector<VectorPart> trace() {
        constexpr std::size_t none = std::numeric_limits<std::size_t>::max();
        std::vector<std::size_t> places(runs_.size(), none);
        std::vector<VectorPart> parts;
        for (std::size_t run = 0; run < runs_.size(); ++run) {
            if (runs_[run].is_traced) continue;
            std::size_t& place = places[pieces_.find_set(run)];
            if (place == none) {
                place = parts.size();
                parts.push_back({VectorPart::Kind::polygon});
            }
            parts[place].paths.push_back(ring_from(runs_[run].first));
        }
        return parts;
    }

private:
    struct Run {
        Position first;
        int end = 0;
        bool is_traced = false;  // Whether a ring has passed its left end.
    };

    [[nodiscard]] bool is_marked(Position at) const {
        return at.col >= 0 && at.col < columns_ && at.row >= 0 && at.row < rows_ &&
               marks_[static_cast<std::size_t>(at.row) * static_cast<std::size_t>(columns_) +
                      static_cast<std::size_t>(at.col)];
    }

    [[nodiscard]] std::size_t run_at(Position at) const {
        const auto after = std::ranges::upper_bound(runs_, std::pair{at.row, at.col}, {}, [](const Run& run) {
            return std::pair{run.first.row, run.first.col};
        });
        return static_cast<std::size_t>(after - runs_.begin()) - 1;
    }

    std::vector<Point> ring_from(Position start) {
        // Up, right, down and left; and the corner of a cell at which its side ends, going each way.
        constexpr std::array<Position, 4> ways{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        constexpr std::array<Position, 4> ends{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
        std::vector<Point> ring;
        Position cell = start;
        std::size_t way = 0;
        do {
            if (way == 0) runs_[run_at(cell)].is_traced = true;
            const Position ahead = cell + ways[way];
            const Position across = ahead + ways[(way + 3) % 4];
            // Where a piece touches itself at a corner, crossing over keeps the two gaps' rings apart.
            const bool turns_left =
                is_marked(across) &&
                (is_marked(ahead) || pieces_.find_set(run_at(across)) == pieces_.find_set(run_at(cell)));
            if (!turns_left && is_marked(ahead)) {
                cell = ahead;
                continue;
            }
            const Position corner = cell + ends[way];
            ring.push_back({1.0 * corner.col, 1.0 * corner.row});
            if (turns_left) cell = across;
            way = (way + (turns_left ? 3 : 1)) % 4;
        } while (cell != start || way != 0);
        ring.push_back(ring.front());
        return ring;
    }

    const std::vector<bool>& marks_;
    int columns_;
    int rows_;
    std::vector<Run> runs_;  // Row by row.
    boost::disjoint_sets_with_storage<> pieces_;
};

}  // namespace

std::vector<VectorPart> raster_outlines(const std::vector<bool>& marks, int columns) {
    return RasterTracer{marks, columns}.trace();
}

}  // namespace wayfield::io
