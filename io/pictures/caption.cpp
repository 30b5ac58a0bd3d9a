#include "pictures/caption.hpp"

#include <charconv>

#include <wayfield/detail/compiled_graph.hpp>

#include "pictures/added_costs.hpp"

namespace wayfield::io {
namespace {

using detail::concat;

/// With as many digits as the command line prints.
std::string cost_text(double cost, const std::string& unit = {}) {
    std::array<char, 32> buffer{};
    char* const end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), cost, std::chars_format::general, 9).ptr;
    return concat(std::string{buffer.data(), end}, unit.empty() ? "" : " ", unit);
}

std::string answer_text(const Picture& picture, const Path& answer, const std::string& unit) {
    const bool has_budget = picture.budget != infinity;
    const std::string within =
        has_budget ? " within the budget of " + cost_text(picture.budget) : " within the budget";
    if (answer.status == Status::unreachable) return "no route";
    if (answer.status == Status::out_of_budget) return "no route" + within;
    std::string text = "cost " + cost_text(answer.cost, unit);
    if (answer.status == Status::partial) {
        text = concat("no route", has_budget ? within : "", "; a partial route gets nearest at ", text);
    } else if (has_budget) {
        text += ',' + within;
    }
    if (answer.bound > 1 && answer.bound != infinity)
        text += concat(", at most ", cost_text(answer.bound), " times the least");
    if (!answer.turns.empty()) text += concat(", arriving in turn ", answer.turns.back());
    return text;
}

/// Empty unless it can be walked without permissions.
std::string path_text(const Picture& picture, const std::string& unit) {
    const std::map<FaceId, double> added = added_costs(picture.obstacles);
    double cost = picture.graph.route_cost(picture.path);
    for (const FaceId face : std::span{picture.path}.subspan(1)) {
        if (const auto found = added.find(face); found != added.end()) cost += found->second;
    }
    return cost == infinity ? "" : "cost " + cost_text(cost, unit);
}

std::string route_text(const Picture& picture, const std::string& unit) {
    std::string text;
    if (picture.answer) {
        text = answer_text(picture, *picture.answer, unit);
    } else if (!picture.path.empty() && picture.walk.empty()) {
        text = path_text(picture, unit);
    }
    if (!picture.smooth.corners.empty() && picture.smooth.cost != infinity)
        text += concat(text.empty() ? "" : "; ", "smoothed, cost ", cost_text(picture.smooth.cost, unit));
    if (text.empty() || picture.starts.size() != 1 || picture.goals.size() != 1) return text;
    const Map& map = picture.graph.map();
    const bool is_whole = picture.answer ? picture.answer->found() : picture.walk.empty();
    const std::vector<FaceId>& path = picture.answer ? picture.answer->faces : picture.path;
    // The marks need not be the route's own ends, as when it stops within range of a target.
    const bool has_own_ends = is_whole && !path.empty();
    return concat(map.label(has_own_ends ? path.front() : picture.starts.front()), " to ",
                  map.label(has_own_ends ? path.back() : picture.goals.front()), ": ", text);
}

std::string field_text(const Picture& picture, const Field::Summary& summary, const std::string& unit) {
    std::string text = concat(summary.reached, summary.reached == 1 ? " face" : " faces", " reached");
    if (picture.graph.map().is_dual())
        text = concat(summary.reached, summary.reached == 1 ? " vertex" : " vertices", " reached");
    if (picture.budget != infinity) text += " within the budget of " + cost_text(picture.budget);
    return summary.reached == 0 ? text
                                : concat(text, "; the highest cost is ", cost_text(summary.max_cost, unit));
}

/// Whether every move costs just its length.
bool costs_are_lengths(const Picture& picture) {
    const FaceGraph& graph = picture.graph;
    const detail::RuleSet& rules = graph.rules().rule_set();
    const detail::CompiledGraph& compiled = graph.compiled();
    if (rules.needs_heights() || !rules.portals.empty() || compiled.tariff.has_tolls() ||
        compiled.tariff.has_roads() || !picture.obstacles.costs.empty() ||
        (picture.answer && !picture.answer->facings.empty()))
        return false;
    return std::ranges::all_of(graph.map().faces(), [&](FaceId face) {
        const double price = graph.price(face);
        return price == 1 || price == infinity;
    });
}

}  // namespace

std::string cost_unit(const Picture& picture) {
    if (!picture.unit.empty()) return picture.unit;
    const std::string length = picture.graph.map().length_unit();
    if (length == "metres" && picture.graph.rules().rule_set().slope.kind() == SlopeModel::Kind::r_walk)
        return "seconds";
    // Prices have no unit of their own: they may as well be seconds to the metre.
    return !length.empty() && costs_are_lengths(picture) ? length : "";
}

bool has_caption(const Picture& picture) {
    return !picture.caption.empty() || picture.field || !route_text(picture, {}).empty();
}

std::string caption_of(const Stage& stage) {
    const Picture& picture = stage.picture();
    if (!picture.caption.empty()) return picture.caption;
    const std::string unit = cost_unit(picture);
    const std::string route = route_text(picture, unit);
    return route.empty() && picture.field ? field_text(picture, stage.field_summary(), unit) : route;
}

}  // namespace wayfield::io
