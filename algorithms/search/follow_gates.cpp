// A graph's own moves are those of a unit without permissions. The queries of other units go to a second
// search, on the graph without its gates, which shuts them as each unit finds them.

#include "search/search.hpp"

namespace wayfield::detail {

Search& Search::serving(const Obstacles& obstacles) {
    aim_ = nullptr;
    if (through_gates_) through_gates_->aim_ = nullptr;
    if (!needs_gates(owner_, obstacles)) return *this;
    FaceGraph ungated = owner_.ungated();
    if (!through_gates_ || &through_gates_->graph() != &ungated.compiled())
        through_gates_ = std::make_unique<Search>(std::move(ungated), std::optional{owner_});
    through_gates_->allowed = allowed;
    return *through_gates_;
}

void Search::start_in_slices(FaceId from, std::span<const FaceId> goals, const PathOptions& options) {
    Search& search = serving(options.obstacles);
    kept_options_ = options;
    gate_revision_ = owner_.gate_revision();
    search.start(from, goals, kept_options_);
}

std::optional<Path> Search::next_slice(std::size_t expansions) {
    Search* search = through_gates_ && through_gates_->aim_ != nullptr ? through_gates_.get() : this;
    if (search->aim_ != nullptr && gate_revision_ != owner_.gate_revision()) {
        gate_revision_ = owner_.gate_revision();
        const FaceId from = search->from_;
        const std::vector<FaceId> goals = search->goals_;
        const std::size_t in_vain = search->expanded_in_vain_ + search->expanded_before_ + search->expanded_;
        search = &serving(kept_options_.obstacles);
        if (!search->may_stand_on(from, kept_options_.obstacles)) {
            Path none;
            none.expanded = in_vain;
            return none;
        }
        search->start_again(from, goals, kept_options_, in_vain);
    }
    return search->ending_on_failure([&] { return search->resume(expansions); });
}

bool Search::may_stand_on(FaceId face, const Obstacles& obstacles) {
    query_.filter.assign(obstacles, graph().node(face));
    return query_.filter.is_open(graph().node(face));
}

}  // namespace wayfield::detail
