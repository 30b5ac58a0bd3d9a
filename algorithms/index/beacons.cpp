#include "index/beacons.hpp"

#include <unordered_map>

#include <wayfield/detail/parallel.hpp>

#include "index/overlay_wave.hpp"
#include "regions/region_data.hpp"

namespace wayfield::detail {
namespace {

/// Each table has a beacon in each large region. They stand evenly round the region's rim, since a bound is
/// good where a beacon lies behind one end of the trip.
class BeaconSites {
public:
    BeaconSites(const FaceGraph& source, const Overlay& overlay) : wrap_(source.map().grid().wrap) {
        const CompiledGraph& graph = source.compiled();
        const RegionData regions{source, region_solvers, {.takes_keys = false}};
        std::unordered_map<std::uint32_t, std::size_t> by_label;
        for (std::uint32_t index = 0; index < overlay.grid().count(); ++index) {
            const Tile tile = overlay.grid().tile(index);
            const std::vector<Place>& ports = overlay.cell(index).ports;
            // One site in each line is enough to choose from, unless the region changes.
            std::uint32_t previous = 0;
            for (std::size_t port = 0; port < ports.size(); ++port) {
                if (port % tile_side == 0) previous = 0;
                if (ports[port] == OverlayCell::no_place || !graph.is_open(tile.node(ports[port]))) continue;
                const std::uint32_t label = regions.label(graph.face(tile.node(ports[port])));
                if (std::exchange(previous, label) == label) continue;
                const std::size_t region = by_label.try_emplace(label, regions_.size()).first->second;
                if (region == regions_.size()) regions_.emplace_back();
                regions_[region].push_back({{index, port}, tile.corner + offset_of(ports[port])});
            }
        }
        // A search of a small region is short anyway.
        constexpr std::size_t fewest_sites = 32;
        std::ranges::stable_sort(regions_, std::greater{}, &std::vector<Site>::size);
        while (regions_.size() > 1 && regions_.back().size() < fewest_sites) regions_.pop_back();
    }

    /// The largest region's first.
    [[nodiscard]] std::vector<Overlay::Port> of_table(std::size_t table) const {
        std::vector<Overlay::Port> chosen;
        for (const std::vector<Site>& sites : regions_) {
            const Position wanted = on_rim(sites, table);
            const auto gap = [&](const Site& site) {
                return magnitude(site.at.col - wanted.col) + magnitude(site.at.row - wanted.row);
            };
            chosen.push_back(std::ranges::min(sites, {}, gap).port);
        }
        return chosen;
    }

private:
    struct Site {
        Overlay::Port port;
        Position at;
    };

    /// A point on the rim of the sites' bounding box. A pair of tables shares it.
    [[nodiscard]] Position on_rim(const std::vector<Site>& sites, std::size_t table) const {
        Position low = sites.front().at;
        Position high = low;
        for (const auto& [port, at] : sites) {
            low = {std::min(low.col, at.col), std::min(low.row, at.row)};
            high = {std::max(high.col, at.col), std::max(high.row, at.row)};
        }
        constexpr int pairs = Beacons::table_count / 2;
        constexpr int pairs_a_half = pairs / 2;
        const int pair = static_cast<int>(table / 2);
        const int width = high.col - low.col;
        const int height = high.row - low.row;
        // A seam is no rim. Without any, the beacons are spread evenly.
        if (wrap_ == Wrap::xy)
            return low + Position{width * pair / pairs, height * (5 * pair % pairs) / pairs};
        if (wrap_ == Wrap::x) return low + Position{width * pair / pairs, height * (pair % 2)};
        if (wrap_ == Wrap::y) return low + Position{width * (pair % 2), height * pair / pairs};
        const int along = (width + height) * (pair % pairs_a_half) / pairs_a_half;
        const Position offset{std::min(along, width), std::max(along - width, 0)};
        return pair < pairs_a_half ? low + offset : high + Position{-offset.col, -offset.row};
    }

    Wrap wrap_;
    std::vector<std::vector<Site>> regions_;
};

/// Ports of one line of a cell, from which some way may have become cheaper.
struct Suspects {
    std::uint32_t cell;
    std::size_t line;
    unsigned lanes;
};

bool has_cheaper_way(const OverlayCell& old, const OverlayCell& cell, std::size_t port) {
    Ticks signs = 0;
    for (std::size_t line = 0; line < cell.line_count; ++line) {
        for (std::size_t lane = 0; lane < tile_side; ++lane)
            signs |= cell.costs_from(port)[line][lane] - old.costs_from(port)[line][lane];
    }
    return signs < 0;
}

void add_suspects(const OverlayCell& old, const OverlayCell& cell, std::uint32_t index,
                  std::vector<Suspects>& suspects) {
    const bool has_other_ports = cell.ports != old.ports;
    for (std::size_t line = 0; line < cell.line_count; ++line) {
        unsigned lanes = 0;
        // The matrix does not show what leaps cost.
        for (std::size_t lane = 0; lane < tile_side; ++lane)
            lanes |=
                (has_other_ports || line >= side_count || has_cheaper_way(old, cell, line * tile_side + lane)
                     ? 1U
                     : 0U)
                << lane;
        if (lanes != 0) suspects.push_back({index, line, lanes});
    }
}

}  // namespace

/// Lowers the labels of one table at a time.
class Beacons::Table {
public:
    Table(const CompiledGraph& graph, const Overlay& overlay, Beacons& beacons)
        : graph_(graph), overlay_(overlay), beacons_(beacons), wave_(graph, *this) {}

    LabelLine line(std::uint32_t number) { return {beacons_.lines_.to_change(number)[table_], no_rests}; }

    static void expect(std::uint32_t /*number*/) {}

    void compute(std::size_t table, const BeaconSites& sites) {
        begin(table);
        for (std::uint32_t number = 0; number < overlay_.line_count(); ++number)
            line(number).labels = Line::of(barred);
        // Smaller regions begin far higher. When an edit joins two, only the smaller then changes its labels.
        Ticks base = 0;
        for (const Overlay::Port site : sites.of_table(table)) {
            wave_.offer(site, base);
            // The cell beyond the site's side must learn of it too.
            if (const std::size_t side = site.index / tile_side; side < side_count)
                wave_.enter(overlay_.grid().neighbors(site.cell)[side], side ^ 1U,
                            {1U << site.index % tile_side, base});
            base = std::min(base + trusted_labels / 64, trusted_labels / 2);
        }
        beacons_.leeways_[table] = no_leeway;
        while (is_busy()) wave_.advance(barred);
    }

    void mend(std::size_t table, std::span<const Suspects> suspects) {
        begin(table);
        for (const auto [cell, own, lanes] : suspects) {
            const Line& labels = line(overlay_.cell(cell).lines[own]).labels;
            wave_.enter(cell, own, {lanes, std::ranges::min(labels)});
            for (std::size_t lane = 0; lane < tile_side && own >= side_count; ++lane)
                take_leaps({cell, own * tile_side + lane});
        }
        constexpr std::size_t short_repair = 64;
        constexpr Leeway first_leeway = 8;
        constexpr Leeway greatest_leeway = 6;
        Leeway& leeway = beacons_.leeways_[table];
        for (std::size_t visits = 0; is_busy(); ++visits) {
            if (visits == short_repair + 16 * suspects.size())
                leeway = std::clamp(leeway - 1, greatest_leeway, first_leeway);
            wave_.advance(barred, leeway);
        }
    }

private:
    static constexpr Line no_rests{};

    [[nodiscard]] Direction direction() const {
        return table_ % 2 == 0 ? Direction::from : Direction::toward;
    }
    void begin(std::size_t table) {
        table_ = table;
        wave_.begin(overlay_, direction());
    }
    void take_leaps(Overlay::Port port) {
        const Direction back = opposite(direction());
        overlay_.for_each_leap(graph_, port, back, [&](Overlay::Port other, Ticks cost) {
            wave_.offer(port, line(overlay_.line_of(other)).labels[other.index % tile_side] + cost);
        });
    }
    [[nodiscard]] bool is_busy() const { return wave_.least_key() != max_distance; }

    const CompiledGraph& graph_;
    const Overlay& overlay_;
    Beacons& beacons_;
    std::size_t table_ = 0;
    OverlayWave<Table> wave_;
};

void Beacons::add_lines(const Overlay& overlay) {
    while (lines_.size() < overlay.line_count()) {
        CopyOnWrite<Potentials> unreached;
        unreached.to_change().fill(Line::of(barred));
        lines_.push_back(unreached);
    }
}

Beacons::Beacons(const FaceGraph& graph, const Overlay& overlay, const Progress& progress) {
    add_lines(overlay);
    const BeaconSites sites{graph, overlay};
    run_jobs(table_count, progress, [&](std::size_t table) {
        Table{graph.compiled(), overlay, *this}.compute(table, sites);
    });
}

void Beacons::mend(const FaceGraph& graph, const Overlay& old, const Overlay& overlay,
                   std::span<const std::uint32_t> cells) {
    add_lines(overlay);
    std::vector<Suspects> suspects;
    for (const std::uint32_t index : cells) {
        const OverlayCell& cell = overlay.cell(index);
        add_suspects(old.cell(index), cell, index, suspects);
        // The ends of leaps may have changed lanes.
        for (std::size_t line = side_count; line < cell.line_count && cell.ports != old.cell(index).ports;
             ++line)
            lines_.to_change(cell.lines[line]).fill(Line::of(barred));
    }
    Table table{graph.compiled(), overlay, *this};
    for (std::size_t number = 0; number < table_count; ++number) table.mend(number, suspects);

    // Labels that never rise grow blunt. Making one table anew takes a small share of the time that has gone
    // into so many cells.
    const std::size_t cells_a_table = overlay.grid().count() / 2 + 1;
    mended_cells_ += cells.size();
    if (mended_cells_ < cells_a_table) return;
    const BeaconSites sites{graph, overlay};
    for (mended_cells_ = std::min(mended_cells_, table_count * cells_a_table); mended_cells_ >= cells_a_table;
         mended_cells_ -= cells_a_table) {
        table.compute(oldest_table_, sites);
        oldest_table_ = (oldest_table_ + 1) % table_count;
    }
}

}  // namespace wayfield::detail
