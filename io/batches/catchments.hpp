// Which source is nearest to each face, and what that gives each source or target.
#pragma once

#include <wayfield/field.hpp>

#include "batches/batch_files.hpp"

namespace wayfield {

struct CatchmentOptions {
    std::span<const double> within{};  ///< The bands of cost by which each catchment is counted too.
    bool continuous = false;
    std::filesystem::path routes{};  ///< For a line between each target and its source.
};

struct Catchments {
    Field field;                     ///< From the open sources, with `nearest`.
    std::vector<std::string> names;  ///< Of those sources.
    BatchSummary summary;
    std::vector<double> weights{};  ///< Without targets: that of all catchments, and then within each band.
};

/// For each source: its whole catchment, and then the part within each band. Any weights are by face.
std::vector<std::vector<Coverage>> measure_catchments(const Field& field, std::size_t source_count,
                                                      std::span<const double> within,
                                                      std::span<const double> weights);

/// Adds `nearest` and `cost` to the targets; or, with no targets, `faces` and any weights to the sources.
Catchments answer_catchments(const FaceGraph& graph, const std::filesystem::path& sources,
                             const std::filesystem::path& targets, const BatchFiles& files,
                             const CatchmentOptions& options);

}  // namespace wayfield
