#include "batches/batch_files.hpp"

#include <wayfield/detail/face_list.hpp>

#include "batches/row_stream.hpp"

namespace wayfield {
namespace {

using detail::concat;
using io::PlaceTable;
using io::rows_a_piece;
using io::RowStream;

constexpr std::size_t answers_a_piece = std::size_t{1} << 22U;

struct NamedFaces {
    std::vector<FaceId> faces;
    std::vector<std::string> names;
};

NamedFaces read_places(const std::filesystem::path& path, const Map& map, const BatchFiles& files) {
    NamedFaces places;
    if (path.empty()) return places;
    for (PlaceTable table{path, map, PlaceTable::Kind::places, files.in_world_units, files.points_system};
         table.next();) {
        places.faces.push_back(files.snapper != nullptr ? table.snapped(*files.snapper).face : table.face());
        places.names.push_back(table.name(places.faces.back()));
    }
    return places;
}

bool has_open_ends(const FaceGraph& graph, Trip trip) {
    return graph.is_open(trip.from) && graph.is_open(trip.to);
}

}  // namespace

void BlockedPlaces::add(const std::string& name) {
    constexpr std::size_t most_named = 20;
    if (++count <= most_named) first_names.push_back(name);
}

void BatchSummary::note_missed(Trip trip) {
    constexpr std::size_t most_kept = 1000;
    if (missed.size() < most_kept) missed.push_back(trip);
}

OpenPlaces read_open_places(const std::filesystem::path& path, const FaceGraph& graph,
                            const BatchFiles& files) {
    NamedFaces listed = read_places(path, graph.map(), files);
    OpenPlaces open;
    for (std::size_t row = 0; row < listed.faces.size(); ++row) {
        if (!graph.is_open(listed.faces[row])) {
            open.blocked.add(listed.names[row]);
            continue;
        }
        open.faces.push_back(listed.faces[row]);
        open.names.push_back(std::move(listed.names[row]));
        open.rows.push_back(row);
    }
    return open;
}

BatchSummary answer_pairs(Batch& batch, const std::filesystem::path& pairs, bool with_costs,
                          const BatchFiles& files) {
    const Reachability& reachability = batch.reachability();
    RowStream rows{pairs, reachability.graph().map(), PlaceTable::Kind::pairs, files};
    std::vector<double> costs;
    const auto compute = [&](const Progress& progress) {
        std::vector<Trip> trips;
        for (std::size_t i = 0; i < rows.faces.size(); i += 2)
            trips.push_back({rows.faces[i], rows.faces[i + 1]});
        if (with_costs || files.budget != infinity) {
            costs = batch.costs(trips, {files.budget, progress});
            return;
        }
        costs.clear();
        for (const auto [from, to] : trips) costs.push_back(reachability.can_reach(from, to) ? 0 : infinity);
    };
    std::vector<std::string> columns{"reachable"};
    if (with_costs) columns.emplace_back("cost");
    return rows.run(columns, rows_a_piece, compute, [&](std::size_t row) {
        rows.summary.reachable += costs[row] != infinity ? 1 : 0;
        if (const Trip trip{rows.faces[2 * row], rows.faces[2 * row + 1]};
            costs[row] == infinity && has_open_ends(reachability.graph(), trip))
            rows.summary.note_missed(trip);
        rows.add(costs[row] != infinity ? "true" : "false");
        if (with_costs) rows.add(concat(costs[row]));
    });
}

BatchSummary answer_matrix(Batch& batch, const std::filesystem::path& sources,
                           const std::filesystem::path& targets, const BatchFiles& files) {
    const FaceGraph& graph = batch.reachability().graph();
    const NamedFaces ends = read_places(targets, graph.map(), files);
    RowStream rows{sources, graph.map(), PlaceTable::Kind::places, files};
    rows.keeps_names = true;
    const bool is_outward = files.direction == Direction::from;
    std::vector<double> costs;
    const auto compute = [&](const Progress& progress) {
        costs = batch.matrix(is_outward ? rows.faces : ends.faces, is_outward ? ends.faces : rows.faces,
                             {files.budget, progress});
    };
    const std::size_t width = ends.faces.size();
    return rows.run(
        ends.names, std::min(rows_a_piece, answers_a_piece / (width + 1)), compute, [&](std::size_t row) {
            rows.note_if_blocked(graph, row);
            for (std::size_t end = 0; end < width; ++end) {
                const double cost = costs[is_outward ? row * width + end : end * rows.faces.size() + row];
                const Trip trip = is_outward ? Trip{rows.faces[row], ends.faces[end]}
                                             : Trip{ends.faces[end], rows.faces[row]};
                rows.summary.reachable += cost != infinity ? 1 : 0;
                if (cost == infinity && has_open_ends(graph, trip)) rows.summary.note_missed(trip);
                rows.add(concat(cost));
            }
        });
}

BatchSummary answer_coverage(Batch& batch, const std::filesystem::path& sources,
                             const std::filesystem::path& targets, std::span<const double> budgets,
                             const BatchFiles& files) {
    const Map& map = batch.reachability().graph().map();
    const NamedFaces ends = read_places(targets, map, files);
    std::vector<std::string> columns;
    for (const double budget : budgets) {
        columns.push_back(concat("faces_within_", budget));
        if (!files.weights.empty()) columns.push_back(concat("weight_within_", budget));
        if (!targets.empty())
            columns.insert(columns.end(),
                           {concat("targets_within_", budget), concat("which_within_", budget)});
    }
    RowStream rows{sources, map, PlaceTable::Kind::places, files};
    rows.keeps_names = true;
    const detail::FaceList listed{batch.reachability().graph(), ends.faces};
    std::vector<std::vector<Coverage>> found;
    const auto compute = [&](const Progress& progress) {
        found = batch.coverage(rows.faces, {listed, files.direction, files.weights}, budgets, progress);
    };
    return rows.run(columns, std::min(rows_a_piece, answers_a_piece / (ends.faces.size() + 1)), compute,
                    [&](std::size_t row) {
                        rows.note_if_blocked(batch.reachability().graph(), row);
                        std::size_t most_targets = 0;
                        for (const Coverage& coverage : found[row]) {
                            rows.add(concat(coverage.faces));
                            if (!files.weights.empty()) rows.add(concat(coverage.weight));
                            if (targets.empty()) continue;
                            std::string names;
                            for (const std::size_t target : coverage.targets)
                                names += (names.empty() ? "" : "|") + ends.names[target];
                            rows.add(concat(coverage.targets.size()));
                            rows.add(names);
                            most_targets = std::max(most_targets, coverage.targets.size());
                        }
                        rows.summary.reachable += most_targets;
                    });
}

}  // namespace wayfield
