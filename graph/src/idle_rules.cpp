// Rules that name nothing on a map. One set of rules serves many maps, so that alone is no fault.
#include "idle_rules.hpp"

#include <unordered_map>
#include <unordered_set>

#include <wayfield/detail/letter_case.hpp>
#include <wayfield/detail/tariff.hpp>

#include "prices.hpp"

namespace wayfield {
namespace detail {
namespace {

/// Sets the names on a map against the rules.
class NameCensus {
public:
    explicit NameCensus(const NamedCosts& rules) : rules_(rules) {}

    /// The names of one thing, the strongest first.
    void add(const std::vector<std::string>& names) {
        bool is_priced = false;
        for (const std::string& name : names) {
            const std::set<std::string_view> patterns = rules_.patterns_for(name);
            for (const std::string_view pattern : patterns) used_.emplace(pattern);
            if (rules_.exactly(name)) used_.insert(name);
            is_priced = is_priced || rules_.exactly(name);
            // Nobody types the `^` of an absent overlay, so that name is no slip's target.
            if (!is_priced && patterns.empty() && !name.ends_with('^')) unpriced_.insert(name);
        }
    }

    void add_piece(const Piece& piece) {
        if (pieces_.insert(&piece).second) add(piece.aliases);
    }

    void add_number(double number) {
        if (rules_.for_number(number)) numbers_.insert(number_key(number));
    }

    [[nodiscard]] std::vector<std::string> idle_rules() const {
        std::vector<std::string> idle;
        for (const auto& [name, cost] : rules_.in_order()) {
            const auto is_met = [&](std::uint64_t key) { return numbers_.contains(key); };
            if (name != "*" && !used_.contains(name) && std::ranges::none_of(number_keys(name), is_met))
                idle.push_back(name);
        }
        return idle;
    }

    [[nodiscard]] const std::set<std::string>& unpriced() const { return unpriced_; }

private:
    const NamedCosts& rules_;
    std::set<std::string> used_;
    std::set<std::string> unpriced_;
    std::set<std::uint64_t> numbers_;
    std::unordered_set<const Piece*> pieces_;
};

NameCensus terrain_census(const Map& map, const NamedCosts& rules) {
    NameCensus census{rules};
    const TerrainLayer& layer = map.terrain();
    for (const TerrainId terrain : layer.terrains()) {
        if (layer.count(terrain) == 0) continue;
        if (layer.is_numeric(terrain)) {
            census.add_number(layer.numbers()[terrain.index()]);
            continue;
        }
        const Stack& stack = layer.named(terrain).stack;
        for (const auto& piece : stack) census.add_piece(*piece);
        if (std::ranges::none_of(stack, [](const auto& piece) { return piece->role == Piece::Role::ground; }))
            census.add(names_of(layer.named(terrain)));
    }
    for (const Fence& fence : map.objects().fences) census.add_piece(*fence.piece);
    return census;
}

/// Short names are codes, and long ones are not typed.
bool may_have_slip(std::string_view name) {
    return name.size() >= 3 && name.size() <= 64;
}

/// One character added, lost or changed, or two swapped. A digit is no slip: "road1" is not "road2".
bool is_slip_apart(std::string_view a, std::string_view b) {
    const bool has_room = std::max(a.size(), b.size()) >= 4;
    while (!a.empty() && b.starts_with(a.front())) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    while (!a.empty() && b.ends_with(a.back())) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    if (concat(a, b).find_first_of("0123456789") != std::string::npos) return false;
    if (a.size() == 2 && b.size() == 2) return a[0] == b[1] && a[1] == b[0];
    return (a.empty() && b.empty()) || (has_room && a.size() <= 1 && b.size() <= 1);
}

/// Whether only a last letter that stands by itself differs, as in "playerA" and "playerB", or "team_a" and
/// "team_b". It counts things, as a digit does.
bool differ_by_label(std::string_view a, std::string_view b) {
    const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    if (a.size() < 2 || a.size() != b.size() || !b.starts_with(a.substr(0, a.size() - 1))) return false;
    const char before = a[a.size() - 2];
    const bool is_set_off = std::string_view{" _-.:"}.find(before) != std::string_view::npos;
    if (is_capital(a.back()) && is_capital(b.back())) return is_set_off || is_small(before);
    return is_set_off && is_small(a.back()) && is_small(b.back());
}

/// Two names that are a slip apart share one of these: the name, and the name without each character.
std::vector<std::string> slip_keys(const std::string& name) {
    std::vector<std::string> keys{name};
    for (std::size_t i = 0; i < name.size() && may_have_slip(name); ++i) {
        if (name[i] < '0' || name[i] > '9') keys.push_back(std::string{name}.erase(i, 1));
    }
    return keys;
}

void refuse_near_names(const NameCensus& census, const std::vector<std::string>& idle, const char* what,
                       const char* remedy) {
    if (idle.empty()) return;
    std::unordered_map<std::string, std::vector<std::string_view>> by_key;
    NamedCosts patterns;  // Without case, each with its place among the idle rules.
    for (std::size_t i = 0; i < idle.size(); ++i) {
        if (is_pattern(idle[i])) patterns.set(in_lower_case(idle[i]), static_cast<double>(i));
        for (const std::string& key : slip_keys(in_lower_case(idle[i]))) by_key[key].push_back(idle[i]);
    }
    for (const std::string& name : census.unpriced()) {
        const auto refuse = [&](std::string_view rule) {
            fail("the map has no ", what, " '", rule, "'; did you mean '", name, "'? If not, ", remedy, " '",
                 name, "' too");
        };
        const std::string plain = in_lower_case(name);
        if (const auto place = patterns.best_for({&plain, 1})) refuse(idle[static_cast<std::size_t>(*place)]);
        for (const std::string& key : slip_keys(plain)) {
            const auto found = by_key.find(key);
            if (found == by_key.end()) continue;
            for (const std::string_view rule : found->second) {
                if (is_slip_apart(in_lower_case(std::string{rule}), plain) && !differ_by_label(rule, name))
                    refuse(rule);
            }
        }
    }
}

void refuse_terrain_slips(const Map& map, const NamedCosts& rules, const char* remedy) {
    if (rules.empty()) return;
    const NameCensus census = terrain_census(map, rules);
    std::vector<std::string> idle = census.idle_rules();
    // The map knows a terrain that edits have removed, so its name is rightly spelt.
    std::erase_if(idle, [&](const std::string& name) { return map.terrain().has_name(name); });
    refuse_near_names(census, idle, "terrain", remedy);
}

void refuse_kind_slips(const Map& map, const NamedCosts& rules, const char* remedy) {
    if (rules.empty()) return;
    std::set<std::string> kinds;
    if (const Texts* const of_edges = edge_kinds(map)) kinds.insert(of_edges->begin(), of_edges->end());
    for (const Stairway& way : map.stairways()) kinds.insert(way.kind);
    NameCensus census{rules};
    for (const std::string& kind : kinds) {
        if (!kind.empty()) census.add({kind});
    }
    refuse_near_names(census, census.idle_rules(), "kind of edge", remedy);
}

}  // namespace

void refuse_slips(const Map& map, const RuleSet& rules) {
    refuse_terrain_slips(map, rules.prices, "price");
    refuse_terrain_slips(map, rules.transitions.names(), "give a transition to");
    refuse_terrain_slips(map, rules.closed_sides, "list the closed sides of");
    refuse_kind_slips(map, rules.edge_kind_costs, "price");
    refuse_kind_slips(map, rules.road_prices, "give a road's price to");
}

}  // namespace detail

std::vector<std::string> Rules::unused_terrains(const Map& map) const {
    std::vector<std::string> unused;
    std::set<std::string> listed;
    for (const auto* names : {&rules_->prices, &rules_->transitions.names(), &rules_->closed_sides}) {
        if (names->empty()) continue;
        for (const std::string& name : detail::terrain_census(map, *names).idle_rules()) {
            if (listed.insert(name).second) unused.push_back(name);
        }
    }
    return unused;
}

}  // namespace wayfield
