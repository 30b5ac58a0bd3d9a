#pragma once

#include <optional>
#include <string>
#include <vector>

#include <wayfield/id_list.hpp>
#include <wayfield/polygons.hpp>
#include <wayfield/relationship.hpp>

namespace wayfield::detail {

struct PolygonSource {
    Polygons polygons;
    PolygonOptions options;
};

/// An edge as one of its faces has it.
struct FaceSide {
    std::uint32_t from = 0;  // A vertex.
    std::uint32_t edge = 0;
    Point start;
};

/// Each side ends where the next starts.
struct SideRing {
    std::vector<FaceSide> sides;
    bool is_hole = false;  // Of the latest ring that is none.
};

/// A map without its terrain: a lattice, a mesh of polygons, or the dual of either. Parts are dense
/// indices, which callers have checked.
class Shape {
public:
    using Index = std::uint32_t;

    virtual ~Shape() = default;

    [[nodiscard]] virtual std::size_t count(PartKind kind) const = 0;
    /// Fills an empty list. A part is never related to itself.
    virtual void relate(Relationship relationship, Index part, IndexList& found) const = 0;

    [[nodiscard]] virtual Point center(PartKind kind, Index part) const = 0;
    [[nodiscard]] virtual std::vector<Ring> outline(Index face) const = 0;
    [[nodiscard]] virtual Segment segment(Index edge) const = 0;
    /// As long as the step between two neighbours.
    [[nodiscard]] virtual Segment step(Index from, Index to) const {
        return {center(PartKind::face, from), center(PartKind::face, to)};
    }
    /// The enclosing face, or the nearest edge or vertex. Nothing off the map.
    [[nodiscard]] virtual std::optional<Index> pick(PartKind kind, Point world) const = 0;
    /// Precondition of both: there is such a floor.
    [[nodiscard]] virtual std::optional<Index> pick_on_floor(PartKind kind, Point world,
                                                             int /*floor*/) const {
        return pick(kind, world);
    }
    /// How far a floor has been moved aside for a picture.
    [[nodiscard]] virtual Point floor_shift(int /*floor*/) const { return {}; }
    [[nodiscard]] virtual Box bounds() const = 0;

    /// The part as users write it.
    [[nodiscard]] virtual std::string label(PartKind kind, Index part) const = 0;
    /// Whether x and y are longitude and latitude.
    [[nodiscard]] virtual bool is_geographic() const { return false; }
    /// Whether a picture has the greatest y at its top.
    [[nodiscard]] virtual bool is_y_up() const = 0;
    /// On a mesh, the faces whose boxes meet this one, in order. Else empty.
    [[nodiscard]] virtual std::vector<Index> faces_near(Box /*box*/) const { return {}; }
    /// On a mesh, the borders of a face whose boxes meet this one, and maybe others. Else empty.
    [[nodiscard]] virtual std::vector<Index> borders_near(Index /*face*/, Box /*box*/) const { return {}; }
    /// Of a mesh's face, in constant time. Else 0.
    [[nodiscard]] virtual std::size_t side_count(Index /*face*/) const { return 0; }
    /// What makes the same mesh again; null for other shapes.
    [[nodiscard]] virtual const PolygonSource* source() const { return nullptr; }
    /// A mesh's face, with its rings turning from x toward y and its holes the other way. Else empty.
    [[nodiscard]] virtual std::vector<SideRing> side_rings(Index /*face*/) const { return {}; }
    [[nodiscard]] virtual std::size_t memory_bytes() const = 0;

protected:
    /// A symmetric relationship, from the look-ups of the part that is shared.
    void relate_by_shared_part(Relationship relationship, Index part, IndexList& found) const;
    /// Of the edges that connect to this one, those that go straight on.
    void relate_straight_edges(Index edge, IndexList& found) const;
};

}  // namespace wayfield::detail
