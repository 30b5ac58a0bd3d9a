// Reads a finished field.
#include <wayfield/field.hpp>

#include <wayfield/detail/parallel.hpp>

#include "fields/field_data.hpp"

namespace wayfield {
namespace {

using detail::FieldData;
using detail::Node;
using detail::Ticks;

std::optional<Node> step_toward_source(const FieldData& field, Node node) {
    if (!field.parents.empty()) {
        const std::uint32_t parent = field.parents[node.index()];
        return parent == 0 ? std::nullopt : std::optional{Node{parent - 1}};
    }
    const Ticks slack = field.slack(node);
    std::optional<Node> step;
    if (slack == 0) return step;
    field.graph.compiled().for_each_move(
        node, detail::opposite(field.direction), [&](Node other, Ticks cost) {
            const bool same_source =
                field.nearest.empty() || field.nearest[other.index()] == field.nearest[node.index()];
            if (!step && same_source && field.slack(other) - field.to_field(cost) == slack) step = other;
        });
    return step;
}

}  // namespace

const FaceGraph& Field::graph() const {
    return data_->graph;
}

Direction Field::direction() const {
    return data_->direction;
}

Method Field::method() const {
    return data_->method;
}

double Field::cost(FaceId face) const {
    return data().cost(graph().compiled().node(face));
}

void Field::copy_costs(std::span<double> by_face) const {
    const FieldData& field = data();
    const detail::CompiledGraph& compiled = graph().compiled();
    if (by_face.size() != compiled.map.face_count())
        detail::fail("the map has ", compiled.map.face_count(), " faces, but there is room for ",
                     by_face.size(), " costs");
    // In a whole row, nodes follow each other as faces do.
    const bool has_rows = compiled.is_lattice() && compiled.map.lattice().faces().is_plain();
    const auto run = static_cast<std::uint32_t>(has_rows ? compiled.map.grid().columns : 1);
    detail::parallel_for(by_face.size() / run, [&](std::size_t row) {
        const auto first = static_cast<std::uint32_t>(row * run);
        const Node start = compiled.node(FaceId{first});
        for (std::uint32_t i = 0; i < run; ++i) by_face[first + i] = field.cost(Node{start.index() + i});
    });
}

std::optional<std::size_t> Field::nearest(FaceId face) const {
    if (data().nearest.empty()) detail::fail("this field was computed without the option 'nearest'");
    const std::uint32_t source = data().nearest[graph().compiled().node(face).index()];
    return source == 0 ? std::nullopt : std::optional<std::size_t>{source - 1};
}

std::optional<FaceId> Field::next(FaceId face) const {
    const detail::CompiledGraph& compiled = graph().compiled();
    const std::optional<Node> step = step_toward_source(data(), compiled.node(face));
    return step ? std::optional{compiled.face(*step)} : std::nullopt;
}

std::vector<FaceId> Field::route(FaceId face) const {
    std::vector<FaceId> faces;
    if (!reaches(face)) return faces;
    for (std::optional at = face; at; at = next(*at)) faces.push_back(*at);
    if (direction() == Direction::from) std::ranges::reverse(faces);
    return faces;
}

Field::Summary Field::summary() const {
    const FieldData& field = data();
    std::size_t reached = 0;
    Ticks least_slack = field.top;
    for (const Node node : IdRange<Node>{graph().compiled().nodes.count}) {
        const Ticks slack = field.slack(node);
        reached += slack != 0 ? 1 : 0;
        least_slack = std::min(least_slack, slack != 0 ? slack : field.top);
    }
    return {reached, data().scale.cost(data().top - least_slack)};
}

const FieldData& Field::data() const {
    data_->graph.compiled().log->require_current(data_->revision, "the field");
    return *data_;
}

void Field::update() {
    FieldData& field = *data_;
    if (field.revision == field.graph.revision()) return;
    const auto changed = field.graph.compiled().log->since(field.revision);
    if (field.is_damaged || !changed || !detail::repair_field(field, *changed)) {
        field.is_damaged = true;
        field = std::move(*distance_field(field.graph, field.sources,
                                          {field.direction, field.budget, !field.nearest.empty()})
                               .data_);
    }
    field.revision = field.graph.revision();
}

std::size_t Field::memory_bytes() const {
    return data_->narrow.memory_bytes() + data_->wide.memory_bytes() + data_->nearest.memory_bytes() +
           data_->parents.memory_bytes();
}

}  // namespace wayfield
