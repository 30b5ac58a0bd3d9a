// What can be seen from where.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <wayfield/progress.hpp>
#include <wayfield/range.hpp>

namespace wayfield {

/// What hides the view. Names may be patterns, as in `Rules::cost`. One that the map lacks is ignored.
struct SightOptions {
    /// The terrains that hide what is behind them. "inf" stands for all that the map itself blocks, such as
    /// `#`. Those are also the default, but then a terrain that only the rules block throws `Error`, since it
    /// may be a wall or a lake.
    std::optional<std::vector<std::string>> opaque{};
    /// The kinds of edges that do. So do the walls that rules, edits and an editor's objects put on edges.
    std::vector<std::string> opaque_edges{"wall"};
    /// On squares, a radius counts steps over open ground, and is not measured in a straight line.
    bool in_steps = false;
};

/// A face that can be attacked, and from where.
struct Attack {
    FaceId target;
    FaceId from;  ///< The cheapest face to attack it from; the first among equals.

    friend bool operator==(const Attack&, const Attack&) = default;
};

/// Two faces see each other if the line between their centres crosses no wall and no other opaque face. It
/// may graze those, if all lie on one side of it. A clear face and an opaque one also see each other along
/// such a line from the clear centre to a corner of the opaque face, unless a wall ends there. The rim and
/// the gaps of a map hide nothing.
///
/// A radius is inclusive. It is in steps on hexes and triangles. On squares and polygons it is in the map's
/// `length_unit`, or without one in sides. A negative or NaN one throws `Error`.
///
/// It owns its scratch memory, so keep one for each thread and reuse it. It follows the graph's edits.
class Sight {
public:
    /// Throws `Error` for a dual, and for a mesh whose floors lie above each other.
    explicit Sight(FaceGraph graph, const SightOptions& options = {});
    Sight(Sight&& other) noexcept;
    Sight& operator=(Sight&& other) noexcept;
    ~Sight();

    /// Whether each is in the other's field of view.
    bool line_of_sight(FaceId a, FaceId b, double radius = infinity);
    /// The faces in sight that are from `min_distance` to `radius` away, in rising order. They are also the
    /// faces from which the viewer is seen, and so the goals of a path that is to end in range of it.
    std::vector<FaceId> field_of_view(FaceId viewer, double radius = infinity, double min_distance = 0);
    /// The faces in the field of view of any face on which the move can end, in rising order.
    std::vector<Attack> attacks(const Range& moves, double radius, double min_distance = 0,
                                const Progress& progress = {});

    /// Whether a face or an edge hides what is behind it.
    bool is_opaque(FaceId face);
    bool is_opaque(EdgeId edge);
    /// Overrides the map and its edits, as smoke or a curtain does. `std::nullopt` ends that.
    void set_opaque(FaceId face, std::optional<bool> opaque);
    void set_opaque(EdgeId edge, std::optional<bool> opaque);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// What a new `Sight` would say. On a lattice it pays only for the line, and any number of threads may ask.
bool line_of_sight(const FaceGraph& graph, FaceId a, FaceId b, const SightOptions& options = {});

}  // namespace wayfield
