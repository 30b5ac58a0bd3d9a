#pragma once

#include <optional>
#include <span>
#include <vector>

#include <wayfield/detail/ticks.hpp>
#include <wayfield/obstacles.hpp>

namespace wayfield {

namespace detail {
class MoveFilter;
}

/// A route that a unit keeps while the graph is edited. Each question first catches up with the edits, in a
/// time set by their size, or by the route's length if that is less. So one thread at a time may ask.
class HeldPath {
public:
    /// The faces need not be a walkable route. Throws `Error` for one that the map lacks. The unit shows
    /// the permissions at gates, so list those of the keys that it will fetch too.
    HeldPath(FaceGraph graph, std::vector<FaceId> faces, Permissions permissions = {});

    /// What is left of the route, from the face on which the unit stands.
    [[nodiscard]] std::span<const FaceId> faces() const { return std::span{faces_}.subspan(walked_); }
    /// Leaves so many faces behind, after which edits to them do not count. Throws `Error` beyond the last.
    void advance(std::size_t steps = 1);

    /// False for a route without faces. A cheaper route may have opened meanwhile.
    [[nodiscard]] bool is_walkable() { return !first_break(); }
    /// The place in `faces()` of the first face that cannot be entered; 0 if the unit's own is blocked.
    [[nodiscard]] std::optional<std::size_t> first_break();
    /// Of `faces()`; `infinity` unless they are walkable.
    [[nodiscard]] double cost();

private:
    struct Visit {
        detail::Node node;
        std::uint32_t place = 0;

        friend auto operator<=>(const Visit&, const Visit&) = default;
    };

    void catch_up();
    void read_gates();
    /// Prices the step that enters this place.
    void reprice(std::size_t place);
    void add_to_sum(detail::Ticks step, detail::Ticks sign);
    [[nodiscard]] std::size_t filter_bit(detail::Node node) const;

    FaceGraph graph_;
    Permissions permissions_;
    FaceGraph moves_ = graph_;                         // What the gates narrow.
    std::shared_ptr<const detail::MoveFilter> gates_;  // Null unless the permissions matter.
    std::uint64_t gate_revision_ = 0;
    std::uint64_t revision_ = 0;  // Of the moves.
    std::size_t walked_ = 0;
    detail::Node lowest_;
    detail::Node highest_;
    std::vector<bool> filter_;  // Rules out most nodes before `visits_` is searched.
    int filter_shift_ = 0;
    bool starts_open_ = false;
    std::vector<std::size_t> breaks_;  // The places ahead that no move enters, falling.
    // The sum of the steps ahead, in two halves, since a route that repeats faces may overflow one.
    detail::Ticks high_sum_ = 0;
    detail::Ticks low_sum_ = 0;
    std::vector<FaceId> faces_;
    std::vector<Visit> visits_;         // Sorted.
    std::vector<detail::Ticks> steps_;  // By the place that they enter.
};

}  // namespace wayfield
