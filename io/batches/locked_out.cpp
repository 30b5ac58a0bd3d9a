#include "batches/locked_out.hpp"

#include "files/strings.hpp"

namespace wayfield::io {
namespace {

using detail::concat;

class LockedOut {
public:
    LockedOut(const FaceGraph& graph, FaceId start)
        : map_(graph.map()), rules_(graph.rules().rule_set()), finder_(graph), start_(start) {
        for (const auto& [face, names] : rules_.keys) {
            for (const std::string& name : names) keys_[name].push_back(face);
        }
    }

    /// The first gate on the route for which no key can be fetched.
    std::string explain(std::span<const FaceId> route) {
        for (std::size_t i = 1; i < route.size(); ++i) {
            std::string reason;
            if (const auto door = rules_.passage_gates.find(detail::lower_first(route[i - 1], route[i]));
                door != rules_.passage_gates.end()) {
                reason = explain(door->second, concat("the door between ", map_.label(route[i - 1]), " and ",
                                                      map_.label(route[i])));
            }
            if (const auto door = rules_.face_gates.find(route[i]);
                reason.empty() && door != rules_.face_gates.end())
                reason = explain(door->second, "the door at " + map_.label(route[i]));
            if (!reason.empty()) return reason;
        }
        return keys_.empty() ? ": gates bar every way" : ": no order of fetching the keys opens a way";
    }

private:
    std::string explain(const Gate& gate, const std::string& door) {
        if (const auto both = std::ranges::find_first_of(gate.needs, gate.closed_to);
            both != gate.needs.end())
            return concat(": ", door, " is closed to ", in_quotes(*both));
        const auto can_fetch = [&](const std::string& name) {
            return keys_.contains(name) && finder_.find(start_, keys_[name]).found();
        };
        if (const auto lacked = std::ranges::find_if_not(gate.needs, can_fetch); lacked != gate.needs.end())
            return concat(": ", door, " needs ", describe(*lacked));
        if (gate.open_to.empty() || std::ranges::any_of(gate.open_to, can_fetch)) return {};
        return concat(": ", door, " needs ", describe(gate.open_to.front()),
                      gate.open_to.size() > 1 ? ", or another that is out of reach too" : "");
    }

    /// Precondition: no key for it can be fetched.
    std::string describe(const std::string& name) {
        if (!keys_.contains(name)) return concat("the permission ", in_quotes(name), ", which no key grants");
        Obstacles holder{.takes_keys = false};
        for (const auto& [other, faces] : keys_) {
            if (other != name) holder.permissions.push_back(other);
        }
        const auto gets_there = [&] {
            return finder_.find(start_, keys_[name], {.obstacles = holder}).found();
        };
        const bool needs_no_more = gets_there();
        holder.permissions.push_back(name);
        const bool opens_own_way = !needs_no_more && gets_there();
        return concat("the key at ", map_.label(keys_[name].front()),
                      opens_own_way ? ", which lies behind its own door" : ", which cannot be reached");
    }

    const Map& map_;
    const detail::RuleSet& rules_;
    PathFinder finder_;
    FaceId start_;
    std::map<std::string, std::vector<FaceId>> keys_;
};

}  // namespace

std::string why_locked_out(const FaceGraph& graph, FaceId start, FaceId goal) {
    const Path through_gates =
        PathFinder{graph.ungated()}.find(start, goal, {.obstacles = {.takes_keys = false}});
    return through_gates.found() ? LockedOut{graph, start}.explain(through_gates.faces) : std::string{};
}

}  // namespace wayfield::io
