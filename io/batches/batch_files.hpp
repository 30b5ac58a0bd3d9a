// Batches from CSV or points to CSV, whose columns docs/reachability.md describes. Rows stream through in
// pieces, in order, with their own columns before the answers. A bad row throws `Error` with its line number.
#pragma once

#include <filesystem>
#include <ostream>

#include <wayfield/batch.hpp>

#include "readers/snapper.hpp"

namespace wayfield {

struct BatchFiles {
    std::filesystem::path output{};  ///< It appears whole or not at all. If empty, `stream` is written.
    std::ostream* stream = nullptr;
    bool in_world_units =
        false;  ///< Whether x and y are points of the world, as they always are on polygons.
    double budget = infinity;
    Progress progress{};
    io::Snapper* snapper = nullptr;         ///< With one, the rows also say how far each position was moved.
    Direction direction = Direction::from;  ///< Of travel, as seen from the sources.
    std::optional<CoordinateSystem> points_system{};  ///< Of x and y, in place of the file's or the map's.
    std::span<const double> weights{};                ///< By face, to be summed beside each count of faces.
};

struct BlockedPlaces {
    void add(const std::string& name);

    std::size_t count = 0;
    std::vector<std::string> first_names{};
};

struct OpenPlaces {
    std::vector<FaceId> faces;
    std::vector<std::string> names;
    std::vector<std::size_t> rows;  ///< Among all the file's places, from 0.
    BlockedPlaces blocked;
};

OpenPlaces read_open_places(const std::filesystem::path& path, const FaceGraph& graph,
                            const BatchFiles& files);

struct BatchSummary {
    void note_missed(Trip trip);

    std::size_t rows = 0;
    std::size_t reachable = 0;  ///< Pairs of a source and a target that have a route.
    double seconds = 0;         ///< Without reading and writing.
    BlockedPlaces blocked{};    ///< Among the sources.
    /// The first trips between open faces that got no route. For a catchment, both ends are the target.
    std::vector<Trip> missed{};
    std::vector<FaceId> sources{};  ///< Of catchments.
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

}  // namespace wayfield
