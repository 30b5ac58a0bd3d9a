#pragma once

#include "sight/occluders.hpp"

namespace wayfield::detail {

/// Square buckets over a map, each with the numbers of the things that touch it.
class SightBuckets {
public:
    SightBuckets(Box bounds, std::size_t about);

    void add(Segment segment, std::uint32_t number);
    /// Whether `test` holds for a thing in the buckets that the segment, or the box, touches.
    template <class Test>
    bool any_along(Segment segment, const Test& test) const;
    template <class Visit>
    void for_each_in(Box box, const Visit& visit) const;

private:
    [[nodiscard]] std::size_t place(double from_origin, std::size_t count) const;
    template <class Test>
    bool any_bucket_along(Segment segment, const Test& test) const;

    Point origin_;
    double side_;
    std::size_t columns_;
    std::size_t rows_;
    std::vector<std::vector<std::uint32_t>> buckets_;
};

/// Sight on polygons of any shape. Each line is tested against the edges near it.
class PolygonSight {
public:
    /// Throws `Error` if floors lie above each other.
    explicit PolygonSight(const Occluders& occluders);

    [[nodiscard]] double distance(FaceId a, FaceId b) const;
    [[nodiscard]] bool sees(FaceId a, FaceId b) const;
    void cast(FaceId viewer, double radius, Gathered& seen) const;

private:
    void refuse_floors() const;
    [[nodiscard]] bool hides(EdgeId edge, std::span<const FaceId> exempt) const;
    [[nodiscard]] bool is_clear(Segment line, std::span<const FaceId> exempt) const;

    const Occluders& occluders_;
    std::vector<Point> eyes_;
    std::vector<Segment> edges_;
    IdLists<FaceId> sides_;
    SightBuckets eye_buckets_;
    SightBuckets edge_buckets_;
};

}  // namespace wayfield::detail
