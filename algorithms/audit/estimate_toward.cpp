// A search asks about one face at a time, and soon about those around it. So a heuristic that is slow to call
// is asked about a whole patch: a tile of a lattice, or the polygons that the fewest moves lead to.

#include <wayfield/audit.hpp>

#include <unordered_map>
#include <unordered_set>

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield {
namespace {

constexpr int patch_side = 16;
constexpr std::size_t polygons_in_a_patch = 512;  // About half of them are known from earlier patches.

std::vector<FaceId> tile_around(const Map& map, FaceId face) {
    const Position at = map.position(face);
    const Position corner{at.col & -patch_side, at.row & -patch_side};
    std::vector<FaceId> faces;
    for (int row = 0; row < patch_side; ++row) {
        for (int col = 0; col < patch_side; ++col) {
            if (const auto found = map.find_face(corner + Position{col, row})) faces.push_back(*found);
        }
    }
    return faces;
}

std::vector<FaceId> polygons_around(const FaceGraph& graph, FaceId face) {
    std::vector faces{face};
    std::unordered_set seen{face.index()};
    for (std::size_t next = 0; next < faces.size() && faces.size() < polygons_in_a_patch; ++next) {
        for (const Move move : graph.moves_from(faces[next])) {
            if (seen.insert(move.to.index()).second) faces.push_back(move.to);
        }
    }
    return faces;
}

class PatchedEstimates {
public:
    PatchedEstimates(FaceGraph graph, Heuristic heuristic, std::span<const FaceId> goals)
        : graph_(std::move(graph)), heuristic_(std::move(heuristic)), goals_(goals.begin(), goals.end()) {}

    double operator()(FaceId face) {
        // A paused search outlasts edits, which may open a goal.
        if (std::exchange(revision_, graph_.revision()) != graph_.revision()) pages_.clear();
        if (!slot(face)) learn_around(face);
        return *slot(face);
    }

private:
    static constexpr std::uint32_t page_size = patch_side;

    std::optional<double>& slot(FaceId face) {
        return pages_[face.index() / page_size][face.index() % page_size];
    }

    void learn_around(FaceId face) {
        const FaceGraph ground = graph_.ungated();  // The unit may have permissions.
        std::vector<FaceId> starts =
            ground.map().is_lattice() ? tile_around(ground.map(), face) : polygons_around(ground, face);
        std::erase_if(starts,
                      [&](FaceId start) { return start != face && (!ground.is_open(start) || slot(start)); });

        std::vector<double> least(starts.size(), infinity);
        std::vector<double> row(starts.size());
        for (const FaceId goal : goals_) {
            if (!ground.is_open(goal)) continue;
            heuristic_.fill(starts, goal, row);
            // A NaN stays, so that the search refuses it.
            for (std::size_t i = 0; i < row.size(); ++i)
                least[i] = std::isnan(row[i]) || row[i] < least[i] ? row[i] : least[i];
        }
        for (std::size_t i = 0; i < starts.size(); ++i) slot(starts[i]) = least[i];
    }

    FaceGraph graph_;
    Heuristic heuristic_;
    std::vector<FaceId> goals_;
    std::uint64_t revision_ = graph_.revision();
    std::unordered_map<std::uint32_t, std::array<std::optional<double>, page_size>> pages_;
};

}  // namespace

std::function<double(FaceId)> estimate_toward(const FaceGraph& graph, Heuristic heuristic,
                                              std::span<const FaceId> goals) {
    const HeuristicTraits traits = heuristic.traits();
    if (traits.is_for_one_goal && !goals.empty()) goals = goals.first(1);
    const bool is_direct = goals.size() == 1 && (traits.is_for_one_goal || !traits.is_slow_to_call);
    if (!is_direct) return PatchedEstimates{graph, std::move(heuristic), goals};
    return [heuristic = std::move(heuristic), goal = goals.front()](FaceId face) {
        return heuristic(face, goal);
    };
}

}  // namespace wayfield
