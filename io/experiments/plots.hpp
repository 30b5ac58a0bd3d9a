#pragma once

#include <wayfield/io/experiment_reports.hpp>

#include "choices.hpp"
#include "pictures/chart.hpp"

namespace wayfield::io {

/// Throws `Error` unless the plot can be drawn of the contenders with these titles. Returns those that it
/// shows.
Words plotted_contenders(const Plot& plot, const Words& titles);
Chart chart_of(std::span<const Series> results, const Plot& plot);
/// Throws `Error` for an extension that `draw_plot` cannot write.
std::string plot_format(const std::filesystem::path& path);

/// The bytes of a picture with a bar of expansions for each score.
std::string score_bars(std::span<const Score> scores, bool as_svg);

}  // namespace wayfield::io

namespace wayfield {

// In this namespace, so that `io::parse_choice` finds the words by their type.
inline io::Words words_for(Plot::Kind /*any*/) {
    return {"length", "versus", "solved"};
}
inline io::Words words_for(Plot::Measure /*any*/) {
    return {"expanded", "seconds"};
}

}  // namespace wayfield
