// What one traveller may do, and at what cost:  step = length x price + the crossed edge's extra.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <wayfield/detail/named_costs.hpp>
#include <wayfield/detail/transition_costs.hpp>
#include <wayfield/direction.hpp>
#include <wayfield/gate.hpp>
#include <wayfield/map.hpp>
#include <wayfield/slope.hpp>

namespace wayfield {

/// What the two faces beside a diagonal move must be like.
enum class Diagonals : std::uint8_t {
    no_corner_cutting,  ///< Both open.
    one_open,           ///< At least one open.
    always,
    never
};

namespace detail {

struct Portal {
    FaceId from;
    FaceId to;
    double cost = 0;
    bool is_stairway = false;  // Made from the map, anew for each graph, and so never stored.
};

using CrossingCosts = std::map<std::pair<FaceId, FaceId>, double>;  // By direction.
using FacePairs = std::set<std::pair<FaceId, FaceId>>;              // The lower id first.

constexpr std::pair<FaceId, FaceId> lower_first(FaceId a, FaceId b) {
    return {(std::min)(a, b), (std::max)(a, b)};
}

constexpr bool passes_corner(Diagonals rule, bool one_side_open, bool other_side_open) {
    if (rule == Diagonals::no_corner_cutting) return one_side_open && other_side_open;
    return rule == Diagonals::always || (rule == Diagonals::one_open && (one_side_open || other_side_open));
}

/// From one end of a diagonal to the other, through a face beside it.
struct WayRound {
    bool is_open = false;
    double extra = 0;  // Of its two edges.
};

/// What a diagonal pays for edges: the extras of the cheaper open way round. Where neither is open it pays
/// the dearer, so that blocking a face never makes a move cheaper. Infinity if it is barred.
constexpr double corner_extra(Diagonals rule, WayRound one, WayRound other) {
    const double dearer = (std::max)(one.extra, other.extra);
    if (dearer == infinity || !passes_corner(rule, one.is_open, other.is_open)) return infinity;
    return (std::min)(one.is_open ? one.extra : dearer, other.is_open ? other.extra : dearer);
}

struct ByEnds {
    bool operator()(const Portal& a, const Portal& b) const {
        return std::pair{a.from, a.to} < std::pair{b.from, b.to};
    }
};

struct RuleSet {
    [[nodiscard]] bool has_large_unit() const { return unit_size > 1 || unit_radius > 0; }
    [[nodiscard]] bool has_slopes() const {
        return slope.kind() != SlopeModel::Kind::level || max_slope.value_or(infinity) != infinity;
    }
    [[nodiscard]] bool needs_heights() const { return climb_up + climb_down > 0 || has_slopes(); }

    NamedCosts prices;
    CrossingCosts edge_costs;
    NamedCosts edge_kind_costs;
    std::set<Portal, ByEnds> portals;
    double climb_up = 0;
    double climb_down = 0;
    int unit_size = 1;
    double unit_radius = 0;
    bool asks_for_diagonals = false;  // A staggered grid has none otherwise.
    bool touching = false;
    Diagonals diagonals = Diagonals::no_corner_cutting;
    std::optional<double> diagonal_length;
    std::optional<StepCost> step_cost;
    // The neighbours between which `Edits::edge_cost` has replaced what the map asks.
    FacePairs waived_kinds;
    FacePairs opened_fences;
    std::map<FaceId, Gate> face_gates;
    std::map<std::pair<FaceId, FaceId>, Gate> passage_gates;  // The lower id first.
    std::map<FaceId, Permissions> keys;
    TransitionCosts transitions;
    NamedCosts closed_sides;  // In place of a cost, each has a bit for every `Facing`.
    NamedCosts road_prices;
    std::map<std::pair<FaceId, FaceId>, std::string>
        edge_kinds;  // The lower id first. A graph has none left.
    SlopeModel slope;
    std::optional<double> max_slope;
};

/// From an entry of `RuleSet::closed_sides`.
std::vector<Facing> sides_in(double bits);

/// The permission that `Rules::lock` lays on this face.
std::string key_of_lock(FaceId key);

/// What crossing an edge of this kind costs.
double kind_cost(const RuleSet& rules, const std::string& kind);

}  // namespace detail

/// Setters chain, and a later one overrides an earlier one about the same thing. Prices and costs
/// may be 0 or `infinity`; a negative or NaN one throws `Error`.
class Rules {
public:
    /// Prices a terrain by name, or by a pattern in which `*` stands for any text without `^`. A name beats a
    /// pattern, and a longer pattern a shorter. "*" alone prices every terrain that has no price otherwise.
    /// A name that the map lacks is ignored, so one set of rules can serve many maps, unless it looks like a
    /// slip for a terrain that has no rule: `FaceGraph` refuses that.
    Rules& cost(const std::string& terrain, double price);
    /// Gives a terrain the price `infinity`.
    Rules& block(const std::string& terrain) { return cost(terrain, infinity); }

    /// The extra cost of a step from one terrain onto another, by names or patterns as in `cost`. "*" alone
    /// on one side stands for any terrain that the other side does not name. A rule that names both terrains
    /// counts alone; otherwise those for leaving the one and for entering the other add up.
    Rules& transition_cost(const std::string& from, const std::string& to, double extra);
    /// Makes walls of these sides of each face with the terrain. A flipped tile's sides are flipped with it.
    Rules& closed_sides(const std::string& terrain, const std::vector<Facing>& sides);

    /// Which faces' prices a step pays, in place of the map's own `step_cost()`.
    Rules& step_cost(StepCost step_cost);
    /// When a diagonal move is allowed. Applies to `square8`, and gives a staggered grid diagonal moves.
    Rules& diagonals(Diagonals diagonals);
    /// The length of a diagonal step, instead of sqrt 2. It must be positive and finite.
    Rules& diagonal_length(double length);

    /// On polygons, also lets a traveller pass between faces that touch only at a point, unless a
    /// wall ends there.
    Rules& touching(bool counts = true);

    /// Blocks the positions where a unit of this size does not fit; see <wayfield/clearance.hpp>. It pays the
    /// prices and edge costs of its position alone.
    Rules& unit_size(int size);
    /// The same for a disc about the centre of its position: in world units, or in metres for longitude and
    /// latitude. Must be finite.
    Rules& unit_radius(double radius);

    /// The extra cost of each unit of height that a step gains, and of each that it loses. The map's
    /// open faces must all have the value "height".
    Rules& climb(double up, double down = 0);
    /// Prices each step by its slope in the direction of travel. It needs heights as `climb` does, in the
    /// unit of the steps' lengths.
    Rules& slope(SlopeModel model);
    /// Bars the steps that rise or fall by more than this for each unit of their length.
    Rules& max_slope(double slope);
    /// The extra cost of crossing any edge whose value "kind" is this, or fits this pattern as in `cost`. It
    /// adds to a single edge's rule. On a dual map, "*" also prices the edges that have no kind. It
    /// prices the map's stairways by their kinds too.
    Rules& edge_kind_cost(const std::string& kind, double extra);
    /// Makes roads of the edges of this kind or pattern. A step across one pays this price, which must be
    /// finite, in place of what its two faces' terrains and their transition ask.
    Rules& road_cost(const std::string& kind, double price);
    /// Gives the edge between two neighbours a kind, such as "river". A graph moves it from the rules into
    /// its map's value "kind".
    Rules& edge_kind(FaceId a, FaceId b, std::string kind);

    /// The extra cost of crossing the edge between two neighbours: the same both ways, or one for each way.
    Rules& edge_cost(FaceId a, FaceId b, double extra) { return edge_cost(a, b, extra, extra); }
    Rules& edge_cost(FaceId a, FaceId b, double extra_a_to_b, double extra_b_to_a);
    /// Bars the moves between two neighbours, both ways.
    Rules& wall(FaceId a, FaceId b) { return edge_cost(a, b, infinity); }
    /// Bars the move from `to` back to `from`.
    Rules& one_way(FaceId from, FaceId to);

    /// A one-way move between any two open faces, at this cost alone. It replaces an earlier portal from
    /// the same face to the same face.
    Rules& portal(FaceId from, FaceId to, double cost);

    /// To those whom the gate does not admit, the face is blocked. Gates cannot be combined with large units.
    Rules& gate(FaceId face, Gate gate);
    /// To those whom the gate does not admit, the edge between the faces is a wall, and the portals between
    /// them are gone, both ways. The faces need not be neighbours.
    Rules& gate(FaceId a, FaceId b, Gate gate);
    /// Standing on the face grants the permission for the rest of the route. A face may hold several.
    Rules& key(FaceId face, std::string permission);
    /// Lays a key that is named after its face, and adds it to what the door's gate needs.
    Rules& lock(FaceId key, FaceId door);
    /// What the keys on the face grant, with those of locks.
    [[nodiscard]] Permissions keys_at(FaceId face) const;

    /// The names in rules that no face of the map has, which may be misspelt.
    [[nodiscard]] std::vector<std::string> unused_terrains(const Map& map) const;

    /// Not part of the stable interface.
    [[nodiscard]] const detail::RuleSet& rule_set() const { return *rules_; }
    detail::RuleSet& rule_set_to_change() { return rules_.to_change(); }

private:
    detail::CopyOnWrite<detail::RuleSet> rules_;
};

}  // namespace wayfield
