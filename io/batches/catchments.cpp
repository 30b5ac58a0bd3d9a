#include "batches/catchments.hpp"

#include "batches/row_stream.hpp"
#include "geo/features.hpp"

namespace wayfield {
namespace {

using io::PlaceTable;
using io::RowStream;

void is_computed(const Progress& /*progress*/) {}

void describe_sources(RowStream& rows, Catchments& found, const BatchFiles& files,
                      std::span<const double> within) {
    std::vector<std::string> columns;
    for (std::size_t band = 0; band <= within.size(); ++band) {
        const std::string suffix = band == 0 ? "" : detail::concat("_within_", within[band - 1]);
        columns.push_back("faces" + suffix);
        if (!files.weights.empty()) columns.push_back("weight" + suffix);
    }
    const auto sizes = measure_catchments(found.field, found.names.size(), within, files.weights);
    const std::vector<Coverage> nothing(1 + within.size());
    found.weights.resize(nothing.size());
    std::size_t source = 0;
    rows.run(columns, io::rows_a_piece, is_computed, [&](std::size_t row) {
        for (std::size_t band = 0; const Coverage& size : found.field.graph().is_open(rows.faces[row])
                                                              ? sizes.at(source++)
                                                              : nothing) {
            rows.add(detail::concat(size.faces));
            if (!files.weights.empty()) rows.add(detail::concat(size.weight));
            found.weights[band++] += size.weight;
        }
    });
}

void describe_targets(RowStream& rows, const Catchments& found, const std::filesystem::path& routes) {
    const Field& field = found.field;
    const Map& map = field.graph().map();
    io::VectorLayer lines{{"name", "nearest", "cost"}};
    rows.keeps_names = !routes.empty();
    rows.run({"nearest", "cost"}, io::rows_a_piece, is_computed, [&](std::size_t row) {
        const FaceId face = rows.faces[row];
        const auto source = field.nearest(face);
        rows.summary.reachable += source ? 1 : 0;
        rows.add(source ? found.names[*source] : "");
        rows.add(detail::concat(field.cost(face)));
        if (!source && field.graph().is_open(face)) rows.summary.note_missed({face, face});
        if (source && !routes.empty())
            lines.features.push_back({{rows.names[row], found.names[*source], field.cost(face)},
                                      {io::line_along(map, field.route(face))}});
    });
    if (!routes.empty()) io::write_features(std::move(lines), io::VectorPart::Kind::line, map, routes);
}

}  // namespace

std::vector<std::vector<Coverage>> measure_catchments(const Field& field, std::size_t source_count,
                                                      std::span<const double> within,
                                                      std::span<const double> weights) {
    std::vector sizes(source_count, std::vector<Coverage>(1 + within.size()));
    for (const FaceId face : field.graph().map().faces()) {
        const std::optional<std::size_t> source = field.nearest(face);
        if (!source) continue;
        const double cost = within.empty() ? 0 : field.cost(face);
        for (std::size_t band = 0; band <= within.size(); ++band) {
            if (band > 0 && cost > within[band - 1]) continue;
            Coverage& size = sizes.at(*source)[band];
            ++size.faces;
            size.weight += weights.empty() ? 0 : weights[face.index()];
        }
    }
    return sizes;
}

Catchments answer_catchments(const FaceGraph& graph, const std::filesystem::path& sources,
                             const std::filesystem::path& targets, const BatchFiles& files,
                             const CatchmentOptions& options) {
    for (const double cost : options.within) {
        if (std::isnan(cost) || cost < 0) detail::fail("the budget is ", cost, "; it must be 0 or more");
    }
    OpenPlaces open = read_open_places(sources, graph, files);
    // Without targets the sources are read again, and must count once.
    if (targets.empty() && files.snapper != nullptr) files.snapper->forget_snaps();
    RowStream rows{targets.empty() ? sources : targets, graph.map(), PlaceTable::Kind::places, files};
    Catchments found{Field{nullptr}, std::move(open.names), {}};
    rows.timed([&] {
        found.field = distance_field(graph, open.faces,
                                     {.direction = files.direction,
                                      .budget = files.budget,
                                      .nearest = true,
                                      .progress = files.progress,
                                      .continuous = options.continuous});
    });
    targets.empty() ? describe_sources(rows, found, files, options.within)
                    : describe_targets(rows, found, options.routes);
    found.summary = std::move(rows.summary);
    found.summary.blocked = std::move(open.blocked);
    found.summary.sources = std::move(open.faces);
    return found;
}

}  // namespace wayfield
