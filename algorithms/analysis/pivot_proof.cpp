// Proves that every start reaches every goal within a budget, from the fields to and from a few pivots. A
// start is done once the way through one pivot fits the budget for all the goals that are left, and likewise
// a goal. As for a diameter (Takes and Kosters, 2011), pivots are by turns far out, where a failure is
// likeliest, and central, where they prove the most.

#include "analysis/pivot_proof.hpp"

#include <unordered_set>

#include "fields/field_data.hpp"
#include "search/budget.hpp"

namespace wayfield::detail {
namespace {

class PivotProof {
public:
    PivotProof(const FaceGraph& graph, std::span<const FaceId> starts, std::span<const FaceId> goals,
               double budget)
        : owner_(graph),
          graph_(graph.compiled()),
          budget_(budget),
          // What a field has not reached is at `max_distance`, and must not fit.
          limit_(std::min(budget_ticks(graph_.metric.scale, budget), max_distance - 1)),
          detours_(graph_.nodes.count) {
        for (const FaceId face : starts) starts_.push_back({graph_.node(face)});
        for (const FaceId face : goals) goals_.push_back({graph_.node(face)});
    }

    std::optional<FaceId> run(const Progress& progress) {
        const auto start_count = static_cast<double>(starts_.size());
        const auto goal_count = static_cast<double>(goals_.size());
        const Progress within_field = [&](double /*share*/) {
            const double starts_left = static_cast<double>(starts_.size()) / start_count;
            return !progress || progress(1 - starts_left * static_cast<double>(goals_.size()) / goal_count);
        };
        for (std::size_t round = 0; !starts_.empty() && !goals_.empty(); ++round) {
            report(within_field, 0);
            const auto role = static_cast<Role>(round % 3);
            const Node pivot = round == 0 ? starts_.front().node : choose(role);
            if (role == Role::centre && !centres_.insert(pivot).second) continue;
            if (const auto failing = try_pivot(pivot, role, within_field)) return graph_.face(*failing);
        }
        return std::nullopt;
    }

private:
    enum class Role : std::uint8_t { start, goal, centre };

    struct End {
        Node node;
        Ticks cost = 0;  // Between it and the last pivot.
    };
    /// The dearest routes to a node from the starts that were pivots, and from it to such goals.
    struct Detour {
        Ticks in = 0;
        Ticks out = 0;
    };

    /// Ties go in a scrambled order, lest pivots creep along a chain of one-way moves a face at a time.
    static End farthest(const std::vector<End>& ends) {
        return std::ranges::max(ends, {}, [](const End& end) {
            return std::pair{end.cost, end.node.index() * 0x9E3779B1U};
        });
    }

    [[nodiscard]] Node choose(Role role) const {
        if (role != Role::centre) return farthest(role == Role::start ? starts_ : goals_).node;
        // Padding and blocked faces are unreached both ways, and so never rank below this.
        std::pair best{2 * max_distance, max_distance};
        Node centre = starts_.front().node;
        for (const Node node : IdRange<Node>{detours_.size()}) {
            const auto [in, out] = detours_[node.index()];
            const std::pair rank{in + out, std::max(in, out)};
            if (rank >= best) continue;
            best = rank;
            centre = node;
        }
        return centre;
    }

    void measure(Node pivot, Direction direction, bool is_far_out, const Progress& progress) {
        const Field field = distance_field(owner_, graph_.face(pivot), {direction, budget_, false, progress});
        const FieldData& data = field.data();
        const bool is_outward = direction == Direction::from;
        for (End& end : is_outward ? goals_ : starts_) end.cost = data.distance(end.node);
        for (const Node node : IdRange<Node>{is_far_out ? detours_.size() : 0}) {
            Ticks& dearest = is_outward ? detours_[node.index()].in : detours_[node.index()].out;
            dearest = std::max(dearest, data.distance(node));
        }
    }

    void drop_proven(std::vector<End>& ends, const std::vector<End>& others) const {
        const Ticks rest = others.empty() ? 0 : farthest(others).cost;
        std::erase_if(ends, [&](const End& end) { return end.cost + rest <= limit_; });
    }

    /// A pivot that is a start or a goal either shows a failing start, or is done itself.
    std::optional<Node> try_pivot(Node pivot, Role role, const Progress& progress) {
        measure(pivot, Direction::from, role == Role::start, progress);
        if (role == Role::start && farthest(goals_).cost > limit_) return pivot;
        measure(pivot, Direction::toward, role == Role::goal, progress);
        if (role == Role::goal && farthest(starts_).cost > limit_) return farthest(starts_).node;
        drop_proven(starts_, goals_);
        drop_proven(goals_, starts_);
        return std::nullopt;
    }

    const FaceGraph& owner_;
    const CompiledGraph& graph_;
    double budget_;
    Ticks limit_;
    std::vector<End> starts_;  // Those that are not proven yet.
    std::vector<End> goals_;
    std::vector<Detour> detours_;  // By node.
    std::unordered_set<Node> centres_;
};

}  // namespace

std::optional<FaceId> start_without_proof(const FaceGraph& graph, std::span<const FaceId> starts,
                                          std::span<const FaceId> goals, double budget,
                                          const Progress& progress) {
    return PivotProof{graph, starts, goals, budget}.run(progress);
}

}  // namespace wayfield::detail
