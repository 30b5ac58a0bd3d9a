// Batches from CSV to CSV, whose columns docs/reachability.md describes. Rows stream through in pieces, in
// order, with their own columns before the answers. A bad row throws `Error` with its line number.
#pragma once

#include <filesystem>
#include <ostream>

#include <wayfield/batch.hpp>
#include <wayfield/field.hpp>

#include "readers/snapper.hpp"

namespace wayfield {

struct BatchFiles {
    std::filesystem::path output{};  ///< It appears whole or not at all. If empty, `stream` is written.
    std::ostream* stream = nullptr;
    bool in_world_units =
        false;  ///< Whether x and y are points of the world, as they always are on polygons.
    double budget = infinity;
    Progress progress{};
    io::Snapper* snapper = nullptr;  ///< With one, the rows also say how far each position was moved.
};

struct BatchSummary {
    std::size_t rows = 0;
    std::size_t reachable = 0;  ///< Pairs of a source and a target that have a route.
    double seconds = 0;         ///< Without reading and writing.
};

/// Adds `reachable`, and on request `cost`.
BatchSummary answer_pairs(Batch& batch, const std::filesystem::path& pairs, bool with_costs,
                          const BatchFiles& files);
/// Adds a column of costs for each target to the sources.
BatchSummary answer_matrix(Batch& batch, const std::filesystem::path& sources,
                           const std::filesystem::path& targets, const BatchFiles& files);
/// Adds what lies within each budget to the sources. `targets` may be empty.
BatchSummary answer_coverage(Batch& batch, const std::filesystem::path& sources,
                             const std::filesystem::path& targets, std::span<const double> budgets,
                             const BatchFiles& files);

struct Catchments {
    Field field;                     ///< From the open sources, with `nearest`.
    std::vector<std::string> names;  ///< Of those sources.
    std::size_t blocked_sources = 0;
    BatchSummary summary;
};

/// Adds `nearest` and `cost` to the targets; or, with no targets, `faces` to the sources.
Catchments answer_catchments(const FaceGraph& graph, const std::filesystem::path& sources,
                             const std::filesystem::path& targets, const BatchFiles& files);

}  // namespace wayfield
