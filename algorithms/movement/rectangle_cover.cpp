#include "movement/rectangle_cover.hpp"

#include <queue>

namespace wayfield::detail {
namespace {

class RectangleCover {
public:
    explicit RectangleCover(const CompiledGraph& graph)
        : graph_(graph), grid_(graph.map.grid()), is_taken_(graph.nodes.count) {}

    std::vector<Rectangle> run() {
        std::priority_queue<std::pair<std::int64_t, Position>> waiting;
        // Whatever is left has a top-left corner, so starting from those covers it all.
        const auto consider = [&](Position at) {
            if (is_free(at) && !leads(at, 1) && !leads(at, 3)) waiting.emplace(worth(largest_from(at)), at);
        };
        for (int row = 0; row < grid_.rows; ++row) {
            for (int col = 0; col < grid_.columns; ++col) {
                consider({col, row});
            }
        }
        std::vector<Rectangle> rectangles;
        while (!waiting.empty()) {
            const auto [promised, at] = waiting.top();
            waiting.pop();
            if (!is_free(at)) continue;
            const Rectangle found = largest_from(at);
            if (worth(found) < promised) {
                waiting.emplace(worth(found), at);
                continue;
            }
            rectangles.push_back(found);
            for (int row = 0; row < found.rows; ++row)
                std::fill_n(is_taken_.begin() + node(at + Position{0, row}).index(), found.columns, true);
            for (int row = 0; row < found.rows; ++row) consider(at + Position{found.columns, row});
            for (int col = 0; col < found.columns; ++col) consider(at + Position{col, found.rows});
        }
        return rectangles;
    }

private:
    static std::int64_t worth(const Rectangle& rectangle) {
        return std::int64_t{std::min(rectangle.columns, rectangle.rows)} * rectangle.columns * rectangle.rows;
    }

    [[nodiscard]] Node node(Position at) const { return graph_.nodes.at(grid_.origin + at); }
    [[nodiscard]] bool is_free(Position at) const {
        return grid_.contains(grid_.origin + at) && graph_.is_open(node(at)) && !is_taken_[node(at).index()];
    }
    [[nodiscard]] bool leads(Position at, int heading) const {
        return ((graph_.topology.stencil_moves(node(at)) >> heading) & 1U) != 0 &&
               !is_taken_[graph_.nodes.neighbor(node(at), heading).index()];
    }

    [[nodiscard]] Rectangle largest_from(Position at) const {
        constexpr int longest_side = 256;
        Rectangle best{at, 1, 1};
        for (int rows = 1, most = longest_side;
             rows <= longest_side && (rows == 1 || leads(at + Position{0, rows - 2}, 2)); ++rows) {
            int columns = 1;
            while (columns < most && leads(at + Position{columns - 1, rows - 1}, 0) &&
                   (rows == 1 || leads(at + Position{columns, rows - 2}, 2)))
                ++columns;
            most = columns;
            if (worth({at, columns, rows}) > worth(best)) best = {at, columns, rows};
        }
        return best;
    }

    const CompiledGraph& graph_;
    const Grid& grid_;
    std::vector<bool> is_taken_;
};

}  // namespace

std::vector<Rectangle> cover_with_rectangles(const CompiledGraph& graph) {
    return RectangleCover{graph}.run();
}

}  // namespace wayfield::detail
