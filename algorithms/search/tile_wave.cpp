#include "search/tile_wave.hpp"

namespace wayfield::detail {

void Potential::aim(Node start, std::span<const Node> goals, Weight weight) {
    to_goal_.aim_at(goals, Direction::from, start);
    from_start_.aim_at({&start, goals.empty() ? 0U : 1U}, Direction::toward,
                       goals.empty() ? start : goals.front());
    weight_ = weight;
    slopes_ = {};
    if (goals.empty()) return;
    const GridKind kind = graph_.map.grid().kind;
    for (const std::size_t axis : {0U, 1U}) {
        for (int faces = 0; faces < tile_side; ++faces) {
            Ticks most = 0;
            for (const Position from : {Position{0, 0}, Position{0, 1}, Position{1, 0}, Position{1, 1}}) {
                const Position to = from + (axis == 0 ? Position{faces, 0} : Position{0, faces});
                most = std::max(most, to_goal_.between(to_coordinate(kind, from), to_coordinate(kind, to)));
            }
            slopes_[axis][static_cast<std::size_t>(faces)] = weight.times(2 * std::min(most, barred / 2));
        }
    }
}

void TileWave::begin(std::span<const Node> sources) {
    kernels_ = TileKernels::choose();
    records_.reset(grid_.count());
    queue_.clear();
    expanded_ = 0;
    for (const Node source : sources) offer(source, 0);
}

TileWave::Record& TileWave::reach(std::uint32_t tile) {
    return records_.find_or_add(tile, [&](Record& record) {
        record.labels.fill(barred);
        record.fresh = {};
        const Position first = record.first = grid_.tile(tile).corner;
        for (const int corner : {0, 1, 2, 3}) {
            record.corners[static_cast<std::size_t>(corner)] =
                potential_at(first + Position{corner % 2 * tile_pitch, corner / 2 * tile_pitch});
        }
    });
}

void TileWave::offer(Node node, Ticks label) {
    const auto [tile, place] = grid_.home(node);
    Record& record = reach(tile);
    if (label >= record.labels[place]) return;
    record.labels[place] = label;
    record.fresh.add(place);
    if (queue_.offer(records_.slot_of(tile), 2 * label + potential_at(graph_.nodes.position(node))))
        record.fresh.first = offset_of(place).row;
}

void TileWave::offer_side(const Record& own, unsigned side, unsigned lanes, std::uint32_t neighbor) {
    Record& other = reach(neighbor);
    unsigned lower = 0;
    for (unsigned lane = 0; lane < tile_side; ++lane)
        lower |= (own.labels[place_on(side, lane)] < other.labels[place_on(side ^ 1U, lane)] ? 1U : 0U)
                 << lane;
    lower &= lanes;
    if (lower == 0) return;
    constexpr std::array<std::array<std::size_t, 2>, side_count> corners_of{{{0, 1}, {2, 3}, {0, 2}, {1, 3}}};
    const Ticks at_first = own.corners[corners_of[side][0]];
    const Ticks at_last = own.corners[corners_of[side][1]];
    const Line& slopes = potential_.slopes(side);
    other.fresh.bits |= side < left_side ? 1U << offset_of(place_on(side ^ 1U, 0)).row : lower;
    // Under a weight, a face that was reached before waits as long as the proof allows. Otherwise each small
    // gain would be carried to the front again.
    const Weight weight = potential_.weight();
    // The potential leaps from one floor to the next, so there the corners tell nothing.
    const Floors& floors = graph_.map.floors();
    const bool is_on_one_floor =
        floors.floor_at(own.first) == floors.floor_at(own.first + Position{0, tile_pitch});
    Ticks least = max_distance;
    unsigned best_lane = 0;
    for (; lower != 0; lower &= lower - 1) {
        const auto lane = static_cast<unsigned>(std::countr_zero(lower));
        const Ticks label = own.labels[place_on(side, lane)];
        const Ticks before = std::exchange(other.labels[place_on(side ^ 1U, lane)], label);
        const Ticks key =
            2 * (!weight.is_one() && before != barred ? weight.times(label) : label) +
            (is_on_one_floor ? std::max(at_first - slopes[lane], at_last - slopes[tile_pitch - lane])
                             : potential_at(own.first + offset_of(place_on(side, lane))));
        best_lane = key < least ? lane : best_lane;
        least = std::min(least, key);
    }
    if (queue_.offer(records_.slot_of(neighbor), least))
        other.fresh.first = offset_of(place_on(side ^ 1U, best_lane)).row;
}

std::uint32_t TileWave::settle_next() {
    const std::uint32_t slot = queue_.pop();
    const std::uint32_t index = records_.number_at(slot);
    Record& record = records_.at_slot(slot);
    const Tile tile = grid_.tile(index);
    const unsigned rows = kernels_.sweep(graph_, filter_.is_idle() ? nullptr : &filter_, tile, direction_,
                                         record.labels, std::exchange(record.fresh, {}));
    expanded_ += static_cast<std::size_t>(std::popcount(rows) * tile.columns);

    const auto neighbors = grid_.neighbors(index);
    const std::array<unsigned, side_count> lanes{(rows & 1U) * 0xFFFFU, (rows >> tile_pitch) * 0xFFFFU, rows,
                                                 rows};
#pragma GCC unroll 4
    for (unsigned side = 0; side < side_count; ++side) {
        if (lanes[side] != 0 && neighbors[side] != TileGrid::no_tile)
            offer_side(record, side, lanes[side], neighbors[side]);
    }
    tile.for_each_link(graph_.topology.links(direction_), rows, [&](Place place, const Link& link) {
        if (record.labels[place] == barred || !is_leap(graph_.nodes, link)) return;
        const Ticks cost = filter_.cost(link, direction_);
        if (cost != no_move) offer(link.there, record.labels[place] + cost);
    });
    return index;
}

bool TileWave::has_untrusted_labels() const {
    if (graph_.summary.dearest_route + filter_.added_in_all() < trusted_labels) return false;
    for (std::uint32_t slot = 0; slot < records_.size(); ++slot) {
        for (const Line& row : records_.at_slot(slot).labels.rows) {
            if (std::ranges::any_of(row,
                                    [](Ticks label) { return label >= trusted_labels && label < barred; }))
                return true;
        }
    }
    return false;
}

Ticks TileWave::least_label(Node node) const {
    Ticks least = barred;
    grid_.for_each_spot(node, [&](TileGrid::Spot spot) {
        if (const TileLabels* const known = labels(spot.tile)) least = std::min(least, (*known)[spot.place]);
    });
    return least;
}

void TileWave::trace(Node node, std::vector<Node>& trail) const {
    const Direction back = opposite(direction_);
    // No move is free, so the labels fall with each step.
    for (Ticks label = least_label(node); label != 0; trail.push_back(node)) {
        Ticks best = max_distance;
        filter_.for_each_move(Node{node}, back, [&](Node other, Ticks cost) {
            const Ticks before = least_label(other);
            if (before + cost < best) std::tie(best, label, node) = std::tuple{before + cost, before, other};
        });
    }
}

}  // namespace wayfield::detail
