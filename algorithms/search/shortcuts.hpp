// What can make a route on a nearly plain map cheaper than on its plain ground: portals, and faces below the
// common price. It tells by geometry alone which of them may matter to a trip.
#pragma once

#include <optional>

#include <wayfield/detail/anchor_tree.hpp>

namespace wayfield::detail {

/// A cheap face is its own entrance and exit, and saves at most so much on the steps into it and out of it.
struct Shortcut {
    Node entrance;
    Node exit;
    Ticks cost = 0;
    Ticks saving_in = 0;
    Ticks saving_out = 0;
    LatticeSpace::Place entrance_place{};
    LatticeSpace::Place exit_place{};

    friend auto operator<=>(const Shortcut&, const Shortcut&) = default;
};

class Shortcuts {
public:
    explicit Shortcuts(const CompiledGraph& graph) : graph_(graph) {}

    /// Follows the edits. Precondition: the graph is nearly plain.
    void update();

    [[nodiscard]] std::span<const Shortcut> all() const { return all_; }
    /// The start is its exit, and the goal its entrance.
    [[nodiscard]] Shortcut ends_of_trip(Node from, Node to) const { return placed({to, from}); }
    /// From the exit of one to the entrance of the other, at the common price with nothing in the way.
    [[nodiscard]] static Ticks gap(const Shortcut& from, const Shortcut& to) {
        return LatticeSpace::gap(from.exit_place, to.entrance_place, to.entrance_place);
    }

    /// Lists all that a route of at most this cost may take, and perhaps more. False if they are over `most`.
    bool list_within(const Shortcut& trip, Ticks cost, std::size_t most, std::vector<Shortcut>& found);

private:
    struct Candidate {
        Ticks detour;  // The length of the trip by way of it.
        Ticks saving;
        std::uint32_t number;
    };

    [[nodiscard]] Shortcut placed(Shortcut shortcut) const;
    [[nodiscard]] Shortcut cheap_face(Node node) const;
    void plant_trees();

    const CompiledGraph& graph_;
    std::optional<std::uint64_t> revision_;
    LatticeSpace space_;
    std::vector<Shortcut> all_;  // Sorted, so that ties break alike whatever the edits were.
    bool has_trees_ = false;
    AnchorTree<LatticeSpace> entrances_;
    AnchorTree<LatticeSpace> exits_;
    std::vector<Candidate> candidates_;
};

}  // namespace wayfield::detail
