#pragma once

#include <wayfield/detail/stopwatch.hpp>

#include "batches/batch_files.hpp"
#include "batches/place_table.hpp"
#include "files/output_file.hpp"

namespace wayfield::io {

inline constexpr std::size_t rows_a_piece = std::size_t{1} << 16U;

/// Carries a table's rows to the output, a piece at a time.
class RowStream {
public:
    RowStream(const std::filesystem::path& path, const Map& map, PlaceTable::Kind kind,
              const BatchFiles& files)
        : table_(path, map, kind, files.in_world_units, files.points_system),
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

    /// Lists the row's place if it is blocked. Precondition: names are kept.
    void note_if_blocked(const FaceGraph& graph, std::size_t row) {
        if (!graph.is_open(faces[row])) summary.blocked.add(names[row]);
    }

    void add(std::string_view field) { table_.append_field(text_, field); }

    std::vector<FaceId> faces;  // Of this piece; two a row for pairs.
    bool keeps_names = false;
    std::vector<std::string> names;  // Of this piece, if they are kept.
    BatchSummary summary;

private:
    void read_piece(std::size_t size) {
        constexpr std::size_t most_bytes = std::size_t{1} << 24U;
        faces.clear();
        names.clear();
        rows_.clear();
        starts_.assign(1, 0);
        while (starts_.size() <= size && rows_.size() < most_bytes && table_.next()) {
            table_.append_row(rows_);
            read_end(0);
            if (keeps_names) names.push_back(table_.name(faces.back()));
            if (kind_ == PlaceTable::Kind::pairs) read_end(1);
            starts_.push_back(rows_.size());
        }
    }

    void read_end(std::size_t end) {
        if (snapper_ == nullptr) return faces.push_back(table_.face(end));
        const FacePoint place = table_.snapped(*snapper_, end);
        faces.push_back(place.face);
        table_.append_field(rows_, detail::concat(place.moved));
    }

    PlaceTable table_;
    PlaceTable::Kind kind_;
    Progress progress_;
    Snapper* snapper_;
    std::optional<OutputFile> file_;
    std::ostream* out_;
    std::string rows_;
    std::vector<std::size_t> starts_;
    std::string text_;
};

}  // namespace wayfield::io
