// Reads a graph's summary off its ledger, in constant time.
#pragma once

#include "ledger.hpp"

namespace wayfield::detail {

StepExtent extent_of(const Grid& grid);
/// The scale that a fresh graph with these costs gets.
TickScale fitting_scale(const CompiledGraph& graph);

/// Whether a step may cost more than the scale allows.
bool has_steps_near_the_limit(const CompiledGraph& graph);

/// On a lattice with no price below this one.
StepBounds step_bounds(const CompiledGraph& graph, double price);

/// The opposite of `Feature::uneven_steps`, for a lattice's steps at one price.
bool has_even_steps(const CompiledGraph& graph, StepBounds steps);

/// Renews all but the count of open faces and the typical step.
void summarize(CompiledGraph& graph);

/// Precondition: the rest of the summary is current.
Features find_features(const CompiledGraph& graph);

/// The median of a sample, since a few very dear faces would ruin a mean.
Ticks sample_typical_step(const CompiledGraph& graph);

/// With a plane, `Ledger::cheapest` has an entry for each run of up to so many faces in a row.
inline constexpr std::size_t faces_in_a_run = 64;
std::size_t run_at(const Grid& grid, Position at);
double least_price_in_run(const CompiledGraph& graph, std::size_t run);

}  // namespace wayfield::detail
