#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <wayfield/face_graph.hpp>
#include <wayfield/method.hpp>
#include <wayfield/progress.hpp>

namespace wayfield {

namespace detail {
struct FieldData;
}

struct Source {
    FaceId face;
    double cost = 0;  ///< Added to every route that starts, or ends, here.
};

struct FieldOptions {
    Direction direction = Direction::from;
    /// Faces that cost more than this stay unreached, and no work is spent on them.
    double budget = infinity;
    /// Whether to record each face's nearest source, at 4 more bytes a face.
    bool nearest = false;
    Progress progress{};
};

/// The least cost between each face and the nearest source. Copies share their data.
class Field {
public:
    /// Not part of the stable interface: use `distance_field`.
    explicit Field(std::shared_ptr<detail::FieldData> data) : data_(std::move(data)) {}

    [[nodiscard]] const FaceGraph& graph() const;
    [[nodiscard]] Direction direction() const;
    /// `sweeps` or `dijkstra`: what last computed it whole.
    [[nodiscard]] Method method() const;

    /// `infinity` if unreached.
    [[nodiscard]] double cost(FaceId face) const;
    /// All of them, in parallel. Throws `Error` unless there is one place for each face.
    void copy_costs(std::span<double> by_face) const;
    [[nodiscard]] bool reaches(FaceId face) const { return cost(face) != infinity; }

    /// The nearest source's place in the list of sources; the first among equals. Nothing if
    /// unreached. Throws `Error` unless the field was made with `nearest`.
    [[nodiscard]] std::optional<std::size_t> nearest(FaceId face) const;

    /// The neighbour one step nearer to the source: the next face of a route `toward` it, or the
    /// previous face of a route `from` it. Nothing at the source, or if unreached. Following these
    /// never cycles, even at price 0.
    [[nodiscard]] std::optional<FaceId> next(FaceId face) const;
    /// The whole route between a face and its source, in the order of travel. Empty if unreached.
    [[nodiscard]] std::vector<FaceId> route(FaceId face) const;

    struct Summary {
        std::size_t reached = 0;
        double max_cost = 0;  ///< Among the faces reached.
    };
    /// Reads the whole field.
    [[nodiscard]] Summary summary() const;

    [[nodiscard]] std::size_t memory_bytes() const;

    /// Catches up with the graph's edits, and so do all copies. Until then, questions throw `OutOfDate`.
    /// Throws `Error` if a source is now blocked.
    void update();

    /// Not part of the stable interface.
    [[nodiscard]] const detail::FieldData& data() const;

private:
    std::shared_ptr<detail::FieldData> data_;
};

/// Computes one field in parallel. The result is the same on any number
/// of threads and any instruction set. Throws `Error` for a blocked source or a negative cost.
Field distance_field(const FaceGraph& graph, std::span<const Source> sources,
                     const FieldOptions& options = {});
Field distance_field(const FaceGraph& graph, std::span<const FaceId> sources,
                     const FieldOptions& options = {});
Field distance_field(const FaceGraph& graph, FaceId source, const FieldOptions& options = {});

/// A field for each list of sources, computed in parallel and returned in order.
std::vector<Field> distance_fields(const FaceGraph& graph, std::span<const std::vector<Source>> source_lists,
                                   const FieldOptions& options = {});

}  // namespace wayfield
