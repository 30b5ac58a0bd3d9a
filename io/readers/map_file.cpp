#include "readers/map_file.hpp"

#include <wayfield/face_graph.hpp>

#include "saved/map_bytes.hpp"

namespace wayfield {
namespace {

/// Numbers above 0 are their own prices, so whoever prices "the rest" of them has taken them for classes.
bool has_idle_wildcard(const TerrainLayer& layer, const detail::NamedCosts& prices) {
    if (!layer.asks_for_rules() || !prices.exactly("*") || prices.opens_a_negative_number()) return false;
    return std::ranges::none_of(layer.terrains(), [&](TerrainId id) {
        if (layer.price(id) || layer.count(id) == 0) return false;
        return layer.is_numeric(id) ? !prices.for_number(layer.numbers()[id.index()])
                                    : !prices.best_for({&layer.named(id).name, 1});
    });
}

}  // namespace

Map MapFile::map_alone() const {
    if (!rules) return map;
    std::vector<std::string> with_warning = map.notes();
    with_warning.emplace_back(io::note_on_saved_rules);
    return map.with_notes(std::move(with_warning));
}

FaceGraph MapFile::graph(const Rules& chosen) const {
    if (has_unscaled_heights && chosen.rule_set().has_slopes())
        detail::fail(
            "slopes need the length of a step, but only the heights have a cell size; save the map as .asc "
            "or GeoTIFF too");
    if (format != "wayfield" && has_idle_wildcard(map.terrain(), chosen.rule_set().prices))
        detail::fail(
            "the rule for '*' would price nothing, since each number is its own price, unless the numbers "
            "are read as classes",
            detail::Setting{"classes"});
    const auto adds_time = [](const Rules& own) {
        return own.rule_set().slope.kind() == SlopeModel::Kind::r_walk;
    };
    if (rules && adds_time(*rules) && !adds_time(chosen))
        detail::fail("its saved prices are the friction of r.walk, and so suit no other slope model");
    // Only a name that has come since can be a slip.
    const detail::RuleSet& now = chosen.rule_set();
    const bool has_saved_names =
        rules && rules->rule_set().prices.in_order() == now.prices.in_order() &&
        rules->rule_set().edge_kind_costs.in_order() == now.edge_kind_costs.in_order();
    return has_saved_names ? FaceGraph::restored(map, chosen) : FaceGraph{map, chosen};
}

}  // namespace wayfield
