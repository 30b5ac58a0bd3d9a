// The columns of an experiment's tables, which CSV, JSON and Python share.
#pragma once

#include <variant>

#include <wayfield/io/experiment_reports.hpp>

#include "choices.hpp"

namespace wayfield::io {

/// A number that is missing is NaN.
using RecordValue = std::variant<std::string, std::uint64_t, double>;
using ResultRecord = std::vector<std::pair<const char*, RecordValue>>;

ResultRecord record_of(const Series& series, const Run& run);
ResultRecord record_of(const Score& score);

inline constexpr const char* rule_for_ties =
    "Among equal g + h, A* expands the face that was queued last. On a map with free moves, it expands the "
    "one "
    "with the fewest steps, and then the one that was queued first.";

/// Throws `Error` for an extension that `write_summary` cannot write.
std::string summary_format(const std::filesystem::path& path);
/// Needs the package booktabs.
std::string latex_table(std::span<const Score> scores);

}  // namespace wayfield::io

namespace wayfield {

// In this namespace, so that `io::parse_choice` finds the words by their type.
inline io::Words words_for(Grouping /*any*/) {
    return {"contender", "grid", "map"};
}

}  // namespace wayfield
