// The iterators of a FaceGraph as a Boost graph. They compute what they point at.
#pragma once

#include <boost/iterator/iterator_facade.hpp>

#include <wayfield/boost_edge.hpp>

namespace wayfield::detail {

/// Runs over `make(0)`, `make(1)` and so on.
template <class Make, class Value = std::invoke_result_t<Make, std::uint32_t>>
class PlaceIterator
    : public boost::iterator_facade<PlaceIterator<Make>, Value, std::random_access_iterator_tag, Value> {
public:
    PlaceIterator() = default;
    PlaceIterator(Make make, std::size_t place) : make_(make), place_(static_cast<std::ptrdiff_t>(place)) {}

private:
    friend boost::iterator_core_access;

    void increment() { ++place_; }
    void decrement() { --place_; }
    void advance(std::ptrdiff_t places) { place_ += places; }
    [[nodiscard]] std::ptrdiff_t distance_to(const PlaceIterator& other) const {
        return other.place_ - place_;
    }
    [[nodiscard]] bool equal(const PlaceIterator& other) const { return place_ == other.place_; }
    [[nodiscard]] Value dereference() const { return make_(static_cast<std::uint32_t>(place_)); }

    Make make_;
    std::ptrdiff_t place_ = 0;
};

template <class Make>
std::pair<PlaceIterator<Make>, PlaceIterator<Make>> first_places(Make make, std::size_t count) {
    return {{make, 0}, {make, count}};
}

struct FaceAt {
    FaceId operator()(std::uint32_t place) const { return FaceId{place}; }
};

struct EdgeAt {
    BoostEdge operator()(std::uint32_t place) const { return {*tables, face, direction, place}; }

    const MoveTables* tables = nullptr;
    FaceId face;
    Direction direction = Direction::from;
};

struct TargetAt {
    FaceId operator()(std::uint32_t place) const { return edge_at(place).to; }

    EdgeAt edge_at;
};

class AllMovesIterator
    : public boost::iterator_facade<AllMovesIterator, BoostEdge, boost::forward_traversal_tag, BoostEdge> {
public:
    AllMovesIterator() = default;
    AllMovesIterator(const MoveTables& tables, std::size_t face)
        : tables_(&tables), face_(static_cast<std::uint32_t>(face)) {
        skip_faces_without_moves();
    }

private:
    friend boost::iterator_core_access;

    void skip_faces_without_moves() {
        for (place_ = 0; face_ < tables_->graph().map.face_count(); ++face_) {
            degree_ = MoveRange{tables_->graph(), FaceId{face_}, Direction::from}.size();
            if (degree_ > 0) return;
        }
    }
    void increment() {
        if (++place_ < degree_) return;
        ++face_;
        skip_faces_without_moves();
    }
    [[nodiscard]] BoostEdge dereference() const { return {*tables_, FaceId{face_}, Direction::from, place_}; }
    [[nodiscard]] bool equal(const AllMovesIterator& other) const {
        return face_ == other.face_ && place_ == other.place_;
    }

    const MoveTables* tables_ = nullptr;
    std::uint32_t face_ = 0;
    std::uint32_t place_ = 0;
    std::size_t degree_ = 0;
};

}  // namespace wayfield::detail
