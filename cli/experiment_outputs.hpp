// The tables and plots that `compare` prints and writes.
#pragma once

#include <wayfield/io/experiment_reports.hpp>

#include "report.hpp"

namespace wayfield::cli {

class ExperimentOutputs {
public:
    void declare(CLI::App& command);
    /// Throws `Error` for an output that cannot be made of the contenders with these titles.
    void check(const io::Words& titles) const;
    void write(std::span<const Series> results) const;
    void print(std::span<const Series> results, const Reporter& reporter) const;

private:
    [[nodiscard]] std::vector<std::pair<Plot, std::string>> plots() const;

    const CLI::App* command_ = nullptr;
    std::vector<std::string> summaries_;
    std::string rows_;
    Grouping by_ = Grouping::contender;
    std::array<std::string, 3> plot_paths_;  // By kind.
    std::vector<std::string> versus_;
    std::optional<Plot::Measure> measure_;
};

}  // namespace wayfield::cli
