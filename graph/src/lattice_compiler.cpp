#include "lattice_compiler.hpp"

#include <wayfield/detail/huge_pages.hpp>
#include <wayfield/detail/stencil.hpp>

#include "lattice_moves.hpp"
#include "lattice_steps.hpp"

namespace wayfield::detail {
namespace {

class LatticeCompiler {
public:
    explicit LatticeCompiler(CompiledGraph& graph)
        : graph_(graph),
          map_(graph.map),
          grid_(map_.grid()),
          rules_(graph.rules.rule_set()),
          steps_(map_, rules_),
          extras_(graph),
          cheapest_(std::ranges::min(graph.prices)) {}

    std::vector<Link> compile() {
        classify_prices();
        lay_out_nodes();
        fill_step_tables();
        set_bounds();
        place_heights();
        const std::vector<std::uint8_t> open = place_terrain();
        set_regular_moves(open);
        fill_open_lines(open);
        const LatticeMoves moves{graph_};
        std::vector<Link> links;
        if (extras_.heights() != nullptr && graph_.heights.empty()) {
            for (const FaceId face : map_.faces()) moves.redo(map_.position(face), links);
        } else {
            for (const Position at : irregular_positions()) moves.redo(at, links);
        }
        return links;
    }

private:
    [[nodiscard]] int padded_columns() const {
        const int whole = in_whole_blocks(grid_.columns);
        // A tall, thin map would be mostly padding. It gets one spare cell a row, and whole blocks only
        // where they add little.
        if (grid_.columns <= 64 && grid_.rows > 16 * grid_.columns)
            return (2 * whole <= 3 * grid_.columns ? whole : grid_.columns) + 1;
        // One spare block a row keeps halos clear of the next row. An odd number of blocks keeps a
        // column's cells from all falling into the same cache sets.
        return ((whole / row_alignment + 1) | 1) * row_alignment;
    }

    void lay_out_nodes() {
        graph_.origin = grid_.origin;
        graph_.headings_by_parity = steps_.headings;
        graph_.stride = static_cast<std::uint32_t>(padded_columns());
        graph_.first_node = graph_.stride + row_alignment;
        for (std::size_t heading = 0; heading < headings.size(); ++heading) {
            graph_.offsets[heading] = static_cast<std::uint32_t>(headings[heading].row) * graph_.stride +
                                      static_cast<std::uint32_t>(headings[heading].col);
        }
        // Regions are labelled 64 cells at a time, also from the last row.
        const std::size_t count = graph_.first_node +
                                  std::size_t{graph_.stride} * static_cast<std::size_t>(grid_.rows) +
                                  std::max(graph_.stride, 64U);
        reserve_huge(graph_.cells, count).resize(count, static_cast<Cell>(graph_.blocked_class << 8U));
    }

    /// Calls `visit(face, node)` in the order of the faces.
    template <class Visit>
    void for_each_face(const Visit& visit) const {
        const LatticeFaces& faces = map_.lattice().faces();
        const bool masked = faces.is_masked();
        std::uint32_t face = 0;
        for (int row = grid_.origin.row; row < grid_.origin.row + grid_.rows; ++row) {
            const std::uint32_t first = graph_.node_at({grid_.origin.col, row}).index();
            for (int col = 0; col < grid_.columns; ++col) {
                if (masked && !faces.find({grid_.origin.col + col, row})) continue;
                visit(FaceId{face++}, Node{first + static_cast<std::uint32_t>(col)});
            }
        }
    }

    [[nodiscard]] double share(double length, double price) const {
        return length * price * (graph_.charges_leaving ? 0.5 : 1);
    }
    [[nodiscard]] Ticks share_ticks(double length, double price) const {
        return price == infinity ? blocked_step : graph_.scale.step_ticks(share(length, price));
    }

    void classify_prices() {
        std::vector<double>& classes = graph_.class_prices;
        class_of_.resize(graph_.prices.size());
        for (std::size_t terrain = 0; terrain < class_of_.size() && classes.size() <= 256; ++terrain) {
            const auto found = static_cast<std::size_t>(std::ranges::find(classes, graph_.prices[terrain]) -
                                                        classes.begin());
            if (found == classes.size()) classes.push_back(graph_.prices[terrain]);
            class_of_[terrain] = static_cast<std::uint8_t>(found);
        }
        const bool needs_blocked = map_.lattice().faces().is_masked() || !graph_.is_tight.empty();
        if ((needs_blocked || classes.size() < 256) && std::ranges::count(classes, infinity) == 0)
            classes.push_back(infinity);
        graph_.prices_by_node = classes.size() > 256;
        if (graph_.prices_by_node) classes.clear();
        graph_.class_counts.resize(classes.size());
        for (const TerrainId terrain : IdRange<TerrainId>{classes.empty() ? 0 : class_of_.size()})
            graph_.class_counts[class_of_[terrain.index()]] += map_.terrain().count(terrain);
        if (const auto found = std::ranges::find(classes, infinity); found != classes.end())
            graph_.blocked_class = static_cast<unsigned>(found - classes.begin());
    }

    /// Where a slope may bar a move altogether, links carry the climbing instead.
    void place_heights() {
        const Numbers* const heights = extras_.heights();
        if (heights == nullptr || rules_.climb_up == infinity || rules_.climb_down == infinity) return;
        graph_.heights.resize(graph_.node_count());
        for_each_face(
            [&](FaceId face, Node node) { graph_.heights[node.index()] = (*heights)[face.index()]; });
    }

    void fill_step_tables() {
        graph_.table_size = graph_.prices_by_node ? graph_.node_count() : graph_.class_prices.size();
        std::vector<double> lengths;
        for (std::size_t axis = 0; axis < steps_.lengths.size(); ++axis) {
            const double length = steps_.lengths[axis];
            const auto table = static_cast<std::size_t>(std::ranges::find(lengths, length) - lengths.begin());
            if (table == lengths.size()) lengths.push_back(length);
            graph_.table_starts[axis] = table * graph_.table_size;
        }
        for (const double length : lengths) {
            for (const double price : graph_.prices) {
                if (!graph_.scale.is_coarse_for(share(length, cheapest_))) break;
                graph_.scale.accommodate(share(length, price));
            }
        }
        extras_.accommodate(graph_.scale, std::ranges::min(lengths) * cheapest_);
        const std::size_t entry_count = lengths.size() * graph_.table_size;
        reserve_huge(graph_.step_ticks, entry_count).resize(entry_count, blocked_step);
        for (std::size_t table = 0; table < lengths.size(); ++table) {
            Ticks* const entries = graph_.step_ticks.data() + table * graph_.table_size;
            const auto ticks_at = [&](double price) { return share_ticks(lengths[table], price); };
            if (graph_.prices_by_node) {
                for_each_face([&](FaceId face, Node node) { entries[node.index()] = ticks_at(price(face)); });
            } else {
                std::ranges::transform(graph_.class_prices, entries, ticks_at);
            }
        }
    }

    void set_bounds() {
        if (cheapest_ == infinity) return;
        // Capped so that an estimate across the whole map and a seam cannot overflow.
        const Ticks cap = max_step / (16 * (Ticks{grid_.columns} + grid_.rows));
        const auto least = [&](double length) {
            return std::min(cap, share_ticks(length, cheapest_) * (graph_.charges_leaving ? 2 : 1));
        };
        const auto& lengths = steps_.lengths;
        if (tiling_of(grid_.kind) != Tiling::square) {
            graph_.bounds.u = least(std::ranges::min(lengths));
            return;
        }
        const bool is_staggered = detail::is_staggered(grid_.kind);
        const Ticks u = least(is_staggered ? std::ranges::min(lengths) : lengths[0]);
        const Ticks v = is_staggered ? u : least(lengths[1]);
        const Ticks diagonal = grid_.kind == GridKind::square8
                                   ? std::min(u + v, least(std::min(lengths[2], lengths[3])))
                                   : u + v;
        // Where diagonals are the cheaper, a zigzag of them beats a straight line.
        graph_.bounds = {std::min(u, diagonal), std::min(v, diagonal), diagonal};
    }

    [[nodiscard]] double price(FaceId face) const { return graph_.price(face); }

    /// Returns, by node, 0xFF for an open face and 0 for anything else.
    std::vector<std::uint8_t> place_terrain() {
        std::vector<std::uint8_t> open(graph_.node_count());
        std::vector<std::uint8_t> by_terrain(graph_.prices.size());
        std::ranges::transform(graph_.prices, by_terrain.begin(),
                               [](double price) { return 0xFF * static_cast<int>(price < infinity); });
        for_each_face([&layer = map_.terrain(), cells = graph_.cells.data(), marks = open.data(),
                       is_open = by_terrain.data(), classes = class_of_.data()](FaceId face, Node node) {
            const std::uint32_t terrain = layer.of(face).index();
            cells[node.index()] = static_cast<Cell>(classes[terrain] << 8U);
            marks[node.index()] = is_open[terrain];
        });
        for (const FaceId face : IdRange<FaceId>{graph_.is_tight.size()}) {
            if (!graph_.is_tight[face.index()]) continue;
            graph_.cells[graph_.node(face).index()] = static_cast<Cell>(graph_.blocked_class << 8U);
            open[graph_.node(face).index()] = 0;
        }
        return open;
    }

    void fill_open_lines(const std::vector<std::uint8_t>& open) {
        if (graph_.class_prices.size() != 2 || graph_.blocked_class > 1 || grid_.wrap != Wrap::none ||
            extras_.heights() != nullptr)
            return;
        graph_.open_lines = OpenLines::of(grid_);
        for (BitLines& lines : graph_.open_lines.axes) {
            for (int row = grid_.origin.row; row < grid_.origin.row + grid_.rows; ++row) {
                const std::uint8_t* is_open = &open[graph_.node_at({grid_.origin.col, row}).index()];
                for (int col = grid_.origin.col; col < grid_.origin.col + grid_.columns; ++col) {
                    const Coordinate face = to_coordinate(grid_.kind, {col, row});
                    const std::int64_t bit = lines.bit_of(face.u, face.v);
                    lines.bytes[static_cast<std::size_t>(bit >> 3)] |=
                        static_cast<std::uint8_t>(*is_open++ & 1U << (bit & 7));
                }
            }
        }
    }

    /// The moves as they are away from seams and edge rules, a heading and a row at a time.
    void set_regular_moves(const std::vector<std::uint8_t>& open) {
        const auto columns = static_cast<std::size_t>(grid_.columns);
        std::array<std::vector<std::uint8_t>, 2> offered;  // By row parity, then column.
        for (int parity = 0; parity < 2; ++parity) {
            for (int col = grid_.origin.col; col < grid_.origin.col + grid_.columns; ++col) {
                offered[static_cast<std::size_t>(parity)].push_back(
                    static_cast<std::uint8_t>(graph_.offered_headings({col, parity})));
            }
        }
        std::vector<std::uint8_t> moves(columns);
        for (int row = grid_.origin.row; row < grid_.origin.row + grid_.rows; ++row) {
            const std::size_t first = graph_.node_at({grid_.origin.col, row}).index();
            const std::uint8_t* const here = open.data() + first;
            std::ranges::fill(moves, 0);
            std::uint8_t* const bits = moves.data();
            for (std::size_t heading = 0; heading < headings.size(); ++heading) {
                const std::uint8_t* const beside = here + headings[heading].col;
                const std::uint8_t* const beyond =
                    here + headings[heading].row * std::ptrdiff_t{graph_.stride};
                const std::uint8_t* const there = beyond + headings[heading].col;
                const auto bit = static_cast<std::uint8_t>(1U << heading);
                const bool diagonal = heading >= 4 && grid_.kind == GridKind::square8;
                const std::uint8_t if_none =
                    !diagonal || passes_corner(rules_.diagonals, false, false) ? 0xFF : 0;
                const std::uint8_t if_one = passes_corner(rules_.diagonals, true, false) ? 0xFF : 0;
                if (diagonal && rules_.diagonals == Diagonals::never) continue;
                for (std::size_t col = 0; col < columns; ++col) {
                    const int passes =
                        if_none | (if_one & (beside[col] | beyond[col])) | (beside[col] & beyond[col]);
                    bits[col] |= static_cast<std::uint8_t>(there[col] & passes & bit);
                }
            }
            const std::uint8_t* const exists = offered[static_cast<std::size_t>(row & 1)].data();
            Cell* const cells = graph_.cells.data() + first;
            for (std::size_t col = 0; col < columns; ++col)
                cells[col] |= static_cast<Cell>(bits[col] & exists[col] & here[col]);
        }
    }

    /// The faces with a move that may cross a seam or pass an edge that has a rule, in order.
    [[nodiscard]] std::vector<Position> irregular_positions() const {
        std::vector<Position> positions;
        if (grid_.wrap != Wrap::none)
            for_each_rim_position(grid_, 1, [&](Position at) { positions.push_back(at); });
        extras_.for_each_crossing([&](FaceId from, FaceId /*to*/) {
            const Position at = map_.position(from);
            positions.push_back(at);
            for (const Position offset : headings) positions.push_back(grid_.wrapped(at + offset));
        });
        std::erase_if(positions, [&](Position at) { return !grid_.contains(at); });
        std::ranges::sort(positions);
        positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
        return positions;
    }

    CompiledGraph& graph_;
    const Map& map_;
    const Grid& grid_;
    const RuleSet& rules_;
    LatticeSteps steps_;
    EdgeExtras extras_;
    double cheapest_;
    std::vector<std::uint8_t> class_of_;  // By terrain.
};

}  // namespace

std::vector<Link> compile_lattice(CompiledGraph& graph) {
    return LatticeCompiler{graph}.compile();
}

}  // namespace wayfield::detail
