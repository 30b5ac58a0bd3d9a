#include "batches/batch_files.hpp"

#include "batches/place_table.hpp"
#include "files/output_file.hpp"

#include <wayfield/detail/face_list.hpp>
#include <wayfield/detail/stopwatch.hpp>

namespace wayfield {
namespace {

using detail::concat;
using io::PlaceTable;

/// Carries a table's rows to the output, a piece at a time.
class RowStream {
public:
    RowStream(const std::filesystem::path& path, const Map& map, PlaceTable::Kind kind,
              const BatchFiles& files)
        : table_(path, map, kind, files.in_world_units),
          kind_(kind),
          progress_(files.progress),
          snapper_(files.snapper),
          out_(files.stream) {
        if (!files.output.empty()) out_ = &file_.emplace(files.output).stream();
    }

    /// `compute(progress)` answers for `faces`, and `answer(row)` then calls `add` for each new column.
    template <class Compute, class Answer>
    BatchSummary run(std::vector<std::string> columns, std::size_t piece_size, const Compute& compute,
                     const Answer& answer) {
        if (snapper_ != nullptr && kind_ == PlaceTable::Kind::pairs)
            columns.insert(columns.begin(), {"from_moved", "to_moved"});
        if (snapper_ != nullptr && kind_ == PlaceTable::Kind::places)
            columns.insert(columns.begin(), "moved");
        text_ = table_.header_with(columns);
        do {
            const double before = table_.share_read();
            read_piece(std::max<std::size_t>(piece_size, 1));
            const Progress within_piece = [&](double share) {
                return progress_(before + share * (table_.share_read() - before));
            };
            timed([&] { compute(progress_ ? within_piece : Progress{}); });
            for (std::size_t row = 0; row + 1 < starts_.size(); ++row) {
                text_.append(rows_, starts_[row], starts_[row + 1] - starts_[row]);
                answer(row);
                text_ += '\n';
            }
            if (out_ != nullptr) *out_ << text_;
            text_.clear();
            summary.rows += starts_.size() - 1;
            detail::report(progress_, table_.share_read());
        } while (!faces.empty() && (out_ == nullptr || out_->good()));
        if (file_) file_->commit();
        return summary;
    }

    template <class Work>
    void timed(const Work& work) {
        const detail::Stopwatch stopwatch;
        work();
        summary.seconds += stopwatch.seconds();
    }

    void add(std::string_view field) { table_.append_field(text_, field); }

    std::vector<FaceId> faces;  // Of this piece; two a row for pairs.
    BatchSummary summary;

private:
    void read_piece(std::size_t size) {
        constexpr std::size_t most_bytes = std::size_t{1} << 24U;
        faces.clear();
        rows_.clear();
        starts_.assign(1, 0);
        while (starts_.size() <= size && rows_.size() < most_bytes && table_.next()) {
            table_.append_row(rows_);
            read_end(0);
            if (kind_ == PlaceTable::Kind::pairs) read_end(1);
            starts_.push_back(rows_.size());
        }
    }

    void read_end(std::size_t end) {
        if (snapper_ == nullptr) return faces.push_back(table_.face(end));
        const FacePoint place = table_.snapped(*snapper_, end);
        faces.push_back(place.face);
        table_.append_field(rows_, concat(place.moved));
    }

    PlaceTable table_;
    PlaceTable::Kind kind_;
    Progress progress_;
    io::Snapper* snapper_;
    std::optional<io::OutputFile> file_;
    std::ostream* out_;
    std::string rows_;
    std::vector<std::size_t> starts_;
    std::string text_;
};

constexpr std::size_t rows_a_piece = std::size_t{1} << 16U;
constexpr std::size_t answers_a_piece = std::size_t{1} << 22U;

struct NamedFaces {
    std::vector<FaceId> faces;
    std::vector<std::string> names;
};

NamedFaces read_places(const std::filesystem::path& path, const Map& map, const BatchFiles& files) {
    NamedFaces places;
    if (path.empty()) return places;
    for (PlaceTable table{path, map, PlaceTable::Kind::places, files.in_world_units}; table.next();) {
        places.faces.push_back(files.snapper != nullptr ? table.snapped(*files.snapper).face : table.face());
        places.names.push_back(table.name(places.faces.back()));
    }
    return places;
}

}  // namespace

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
        rows.add(costs[row] != infinity ? "true" : "false");
        if (with_costs) rows.add(concat(costs[row]));
    });
}

BatchSummary answer_matrix(Batch& batch, const std::filesystem::path& sources,
                           const std::filesystem::path& targets, const BatchFiles& files) {
    const Map& map = batch.reachability().graph().map();
    const NamedFaces ends = read_places(targets, map, files);
    RowStream rows{sources, map, PlaceTable::Kind::places, files};
    std::vector<double> costs;
    const auto compute = [&](const Progress& progress) {
        costs = batch.matrix(rows.faces, ends.faces, {files.budget, progress});
    };
    return rows.run(
        ends.names, std::min(rows_a_piece, answers_a_piece / (ends.faces.size() + 1)), compute,
        [&](std::size_t row) {
            for (const double cost : std::span{costs}.subspan(row * ends.faces.size(), ends.faces.size())) {
                rows.summary.reachable += cost != infinity ? 1 : 0;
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
        if (!targets.empty())
            columns.insert(columns.end(),
                           {concat("targets_within_", budget), concat("which_within_", budget)});
    }
    RowStream rows{sources, map, PlaceTable::Kind::places, files};
    const detail::FaceList listed{batch.reachability().graph(), ends.faces};
    std::vector<std::vector<Coverage>> found;
    const auto compute = [&](const Progress& progress) {
        found = batch.coverage(rows.faces, listed, budgets, progress);
    };
    return rows.run(columns, std::min(rows_a_piece, answers_a_piece / (ends.faces.size() + 1)), compute,
                    [&](std::size_t row) {
                        std::size_t most_targets = 0;
                        for (const Coverage& coverage : found[row]) {
                            rows.add(concat(coverage.faces));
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

Catchments answer_catchments(const FaceGraph& graph, const std::filesystem::path& sources,
                             const std::filesystem::path& targets, const BatchFiles& files) {
    const NamedFaces listed = read_places(sources, graph.map(), files);
    // Without targets the sources are read again, and must count once.
    if (targets.empty() && files.snapper != nullptr) files.snapper->forget_snaps();
    NamedFaces open;
    for (std::size_t i = 0; i < listed.faces.size(); ++i) {
        if (!graph.is_open(listed.faces[i])) continue;
        open.faces.push_back(listed.faces[i]);
        open.names.push_back(listed.names[i]);
    }
    RowStream rows{targets.empty() ? sources : targets, graph.map(), PlaceTable::Kind::places, files};
    Field field{nullptr};
    rows.timed([&] {
        field = distance_field(graph, open.faces,
                               {.budget = files.budget, .nearest = true, .progress = files.progress});
    });
    const auto is_computed = [](const Progress& /*progress*/) {};
    if (targets.empty()) {
        std::vector<std::size_t> sizes(open.faces.size());
        for (const FaceId face : graph.map().faces()) {
            if (const auto source = field.nearest(face)) ++sizes[*source];
        }
        std::size_t source = 0;
        rows.run({"faces"}, rows_a_piece, is_computed, [&](std::size_t row) {
            rows.add(concat(graph.is_open(rows.faces[row]) ? sizes.at(source++) : 0));
        });
    } else {
        rows.run({"nearest", "cost"}, rows_a_piece, is_computed, [&](std::size_t row) {
            const auto source = field.nearest(rows.faces[row]);
            rows.summary.reachable += source ? 1 : 0;
            rows.add(source ? open.names[*source] : "");
            rows.add(concat(field.cost(rows.faces[row])));
        });
    }
    return {field, std::move(open.names), listed.faces.size() - open.faces.size(), rows.summary};
}

}  // namespace wayfield
