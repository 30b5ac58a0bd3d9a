// For each goal, one field toward it gives every true cost, and one row of estimates is held against it.

#include <wayfield/audit.hpp>

#include <numeric>

#include <wayfield/detail/keep_each_once.hpp>
#include <wayfield/detail/parallel.hpp>
#include "batch/sample.hpp"
#include "fields/field_data.hpp"

namespace wayfield {
namespace {

/// Faults, with witnesses that are chosen whatever the order in which they come.
class Tally {
public:
    void add(const Witness& witness, double error) {
        ++faults.count;
        // Nearly all faults are neither the smallest nor the worst.
        if (!faults.smallest || witness.actual <= faults.smallest->actual || error >= worst_error_)
            consider(witness, error);
    }

    void merge(const Tally& other) {
        faults.count += other.faults.count;
        if (other.faults.count == 0) return;
        consider(*other.faults.worst, other.worst_error_);
        consider(*other.faults.smallest, 0);
    }

    Faults faults;

private:
    static auto rank(const Witness& witness) {
        return std::tie(witness.actual, witness.from, witness.to, witness.move);
    }

    void consider(const Witness& witness, double error) {
        if (!faults.smallest || rank(witness) < rank(*faults.smallest)) faults.smallest = witness;
        if (error < worst_error_ || (error == worst_error_ && rank(witness) >= rank(*faults.worst))) return;
        faults.worst = witness;
        worst_error_ = error;
    }

    double worst_error_ = -1;
};

/// The faces under audit, and the moves among them.
struct Subject {
    struct Step {
        std::uint32_t from;
        std::uint32_t to;
        double cost;
    };

    Subject(FaceGraph source, std::vector<FaceId> chosen)
        : graph(std::move(source)), faces(std::move(chosen)) {
        for (const FaceId face : faces) {
            for (const Move move : graph.moves_from(face)) {
                const auto end = std::ranges::lower_bound(faces, move.to);
                if (end != faces.end() && *end == move.to)
                    steps.push_back({static_cast<std::uint32_t>(nodes.size()),
                                     static_cast<std::uint32_t>(end - faces.begin()), move.cost});
            }
            nodes.push_back(graph.compiled().node(face));
        }
    }

    FaceGraph graph;
    std::vector<FaceId> faces;  // Rising.
    std::vector<detail::Node> nodes;
    std::vector<Step> steps;
};

struct Auditor {
    void add_overestimate(const Witness& witness) {
        const auto [claimed, actual] = std::pair{witness.claimed, witness.actual};
        over.add(witness, claimed - actual);
        const double ratio = actual == 0 ? infinity : claimed / actual;
        least_factor = std::max(least_factor, ratio);
        if (claimed - factor * actual > tolerance * factor * actual) beyond.add(witness, ratio);
    }

    /// Returns the sum of the ratios.
    double check(const Subject& subject, const Heuristic& heuristic, FaceId goal) {
        const Field field = distance_field(subject.graph, goal, {Direction::toward});
        const detail::FieldData& data = field.data();
        claims.resize(subject.faces.size());
        heuristic.fill(subject.faces, goal, claims);
        double ratio_sum = 0;
        for (std::size_t i = 0; i < claims.size(); ++i) {
            const double claimed = claims[i];
            if (std::isnan(claimed))
                detail::fail("the heuristic gives NaN from ", subject.graph.map().label(subject.faces[i]),
                             " to ", subject.graph.map().label(goal));
            const double actual = data.cost(subject.nodes[i]);
            if (actual == infinity) continue;
            ++pairs;
            if (const double error = std::abs(claimed - actual); error > tolerance * actual) {
                const Witness witness{subject.faces[i], goal, claimed, actual};
                claimed > actual ? add_overestimate(witness) : under.add(witness, error);
                if (subject.faces[i] == goal) at_goal.add({goal, goal, claimed, 0}, error);
            }
            if (actual == 0) continue;
            const double ratio = claimed / actual;
            ++paid_pairs;
            ratio_sum += ratio;
            ratios = {std::min(ratios.first, ratio), std::max(ratios.second, ratio)};
        }
        const std::span<const double> claimed = claims;
        for (const auto& [from, to, cost] : subject.steps) {
            const double allowed = cost + claimed[to];
            // The first test spares nearly all moves the second.
            if (claimed[from] <= allowed || claimed[from] <= allowed + tolerance * std::abs(allowed))
                [[likely]]
                continue;
            const Move move{subject.faces[from], subject.faces[to], cost};
            jumps.add({move.from, goal, claims[from], field.cost(move.from), {}, move, claims[to]},
                      claims[from] - allowed);
        }
        return ratio_sum;
    }

    double tolerance = 0;
    double factor = 1;
    std::vector<double> claims{};
    std::size_t pairs = 0;
    std::size_t paid_pairs = 0;
    std::pair<double, double> ratios{infinity, -infinity};
    double least_factor = 1;
    Tally over{};
    Tally under{};
    Tally jumps{};
    Tally at_goal{};
    Tally beyond{};
};

Faults with_paths(const FaceGraph& graph, Faults faults) {
    if (faults.count == 0) return faults;
    PathFinder finder{graph};
    for (Witness* const witness : {&*faults.smallest, &*faults.worst})
        witness->path = finder.find(witness->from, witness->to).faces;
    return faults;
}

std::vector<FaceId> open_and_rising(const FaceGraph& graph, std::vector<FaceId> faces) {
    std::erase_if(faces, [&](FaceId face) { return !graph.is_open(face); });
    detail::keep_each_once(faces);
    return faces;
}

std::vector<FaceId> goals_to_check(const Subject& subject, const Heuristic& heuristic,
                                   const std::vector<FaceId>& named) {
    const Map& map = subject.graph.map();
    for (const FaceId goal : named) {
        if (!subject.graph.is_open(goal)) detail::fail("the goal ", map.label(goal), " is blocked");
        if (!std::ranges::binary_search(subject.faces, goal))
            detail::fail("the goal ", map.label(goal), " is not among the faces to audit");
    }
    std::vector<FaceId> goals = named.empty() ? subject.faces : open_and_rising(subject.graph, named);
    if (heuristic.traits().is_for_one_goal && goals.size() > 1)
        detail::fail("an estimate for each face is for one goal, but the audit has ", goals.size(),
                     "; name that goal alone");
    return goals;
}

}  // namespace

double detail::audit_tolerance(const FaceGraph& graph, const AuditOptions& options) {
    // Costs with fractions are themselves rounded by this much.
    return std::max(options.relative_tolerance, graph.compiled().summary.places_used == 0 ? 0 : 1e-8);
}

Audit audit(const FaceGraph& graph, const Heuristic& heuristic, const AuditOptions& options) {
    detail::require_no_keys(graph, "an audit");
    const bool is_tolerance = options.relative_tolerance >= 0 && options.relative_tolerance < 1;
    if (!is_tolerance)
        detail::fail("the tolerance is ", options.relative_tolerance, "; it must be 0 or more, and below 1");
    const bool is_factor = options.factor >= 1 && options.factor < infinity;
    if (!is_factor) detail::fail("the factor is ", options.factor, "; it must be finite, and 1 or more");
    const Subject subject{
        graph, open_and_rising(graph, options.among.empty() ? detail::open_faces(graph) : options.among)};
    const std::vector<FaceId> all_goals = goals_to_check(subject, heuristic, options.goals);
    const std::vector<FaceId> goals = detail::sample_of(all_goals, options.samples, options.seed);

    const double tolerance = detail::audit_tolerance(graph, options);
    detail::Pool<Auditor> auditors{[&] { return Auditor{tolerance, options.factor}; }};
    std::vector<double> ratio_sums(goals.size());
    detail::run_jobs(goals.size(), options.progress, [&](std::size_t i) {
        ratio_sums[i] = auditors.borrow()->check(subject, heuristic, goals[i]);
    });

    Auditor all;
    for (const Auditor& each : auditors.items()) {
        all.pairs += each.pairs;
        all.paid_pairs += each.paid_pairs;
        all.ratios = {std::min(all.ratios.first, each.ratios.first),
                      std::max(all.ratios.second, each.ratios.second)};
        all.least_factor = std::max(all.least_factor, each.least_factor);
        for (const auto tally :
             {&Auditor::over, &Auditor::under, &Auditor::jumps, &Auditor::at_goal, &Auditor::beyond})
            (all.*tally).merge(each.*tally);
    }
    Audit result{all.pairs,
                 goals.size() < all_goals.size(),
                 with_paths(graph, all.over.faults),
                 with_paths(graph, all.under.faults),
                 with_paths(graph, all.jumps.faults),
                 with_paths(graph, all.at_goal.faults)};
    result.beyond_factor = with_paths(graph, all.beyond.faults);
    result.least_factor = all.least_factor;
    if (all.paid_pairs == 0) return result;
    result.mean_ratio =
        std::accumulate(ratio_sums.begin(), ratio_sums.end(), 0.0) / static_cast<double>(all.paid_pairs);
    std::tie(result.min_ratio, result.max_ratio) = all.ratios;
    return result;
}

}  // namespace wayfield
