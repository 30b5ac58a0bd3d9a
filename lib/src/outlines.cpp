// Each face brings its sides, all turning one way. Two sides that run against each other along one edge
// cancel. The rest are followed by turning through the set's faces at each vertex, which keeps pieces that
// only touch apart, and a walk that comes back to a vertex is cut there.

#include <wayfield/outlines.hpp>

#include <unordered_map>

#include <wayfield/detail/keep_each_once.hpp>

#include "face_sides.hpp"

namespace wayfield {
namespace {

class OutlineTracer {
public:
    void add(const detail::SideRing& ring) {
        if (!ring.is_hole || parents_.empty()) parents_.push_back(parents_.size());
        const std::size_t first = sides_.size();
        for (std::size_t i = 0; i < ring.sides.size(); ++i) {
            const std::size_t next = (i + 1) % ring.sides.size();
            const detail::FaceSide& side = ring.sides[i];
            sides_.push_back({side.from, side.edge, ring.sides[next].start - side.start, parents_.size() - 1,
                              first + next});
        }
    }

    std::vector<Outline> trace() {
        cancel_inner_sides();
        std::vector<std::size_t> places(parents_.size());
        std::size_t count = 0;
        for (std::size_t part = 0; part < parents_.size(); ++part)
            places[part] = root(part) == part ? count++ : places[root(part)];
        std::vector<Outline> found(count);
        for (std::size_t side = 0; side < sides_.size(); ++side) {
            if (sides_[side].twin == none && !sides_[side].is_traced)
                walk_from(side, found[places[sides_[side].part]]);
        }
        return found;
    }

private:
    static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

    struct Side {
        std::uint32_t from = 0;
        std::uint32_t edge = 0;
        Point course;
        std::size_t part = 0;  // A ring with its holes.
        std::size_t next = 0;
        std::size_t twin = none;
        bool is_traced = false;
    };

    /// The first part of the piece.
    std::size_t root(std::size_t part) {
        while (parents_[part] != part) part = parents_[part] = parents_[parents_[part]];
        return part;
    }

    void cancel_inner_sides() {
        const auto key = [](std::uint32_t edge, std::uint32_t from) {
            return std::uint64_t{edge} << 32U | from;
        };
        std::unordered_map<std::uint64_t, std::vector<std::size_t>> waiting;
        for (std::size_t index = 0; index < sides_.size(); ++index) {
            Side& side = sides_[index];
            const auto against = waiting.find(key(side.edge, sides_[side.next].from));
            if (against == waiting.end()) {
                waiting[key(side.edge, side.from)].push_back(index);
                continue;
            }
            side.twin = against->second.back();
            sides_[side.twin].twin = index;
            against->second.pop_back();
            if (against->second.empty()) waiting.erase(against);
            const std::size_t one = root(side.part);
            const std::size_t other = root(sides_[side.twin].part);
            parents_[std::max(one, other)] = std::min(one, other);
        }
    }

    void walk_from(std::size_t side, Outline& outline) {
        std::vector<std::size_t> walk;
        std::unordered_map<std::uint32_t, std::size_t> places;  // In the walk, by vertex.
        while (!sides_[side].is_traced) {
            sides_[side].is_traced = true;
            places[sides_[side].from] = walk.size();
            walk.push_back(side);
            side = sides_[side].next;
            while (sides_[side].twin != none) side = sides_[sides_[side].twin].next;
            const auto seen = places.find(sides_[side].from);
            if (seen == places.end()) continue;
            const std::size_t start = seen->second;
            add_loop(std::span{walk}.subspan(start), outline);
            for (; walk.size() > start; walk.pop_back()) places.erase(sides_[walk.back()].from);
        }
    }

    void add_loop(std::span<const std::size_t> walk, Outline& outline) const {
        Loop loop;
        Point at;
        double area = 0;
        double shortest = infinity;
        for (const std::size_t index : walk) {
            const Side& side = sides_[index];
            loop.emplace_back(side.from);
            area += detail::cross(at, side.course);
            at = at + side.course;
            shortest = std::min(shortest, detail::length(side.course));
        }
        const bool goes_round_the_map = shortest > 0 && detail::length(at) > shortest / 2;
        std::ranges::rotate(loop, std::ranges::min_element(loop));
        (area < 0 && !goes_round_the_map ? outline.holes : outline.outer).push_back(std::move(loop));
    }

    std::vector<Side> sides_;
    std::vector<std::size_t> parents_;  // Union-find over the parts.
};

}  // namespace

std::vector<Outline> outlines(const Map& map, std::span<const FaceId> faces) {
    std::vector<FaceId> set{faces.begin(), faces.end()};
    detail::keep_each_once(set);
    const detail::FaceSides sides{map};
    OutlineTracer tracer;
    for (const FaceId face : set) {
        for (const detail::SideRing& ring : sides.of(map.checked(face))) tracer.add(ring);
    }
    return tracer.trace();
}

}  // namespace wayfield
