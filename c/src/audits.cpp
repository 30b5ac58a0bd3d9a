#include <wayfield/io/formula.hpp>

#include "arguments.hpp"

namespace {

AuditOptions audit_options_of(const wayfield_audit_options* options, Progress progress) {
    const auto given = options_of(options, WAYFIELD_AUDIT_DEFAULTS);
    return {.relative_tolerance = given.relative_tolerance,
            .samples = given.samples == 0 ? std::nullopt : std::optional<std::size_t>{given.samples},
            .seed = given.seed,
            .progress = std::move(progress),
            .factor = given.factor};
}

wayfield_witness witness_record(const std::optional<Witness>& found) {
    const Witness witness = found.value_or(Witness{});
    return {witness.from.index(),
            witness.to.index(),
            witness.claimed,
            witness.actual,
            move_record(witness.move.value_or(Move{})),
            witness.claimed_after_move};
}

wayfield_faults faults_record(const Faults& faults) {
    return {faults.count, witness_record(faults.smallest), witness_record(faults.worst)};
}

wayfield_audit run_audit(const FaceGraph& graph, const Heuristic& heuristic, const AuditOptions& options) {
    const Audit found = audit(graph, heuristic, options);
    return {found.pairs,
            found.sampled ? 1 : 0,
            found.exact() ? 1 : 0,
            found.admissible() ? 1 : 0,
            found.consistent() ? 1 : 0,
            found.mean_ratio,
            found.min_ratio,
            found.max_ratio,
            found.least_factor,
            faults_record(found.overestimates),
            faults_record(found.underestimates),
            faults_record(found.inconsistencies),
            faults_record(found.nonzero_at_goal),
            faults_record(found.beyond_factor)};
}

wayfield_audit audit_formula(const FaceGraph& graph, const char* formula, const AuditOptions& options) {
    return run_audit(
        graph, formula_heuristic(graph, text_of(formula, "heuristic"), default_landmarks, options.progress),
        options);
}

}  // namespace

wayfield_status wayfield_graph_estimates(const wayfield_graph* graph, const char* heuristic, uint32_t goal,
                                         double* estimates, size_t capacity, size_t* count) {
    const auto size = [&] { return of(graph).map().face_count(); };
    return fill_sized(Buffer{estimates, capacity, count}, size, [&] {
        const Map& map = of(graph).map();
        const FaceId end = map.checked(FaceId{goal});
        const std::vector<FaceId> starts(map.faces().begin(), map.faces().end());
        std::vector<double> claims(starts.size());
        formula_heuristic(of(graph), text_of(heuristic, "heuristic")).fill(starts, end, claims);
        return claims;
    });
}

wayfield_status wayfield_graph_audit(const wayfield_graph* graph, const char* heuristic,
                                     const wayfield_audit_options* options, wayfield_progress progress,
                                     void* progress_context, wayfield_audit* audit) {
    return answer(audit, [&] {
        return audit_formula(of(graph), heuristic,
                             audit_options_of(options, progress_of(progress, progress_context)));
    });
}

wayfield_status wayfield_graph_audit_among(const wayfield_graph* graph, const char* heuristic,
                                           const uint32_t* faces, size_t face_count,
                                           const wayfield_audit_options* options, wayfield_progress progress,
                                           void* progress_context, wayfield_audit* audit) {
    return answer(audit, [&] {
        AuditOptions chosen = audit_options_of(options, progress_of(progress, progress_context));
        chosen.among = faces_of(faces, face_count);
        if (chosen.among.empty()) detail::fail("an audit among faces needs at least one");
        return audit_formula(of(graph), heuristic, chosen);
    });
}

wayfield_status wayfield_graph_audit_function(const wayfield_graph* graph, wayfield_estimate estimate,
                                              void* estimate_context, const wayfield_audit_options* options,
                                              wayfield_progress progress, void* progress_context,
                                              wayfield_audit* audit) {
    return answer(audit, [&] {
        auto& function = required(estimate, "estimate");
        const auto call = [&](FaceId from, FaceId to) {
            return function(estimate_context, from.index(), to.index());
        };
        return run_audit(of(graph), call, audit_options_of(options, progress_of(progress, progress_context)));
    });
}
