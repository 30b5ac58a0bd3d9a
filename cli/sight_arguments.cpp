#include "sight_arguments.hpp"

namespace wayfield::cli {
namespace {

bool has_blocking_price(const Rules& rules) {
    return std::ranges::any_of(rules.rule_set().prices.in_order(),
                               [](const auto& rule) { return rule.second == infinity; });
}

}  // namespace

void SightArguments::declare(CLI::App& command, const std::string& radius_flag,
                             const std::string& radius_help) {
    command_ = &command;
    radius_flag_ = radius_flag;
    command.add_option(radius_flag, radius_, radius_help)->type_name("R");
    command.add_option("--min-distance", min_distance_, "Leave out the faces that are nearer than this")
        ->type_name("R");
    command
        .add_option(
            "--opaque", terrains_,
            "A terrain that hides what is behind it, instead of those that the map blocks (repeatable)")
        ->type_name("TERRAIN")
        ->allow_extra_args(false);
    command
        .add_option("--opaque-edge", edge_kinds_, "A kind of edge that does, instead of 'wall' (repeatable)")
        ->type_name("KIND")
        ->allow_extra_args(false);
    command.add_flag("--in-steps", in_steps_, "On squares, count distances in steps, not in a straight line");
}

Sight SightArguments::make(const FaceGraph& graph) const {
    const Map& map = graph.map();
    refuse_idle(*command_, map.is_lattice() && map.lattice().tiling() != Tiling::square, {"--in-steps"},
                "on hexes and triangles, where distances are always steps");
    refuse_idle(*command_, map.values(PartKind::edge, edge_kind_values) == nullptr, {"--opaque-edge"},
                "on a map whose edges have no kinds");
    Rules named;
    for (const std::string& terrain : terrains_) named.block(terrain);
    for (const std::string& name : named.unused_terrains(map))
        note("--opaque: the map has no terrain '", name, '\'');
    if (terrains_.empty() && has_blocking_price(graph.rules()))
        note("terrain that only the rules block hides nothing; name what does with --opaque");
    for (const std::string& name : edge_kinds_) {
        detail::NamedCosts pattern;
        pattern.set(name, 1);
        const auto* const kinds = std::get_if<Texts>(map.values(PartKind::edge, edge_kind_values));
        const auto fits = [&](const std::string& kind) {
            return !kind.empty() && pattern.best_for({&kind, 1});
        };
        if (kinds == nullptr || std::ranges::none_of(*kinds, fits))
            note("--opaque-edge: the map has no edge of the kind '", name, '\'');
    }

    SightOptions options{.in_steps = in_steps_};
    if (!terrains_.empty()) options.opaque = terrains_;
    if (!edge_kinds_.empty()) options.opaque_edges = edge_kinds_;
    return Sight{graph, options};
}

std::vector<FaceId> SightArguments::seen_from(Sight& sight, std::span<const FaceId> viewers) const {
    if (viewers.size() == 1) return sight.field_of_view(viewers.front(), radius(), min_distance());
    std::set<FaceId> seen;
    for (const FaceId viewer : viewers) {
        for (const FaceId face : sight.field_of_view(viewer, radius(), min_distance())) seen.insert(face);
    }
    return {seen.begin(), seen.end()};
}

}  // namespace wayfield::cli
