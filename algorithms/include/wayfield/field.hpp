#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <wayfield/face_graph.hpp>
#include <wayfield/method.hpp>
#include <wayfield/obstacles.hpp>
#include <wayfield/progress.hpp>

namespace wayfield {

namespace detail {
struct FieldData;
}

/// Where a field begins.
struct Source {
    FaceId face;
    double cost = 0;  ///< Added to every route that starts, or ends, here. It may be below 0.
};

/// For `distance_field` and `distance_fields`.
struct FieldOptions {
    /// Whether costs are those of travel from the sources, or toward them.
    Direction direction = Direction::from;
    /// Faces that cost more than this stay unreached, and no work is spent on them.
    double budget = infinity;
    /// Whether to record each face's nearest source, at 4 more bytes a face.
    bool nearest = false;
    Progress progress{};
    /// The field keeps them. It ignores `occupied` and `zones`, and cannot pick up keys.
    Obstacles obstacles{};
    /// Approximates travel in any direction across a grid of squares, by the eikonal equation. It takes no
    /// obstacles, climbing, slope model or price of 0, and is computed anew after any change.
    bool continuous = false;
};

/// The least cost between each face and the nearest source. Copies share their data.
class Field {
public:
    /// Not part of the stable interface: use `distance_field`.
    explicit Field(std::shared_ptr<detail::FieldData> data) : data_(std::move(data)) {}

    [[nodiscard]] const FaceGraph& graph() const;
    [[nodiscard]] Direction direction() const;
    /// `sweeps`, `dijkstra` or `eikonal`: what last computed it whole.
    [[nodiscard]] Method method() const;

    /// The least cost between the face and a source; `infinity` if it is unreached.
    [[nodiscard]] double cost(FaceId face) const;
    /// Writes the cost of every face, in parallel. Throws `Error` unless there is one place for each face.
    void copy_costs(std::span<double> by_face) const;
    /// Whether the face's cost is finite.
    [[nodiscard]] bool reaches(FaceId face) const { return cost(face) != infinity; }

    /// The nearest source's number, at first its place in the list; the lowest among equals. Nothing if
    /// unreached. Throws `Error` unless the field was made with `nearest`.
    [[nodiscard]] std::optional<std::size_t> nearest(FaceId face) const;

    /// The neighbour one step nearer to the source: the next face of a route `toward` it, or the
    /// previous face of a route `from` it. Nothing at the source, or if unreached. Following these
    /// never cycles, even at price 0.
    [[nodiscard]] std::optional<FaceId> next(FaceId face) const;
    /// The whole route between a face and its source, in the order of travel. Empty if unreached.
    [[nodiscard]] std::vector<FaceId> route(FaceId face) const;

    /// How many faces are reached, and at what costs.
    struct Summary {
        std::size_t reached = 0;
        double max_cost = 0;  ///< These two among the faces reached.
        double min_cost = 0;
    };
    /// Reads the whole field.
    [[nodiscard]] Summary summary() const;

    [[nodiscard]] std::size_t memory_bytes() const;

    /// Catches up with the graph's edits, and so do all copies. Until then, questions throw `OutOfDate`.
    /// Throws `Error` if a source is now blocked.
    void update();

    // Each of these catches up with the graph's edits and mends the faces that the source serves, in all
    // copies. While another source is blocked, the field stays out of date. No other thread may use it
    // meanwhile. They throw `Error`, and change nothing, for a blocked face or an unknown number.
    /// Adds a source, and returns its number: the lowest that is not in use.
    std::size_t add_source(FaceId face, double cost = 0);
    /// Moves a source. It keeps its starting cost unless another is given.
    void move_source(std::size_t source, FaceId to, std::optional<double> cost = {});
    /// Removes a source. The others keep their numbers.
    void remove_source(std::size_t source);

    /// Not part of the stable interface.
    [[nodiscard]] const detail::FieldData& data() const;
    /// From this face on. Precondition: on a lattice with a face in each cell, they are whole rows.
    void copy_costs(FaceId first, std::span<double> by_face) const;

private:
    std::shared_ptr<detail::FieldData> data_;
};

/// Computes one field in parallel. The result is the same on any number
/// of threads and any instruction set. Throws `Error` for a blocked source or a cost that is not finite.
Field distance_field(const FaceGraph& graph, std::span<const Source> sources,
                     const FieldOptions& options = {});
Field distance_field(const FaceGraph& graph, std::span<const FaceId> sources,
                     const FieldOptions& options = {});
Field distance_field(const FaceGraph& graph, FaceId source, const FieldOptions& options = {});

/// A field for each list of sources, computed in parallel and returned in order.
std::vector<Field> distance_fields(const FaceGraph& graph, std::span<const std::vector<Source>> source_lists,
                                   const FieldOptions& options = {});

/// A term of a `weighted_sum`.
struct WeightedField {
    Field field;
    double weight = 1;  ///< Below 0, the field's sources repel.
};

/// A view of fields of one graph, whose cost is the sum of theirs times their weights. It follows their
/// changes, and reaches the faces that they all reach. Its `next` is the move that goes down most steeply,
/// and nothing where none goes down. It has no sources of its own.
Field weighted_sum(std::vector<WeightedField> terms);

/// A field `toward` safety. A face is worth `daring` times its cost in `threat`, and each unit makes for the
/// face whose worth most exceeds the cost of getting there, even if the way leads past the threat. It has no
/// sources of its own, and `update` catches up with those of `threat`. `daring` must be above 1.
/// The unit has the obstacles of `threat`, unless it is given its own.
Field flee_field(const Field& threat, double daring = 1.2, std::optional<Obstacles> obstacles = {});

}  // namespace wayfield
