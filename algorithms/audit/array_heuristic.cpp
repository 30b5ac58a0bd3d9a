#include <wayfield/audit.hpp>

namespace wayfield {

Heuristic array_heuristic(const Map& map, std::span<const double> estimates,
                          std::shared_ptr<const void> owner) {
    const std::size_t faces = map.face_count();
    const bool is_for_one_goal = estimates.size() == faces;
    if (!is_for_one_goal && estimates.size() != std::uint64_t{faces} * faces) {
        detail::fail("there are ", estimates.size(), " estimates; there must be one for each of the ", faces,
                     " faces, or one for each pair of them");
    }
    if (!owner) {
        auto copy = std::make_shared<const std::vector<double>>(estimates.begin(), estimates.end());
        estimates = *copy;
        owner = std::move(copy);
    }
    const auto rows = [map, estimates, owner = std::move(owner), width = is_for_one_goal ? 1 : faces](
                          std::span<const FaceId> starts, FaceId goal, std::span<double> row) {
        const std::size_t column = width == 1 ? 0 : map.checked(goal).index();
        for (std::size_t i = 0; i < starts.size(); ++i)
            row[i] = estimates[map.checked(starts[i]).index() * width + column];
    };
    return Heuristic{rows, {.memory_bytes = estimates.size_bytes(), .is_for_one_goal = is_for_one_goal}};
}

}  // namespace wayfield
