#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include <wayfield/coordinate_system.hpp>
#include <wayfield/detail/lattice.hpp>
#include <wayfield/detail/shape.hpp>
#include <wayfield/floors.hpp>
#include <wayfield/grid.hpp>
#include <wayfield/id_list.hpp>
#include <wayfield/point.hpp>
#include <wayfield/polygons.hpp>
#include <wayfield/terrain.hpp>
#include <wayfield/values.hpp>

namespace wayfield {

class Layout;

/// How long a step between neighbours is.
enum class StepLength : std::uint8_t {
    unit,  ///< 1, and sqrt 2 for a square's diagonal.
    world  ///< The distance between their centres.
};

/// Whether a step pays the price of the face that it enters, or the mean of both faces' prices.
enum class StepCost : std::uint8_t { enter, mean };

/// A shape and its terrain. It never changes, and copies share their data, so pass it by value and
/// read it from any thread. Functions that take an id throw `Error` if the map has no such id.
class Map {
public:
    /// Open ground at price 1.
    explicit Map(const Grid& grid);
    /// A lattice with this terrain. Throws `Error` unless the layer has a face for each cell, with no
    /// negative or NaN price.
    Map(const Grid& grid, TerrainLayer terrain);
    /// So many floors of open ground, each with this grid. Faces are numbered floor by floor. Throws `Error`
    /// for several floors that wrap in y.
    Map(const Grid& grid, int floors);
    /// Open ground at price 1. Vertices are numbered in order, without the unused and the welded ones.
    /// Throws `Error`, naming the face, for under three corners, an unknown vertex or a NaN.
    explicit Map(const Polygons& polygons, const PolygonOptions& options = {});

    /// A face for each byte, priced as in a text map. The rows must be equally long.
    static Map from_rows(GridKind kind, const std::vector<std::string>& rows, Position origin = {},
                         Wrap wrap = Wrap::none);
    /// Each map as a floor, from 0 up, with its terrain, values, places and objects. They may differ in size.
    /// Throws `Error` unless they are lattices of one floor, with the same kind of grid and layout.
    static Map from_floors(const std::vector<Map>& floors);

    /// The lattice of only the positions to keep. The others are absent, not blocked: they have no id.
    /// Throws `Error` on a dual.
    [[nodiscard]] Map masked(const std::function<bool(Position)>& keep) const;
    /// The vertex graph's map: open ground whose faces are this map's vertices, and the reverse. Edges
    /// keep their ids, and all parts their values. `dual(id)` converts the other ids.
    /// The dual of a lattice is a lattice, whose labels stay the original's. The dual of a dual is the
    /// original map, with its terrain and places, and the dual's values. Throws `Error` for several floors.
    [[nodiscard]] Map dual() const;
    [[nodiscard]] bool is_dual() const { return original_ != nullptr; }

    /// A copy with other terrain. Like every `with_` function, it leaves this map as it is. Throws `Error`
    /// unless the layer has a terrain for each face, with no negative or NaN price.
    [[nodiscard]] Map with_terrain(TerrainLayer terrain) const;
    /// Places a lattice in the world. Throws `Error` on other maps, and if it would reach beyond
    /// `largest_world_coordinate`.
    [[nodiscard]] Map with_layout(const Layout& layout, StepLength length = StepLength::unit) const;
    /// Says what the world's coordinates mean, so that steps are in metres. Call it after `with_layout`.
    /// Throws `Error` for a lattice on the globe, unless it has squares in rows from west to east.
    [[nodiscard]] Map with_coordinate_system(CoordinateSystem system) const;
    /// Sets how steps are priced where the rules do not say.
    [[nodiscard]] Map with_step_cost(StepCost step_cost) const;
    /// Sets named values, such as the "height" of each face. Throws `Error` unless there is a value for each
    /// part of this kind.
    [[nodiscard]] Map with_values(PartKind kind, const std::string& name, Values values) const;
    /// Replaces the named places. Throws `Error` for a face that the map lacks.
    [[nodiscard]] Map with_places(Places places) const;
    /// Replaces an editor's objects. Throws `Error` for a face that the map lacks, or a fence between faces
    /// that are no neighbours.
    [[nodiscard]] Map with_objects(Objects objects) const;
    /// Replaces all stairways. Throws `Error` for a face that the map lacks, or a negative or NaN cost.
    [[nodiscard]] Map with_stairways(std::vector<Stairway> stairways) const;

    [[nodiscard]] const TerrainLayer& terrain() const { return *terrain_; }
    [[nodiscard]] StepLength step_length() const { return step_length_; }
    [[nodiscard]] StepCost step_cost() const { return step_cost_; }
    [[nodiscard]] const Places& places() const { return *places_; }
    [[nodiscard]] const Objects& objects() const { return *objects_; }
    /// Sorted by their ends.
    [[nodiscard]] const std::vector<Stairway>& stairways() const { return *stairways_; }
    /// Readings of the map's file that its author may not expect.
    [[nodiscard]] const std::vector<std::string>& notes() const { return *notes_; }
    /// The names of the values that this kind of part has, sorted.
    [[nodiscard]] std::vector<std::string> value_names(PartKind kind) const;
    /// The values of this name, by id. Null if there are none.
    [[nodiscard]] const Values* values(PartKind kind, const std::string& name) const;

    // Parts. Those on the rim count, and those on a seam count once.

    // How many parts there are.
    [[nodiscard]] std::size_t count(PartKind kind) const { return counts_[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] std::size_t face_count() const { return count(PartKind::face); }
    [[nodiscard]] std::size_t edge_count() const { return count(PartKind::edge); }
    [[nodiscard]] std::size_t vertex_count() const { return count(PartKind::vertex); }
    // All their ids, in rising order.
    [[nodiscard]] IdRange<FaceId> faces() const { return IdRange<FaceId>{face_count()}; }
    [[nodiscard]] IdRange<EdgeId> edges() const { return IdRange<EdgeId>{edge_count()}; }
    [[nodiscard]] IdRange<VertexId> vertices() const { return IdRange<VertexId>{vertex_count()}; }

    /// As users write it: a face's COL,ROW, another part's U,V,LETTER, or on polygons the number.
    /// Where there are several floors, the floor follows.
    template <PartKind kind>
    [[nodiscard]] std::string label(PartId<kind> part) const {
        return shape_->label(kind, checked(part).index());
    }

    /// Returns the id, or throws `Error` if the map lacks it.
    template <PartKind kind>
    // NOLINTNEXTLINE(modernize-use-nodiscard): also called only to check
    PartId<kind> checked(PartId<kind> part) const {
        return PartId<kind>{checked_index(kind, part.index())};
    }

    // Relationships. A lattice keeps the endless tiling's order; a polygon's borders and corners come
    // ring by ring. No part is listed twice, or as its own neighbour.

    /// The parts that stand in a relationship to one, as in `related<Relationship::connects>(edge)`. The
    /// table in <wayfield/relationship.hpp> gives the kind of id that it takes, and the kind that it lists.
    template <Relationship relationship>
    [[nodiscard]] IdList<detail::TargetId<relationship>> related(detail::SourceId<relationship> part) const {
        return IdList<detail::TargetId<relationship>>{
            [&, index = checked(part).index()](detail::IndexList& found) {
                if (!lattice_ || !lattice_->relate_inner<relationship>(index, found))
                    shape_->relate(relationship, index, found);
            }};
    }

    /// The batch form: a list for each part.
    template <Relationship relationship, std::ranges::input_range List>
    [[nodiscard]] IdLists<detail::TargetId<relationship>> related(const List& parts) const {
        IdLists<detail::TargetId<relationship>> lists;
        for (const detail::SourceId<relationship> part : parts) {
            for (const auto other : related<relationship>(part)) lists.ids.push_back(other);
            lists.starts.push_back(lists.ids.size());
        }
        return lists;
    }

    /// The faces that share an edge with this one.
    [[nodiscard]] IdList<FaceId> neighbors(FaceId face) const {
        return related<Relationship::neighbors>(face);
    }
    /// The edges around a face.
    [[nodiscard]] IdList<EdgeId> borders(FaceId face) const { return related<Relationship::borders>(face); }
    /// The vertices around a face.
    [[nodiscard]] IdList<VertexId> corners(FaceId face) const { return related<Relationship::corners>(face); }
    /// The faces at an edge: two, or one on the rim. Polygons may have three or more at an edge, and each
    /// neighbours the others.
    [[nodiscard]] IdList<FaceId> joins(EdgeId edge) const { return related<Relationship::joins>(edge); }
    /// The edges that go on from this one in a straight line.
    [[nodiscard]] IdList<EdgeId> continues(EdgeId edge) const {
        return related<Relationship::continues>(edge);
    }
    /// The vertices at the ends of an edge.
    [[nodiscard]] IdList<VertexId> endpoints(EdgeId edge) const {
        return related<Relationship::endpoints>(edge);
    }
    /// The faces that meet at a vertex.
    [[nodiscard]] IdList<FaceId> touches(VertexId vertex) const {
        return related<Relationship::touches>(vertex);
    }
    /// The edges that end at a vertex.
    [[nodiscard]] IdList<EdgeId> protrudes(VertexId vertex) const {
        return related<Relationship::protrudes>(vertex);
    }
    /// The vertices that are one edge away.
    [[nodiscard]] IdList<VertexId> adjacent(VertexId vertex) const {
        return related<Relationship::adjacent>(vertex);
    }

    /// The first edge that two faces share, if any.
    [[nodiscard]] std::optional<EdgeId> edge_between(FaceId a, FaceId b) const;

    // Geometry, in world units. Floors lie on top of each other.

    /// A face's area centroid, an edge's midpoint, or a vertex itself.
    template <PartKind kind>
    [[nodiscard]] Point center(PartId<kind> part) const {
        return shape_->center(kind, checked(part).index());
    }
    /// The face's rings: one, unless it is a polygon with holes or several parts.
    [[nodiscard]] std::vector<Ring> outline(FaceId face) const {
        return shape_->outline(checked(face).index());
    }
    /// The edge's two ends.
    [[nodiscard]] Segment segment(EdgeId edge) const { return shape_->segment(checked(edge).index()); }
    /// The box around the whole map.
    [[nodiscard]] Box bounds() const { return shape_->bounds(); }
    /// Whether x and y are longitude and latitude, and steps are in metres.
    [[nodiscard]] bool is_geographic() const {
        return system_ ? system_->kind == CoordinateSystem::Kind::lonlat : shape_->is_geographic();
    }
    /// Null if it has been given none.
    [[nodiscard]] const CoordinateSystem* coordinate_system() const { return system_.get(); }

    /// What steps are measured in: "metres", "world units", or nothing where each step is 1 long.
    [[nodiscard]] std::string length_unit() const;

    /// The enclosing face (the first, where polygons or floors overlap), or the nearest edge or vertex:
    /// `pick<EdgeId>(mouse)`. Nothing for a point off the map.
    template <class IdType>
    [[nodiscard]] std::optional<IdType> pick(Point world) const {
        return as<IdType>(shape_->pick(detail::kind_of(IdType{}), on_own_turn(world)));
    }

    /// The same on one floor. Throws `Error` if the map lacks that.
    template <class IdType>
    [[nodiscard]] std::optional<IdType> pick(Point world, int floor) const {
        return as<IdType>(
            shape_->pick_on_floor(detail::kind_of(IdType{}), on_own_turn(world), checked_floor(floor)));
    }

    // Floors. A lattice keeps them one after another in its rows, with a few rows without faces between them.
    // So `grid`, a `Position` and a `Coordinate` count rows through all floors, and a `Location` on its own.

    /// 1 on polygons, even where they overlap.
    [[nodiscard]] int floor_count() const { return lattice_ ? floors().count : 1; }
    /// The floor that a face lies on, from 0 up.
    [[nodiscard]] int floor(FaceId face) const { return floor_count() == 1 ? 0 : location(face).floor; }

    // Lattices only. These throw `Error` on other maps.

    [[nodiscard]] bool is_lattice() const { return lattice_ != nullptr; }
    [[nodiscard]] const Grid& grid() const { return lattice().grid(); }
    [[nodiscard]] const Layout& layout() const;
    /// The face at a position. Throws `Error` for a position off the map.
    [[nodiscard]] FaceId face(Position at) const;
    [[nodiscard]] FaceId face(Location at) const;
    /// The same by numbers. Without a floor, it also throws `Error` if the map has several.
    [[nodiscard]] FaceId face(int col, int row) const;
    [[nodiscard]] FaceId face(int col, int row, int floor) const { return face(Location{col, row, floor}); }
    /// As `face`, but it gives nothing for a position off the map.
    [[nodiscard]] std::optional<FaceId> find_face(Location at) const;
    [[nodiscard]] std::optional<FaceId> find_face(Position at) const { return lattice().faces().find(at); }
    // Where a face lies.
    [[nodiscard]] Position position(FaceId face) const { return lattice().faces().position(checked(face)); }
    [[nodiscard]] Location location(FaceId face) const { return floors().location(position(face)); }
    /// The columns and rows of each floor.
    [[nodiscard]] const Grid& floor_grid() const { return floors().plan; }

    /// A part's u, v and letter on the endless tiling. `find` goes back.
    template <PartKind kind>
    [[nodiscard]] Coordinate coordinate(PartId<kind> part) const {
        return lattice().coordinate(kind, checked(part).index());
    }

    /// The part at a coordinate, which may lie beyond a seam. Throws `Error` for a wrong letter.
    template <class IdType>
    [[nodiscard]] std::optional<IdType> find(Coordinate part) const {
        detail::require_part(lattice().tiling(), detail::kind_of(IdType{}), part);
        return as<IdType>(lattice().find(detail::kind_of(IdType{}), part));
    }

    /// Its size, without named values, places and objects.
    [[nodiscard]] std::size_t memory_bytes() const {
        return shape_->memory_bytes() + terrain_->memory_bytes();
    }

    /// Not part of the stable interface.
    [[nodiscard]] const detail::Lattice& lattice() const {
        if (!lattice_) fail_no_lattice();
        return *lattice_;
    }
    [[nodiscard]] const detail::Floors& floors() const { return lattice().faces().floors(); }
    /// The same map in a world where no floor covers another, as pictures show it.
    [[nodiscard]] Map side_by_side() const;
    [[nodiscard]] int checked_floor(int floor) const;
    /// Whether users know the faces by column and row. A dual's are known as the original's vertices.
    [[nodiscard]] bool has_rows() const { return is_lattice() && !is_dual(); }
    /// The map that users see and save: a dual's original with its values, and any other map itself.
    [[nodiscard]] Map original() const { return is_dual() ? dual() : *this; }
    [[nodiscard]] const detail::Shape& shape() const { return *shape_; }
    [[nodiscard]] std::uint32_t checked_index(PartKind kind, std::int64_t index) const {
        if (static_cast<std::uint64_t>(index) >= count(kind)) fail_unknown(kind, index);
        return static_cast<std::uint32_t>(index);
    }
    [[nodiscard]] Map with_notes(std::vector<std::string> notes) const;
    /// Whether lengths are those of the world's coordinates, with no scale.
    [[nodiscard]] bool has_world_lengths() const;
    /// How long a unit of x, and one of y, is near this point.
    [[nodiscard]] Point ground_scale(Point world) const;
    /// As seen from above. On a lattice in longitude and latitude, the points must be near each other.
    [[nodiscard]] double ground_length(Point from, Point to) const;
    /// Turns a longitude by whole turns toward the map's own.
    [[nodiscard]] Point on_own_turn(Point world) const;
    /// For `FaceGraph::apply`; copies of the map stay as they were.
    TerrainLayer& terrain_to_change() { return terrain_.to_change(); }
    using NamedValues = std::map<std::pair<PartKind, std::string>, detail::CopyOnWrite<Values>>;
    NamedValues& values_to_change() { return values_.to_change(); }

private:
    template <class IdType>
    static std::optional<IdType> as(std::optional<std::uint32_t> index) {
        return index ? std::optional{IdType{*index}} : std::nullopt;
    }

    [[noreturn]] void fail_unknown(PartKind kind, std::int64_t index) const;
    [[noreturn]] static void fail_no_lattice();
    [[nodiscard]] Map open_dual() const;
    void set_shape(std::shared_ptr<const detail::Shape> shape);
    void set_lattice(detail::LatticeFaces faces);
    void set_terrain(TerrainLayer terrain);

    std::shared_ptr<const detail::Shape> shape_;
    std::shared_ptr<const detail::Lattice> lattice_;  // These two are null unless the shape is a lattice.
    std::shared_ptr<const Layout> layout_;
    std::shared_ptr<const CoordinateSystem> system_;
    std::shared_ptr<const Map> original_;  // Of a dual, without its values.
    detail::CopyOnWrite<TerrainLayer> terrain_{TerrainLayer::open_ground(0)};
    detail::CopyOnWrite<NamedValues> values_;
    std::shared_ptr<const Places> places_ = std::make_shared<Places>();
    std::shared_ptr<const Objects> objects_ = std::make_shared<Objects>();
    std::shared_ptr<const std::vector<Stairway>> stairways_ = std::make_shared<std::vector<Stairway>>();
    std::shared_ptr<const std::vector<std::string>> notes_ = std::make_shared<std::vector<std::string>>();
    std::array<std::size_t, 3> counts_{};
    StepLength step_length_ = StepLength::unit;
    StepCost step_cost_ = StepCost::enter;
};

/// A vertex as a face of `Map::dual()`, and the reverse.
constexpr FaceId dual(VertexId vertex) {
    return FaceId{vertex.index()};
}
constexpr VertexId dual(FaceId face) {
    return VertexId{face.index()};
}

}  // namespace wayfield
