#include "lattice_compiler.hpp"

#include <wayfield/detail/stencil.hpp>

#include "edge_extras.hpp"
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
          extras_(map_, rules_) {}

    std::vector<Link> compile() {
        classify_prices();
        lay_out_nodes();
        fill_step_tables();
        set_bounds();
        place_heights();
        set_regular_moves(place_terrain());
        std::vector<Link> links;
        if (extras_.heights() != nullptr && graph_.heights.empty()) {
            for (const FaceId face : map_.faces()) redo_moves(map_.position(face), links);
        } else {
            for (const Position at : irregular_positions()) redo_moves(at, links);
        }
        return links;
    }

private:
    void lay_out_nodes() {
        // One spare block a row keeps halos clear of the next row. An odd number of blocks keeps a
        // column's cells from all falling into the same cache sets.
        const int blocks = ((grid_.columns + row_alignment - 1) / row_alignment + 1) | 1;
        graph_.origin = grid_.origin;
        graph_.stride = static_cast<std::uint32_t>(blocks * row_alignment);
        graph_.first_node = graph_.stride + row_alignment;
        for (std::size_t heading = 0; heading < headings.size(); ++heading) {
            graph_.offsets[heading] = static_cast<std::uint32_t>(headings[heading].row) * graph_.stride +
                                      static_cast<std::uint32_t>(headings[heading].col);
        }
        graph_.cells.resize(
            std::size_t{graph_.stride} * (static_cast<std::size_t>(grid_.rows) + 2) + row_alignment,
            static_cast<Cell>(graph_.blocked_class << 8U));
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
        const bool has_gaps = map_.lattice().faces().is_masked();
        if (has_gaps && std::ranges::count(classes, infinity) == 0) classes.push_back(infinity);
        graph_.prices_by_node = classes.size() > 256;
        if (graph_.prices_by_node) classes.clear();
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
        for (std::size_t axis = 0; axis < steps_.lengths().size(); ++axis) {
            const double length = steps_.lengths()[axis];
            const auto table = static_cast<std::size_t>(std::ranges::find(lengths, length) - lengths.begin());
            if (table == lengths.size()) lengths.push_back(length);
            graph_.table_starts[axis] = table * graph_.table_size;
        }
        for (const double length : lengths) {
            for (const double price : graph_.prices) graph_.scale.accommodate(share(length, price));
        }
        extras_.accommodate(graph_.scale, std::ranges::min(lengths) * std::ranges::min(graph_.prices));
        graph_.step_ticks.assign(lengths.size() * graph_.table_size, blocked_step);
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
        const double cheapest = std::ranges::min(graph_.prices);
        if (cheapest == infinity) return;
        // Capped so that an estimate across the whole map and a seam cannot overflow.
        const Ticks cap = max_step / (16 * (Ticks{grid_.columns} + grid_.rows));
        const auto least = [&](double length) {
            return std::min(cap, share_ticks(length, cheapest) * (graph_.charges_leaving ? 2 : 1));
        };
        const auto& lengths = steps_.lengths();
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

    [[nodiscard]] double price(FaceId face) const { return graph_.prices[map_.terrain().of(face).index()]; }

    /// Returns, by node, 0xFF for an open face and 0 for anything else.
    std::vector<std::uint8_t> place_terrain() {
        std::vector<std::uint8_t> open(graph_.node_count());
        std::vector<std::uint8_t> by_terrain;
        std::ranges::transform(graph_.prices, std::back_inserter(by_terrain),
                               [](double price) { return price == infinity ? 0 : 0xFF; });
        for_each_face([&layer = map_.terrain(), cells = graph_.cells.data(), marks = open.data(),
                       is_open = by_terrain.data(), classes = class_of_.data()](FaceId face, Node node) {
            const std::uint32_t terrain = layer.of(face).index();
            cells[node.index()] = static_cast<Cell>(classes[terrain] << 8U);
            marks[node.index()] = is_open[terrain];
        });
        return open;
    }

    template <class Open>
    [[nodiscard]] Open corner_passes(Open one_side, Open other_side) const {
        if (rules_.diagonals == Diagonals::never) return static_cast<Open>(0);
        if (rules_.diagonals == Diagonals::always) return static_cast<Open>(0xFF);
        return static_cast<Open>(rules_.diagonals == Diagonals::one_open ? one_side | other_side
                                                                         : one_side & other_side);
    }

    /// The moves as they are away from seams and edge rules, a heading and a row at a time.
    void set_regular_moves(const std::vector<std::uint8_t>& open) {
        const auto columns = static_cast<std::size_t>(grid_.columns);
        std::array<std::vector<std::uint8_t>, 2> offered;  // By row parity, then column.
        for (int parity = 0; parity < 2; ++parity) {
            for (int col = grid_.origin.col; col < grid_.origin.col + grid_.columns; ++col) {
                unsigned bits = 0;
                for (const LatticeStep& step : steps_.at({col, parity})) bits |= 1U << step.heading;
                offered[static_cast<std::size_t>(parity)].push_back(static_cast<std::uint8_t>(bits));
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
                const std::uint8_t if_none = diagonal ? corner_passes<std::uint8_t>(0, 0) : bit;
                const auto if_one = corner_passes<std::uint8_t>(0xFF, 0);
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

    [[nodiscard]] std::optional<FaceId> face_near(Position at) const {
        return map_.find_face(grid_.wrapped(at));
    }

    /// The faces with a move that may cross a seam or pass an edge that has a rule, in order.
    [[nodiscard]] std::vector<Position> irregular_positions() const {
        std::vector<Position> positions;
        if (grid_.wrap != Wrap::none)
            for_each_rim_position(grid_, 1, [&](Position at) { positions.push_back(at); });
        for (const auto& [faces, extra] : extras_.crossings()) {
            const Position at = map_.position(faces.first);
            positions.push_back(at);
            for (const Position offset : headings) positions.push_back(grid_.wrapped(at + offset));
        }
        std::ranges::sort(positions);
        positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
        return positions;
    }

    [[nodiscard]] bool is_open(Position at) const {
        const auto face = face_near(at);
        return face && price(*face) != infinity;
    }

    [[nodiscard]] double edge_extra(Position from, Position to) const {
        if (extras_.crossings().empty()) return 0;
        return extras_.crossing(face_near(from).value_or(FaceId{}), face_near(to).value_or(FaceId{}));
    }

    /// What a step between two open faces pays beyond their prices; infinity if it is barred.
    [[nodiscard]] double step_extra(Position from, Position to, bool diagonal) const {
        const double climb = graph_.heights.empty() ? extras_.climb(*face_near(from), *face_near(to)) : 0;
        if (!diagonal) return edge_extra(from, to) + climb;
        const std::array sides{Position{to.col, from.row}, Position{from.col, to.row}};
        for (const Position side : sides) {
            if (edge_extra(from, side) == infinity || edge_extra(side, to) == infinity) return infinity;
        }
        return corner_passes(is_open(sides[0]), is_open(sides[1])) ? climb : infinity;
    }

    void redo_moves(Position at, std::vector<Link>& links) {
        if (!is_open(at)) return;
        const Node node = graph_.node_at(at);
        Cell& cell = graph_.cells[node.index()];
        cell &= 0xFF00U;
        for (const LatticeStep& step : steps_.at(at)) {
            const Position to = at + headings[static_cast<std::size_t>(step.heading)];
            if (!is_open(to)) continue;
            const Node next = graph_.node_at(grid_.wrapped(to));
            const double extra = step_extra(at, to, step.diagonal);
            if (extra == infinity || next == node) continue;
            if (extra == 0 && step_extra(to, at, step.diagonal) == 0 && grid_.contains(to)) {
                cell |= static_cast<Cell>(1U << step.heading);
            } else {
                const Ticks cost =
                    graph_.stencil_cost(node, next, step.heading) + graph_.scale.step_ticks(extra);
                if (cost > max_step) graph_.scale.fail_overflow();
                links.push_back({node, next, cost});
            }
        }
    }

    CompiledGraph& graph_;
    const Map& map_;
    const Grid& grid_;
    const RuleSet& rules_;
    LatticeSteps steps_;
    EdgeExtras extras_;
    std::vector<std::uint8_t> class_of_;  // By terrain.
};

}  // namespace

std::vector<Link> compile_lattice(CompiledGraph& graph) {
    return LatticeCompiler{graph}.compile();
}

}  // namespace wayfield::detail
