#include "tables.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <set>
#include <sstream>

namespace wayfield::bench {
namespace {

std::string three_digits(double value) {
    std::ostringstream text;
    text << std::setprecision(value < 1000 ? 3 : 12) << (value < 1000 ? value : std::round(value));
    return text.str();
}

std::string cell_of(const benchmark::UserCounters& counters, const std::string& name) {
    if (!counters.contains(name)) return "";
    std::string text = three_digits(counters.at(name));
    if (name == "ratio" && counters.contains("ratio_min") &&
        counters.at("ratio_min") != counters.at("ratio_max")) {
        text += " (" + three_digits(counters.at("ratio_min")) + "–" + three_digits(counters.at("ratio_max")) +
                ')';
    }
    return text;
}

}  // namespace

void TableReporter::ReportRuns(const std::vector<Run>& runs) {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
        const std::string group = run.run_name.function_name.substr(0, run.run_name.function_name.find('/'));
        if (run.counters.empty()) continue;
        if (groups_.empty() || groups_.back().first != group) groups_.emplace_back(group, std::vector<Run>{});
        groups_.back().second.push_back(run);
    }
}

void TableReporter::write_tables(std::ostream& out) const {
    for (const auto& [group, runs] : groups_) {
        std::set<std::string> columns;
        for (const Run& run : runs) {
            for (const auto& counter : run.counters) columns.insert(counter.first);
        }
        std::erase_if(columns, [](const std::string& name) { return name.starts_with("ratio_"); });
        out << "\n| " << group << " | ms |";
        for (const std::string& column : columns) out << ' ' << column << " |";
        out << "\n|---|--:|";
        for (std::size_t i = 0; i < columns.size(); ++i) out << "--:|";
        for (const Run& run : runs) {
            out << "\n| " << run.run_name.function_name.substr(group.size() + 1) << " | "
                << three_digits(run.GetAdjustedRealTime()) << " |";
            for (const std::string& column : columns) out << ' ' << cell_of(run.counters, column) << " |";
        }
        out << '\n';
    }
}

}  // namespace wayfield::bench
