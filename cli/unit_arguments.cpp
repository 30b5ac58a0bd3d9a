#include "unit_arguments.hpp"

namespace wayfield::cli {

void ObstacleArguments::declare(CLI::App& command) {
    command.add_option("--blocked", blocked_, "Faces that cannot be entered")->type_name("P");
    command.add_option("--added-cost", costs_, "What entering some faces costs besides their price")
        ->type_name("P=COST");
}

void ObstacleArguments::declare_units(CLI::App& command) {
    command.add_option("--occupied", occupied_, "Faces that can be crossed, but not stopped on")
        ->type_name("P");
    command.add_option("--enemies", enemies_, "Blocked faces whose neighbours end the move or turn")
        ->type_name("P");
}

Obstacles ObstacleArguments::on(const FaceGraph& graph) const {
    const Map& map = graph.map();
    Obstacles obstacles{parse_places(map, "--blocked", blocked_), parse_places(map, "--occupied", occupied_)};
    for (const FaceId enemy : enemies(map)) obstacles.enemy(graph, enemy);
    for (const std::string& text : costs_) {
        const std::size_t sign = text.rfind('=');
        if (sign == std::string::npos) detail::fail("--added-cost needs P=COST, not ", io::in_quotes(text));
        const double cost = parse_amount("--added-cost", text.substr(sign + 1));
        for (const FaceId face : parse_places(map, "--added-cost", {text.substr(0, sign)}))
            obstacles.costs.push_back({face, cost});
    }
    return obstacles;
}

Rules for_holder(Rules rules, const Permissions& held, bool takes_keys) {
    if (held.empty() && takes_keys) return rules;
    detail::RuleSet& set = rules.rule_set_to_change();
    if (!takes_keys) set.keys.clear();
    std::set<std::string> named;
    const auto is_held = [&](const std::string& name) { return std::ranges::count(held, name) != 0; };
    const auto settle = [&](auto& entry) {
        Gate& gate = entry.second;
        for (const Permissions& names : {gate.open_to, gate.needs, gate.closed_to})
            named.insert(names.begin(), names.end());
        if (std::ranges::any_of(gate.open_to, is_held)) gate.open_to.clear();
        std::erase_if(gate.needs, is_held);
        // Nobody passes a gate that both needs a permission and is closed to it.
        if (const auto barred = std::ranges::find_if(gate.closed_to, is_held); barred != gate.closed_to.end())
            gate = {.needs = {*barred}, .closed_to = {*barred}};
    };
    const auto is_gone = [](const auto& entry) { return entry.second == Gate{}; };
    std::ranges::for_each(set.face_gates, settle);
    std::ranges::for_each(set.passage_gates, settle);
    std::erase_if(set.face_gates, is_gone);
    std::erase_if(set.passage_gates, is_gone);
    for (const std::string& name : held) {
        if (!named.contains(name))
            detail::fail("--permission ", io::in_quotes(name), " has no effect, since no gate names it");
    }
    return rules;
}

}  // namespace wayfield::cli
