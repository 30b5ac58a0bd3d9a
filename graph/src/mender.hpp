// Mends a graph around an edit. It takes the costs of the faces there out of the ledger, and once the map and
// the rules have changed, it prices those faces and lists their moves as the compiler would.
#pragma once

#include <wayfield/edits.hpp>

#include "moves.hpp"

namespace wayfield::detail {

class Mender {
public:
    /// Changes nothing. Throws `Error` for a face that the map lacks.
    Mender(CompiledGraph& graph, const EditList& edits);

    /// Both ends of every move that may change, sorted.
    [[nodiscard]] std::span<const Node> changed() const { return changed_; }

    void take_out_old_costs();
    /// False if the graph needs another scale, another way to hold its prices, or an error. It is then unfit.
    [[nodiscard]] bool mend();

private:
    void add_around(FaceId face);
    void add_portal_ends(FaceId face);
    [[gnu::always_inline]] inline void prefetch() const;

    [[nodiscard]] bool has_classes() const { return graph_.is_lattice() && graph_.metric.plane.empty(); }
    void take_out_price(double price);
    /// The price's class; nothing if none is left.
    std::optional<unsigned> add_price(double price);
    bool place_price(FaceId face, double price);
    bool place_heights();
    bool place_prices();
    void list_moves();
    void store_links();

    CompiledGraph& graph_;
    std::vector<FaceId> repriced_;  // With the positions from which a large unit covers a changed face.
    std::vector<FaceId> raised_;    // Those that get another height.
    bool sets_heights_ = false;     // Of any part.
    std::vector<Node> changed_;
    std::vector<Draft> drafts_;  // In the order of their nodes.
    std::vector<unsigned> new_classes_;
};

}  // namespace wayfield::detail
