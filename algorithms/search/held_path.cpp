// The change log names both ends of each changed move, so only the steps into those faces are priced again.

#include <wayfield/held_path.hpp>

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/message.hpp>

#include "search/cheapest_move.hpp"

namespace wayfield {
namespace {

using detail::no_move;

constexpr detail::Ticks half_of_a_sum = detail::Ticks{1} << 32;

}  // namespace

HeldPath::HeldPath(FaceGraph graph, std::vector<FaceId> faces, Permissions permissions)
    : graph_(std::move(graph)),
      permissions_(std::move(permissions)),
      faces_(std::move(faces)),
      steps_(faces_.size()) {
    read_gates();
    revision_ = moves_.revision();
    if (faces_.empty()) return;
    constexpr std::size_t bits_a_face = 32;
    filter_.resize(std::bit_ceil(bits_a_face * faces_.size()));
    filter_shift_ = 64 - std::countr_zero(filter_.size());
    visits_.reserve(faces_.size());
    for (const FaceId face : faces_) {
        const detail::Node node = graph_.compiled().node(face);
        visits_.push_back({node, static_cast<std::uint32_t>(visits_.size())});
        filter_[filter_bit(node)] = true;
    }
    std::ranges::sort(visits_);
    lowest_ = visits_.front().node;
    highest_ = visits_.back().node;
    for (std::size_t place = faces_.size(); place-- > 0;) reprice(place);
}

void HeldPath::read_gates() {
    const Obstacles unit{.permissions = permissions_, .takes_keys = false};
    gates_ = detail::needs_gates(graph_, unit)
                 ? std::make_shared<detail::MoveFilter>(detail::MoveFilter::of(graph_, unit))
                 : nullptr;
    moves_ = detail::moves_for(graph_, unit);
    gate_revision_ = graph_.gate_revision();
}

std::size_t HeldPath::filter_bit(detail::Node node) const {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    return static_cast<std::size_t>(node.index() * golden_ratio >> filter_shift_);
}

void HeldPath::add_to_sum(detail::Ticks step, detail::Ticks sign) {
    if (step == no_move) return;
    high_sum_ += sign * (step / half_of_a_sum);
    low_sum_ += sign * (step % half_of_a_sum);
}

void HeldPath::reprice(std::size_t place) {
    const detail::CompiledGraph& graph = moves_.compiled();
    const detail::Node to = graph.node(faces_[place]);
    if (place == walked_) starts_open_ = gates_ ? gates_->is_open(to) : graph.is_open(to);
    if (place <= walked_) return;
    const detail::Node from = graph.node(faces_[place - 1]);
    const detail::Ticks step =
        gates_ ? gates_->cheapest_move(from, to) : detail::cheapest_move(graph, from, to);
    if ((step == no_move) != (steps_[place] == no_move)) {
        const auto at = std::ranges::lower_bound(breaks_, place, std::greater{});
        step == no_move ? breaks_.insert(at, place) : breaks_.erase(at);
    }
    add_to_sum(std::exchange(steps_[place], step), -1);
    add_to_sum(step, 1);
}

void HeldPath::catch_up() {
    const bool has_other_gates = !permissions_.empty() && gate_revision_ != graph_.gate_revision();
    if (has_other_gates) read_gates();
    const detail::ChangeLog& log = *moves_.compiled().log;
    if (log.revision == revision_ && !has_other_gates) return;
    // Looking a node up is so many times cheaper than pricing a step.
    constexpr std::size_t nodes_a_step = 8;
    const auto changed = has_other_gates ? std::nullopt : log.since(revision_);
    if (changed && changed->size() < nodes_a_step * faces().size()) {
        for (const detail::Node node : *changed) {
            if (node < lowest_ || node > highest_ || !filter_[filter_bit(node)]) continue;
            for (const Visit& visit : std::ranges::equal_range(visits_, node, {}, &Visit::node))
                reprice(visit.place);
        }
    } else {
        for (std::size_t place = faces_.size(); place-- > walked_;) reprice(place);
    }
    revision_ = log.revision;
}

void HeldPath::advance(std::size_t steps) {
    if (steps == 0) return;
    if (steps >= faces().size()) detail::fail("the path has too few steps left to advance by ", steps);
    for (; steps > 0; --steps) add_to_sum(steps_[++walked_], -1);
    while (!breaks_.empty() && breaks_.back() <= walked_) breaks_.pop_back();
    reprice(walked_);
}

std::optional<std::size_t> HeldPath::first_break() {
    catch_up();
    if (!starts_open_) return 0;
    return breaks_.empty() ? std::nullopt : std::optional{breaks_.back() - walked_};
}

double HeldPath::cost() {
    if (!is_walkable()) return infinity;
    const detail::TickScale& scale = moves_.compiled().metric.scale;
    if (high_sum_ + low_sum_ / half_of_a_sum > detail::max_distance / half_of_a_sum) scale.fail_overflow();
    return scale.cost(high_sum_ * half_of_a_sum + low_sum_);
}

}  // namespace wayfield
