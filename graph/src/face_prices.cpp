// A lattice's prices fall into classes, which a cell's high byte names. Where there are too many, they lie in
// a plane instead, and the byte says only whether the face is open.

#include "face_prices.hpp"

#include <wayfield/detail/huge_pages.hpp>

#include "large_units.hpp"
#include "moves.hpp"
#include "price_tally.hpp"
#include "strips.hpp"
#include "summarize.hpp"

namespace wayfield::detail {
namespace {

/// Returns how many are open. It reads the upper half of each price, which vectorises as no comparison of
/// doubles into narrow cells does.
std::size_t mark_open(std::span<const double> prices, Cell* cells) {
    constexpr auto blocked = static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(infinity) >> 32U);
    std::uint32_t open = 0;
    for (std::size_t i = 0; i < prices.size(); ++i) {
        const unsigned is_open =
            static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(prices[i]) >> 32U) != blocked ? 1 : 0;
        cells[i] = static_cast<Cell>(is_open * (unlisted_price << 8U));
        open += is_open;
    }
    return open;
}

/// Several minima at once, so that none waits for the one before.
double least_of(std::span<const double> prices) {
    std::array<double, 4> least{infinity, infinity, infinity, infinity};
    for (; prices.size() >= least.size(); prices = prices.subspan(least.size())) {
        for (std::size_t i = 0; i < least.size(); ++i) least[i] = std::min(least[i], prices[i]);
    }
    for (const double price : prices) least[0] = std::min(least[0], price);
    return std::ranges::min(least);
}

class PricePlacer {
public:
    explicit PricePlacer(CompiledGraph& graph)
        : graph_(graph), layer_(graph.map.terrain()), ledger_(graph.ledger.to_change()) {}

    void place() {
        require_heights();
        tight_ = tight_faces(graph_);
        find_shut_faces();
        if (layer_.plane().empty()) count_listed_prices();
        const bool has_classes = graph_.is_lattice() && layer_.plane().empty() && assign_classes();
        std::vector<Cell> cells;
        reserve_prepared(cells, graph_.nodes.count).resize(graph_.nodes.count);
        if (has_classes) {
            place_classes(cells);
        } else if (graph_.is_lattice()) {
            place_plane(cells);
        } else {
            place_unlisted(cells);
        }
        for (const FaceId face : tight_) cells[graph_.node(face).index()] = 0;
        for (const FaceId face : shut_) cells[graph_.node(face).index()] = 0;
        graph_.topology.cells = SharedArray{std::move(cells)};
    }

private:
    [[nodiscard]] double price(TerrainId terrain) const { return graph_.tariff.price(layer_, terrain); }

    void require_heights() const {
        const Numbers* const heights = needed_heights(graph_);
        for (const FaceId face : IdRange<FaceId>{heights == nullptr ? 0 : heights->size()}) {
            if (std::isfinite((*heights)[face.index()]) || graph_.terrain_price(face) == infinity) continue;
            fail(graph_.map.label(face),
                 " is open but has no height, and the rules need one; block such voids, or fill them",
                 Setting{"voids"});
        }
    }

    void find_shut_faces() {
        for (const auto& [face, gate] : graph_.rules.rule_set().face_gates) {
            if (graph_.tariff.is_shut(face) && price(layer_.of(face)) != infinity) shut_.push_back(face);
        }
    }

    void count_listed_prices() {
        for (const TerrainId terrain : layer_.terrains()) {
            if (layer_.count(terrain) != 0 && price(terrain) != infinity)
                ledger_.prices[price(terrain)].faces += static_cast<std::ptrdiff_t>(layer_.count(terrain));
        }
        for (const FaceId face : tight_) --ledger_.prices[graph_.terrain_price(face)].faces;
        for (const FaceId face : shut_) --ledger_.prices[price(layer_.of(face))].faces;
        std::erase_if(ledger_.prices, [](const auto& entry) { return entry.second.faces == 0; });
        for (const auto& [price, use] : ledger_.prices) {
            graph_.summary.open_count += static_cast<std::size_t>(use.faces);
            if (graph_.is_lattice()) count_price(graph_.metric, price, use.faces, ledger_.costs);
        }
    }

    /// False if there are too few.
    bool assign_classes() {
        const bool is_all_open = graph_.summary.open_count == graph_.map.grid().cell_count();
        const bool spares_blocked = is_all_open && ledger_.prices.size() == Topology::class_count;
        if (ledger_.prices.size() >= Topology::class_count && !spares_blocked) return false;
        Metric& metric = graph_.metric;
        graph_.topology.blocked_class = spares_blocked ? Topology::class_count : 0;
        metric.classes_used = spares_blocked ? 0 : 1;
        for (auto& [price, use] : ledger_.prices) {
            use.price_class = static_cast<unsigned>(metric.classes_used++);
            metric.class_prices[use.price_class] = price;
        }
        return true;
    }

    void place_classes(std::vector<Cell>& cells) const {
        std::vector<Cell> by_terrain;
        for (const TerrainId terrain : layer_.terrains()) {
            const auto use = ledger_.prices.find(price(terrain));
            by_terrain.push_back(
                static_cast<Cell>(use == ledger_.prices.end() ? 0 : use->second.price_class << 8U));
        }
        for_each_face(graph_,
                      [&layer = layer_, out = cells.data(), classes = by_terrain.data()](
                          FaceId face, Node node) { out[node.index()] = classes[layer.of(face).index()]; });
    }

    void place_unlisted(std::vector<Cell>& cells) const {
        std::size_t open = 0;
        for_each_face(graph_, [&](FaceId face, Node node) {
            const bool is_open = graph_.terrain_price(face) != infinity;
            cells[node.index()] = is_open ? unlisted_price << 8U : 0;
            open += is_open ? 1 : 0;
        });
        graph_.summary.open_count = open - tight_.size();
    }

    /// Whether the map's own numbers are the prices, cell by cell.
    [[nodiscard]] bool has_bare_plane() const {
        const RuleSet& rules = graph_.rules.rule_set();
        return layer_.is_plane_alone() && graph_.map.lattice().faces().is_plain() && rules.prices.empty() &&
               rules.face_gates.empty() && tight_.empty();
    }

    /// A row's prices, with infinity for all but open faces.
    std::span<const double> look_up_row(int row, std::vector<double>& prices) const {
        const LatticeFaces& faces = graph_.map.lattice().faces();
        const Grid grid = faces.grid();
        const bool is_plain = faces.is_plain();
        prices.resize(graph_.nodes.columns);
        for (int col = 0; col < grid.columns; ++col) {
            const auto face = is_plain ? FaceId{static_cast<std::uint32_t>(row * grid.columns + col)}
                                       : faces.find(grid.origin + Position{col, row});
            const bool has_room = face && !std::ranges::binary_search(tight_, *face);
            prices[static_cast<std::size_t>(col)] = has_room ? graph_.terrain_price(*face) : infinity;
        }
        return prices;
    }

    struct PlaneStrip {
        CostCensus costs;
        std::size_t open_count = 0;
        std::vector<double> least_by_run;
        std::vector<int> changed_rows;  // Those in which an open face's price is not the plane's.
    };

    /// In one pass, since a plane is far larger than the cache.
    void survey_strip(RowStrip rows, std::vector<Cell>& cells, PlaneStrip& strip) const {
        const std::size_t columns = graph_.nodes.columns;
        const bool is_bare = has_bare_plane();
        std::vector<double> looked_up;
        PriceTally tally{graph_.metric, strip.costs};
        for (int row = rows.first; row < rows.end; ++row) {
            const std::span<const double> in_plane =
                graph_.metric.plane.items().subspan(static_cast<std::size_t>(row) * columns, columns);
            const std::span<const double> prices = is_bare ? in_plane : look_up_row(row, looked_up);
            const auto is_there = [](double price, double there) {
                return price == there || price == infinity;
            };
            if (!is_bare && !std::ranges::equal(prices, in_plane, is_there))
                strip.changed_rows.push_back(row);
            // Listed prices have been counted by their terrains.
            if (!layer_.plane().empty()) tally.add(prices);
            strip.open_count +=
                mark_open(prices, &cells[graph_.nodes.at(graph_.nodes.origin + Position{0, row}).index()]);
            for (std::size_t first = 0; first < columns; first += faces_in_a_run)
                strip.least_by_run.push_back(
                    least_of(prices.subspan(first, std::min(faces_in_a_run, columns - first))));
        }
        tally.finish();
    }

    void place_plane(std::vector<Cell>& cells) {
        const Grid& grid = graph_.map.grid();
        SharedArray<double>& plane = graph_.metric.plane;
        const bool is_shared =
            graph_.map.lattice().faces().is_plain() && layer_.plane().size() == grid.cell_count();
        plane = is_shared ? layer_.plane() : SharedArray{std::vector<double>(grid.cell_count())};
        const auto survey = [&](RowStrip rows, PlaneStrip& strip) { survey_strip(rows, cells, strip); };
        std::vector<double> least;
        std::vector<double> prices;
        graph_.summary.open_count = 0;
        for (const PlaneStrip& strip : gather_by_strips<PlaneStrip>(grid, survey)) {
            ledger_.costs.add(strip.costs);
            graph_.summary.open_count += strip.open_count;
            least.insert(least.end(), strip.least_by_run.begin(), strip.least_by_run.end());
            for (const int row : strip.changed_rows)
                std::ranges::copy(look_up_row(row, prices),
                                  &plane.to_change()[static_cast<std::size_t>(row) * graph_.nodes.columns]);
        }
        ledger_.cheapest = LeastTree{std::move(least)};
    }

    CompiledGraph& graph_;
    const TerrainLayer& layer_;
    Ledger& ledger_;
    std::vector<FaceId> tight_;  // Open ground on which a large unit does not fit.
    std::vector<FaceId> shut_;   // Open ground with a shut gate.
};

}  // namespace

void place_prices(CompiledGraph& graph) {
    PricePlacer{graph}.place();
}

}  // namespace wayfield::detail
