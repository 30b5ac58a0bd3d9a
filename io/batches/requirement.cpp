#include <wayfield/io/requirement.hpp>

#include <unordered_map>

#include <wayfield/analysis.hpp>
#include <wayfield/io/read_map.hpp>

#include "files/strings.hpp"
#include "terminal.hpp"

namespace wayfield {
namespace {

using detail::concat;
using Faces = std::vector<FaceId>;

/// Cuts the text at the last such word, and returns what followed it.
std::string cut_at(std::string& text, const std::string& word) {
    const std::size_t found = io::lowercase(text).rfind(' ' + word + ' ');
    if (found == std::string::npos) return {};
    std::string rest{io::trim(std::string_view{text}.substr(found + word.size() + 2))};
    text.erase(found);
    return rest;
}

std::optional<Failure> first_miss(const Reachability& reachability, const Faces& starts, const Faces& goals,
                                  bool needs_every, double budget) {
    const FaceGraph& graph = reachability.graph();
    const Map& map = graph.map();
    for (const FaceId start : starts) {
        if (!graph.is_open(start))
            return Failure{concat("the start ", map.label(start), " is blocked"),
                           start,
                           {.graph = graph, .starts = {start}}};
        const auto is_reached = [&](FaceId goal) { return reachability.can_reach(start, goal); };
        if (budget == infinity &&
            (needs_every ? std::ranges::all_of(goals, is_reached) : std::ranges::any_of(goals, is_reached)))
            continue;
        const Field field = distance_field(graph, start);
        const auto cost_of = [&](FaceId goal) { return field.cost(goal); };
        const FaceId goal =
            needs_every ? std::ranges::max(goals, {}, cost_of) : std::ranges::min(goals, {}, cost_of);
        if (field.reaches(goal) && field.cost(goal) <= budget) continue;
        const std::string reason = field.reaches(goal)   ? concat(" costs ", field.cost(goal), " from ")
                                   : graph.is_open(goal) ? " cannot be reached from "
                                                         : " is blocked, and so cannot be reached from ";
        return Failure{
            concat(map.label(goal), reason, map.label(start)),
            goal,
            {.graph = graph, .field = field, .path = field.route(goal), .starts = {start}, .goals = {goal}}};
    }
    return std::nullopt;
}

std::optional<Failure> second_region(const Reachability& reachability) {
    const std::vector<Region> regions = reachability.regions();
    if (regions.size() == 1) return std::nullopt;
    const FaceGraph& graph = reachability.graph();
    if (regions.empty()) return Failure{"no face is open", FaceId{0}, {graph}};
    return Failure{concat("there are ", regions.size(), " regions; the second largest, of size ",
                          regions[1].size, ", starts at ", graph.map().label(regions[1].first)),
                   regions[1].first,
                   {.graph = graph, .shading = region_shading(reachability)}};
}

}  // namespace

Requirement::Requirement(const std::string& text) {
    std::string rest = ' ' + std::string{io::trim(text)};
    traveller_ = cut_at(rest, "for");
    const auto is = [&](std::string_view words) { return io::lowercase(io::trim(rest)) == words; };
    const auto starts_with = [&](std::string_view words) {
        return io::lowercase(io::trim(rest)).starts_with(words);
    };
    bool is_understood = is("one region");
    if (starts_with("no traps")) {
        kind_ = Kind::no_traps;
        to_ = cut_at(rest, "to");
        from_ = cut_at(rest, "from");
        is_understood = is("no traps");
    } else if (starts_with("no chokepoint")) {
        kind_ = Kind::no_chokepoint;
        to_ = cut_at(rest, "and");
        from_ = cut_at(rest, "between");
        is_understood = (is("no chokepoint") || is("no chokepoints")) && !from_.empty() && !to_.empty();
    } else if (!is_understood) {
        const std::string limit = cut_at(rest, "within");
        if (!limit.empty()) budget_ = io::parse_price(limit).value_or(-1);
        to_ = cut_at(rest, "reaches every");
        kind_ = to_.empty() ? Kind::reaches_any : Kind::reaches_every;
        if (to_.empty()) to_ = cut_at(rest, "reaches");
        from_ = io::trim(rest);
        is_understood = budget_ >= 0 && !from_.empty() && !to_.empty();
    }
    if (is_understood) return;
    detail::fail(io::in_quotes(text),
                 " is no requirement; write 'A reaches [every] B [within COST]', 'no traps [from A] [to B]', "
                 "'one region' or 'no chokepoint between A and B', and then 'for TRAVELLER' if you wish");
}

std::optional<Failure> Requirement::check(const Reachability& reachability) const {
    if (kind_ == Kind::one_region) return second_region(reachability);
    const FaceGraph& graph = reachability.graph();
    const Faces starts = from_.empty() ? Faces{} : parse_positions(graph.map(), from_);
    const Faces goals = to_.empty() ? Faces{} : parse_positions(graph.map(), to_);
    const bool seeks_traps = kind_ == Kind::no_traps;
    if (!starts.empty()) {
        auto miss = first_miss(reachability, starts, goals.empty() ? starts : goals,
                               kind_ == Kind::reaches_every, budget_);
        if (miss || (!seeks_traps && kind_ != Kind::no_chokepoint)) return miss;
    }
    if (!goals.empty() && std::ranges::none_of(goals, [&](FaceId goal) { return graph.is_open(goal); }))
        return Failure{graph.map().label(goals.front()) + " is blocked",
                       goals.front(),
                       {.graph = graph, .goals = goals}};
    const Faces found = seeks_traps ? traps(graph, starts, goals) : chokepoints_between(graph, starts, goals);
    if (found.empty()) return std::nullopt;
    const std::string name = seeks_traps ? "trap" : "chokepoint";
    return Failure{concat(graph.map().label(found.front()), " is a ", name,
                          found.size() > 1 ? concat(", one of ", found.size()) : ""),
                   found.front(),
                   {.graph = graph, .starts = starts, .goals = goals, .marked = found, .marked_name = name}};
}

Shading region_shading(const Reachability& reachability) {
    const Map& map = reachability.graph().map();
    Shading shading{"region", std::vector<double>(map.face_count(), infinity), Shading::Scale::categories};
    std::unordered_map<FaceId, double> ranks;
    for (const Region& region : reachability.regions()) {
        ranks.emplace(region.first, ranks.size());
        if (ranks.size() <= 8)
            shading.categories.push_back(concat(region.size, " at ", map.label(region.first)));
    }
    for (const FaceId face : map.faces()) {
        if (const auto region = reachability.region(face))
            shading.values[face.index()] = ranks[region->first];
    }
    return shading;
}

}  // namespace wayfield
