// Anchors are places to head for, each with a cost from there on. This k-d tree (Bentley, 1975) finds the
// least gap plus onward cost exactly, in a time that grows with the logarithm of their number.
#pragma once

#include <wayfield/detail/spaces.hpp>

namespace wayfield::detail {

template <class Space>
class AnchorTree {
public:
    using Place = typename Space::Place;

    struct Anchor {
        Place place;
        Ticks onward;
        std::uint32_t number;  // In the list that was assigned.
    };
    /// The first holds all anchors. A branch's first half follows it.
    struct Branch {
        Place low;
        Place high;
        Ticks least_onward;
        std::uint32_t first;
        std::uint32_t end;
        std::uint32_t second_half;  // 0 in a leaf.
    };

    /// Every onward cost is 0.
    void assign(const Space& space, std::span<const Node> nodes) {
        places_.resize(nodes.size());
        spots_.resize(nodes.size());
        for (std::uint32_t i = 0; i < nodes.size(); ++i) {
            places_[i] = space.place(nodes[i]);
            spots_[i] = {{static_cast<float>(places_[i][0]), static_cast<float>(places_[i][1])}, i};
        }
        anchors_.resize(nodes.size());
        branches_.clear();
        if (!nodes.empty()) arrange(0, static_cast<std::uint32_t>(nodes.size()));
    }

    /// By the anchors' numbers. None may be over `max_step`.
    void set_onward(std::span<const Ticks> costs) {
        for (Anchor& anchor : anchors_) anchor.onward = costs[anchor.number];
        for (std::size_t index = branches_.size(); index-- > 0;) {
            Branch& branch = branches_[index];
            branch.least_onward =
                branch.second_half == 0
                    ? (std::ranges::min)(anchors_of(branch) | std::views::transform(&Anchor::onward))
                    : (std::min)(branches_[index + 1].least_onward,
                                 branches_[branch.second_half].least_onward);
        }
    }

    /// The least gap plus onward cost, or `most` if that is less.
    [[nodiscard]] Ticks least(const Space& space, const Place& from, Ticks most) const {
        if (branches_.empty()) return most;
        space.for_each_image(from, [&](const Place& image) {
            const Ticks bound = bound_of(space, 0, image);
            if (bound < most) most = anchors_.size() == 1 ? bound : least_within(space, 0, image, most);
        });
        return most;
    }

    [[nodiscard]] const Place& place(std::uint32_t number) const { return places_[number]; }
    [[nodiscard]] std::span<const Branch> branches() const { return branches_; }
    [[nodiscard]] std::span<const Anchor> anchors_of(const Branch& branch) const {
        return std::span{anchors_}.subspan(branch.first, branch.end - branch.first);
    }

private:
    static constexpr std::uint32_t anchors_a_leaf = 6;

    /// Roughly where an anchor lies, which is enough to sort by.
    struct Spot {
        std::array<float, 2> at;
        std::uint32_t number;
    };

    /// Cuts at the middle of the longer side. A median would take several times as long to find.
    std::uint32_t split(std::uint32_t first, std::uint32_t end) {
        std::array<float, 2> low = spots_[first].at;
        std::array<float, 2> high = low;
        for (std::uint32_t i = first; i < end; ++i) {
            low = {(std::min)(low[0], spots_[i].at[0]), (std::min)(low[1], spots_[i].at[1])};
            high = {(std::max)(high[0], spots_[i].at[0]), (std::max)(high[1], spots_[i].at[1])};
        }
        const std::size_t axis = high[1] - low[1] > high[0] - low[0] ? 1 : 0;
        const float middle = low[axis] / 2 + high[axis] / 2;
        std::uint32_t cut = first;
        // With no branch, which would be a toss-up.
        for (std::uint32_t i = first; i < end; ++i) {
            const bool is_before = spots_[i].at[axis] < middle;
            std::swap(spots_[i], spots_[cut]);
            cut += is_before ? 1 : 0;
        }
        return cut == first || cut == end ? first + (end - first) / 2 : cut;
    }

    std::uint32_t arrange(std::uint32_t first, std::uint32_t end) {
        const auto index = static_cast<std::uint32_t>(branches_.size());
        const Place& any = places_[spots_[first].number];
        Branch branch = branches_.emplace_back(Branch{any, any, 0, first, end, 0});
        const auto cover = [&](const Place& low, const Place& high) {
            for (std::size_t axis = 0; axis < low.size(); ++axis) {
                branch.low[axis] = (std::min)(branch.low[axis], low[axis]);
                branch.high[axis] = (std::max)(branch.high[axis], high[axis]);
            }
        };
        if (end - first <= anchors_a_leaf) {
            for (std::uint32_t i = first; i < end; ++i) {
                anchors_[i] = {places_[spots_[i].number], 0, spots_[i].number};
                cover(anchors_[i].place, anchors_[i].place);
            }
        } else {
            const std::uint32_t cut = split(first, end);
            arrange(first, cut);
            branch.second_half = arrange(cut, end);
            for (const std::uint32_t half : {index + 1, branch.second_half})
                cover(branches_[half].low, branches_[half].high);
        }
        branches_[index] = branch;
        return index;
    }

    [[nodiscard]] Ticks bound_of(const Space& space, std::uint32_t index, const Place& from) const {
        const Branch& branch = branches_[index];
        return space.gap(from, branch.low, branch.high) + branch.least_onward;
    }

    [[nodiscard]] Ticks least_within(const Space& space, std::uint32_t index, const Place& from,
                                     Ticks most) const {
        const Branch& branch = branches_[index];
        if (branch.second_half == 0) {
            for (const Anchor& anchor : anchors_of(branch))
                most = (std::min)(most, space.gap(from, anchor.place, anchor.place) + anchor.onward);
            return most;
        }
        std::pair nearer{bound_of(space, index + 1, from), index + 1};
        std::pair farther{bound_of(space, branch.second_half, from), branch.second_half};
        if (farther.first < nearer.first) std::swap(nearer, farther);
        if (nearer.first < most) most = least_within(space, nearer.second, from, most);
        return farther.first < most ? least_within(space, farther.second, from, most) : most;
    }

    std::vector<Place> places_;  // By number.
    std::vector<Spot> spots_;
    std::vector<Anchor> anchors_;  // In the order of the leaves.
    std::vector<Branch> branches_;
};

}  // namespace wayfield::detail
