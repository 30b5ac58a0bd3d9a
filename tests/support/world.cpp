#include "support/world.hpp"

#include <cmath>
#include <map>
#include <numbers>
#include <set>

#include "support/plain_diagonals.hpp"
#include "support/plain_grid.hpp"

namespace wayfield::test {
namespace {

class WorldMaker {
public:
    WorldMaker(int seed, int longest_side) : random_(seed) {
        const auto turn = static_cast<std::size_t>(seed) % 11;
        grid_.kind = all_grid_kinds[turn == 9 ? turn + static_cast<std::size_t>(seed) / 11 % 4 : turn];
        if (grid_.kind == GridKind::triangle && seed / 11 % 2 == 1) grid_.kind = GridKind::triangle_q;
        if (random_.chance(0.3)) grid_.wrap = random_.pick<Wrap>({Wrap::x, Wrap::y, Wrap::xy});
        grid_.columns = random_.between(1, longest_side);
        grid_.rows = random_.between(1, longest_side);
        if (grid_.wraps_x() || grid_.kind == GridKind::triangle_rhombus) grid_.columns += grid_.columns % 2;
        if (grid_.wraps_y()) grid_.rows += grid_.rows % 2;
        if (random_.chance(0.5)) grid_.origin = {random_.between(-9, 4), random_.between(-9, 4)};
        const bool has_room =
            (!grid_.wraps_x() || grid_.columns >= 6) && (!grid_.wraps_y() || grid_.rows >= 6);
        has_diagonals_ = grid_.kind == GridKind::square8 ||
                         (detail::is_staggered(grid_.kind) && has_room && seed % 3 != 0);
    }

    World make() {
        const Map map = make_map();
        choose_step_rules();
        PlainGraph plain{map.face_count()};
        std::vector<FaceId> open;
        for (const FaceId face : map.faces()) {
            if (is_open(map.position(face))) open.push_back(face);
        }
        if (random_.chance(0.4)) add_edge_rules(map);
        for (const FaceId face : open) add_moves(map, map.position(face), plain);
        add_random_portals(random_, open, rules_, plain);
        return {FaceGraph{map, rules_}, std::move(plain), std::move(open), random_};
    }

private:
    Map make_map() {
        const auto palette = random_.pick<std::vector<double>>(
            {{1}, {1}, {1, 2, 3, 9}, {0.25, 0.1, 1, 3.7}, {0, 0, 1, 2}, {1.0 / 3, std::numbers::pi}, {}});
        const auto blocked = random_.pick<double>({0, 0.1, 0.3});
        const bool masked = random_.chance(0.2);
        std::vector<double> prices;
        for (int row = 0; row < grid_.rows; ++row) {
            for (int col = 0; col < grid_.columns; ++col) {
                const bool is_first = prices.empty();
                prices.push_back(palette.empty() ? random_.real(0.5, 20) : random_.pick(palette));
                if (!is_first && random_.chance(blocked)) prices.back() = infinity;
                if (is_first || !masked || random_.chance(0.85))
                    prices_[grid_.origin + Position{col, row}] = prices.back();
            }
        }
        Map map{grid_, TerrainLayer::from_prices(prices)};
        if (masked) map = map.masked([&](Position at) { return prices_.contains(at); });
        if (random_.chance(0.15)) map = with_heights(map);
        if (grid_.kind > GridKind::square8 || random_.chance(0.8)) return map;
        cell_size_ = {2.5, random_.pick<double>({2.5, 0.75})};
        return map.with_layout(Layout{grid_.kind, cell_size_.x, cell_size_.y}, StepLength::world);
    }

    Map with_heights(const Map& map) {
        heights_.resize(map.face_count());
        for (double& height : heights_) height = random_.pick<double>({0, 0, 1, 2.5, -3});
        climb_ = {random_.pick<double>({2, 0.3, infinity}), random_.pick<double>({0, 0.5})};
        rules_.climb(climb_.first, climb_.second);
        return map.with_values(PartKind::face, height_values, heights_);
    }

    [[nodiscard]] double climb(FaceId from, FaceId to) const {
        const double rise = heights_.empty() ? 0 : heights_[to.index()] - heights_[from.index()];
        return rise > 0 ? rise * climb_.first : -rise * climb_.second;
    }

    void choose_step_rules() {
        mean_ = random_.chance(0.3);
        rules_.step_cost(mean_ ? StepCost::mean : StepCost::enter);
        open_sides_needed_ = random_.between(0, 2);
        if (has_diagonals_ || !detail::is_staggered(grid_.kind))
            rules_.diagonals(
                std::vector{Diagonals::always, Diagonals::one_open, Diagonals::no_corner_cutting}.at(
                    static_cast<std::size_t>(open_sides_needed_)));
        if (cell_size_.x == 1 && random_.chance(0.4)) {
            diagonal_length_ = random_.pick<double>({0.5, 1, 1.5, 3});
            rules_.diagonal_length(diagonal_length_);
        } else {
            diagonal_length_ = std::hypot(cell_size_.x, cell_size_.y);
        }
    }

    void add_edge_rules(const Map& map) {
        const auto share = random_.pick<double>({0.01, 0.2});
        for (const auto& [at, price] : prices_) {
            const Position next = grid_.wrapped(random_.pick(plain_neighbors(grid_.kind, at)));
            if (!random_.chance(share) || !prices_.contains(next) || next == at) continue;
            const std::vector<double> extras{0, 0.5, 4, infinity, infinity};
            extras_[{at, next}] = random_.pick(extras);
            extras_[{next, at}] = random_.pick(extras);
            rules_.edge_cost(map.face(at), map.face(next), extras_[{at, next}], extras_[{next, at}]);
        }
    }

    [[nodiscard]] double price(Position at) const {
        const auto found = prices_.find(grid_.wrapped(at));
        if (found == prices_.end()) return infinity;
        return found->second;
    }
    [[nodiscard]] bool is_open(Position at) const { return price(at) != infinity; }
    [[nodiscard]] double extra(Position from, Position to) const {
        const auto found = extras_.find({grid_.wrapped(from), grid_.wrapped(to)});
        return found == extras_.end() ? 0 : found->second;
    }

    void add_moves(const Map& map, Position at, PlainGraph& plain) const {
        const auto add = [&](Position to, double length, double toll) {
            if (!is_open(to) || toll == infinity || grid_.wrapped(to) == at) return;
            toll += climb(map.face(at), map.face(grid_.wrapped(to)));
            if (toll == infinity) return;
            const double paid = mean_ ? (price(at) + price(to)) / 2 : price(to);
            plain.add({map.face(at), map.face(grid_.wrapped(to)), length * paid + toll});
        };
        for (const Position to : plain_neighbors(grid_.kind, at)) {
            add(to, to.row == at.row ? cell_size_.x : cell_size_.y, extra(at, to));
        }
        if (!has_diagonals_) return;
        for (const auto& [to, sides] : plain_diagonals(grid_, at)) {
            std::vector<double> by_open_sides;
            double dearest = 0;
            for (const Position side : sides) {
                dearest = std::max(dearest, extra(at, side) + extra(side, to));
                if (is_open(side)) by_open_sides.push_back(extra(at, side) + extra(side, to));
            }
            if (dearest != infinity && std::ssize(by_open_sides) >= open_sides_needed_)
                add(to, diagonal_length_, by_open_sides.empty() ? dearest : std::ranges::min(by_open_sides));
        }
    }

    Random random_;
    Grid grid_;
    Rules rules_;
    std::map<Position, double> prices_;
    std::map<std::pair<Position, Position>, double> extras_;
    Numbers heights_;
    std::pair<double, double> climb_;
    Point cell_size_{1, 1};
    double diagonal_length_ = 0;
    int open_sides_needed_ = 0;
    bool has_diagonals_ = false;
    bool mean_ = false;
};

}  // namespace

void add_random_portals(Random& random, const std::vector<FaceId>& open, Rules& rules, PlainGraph& plain) {
    std::map<std::pair<FaceId, FaceId>, double> latest;
    for (int portals = random.pick<int>({0, 0, 0, 1, 3, 40}); portals > 0; --portals) {
        const Move portal{random.pick(open), random.pick(open), random.pick<double>({0, 1, 2.5, 7})};
        rules.portal(portal.from, portal.to, portal.cost);
        if (portal.from != portal.to) latest[{portal.from, portal.to}] = portal.cost;
    }
    for (const auto& [ends, cost] : latest) plain.add({ends.first, ends.second, cost});
}

CostTable World::all_costs() const {
    CostTable costs(map().face_count(), std::vector(map().face_count(), infinity));
    for (const FaceId face : open) costs[face.index()] = plain.costs_from(face);
    return costs;
}

std::vector<FaceId> World::some_faces(int most) {
    std::vector<FaceId> faces(static_cast<std::size_t>(random.between(1, most)));
    for (FaceId& face : faces) face = any_face();
    return faces;
}

World random_world(int seed, int longest_side) {
    return seed % 13 == 12 ? simple_dual_world(seed, longest_side)
                           : random_original_world(seed, longest_side);
}

World random_original_world(int seed, int longest_side) {
    if (seed % 11 == 10) return random_polygon_world(seed, longest_side);
    return WorldMaker{seed, longest_side}.make();
}

}  // namespace wayfield::test
