// A map's relationships as relations: sets of rows that can be read by either column, and joined.
#pragma once

#include <tuple>

#include <wayfield/detail/rows_by_left.hpp>
#include <wayfield/map.hpp>

namespace wayfield {

/// The pairs (part, related part). It stores no rows: each look-up is the map's own, and costs as much
/// as its answer. A symmetric relation holds both orders of a pair.
template <Relationship relationship>
class Relation {
    using Left = detail::SourceId<relationship>;
    using Right = detail::TargetId<relationship>;

public:
    /// `Left` is the id of the part that the relationship asks about, and `Right` that of the parts in its
    /// answer.
    explicit Relation(Map map) : map_(std::move(map)) {}

    // The other ids of the pairs that have this one on the left, or on the right.
    [[nodiscard]] IdList<Right> with_left(Left left) const { return map_.related<relationship>(left); }
    [[nodiscard]] IdList<Left> with_right(Right right) const {
        return map_.related<detail::inverse(relationship)>(right);
    }
    /// Whether this pair is a row.
    [[nodiscard]] bool contains(Left left, Right right) const { return with_left(left).contains(right); }

    /// A single-pass range of `std::pair<Left, Right>`, by rising left.
    [[nodiscard]] auto rows() const {
        return detail::RowsByLeft{left_count(), [map = map_](std::uint32_t index) {
                                      std::vector<std::pair<Left, Right>> found;
                                      for (const Right right : map.related<relationship>(Left{index}))
                                          found.emplace_back(Left{index}, right);
                                      return found;
                                  }};
    }

    /// Not part of the stable interface.
    [[nodiscard]] std::size_t left_count() const { return map_.count(detail::source_kind(relationship)); }

private:
    Map map_;
};

/// The rows (a, b, c) for which the first relation has (a, b) and the second (b, c). Both must be of
/// the same map.
template <Relationship first, Relationship second>
    requires(detail::target_kind(first) == detail::source_kind(second))
class Join {
    using Left = detail::SourceId<first>;
    using Middle = detail::TargetId<first>;
    using Right = detail::TargetId<second>;
    using Row = std::tuple<Left, Middle, Right>;

public:
    /// A `Row` is a `std::tuple` of the three ids a, b and c. `Left` is the type of a, and `Right` that of c.
    Join(Relation<first> left, Relation<second> right) : first_(std::move(left)), second_(std::move(right)) {}

    /// The rows whose a is this.
    [[nodiscard]] std::vector<Row> with_left(Left left) const {
        std::vector<Row> found;
        for (const Middle middle : first_.with_left(left)) {
            for (const Right right : second_.with_left(middle)) found.emplace_back(left, middle, right);
        }
        return found;
    }

    /// The rows whose c is this.
    [[nodiscard]] std::vector<Row> with_right(Right right) const {
        std::vector<Row> found;
        for (const Middle middle : second_.with_right(right)) {
            for (const Left left : first_.with_right(middle)) found.emplace_back(left, middle, right);
        }
        return found;
    }

    /// A single-pass range of the rows, by rising left.
    [[nodiscard]] auto rows() const {
        return detail::RowsByLeft{
            first_.left_count(), [join = *this](std::uint32_t index) { return join.with_left(Left{index}); }};
    }

private:
    Relation<first> first_;
    Relation<second> second_;
};

}  // namespace wayfield
