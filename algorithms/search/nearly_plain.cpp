// Routes on a plain map with a few exceptions. The plain ground has all open faces at the common price, and
// no rules. Any real route is a chain of legs between shortcuts, and no leg costs less than it would on the
// plain ground, but for the savings at its ends. So the cheapest chain is a lower bound, and if its route
// really costs no more, it is the answer.
//
// A leg is taken to be straight until the cheapest chain needs it, and only then searched (Dellin and
// Srinivasa, 2016). For most trips that is the direct leg alone.

#include "search/nearly_plain.hpp"

#include "plan/planner.hpp"
#include "search/cheapest_move.hpp"
#include "search/detour_flood.hpp"
#include "search/jump_points.hpp"
#include "search/shortcuts.hpp"

namespace wayfield::detail {
namespace {

class NearlyPlainRouter final : public Router {
public:
    NearlyPlainRouter(const CompiledGraph& graph, JumpFrontier& frontier)
        : graph_(graph), frontier_(frontier), shortcuts_(graph) {}

    Answer route(Node from, Node to, Ticks limit, std::vector<FaceId>* faces) override {
        if (!graph_.summary.is_nearly_plain) return given_up;
        choose_ground();
        shortcuts_.update();
        expanded_ = effort_ = 0;
        if (!choose_stops(shortcuts_.ends_of_trip(from, to), limit)) return given_up;
        Answer answer = search_chains(limit);
        if (answer.cost && faces != nullptr) spell_out(*faces);
        answer.expanded = expanded_;
        answer.method = method_of(solver_);
        return answer;
    }

private:
    // These bound the work that giving up wastes.
    static constexpr std::size_t most_stops = 16;
    static constexpr std::size_t most_effort = 24;
    static constexpr std::size_t effort_of_a_search = 5;  // That of a leg which is straight is 1.

    static constexpr Answer given_up{.cost = {}, .has_given_up = true};
    static constexpr Ticks no_way = std::numeric_limits<Ticks>::max();
    static constexpr Ticks too_dear = max_step + 1;  // Sums stop here.

    struct Leg {
        Ticks plain = 0;  // Its cost on the plain ground, or until it is found a lower bound.
        std::optional<std::uint8_t> found{};  // Its place in `routes_`.
    };
    /// From one stop to another.
    using Hop = std::pair<std::size_t, std::size_t>;

    void choose_ground() {
        const Features features = graph_.summary.features & Features{Feature::diagonals};
        solver_ = plan(graph_, {Solver::flood, Solver::jump_points}, features).value();
        std::unique_ptr<Router>& router = solver_ == Solver::flood ? flood_ : jumps_;
        if (!router)
            router =
                solver_ == Solver::flood ? make_detour_flood(graph_) : make_jump_router(graph_, frontier_);
        ground_ = router.get();
    }

    /// False if too many shortcuts may matter.
    bool choose_stops(const Shortcut& trip, Ticks limit) {
        Leg direct{Shortcuts::gap(trip, trip)};
        routes_used_ = 0;
        if (shortcuts_.all().size() <= most_stops) {
            stops_.assign(shortcuts_.all().begin(), shortcuts_.all().end());
        } else {
            const auto are_few = [&] {
                return shortcuts_.list_within(trip, std::min(direct.plain, limit), most_stops, stops_);
            };
            const Ticks straight = direct.plain;
            if (!are_few()) return false;
            search_leg(direct, trip, trip, limit);
            if (direct.plain != straight && !are_few()) return false;
        }
        stops_.insert(stops_.begin(), trip);
        legs_.clear();
        for (const Shortcut& from : stops_) {
            for (const Shortcut& to : stops_) legs_.push_back({Shortcuts::gap(from, to)});
        }
        legs_[0] = direct;
        return true;
    }

    Leg& leg(Hop hop) { return legs_[hop.first * stops_.size() + hop.second]; }
    [[nodiscard]] Ticks saving(Hop hop) const {
        return stops_[hop.first].saving_out + stops_[hop.second].saving_in;
    }
    Ticks least_cost(Hop hop) { return std::clamp<Ticks>(leg(hop).plain - saving(hop), 0, too_dear); }

    void search_leg(Leg& leg, const Shortcut& from, const Shortcut& to, Ticks limit) {
        std::vector<FaceId>& faces = routes_.at(routes_used_);
        faces.clear();
        // Routes take their diagonals first, and a cheap face saves most if it is entered by one.
        const bool is_backward = to.saving_in > 0;
        const Answer answer = is_backward ? ground_->route(to.entrance, from.exit, limit, &faces)
                                          : ground_->route(from.exit, to.entrance, limit, &faces);
        if (is_backward) std::ranges::reverse(faces);
        expanded_ += answer.expanded;
        effort_ += answer.expanded > 1 ? effort_of_a_search : 1;
        leg.plain = answer.cost.value_or(answer.is_over_limit ? limit + 1 : no_way);
        if (answer.cost) leg.found = routes_used_++;
    }

    /// Dijkstra's algorithm over the stops. Fills `chain_`, from the goal back, and returns its least cost.
    Ticks find_cheapest_chain() {
        std::array<Ticks, most_stops + 1> labels{};  // At the exits; for the trip, at its goal.
        std::array<std::size_t, most_stops + 1> parents{};
        std::array<bool, most_stops + 1> is_closed{};
        labels.fill(no_way);
        // Over free ground the fewest steps decide a tie, so the direct leg must win outright.
        const bool shuns_ties = graph_.summary.has_free_moves;
        Ticks label = 0;
        for (std::size_t from = 0; label != no_way;) {
            std::size_t next = 0;
            for (std::size_t to = 0; to < stops_.size(); ++to) {
                if (is_closed[to]) continue;
                const Ticks offer = std::min(label + least_cost({from, to}) + stops_[to].cost, too_dear);
                if (leg({from, to}).plain != no_way && offer - (shuns_ties ? 1 : 0) < labels[to])
                    std::tie(labels[to], parents[to]) = std::pair{offer, from};
                if (labels[to] <= labels[next]) next = to;
            }
            if (next == 0) break;
            is_closed[from = next] = true;
            label = labels[next];
        }
        chain_.assign(1, {parents[0], 0});
        while (const std::size_t stop = chain_.back().first) chain_.emplace_back(parents[stop], stop);
        return labels[0];
    }

    Answer search_chains(Ticks limit) {
        for (;;) {
            const Ticks least = find_cheapest_chain();
            if (least == no_way || least > limit) return {{}, 0, least != no_way};
            if (least == too_dear) return given_up;
            // The shortest leg is the quickest way to learn that the chain is dearer than it looks.
            const Hop hop = std::ranges::min(
                chain_, {}, [&](Hop each) { return leg(each).found ? no_way : leg(each).plain; });
            if (leg(hop).found) return really_costs(least) ? Answer{least} : given_up;
            if (effort_ >= most_effort) return given_up;
            const Ticks spare = std::min(limit, legs_[0].found ? legs_[0].plain : limit) - least;
            search_leg(leg(hop), stops_[hop.first], stops_[hop.second],
                       std::min(least_cost(hop) + saving(hop) + spare, max_distance));
        }
    }

    bool really_costs(Ticks least) {
        const bool is_direct = chain_.size() == 1;
        if (!is_direct && graph_.summary.has_free_moves) return false;
        const bool has_dear_faces = graph_.summary.odd_faces > graph_.topology.cheap_faces->nodes.size();
        if (is_direct && !has_dear_faces && !graph_.tariff.has_crossings()) return true;
        Ticks cost = 0;
        for (const Hop& hop : chain_) {
            cost += leg(hop).plain + stops_[hop.second].cost + surcharge(routes_[leg(hop).found.value_or(0)]);
            if (cost > least) return false;
        }
        return true;
    }

    /// What a route on the plain ground really costs beyond that, or else about `too_dear`.
    [[nodiscard]] Ticks surcharge(std::span<const FaceId> faces) const {
        const bool has_odd_faces = graph_.summary.odd_faces != 0;
        const auto is_odd = [&](FaceId face) {
            return graph_.tariff.may_have_passage(face) ||
                   (has_odd_faces &&
                    graph_.topology.price_class(graph_.node(face)) != graph_.topology.common_class);
        };
        Ticks sum = 0;
        bool was_odd = is_odd(faces[0]);
        for (std::size_t i = 1; i < faces.size(); ++i) {
            const bool leaves_odd = std::exchange(was_odd, is_odd(faces[i]));
            if (!leaves_odd && !was_odd) continue;
            const Shortcut step = shortcuts_.ends_of_trip(graph_.node(faces[i - 1]), graph_.node(faces[i]));
            const Ticks real = cheapest_move(graph_, step.exit, step.entrance);
            if (real == no_move) return too_dear;
            sum = std::min(sum + real - Shortcuts::gap(step, step), too_dear);
        }
        return sum;
    }

    void spell_out(std::vector<FaceId>& faces) {
        for (const Hop& hop : chain_ | std::views::reverse) {
            std::vector<FaceId>& part = routes_[leg(hop).found.value_or(0)];
            if (faces.empty()) {
                faces.swap(part);
            } else {
                faces.insert(faces.end(), part.begin() + (part.front() == faces.back() ? 1 : 0), part.end());
            }
        }
    }

    const CompiledGraph& graph_;
    JumpFrontier& frontier_;
    Shortcuts shortcuts_;
    std::unique_ptr<Router> jumps_;
    std::unique_ptr<Router> flood_;
    Solver solver_ = Solver::jump_points;
    Router* ground_ = nullptr;

    std::vector<Shortcut> stops_;  // The trip's own ends come first.
    std::vector<Leg> legs_;        // By hop.
    std::vector<Hop> chain_;
    std::array<std::vector<FaceId>, most_effort> routes_;
    std::uint8_t routes_used_ = 0;
    std::size_t expanded_ = 0;
    std::size_t effort_ = 0;
};

}  // namespace

std::unique_ptr<Router> make_nearly_plain_router(const CompiledGraph& graph, JumpFrontier& frontier) {
    return std::make_unique<NearlyPlainRouter>(graph, frontier);
}

}  // namespace wayfield::detail
