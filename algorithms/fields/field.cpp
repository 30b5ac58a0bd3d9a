// Reads a finished field, and keeps it current.
#include <wayfield/field.hpp>

#include <wayfield/detail/parallel.hpp>

#include "fields/field_data.hpp"

namespace wayfield {
namespace {

using detail::FieldData;
using detail::Node;
using detail::Ticks;

std::optional<Node> step_toward_source(const FieldData& field, Node node) {
    if (field.is_sum()) return detail::steepest_step(field, node);
    if (field.is_continuous) return detail::continuous_step(field, node);
    if (!field.parents.empty()) {
        const std::uint32_t parent = field.parents[node.index()];
        return parent == 0 ? std::nullopt : std::optional{Node{parent - 1}};
    }
    const Ticks slack = field.slack(node);
    std::optional<Node> step;
    if (slack == 0) return step;
    field.for_each_move(node, detail::opposite(field.direction), [&](Node other, Ticks cost) {
        const bool same_source =
            field.nearest.empty() || field.nearest[other.index()] == field.nearest[node.index()];
        if (!step && same_source && field.slack(other) - cost == slack) step = other;
    });
    return step;
}

/// False if a distance is negative or too large for this way, which has no branch and so vectorises.
template <class Slack>
bool copy_usual_costs(const FieldData& field, const Slack* slacks, std::span<double> costs) {
    const Ticks top = field.top;
    const double per_unit = field.scale.per_unit();
    std::uint64_t all_bits = 0;
    for (std::size_t i = 0; i < costs.size(); ++i) {
        const auto unreached = std::uint64_t{0} - ((static_cast<std::uint64_t>(slacks[i]) - 1) >> 63U);
        const std::uint64_t ticks = static_cast<std::uint64_t>(top - slacks[i]) & ~unreached;
        all_bits |= ticks;
        // Beside 2^52, the last bits of a double are a whole number.
        const double whole = std::bit_cast<double>(ticks | std::bit_cast<std::uint64_t>(0x1p52)) - 0x1p52;
        costs[i] =
            whole / per_unit + std::bit_cast<double>(unreached & std::bit_cast<std::uint64_t>(infinity));
    }
    return all_bits >> 52U == 0;
}

/// Of the slacks that are not 0.
struct SlackRange {
    std::size_t reached = 0;
    Ticks least = detail::max_top<Ticks>;
    Ticks most = 0;
};

template <class Slack>
SlackRange range_of(const Slack* slacks, std::size_t count) {
    using Unsigned = std::make_unsigned_t<Slack>;
    constexpr std::size_t block = std::size_t{1} << 16U;
    SlackRange all;
    std::mutex merging;
    detail::parallel_for((count + block - 1) / block, [&](std::size_t place) {
        Unsigned reached = 0;
        Unsigned below_least = ~Unsigned{0};  // A slack of 0 wraps round to this, so no branch is needed.
        Slack most = 0;
        for (const Slack slack : std::span{slacks + place * block, std::min(block, count - place * block)}) {
            reached += slack != 0 ? 1 : 0;
            below_least = std::min<Unsigned>(below_least, static_cast<Unsigned>(slack) - 1);
            most = std::max(most, slack);
        }
        if (reached == 0) return;
        const std::scoped_lock lock{merging};
        all = {all.reached + static_cast<std::size_t>(reached),
               std::min(all.least, static_cast<Ticks>(below_least) + 1), std::max<Ticks>(all.most, most)};
    });
    return all;
}

}  // namespace

void FieldData::copy_costs(Node first, std::span<double> costs) const {
    const bool is_done = !is_sum() && (wide.empty() ? copy_usual_costs(*this, &narrow[first.index()], costs)
                                                    : copy_usual_costs(*this, &wide[first.index()], costs));
    for (std::uint32_t i = 0; !is_done && i < costs.size(); ++i) costs[i] = cost(Node{first.index() + i});
}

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
    const detail::CompiledGraph& compiled = graph().compiled();
    if (by_face.size() != compiled.map.face_count())
        detail::fail("the map has ", compiled.map.face_count(), " faces, but there is room for ",
                     by_face.size(), " costs");
    copy_costs(FaceId{0}, by_face);
}

void Field::copy_costs(FaceId first, std::span<double> by_face) const {
    const FieldData& field = data();
    const detail::CompiledGraph& compiled = graph().compiled();
    // In a whole row, nodes follow each other as faces do.
    const bool has_rows = compiled.is_lattice() && compiled.map.lattice().faces().is_plain();
    const auto run = static_cast<std::uint32_t>(has_rows ? compiled.map.grid().columns : 1);
    detail::parallel_for(by_face.size() / run, [&](std::size_t row) {
        const auto done = static_cast<std::uint32_t>(row * run);
        field.copy_costs(compiled.node(FaceId{first.index() + done}), by_face.subspan(done, run));
    });
}

std::optional<std::size_t> Field::nearest(FaceId face) const {
    if (data().is_sum() || data().flight) detail::fail("this field has no sources of its own");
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
    const IdRange<Node> nodes{graph().compiled().nodes.count};
    Summary summary{0, -infinity, infinity};
    const auto include = [&](double cost) {
        summary.max_cost = std::max(summary.max_cost, cost);
        summary.min_cost = std::min(summary.min_cost, cost);
    };
    if (field.is_sum()) {
        for (const Node node : nodes) {
            const double cost = field.cost(node);
            if (cost == infinity) continue;
            ++summary.reached;
            include(cost);
        }
    } else {
        // Comparing slacks spares a division for each face.
        const SlackRange range = field.wide.empty() ? range_of(field.narrow.data(), nodes.size())
                                                    : range_of(field.wide.data(), nodes.size());
        summary.reached = range.reached;
        for (const Ticks slack : {range.least, range.most}) include(field.cost_at(slack));
    }
    return summary.reached == 0 ? Summary{} : summary;
}

const FieldData& Field::data() const {
    if (!data_->is_sum()) data_->graph.compiled().log->require_current(data_->revision, "the field");
    if (data_->is_damaged) throw OutOfDate{"the field"};
    for (const WeightedField& term : data_->terms) static_cast<void>(term.field.data());
    return *data_;
}

void Field::update() {
    FieldData& field = *data_;
    for (WeightedField& term : field.terms) term.field.update();
    if (field.is_sum()) return;
    if (field.flight) return detail::update_flight(field, *field.flight);
    if (!detail::catch_up(field)) detail::compute_anew(field);
}

std::size_t Field::memory_bytes() const {
    return data_->narrow.memory_bytes() + data_->wide.memory_bytes() + data_->nearest.memory_bytes() +
           data_->parents.memory_bytes();
}

}  // namespace wayfield
