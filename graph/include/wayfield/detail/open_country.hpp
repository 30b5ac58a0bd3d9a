// The cost to the nearest goal if nothing were in the way: straight across a space, and through any portals.
// It is the true distance in an easier world, and so a consistent estimate in the real one.
#pragma once

#include <optional>

#include <wayfield/detail/anchor_tree.hpp>

namespace wayfield::detail {

template <class Space>
class OpenCountry {
public:
    using Place = typename Space::Place;

    /// It must be aimed afterwards.
    void lay_out(Space space, std::span<const Link> portals);
    /// As `Estimator::aim_at`.
    void aim_at(std::span<const Node> goals, Direction direction, std::optional<Node> origin);

    template <class Where>
    [[nodiscard]] Ticks at(Where where) const {
        const Place from = space_.place(where);
        const Ticks direct = goals_.least(space_, from, max_step);
        return direct > floor_ ? floor_ + ends_[entrances_].least(space_, from, direct - floor_) : direct;
    }

private:
    /// Of the portals whose exits lie in one branch.
    struct Standing {
        Ticks most_rest;      // From an exit on.
        Ticks least_waiting;  // From an entrance on, among those that are not settled.
        std::uint32_t next;   // The portal that has it.
    };

    [[nodiscard]] const AnchorTree<Space>& exits() const { return ends_[1 - entrances_]; }
    bool is_short(std::span<const Node> goals, Node origin);
    void list_exits();
    void settle_portals(std::optional<Node> origin);
    void offer(std::uint32_t branch, const Place& entrance, Ticks onward);
    void renew_way_to(std::uint32_t branch, std::uint32_t leaf);
    void renew(std::uint32_t branch);

    Space space_;
    AnchorTree<Space> goals_;
    std::array<AnchorTree<Space>, 2> ends_;  // The portals' near ends, and their far ones.
    std::size_t entrances_ = 0;              // Which of the two.
    Ticks floor_ =
        max_step;  // No portal helps below this, and the entrances' onward costs are counted from it.
    bool has_onward_costs_ = false;  // In the tree of the entrances.

    // By portal.
    std::vector<Ticks> costs_;
    std::vector<Ticks> rests_;   // From its exit on, by the goals and the settled portals.
    std::vector<Ticks> onward_;  // From its entrance on; `max_step` until it is settled.
    std::vector<std::uint32_t> leaves_;

    std::vector<Standing> standings_;  // By branch of the exits.
};

extern template class OpenCountry<LatticeSpace>;
extern template class OpenCountry<CentreSpace>;

}  // namespace wayfield::detail
