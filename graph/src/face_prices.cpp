// A lattice's prices fall into classes, which a cell's high byte names. Where there are too many, they lie in
// a plane instead, and the byte says only whether the face is open.

#include "face_prices.hpp"

#include <wayfield/detail/huge_pages.hpp>

#include "large_units.hpp"
#include "moves.hpp"
#include "summarize.hpp"

namespace wayfield::detail {
namespace {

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
        reserve_huge(cells, graph_.nodes.count).resize(graph_.nodes.count);
        has_classes ? place_classes(cells) : place_unlisted(cells);
        for (const FaceId face : tight_) cells[graph_.node(face).index()] = 0;
        for (const FaceId face : shut_) cells[graph_.node(face).index()] = 0;
        graph_.topology.cells = SharedArray{std::move(cells)};
        if (graph_.is_lattice() && !has_classes) fill_plane();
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

    [[gnu::flatten]] void fill_plane() {
        const Grid& grid = graph_.map.grid();
        const bool is_plain = graph_.map.lattice().faces().is_plain();
        const bool is_counted = layer_.plane().empty();
        SharedArray<double>& plane = graph_.metric.plane;
        plane = is_plain && layer_.plane().size() == grid.cell_count()
                    ? layer_.plane()
                    : SharedArray{std::vector<double>(grid.cell_count())};
        std::array<double, 32> waiting;
        std::size_t count = 0;
        const auto count_waiting = [&] {
            count_prices(graph_.metric, std::span{waiting}.first(std::exchange(count, 0)), ledger_.costs);
        };
        for_each_face(graph_, [&](FaceId face, Node node) {
            if (!graph_.is_open(node)) return;
            const double own = graph_.terrain_price(face);
            const std::size_t place = is_plain ? face.index() : graph_.nodes.unpadded(node);
            if (plane[place] != own) plane.to_change()[place] = own;
            if (!is_counted) waiting[count++] = own;
            if (count == waiting.size()) count_waiting();
        });
        count_waiting();
        std::vector<double> least(run_count(grid));
        for (std::size_t run = 0; run < least.size(); ++run) least[run] = least_price_in_run(graph_, run);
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
