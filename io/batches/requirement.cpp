#include <wayfield/io/requirement.hpp>

#include <unordered_map>

#include <wayfield/analysis.hpp>
#include <wayfield/detail/missing_routes.hpp>
#include <wayfield/io/read_map.hpp>

#include "batches/locked_out.hpp"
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

std::string why_missed(const FaceGraph& graph, FaceId start, FaceId goal, double cost) {
    const Map& map = graph.map();
    if (cost != infinity) return concat(map.label(goal), " costs ", cost, " from ", map.label(start));
    const bool is_open = graph.ungated().is_open(goal);
    return concat(map.label(goal),
                  is_open ? " cannot be reached from " : " is blocked, and so cannot be reached from ",
                  map.label(start), is_open ? io::why_locked_out(graph, start, goal) : "");
}

/// Shows the goal that settles it: the dearest where every one is needed, and otherwise the cheapest.
Failure explain_miss(const FaceGraph& graph, FaceId start, const Faces& goals, bool needs_every,
                     const Progress& progress) {
    const Field field = distance_field(graph, start, {.progress = progress});
    const auto cost_of = [&](FaceId goal) { return field.cost(goal); };
    const FaceId goal =
        needs_every ? std::ranges::max(goals, {}, cost_of) : std::ranges::min(goals, {}, cost_of);
    return Failure{
        why_missed(graph, start, goal, field.cost(goal)),
        goal,
        {.graph = graph, .field = field, .path = field.route(goal), .starts = {start}, .goals = {goal}}};
}

/// What a unit can reach depends on its way there, so each start needs its own searches.
std::optional<Failure> find_miss_with_keys(const FaceGraph& graph, std::span<const FaceId> starts,
                                           const Faces& goals, bool needs_every, double budget,
                                           const Progress& progress) {
    PathFinder finder{graph};
    for (const FaceId start : starts) {
        const std::size_t group = needs_every ? 1 : goals.size();
        for (std::size_t first = 0; first < goals.size(); first += group) {
            const Path path =
                finder.find(start, std::span{goals}.subspan(first, group), {.progress = progress});
            if (path.found() && path.cost <= budget) continue;
            const FaceId goal = path.found() ? path.faces.back() : goals[first];
            return Failure{why_missed(graph, start, goal, path.cost),
                           goal,
                           {.graph = graph, .path = path.faces, .starts = {start}, .goals = {goal}}};
        }
    }
    return std::nullopt;
}

std::optional<Failure> find_miss(const Reachability& reachability, const Faces& starts, const Faces& goals,
                                 bool needs_every, double budget, const Progress& progress) {
    const FaceGraph& graph = reachability.graph();
    const auto blocked = std::ranges::find_if(starts, [&](FaceId start) { return !graph.is_open(start); });
    const auto find_start = needs_every ? detail::start_missing_any : detail::start_missing_all;
    const std::span open{starts.begin(), blocked};
    if (detail::fetches_keys(graph, {})) {
        if (auto miss = find_miss_with_keys(graph, open, goals, needs_every, budget, progress)) return miss;
    } else if (const auto start = find_start(reachability, open, goals, budget, progress)) {
        return explain_miss(graph, *start, goals, needs_every, progress);
    }
    if (blocked == starts.end()) return std::nullopt;
    return Failure{concat("the start ", graph.map().label(*blocked),
                          graph.ungated().is_open(*blocked) ? " is a gate that is shut" : " is blocked"),
                   *blocked,
                   {.graph = graph, .starts = {*blocked}}};
}

std::optional<Failure> first_marked(const FaceGraph& graph, const Faces& starts, const Faces& goals,
                                    const Faces& found, const std::string& name,
                                    const std::string& advice = {}) {
    if (found.empty()) return std::nullopt;
    return Failure{concat(graph.map().label(found.front()), " is a ", name,
                          found.size() > 1 ? concat(", one of ", found.size()) : "", advice),
                   found.front(),
                   {.graph = graph, .starts = starts, .goals = goals, .marked = found, .marked_name = name}};
}

std::optional<Failure> first_trap(const FaceGraph& graph, const Faces& starts, const Faces& goals) {
    if (!goals.empty() && std::ranges::none_of(goals, [&](FaceId goal) { return graph.is_open(goal); }))
        return Failure{graph.map().label(goals.front()) + " is blocked",
                       goals.front(),
                       {.graph = graph, .goals = goals}};
    if (graph.open_face_count() == 0) return Failure{"no face is open", FaceId{0}, {graph}};
    const bool starts_anywhere = starts.empty() && !goals.empty();
    return first_marked(
        graph, starts, goals, traps(graph, starts, goals), "trap",
        starts_anywhere ? ": it has no route to the goal; if nobody gets there, name the start with 'from'"
                        : "");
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

std::optional<Failure> Requirement::check(const Reachability& reachability, const Progress& progress) const {
    const FaceGraph& graph = reachability.graph();
    reachability.require_for_all_units();
    if (kind_ != Kind::reaches_any && kind_ != Kind::reaches_every)
        detail::require_no_keys(graph, "the requirements on traps, regions and chokepoints");
    if (kind_ == Kind::one_region) return second_region(reachability);
    const Faces starts = from_.empty() ? Faces{} : parse_positions(graph.map(), from_);
    const Faces goals = to_.empty() ? Faces{} : parse_positions(graph.map(), to_);
    if (!starts.empty()) {
        auto miss = find_miss(reachability, starts, goals.empty() ? starts : goals,
                              kind_ == Kind::reaches_every, budget_, progress);
        if (miss) return miss;
    }
    if (kind_ == Kind::no_traps) return first_trap(graph, starts, goals);
    if (kind_ != Kind::no_chokepoint) return std::nullopt;
    return first_marked(graph, starts, goals, chokepoints_between(graph, starts, goals), "chokepoint");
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
