#pragma once

#include <ostream>

#include <benchmark/benchmark.h>

namespace wayfield::bench {

/// Prints as usual, and keeps the results for Markdown tables.
class TableReporter : public benchmark::ConsoleReporter {
public:
    TableReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override;
    /// A table for each first part of a name, with a column for each counter.
    void write_tables(std::ostream& out) const;

private:
    std::vector<std::pair<std::string, std::vector<Run>>> groups_;
};

}  // namespace wayfield::bench
