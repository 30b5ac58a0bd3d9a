// A lattice is nearly plain if nearly all its open faces have one price, at which jump points would work.
#pragma once

#include "ledger.hpp"

namespace wayfield::detail {

/// Renews what the summary says of the plain ground, and provides its open lines and the list of cheap faces.
/// The map is read only when it first becomes nearly plain. Precondition: the summary's bounds are current.
void survey_plain_ground(CompiledGraph& graph);

/// Keeps the list of cheap faces, if there is one, up with an edit.
void note_price(CompiledGraph& graph, Node node, double price);

}  // namespace wayfield::detail
