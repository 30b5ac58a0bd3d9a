// A query of the cells: sweeps of the tile at each end, and between them A* over the overlay, with the
// beacons' bounds.

#include "index/cell_route.hpp"
#include "search/tile_search.hpp"
#include "search/tile_wave.hpp"

namespace wayfield::detail {
namespace {

/// Beacons do not learn that an edit has walled a goal in. So a long search lets a slow wave go out from the
/// goal too, which then soon runs dry.
class GoalProbe {
public:
    explicit GoalProbe(const CompiledGraph& graph)
        : idle_(graph), potential_(graph), wave_(graph, idle_, potential_, Direction::toward) {}

    void aim(TileGrid::Spot start, Node goal) {
        start_ = start;
        goal_ = goal;
        calls_ = 0;
    }

    /// It is asked at each step of the search.
    bool finds_no_way() {
        constexpr std::size_t first_call = 128;
        constexpr std::size_t calls_a_tile = 32;
        if (++calls_ < first_call || calls_ % calls_a_tile != 0) return false;
        if (calls_ == first_call) wave_.begin({&goal_, 1});
        const TileLabels* const at_start = wave_.labels(start_.tile);
        if (at_start != nullptr && (*at_start)[start_.place] != barred) return false;
        if (wave_.waiting() == 0) return true;
        wave_.settle_next();
        return false;
    }

private:
    MoveFilter idle_;
    Potential potential_;  // It is never aimed.
    TileWave wave_;
    TileGrid::Spot start_;
    Node goal_;
    std::size_t calls_ = 0;
};

class CellRouter final : public FactorRouter {
public:
    CellRouter(const CompiledGraph& graph, const std::optional<CellIndex>& cells)
        : graph_(graph), cells_(cells), probe_(graph) {}

    Answer route_within(Node from, std::span<const Node> goals, Ticks limit, double factor,
                        std::vector<FaceId>* faces) override {
        const Weight weight{factor};
        set_out(from, goals.front(), weight);
        const Ticks most = std::min(limit, trusted_labels - 1);
        const Ticks last_key = weight.times(most);
        bool is_cut_off = false;
        for (Ticks key = 0;
             (key = wave_.least_key()) <= last_key && (key < best_ || best_ > most) && !is_cut_off;) {
            // Ports that are nearly due go too, since a visit to a cell costs as much as several rows.
            if (wave_.advance(key + 3 * graph_.summary.typical_step) == goal_.spot.tile) try_goal();
            is_cut_off = probe_.finds_no_way();
        }
        Answer answer{.expanded = wave_.expanded()};
        if (best_ <= most) {
            answer.cost = best_;
            if (!weight.is_one()) answer.least = std::min(best_, weight.divides_up(wave_.least_key()));
            if (faces == nullptr) return answer;
            CellRoute{graph_, overlay(), wave_, labels_, trail_}.trace(start_, last_port_, goal_);
            finish_route(graph_, MoveFilter{graph_}, trail_, answer, *faces);
        } else if (limit < trusted_labels) {
            answer.is_over_limit =
                !is_cut_off && (best_ != barred || wave_.least_key() != max_distance || may_lose_routes());
        } else {
            answer.has_given_up = may_lose_routes();
        }
        return answer;
    }

private:
    [[nodiscard]] const Overlay& overlay() const { return cells_->overlay; }
    [[nodiscard]] bool may_lose_routes() const { return graph_.summary.dearest_route >= trusted_labels; }

    void sweep(TripEnd& end, Direction direction) const {
        sweep_from(graph_, wave_.kernels(), overlay().grid().tile(end.spot.tile), end.spot.place, direction,
                   barred, direction == Direction::from ? end.from : end.toward);
    }

    void set_out(Node from, Node to, Weight weight) {
        wave_.begin(overlay(), Direction::from);
        start_.spot = overlay().grid().home(from);
        goal_.spot = overlay().grid().home(to);
        sweep(start_, Direction::from);
        sweep(goal_, Direction::from);
        sweep(goal_, Direction::toward);
        labels_.begin(*cells_, start_, goal_, weight);
        probe_.aim(start_.spot, to);
        best_ = start_.spot.tile == goal_.spot.tile ? start_.from[goal_.spot.place] : barred;
        last_port_.reset();

        const OverlayCell& cell = overlay().cell(start_.spot.tile);
        std::array<Line, most_lines> offers;
        for (std::size_t line = 0; line < cell.line_count; ++line)
            offers[line] = cell.at_ports(line, start_.from);
        wave_.offer_all(start_.spot.tile, std::span{offers}.first(cell.line_count));
    }

    void try_goal() {
        const std::vector<Place>& ports = overlay().cell(goal_.spot.tile).ports;
        wave_.search_entered(goal_.spot.tile, [&](std::size_t port, Ticks so_far) {
            if (const Ticks total = so_far + goal_.toward[ports[port]]; total < best_)
                std::tie(best_, last_port_) = std::pair{total, Overlay::Port{goal_.spot.tile, port}};
            return false;
        });
    }

    TripEnd start_{};
    TripEnd goal_{};
    const CompiledGraph& graph_;
    const std::optional<CellIndex>& cells_;
    TripLabels labels_;
    OverlayWave<TripLabels> wave_{graph_, labels_};
    GoalProbe probe_;
    Ticks best_ = barred;
    std::optional<Overlay::Port> last_port_;  // Nothing if the best route stays in one tile.
    std::vector<Node> trail_;
};

}  // namespace

std::unique_ptr<Router> make_cell_router(const CompiledGraph& graph, const std::optional<CellIndex>& cells) {
    return std::make_unique<CellRouter>(graph, cells);
}

}  // namespace wayfield::detail
