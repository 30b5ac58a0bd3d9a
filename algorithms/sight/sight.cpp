// One rule, by three methods: rows of bits among plain squares, cones on any lattice, and single lines on
// polygons.

#include <wayfield/sight.hpp>

#include <unordered_set>

#include "sight/cone_cast.hpp"
#include "sight/ground_ruler.hpp"
#include "sight/polygon_sight.hpp"
#include "sight/row_cast.hpp"

namespace wayfield {
namespace {

FaceGraph with_faces_to_see(FaceGraph graph) {
    if (graph.map().is_dual())
        detail::fail("sight is between faces, so it needs the original map and not its dual");
    return graph;
}

void require_radii(double radius, double min_distance) {
    if (std::isnan(radius) || radius < 0) detail::fail("a radius must be 0 or more, not ", radius);
    if (std::isnan(min_distance) || min_distance < 0 || min_distance > radius)
        detail::fail("the least distance must be from 0 to the radius of ", radius, ", not ", min_distance);
}

/// The block of cells that holds all that a viewer at this position can see, and all that can hide it.
Grid ground_in_sight(const Map& map, Position viewer) {
    Grid floor = map.floor_grid();
    floor.origin.row += map.floors().floor_at(viewer) * map.floors().pitch;
    return floor;
}

/// From the clear face, one cast finds the lines to the centre and to the corners.
std::pair<FaceId, FaceId> clear_first(const detail::Occluders& occluders, FaceId a, FaceId b) {
    const bool is_clear = !occluders.is_opaque(occluders.slot(b));
    return occluders.is_opaque(occluders.slot(a)) && is_clear ? std::pair{b, a} : std::pair{a, b};
}

bool cones_reach(detail::ConeCast& cones, const detail::Outlook& from, Position target) {
    if (!from.ground.contains(target)) return false;
    const std::array<Position, 4> images = from.images_of(target);
    return std::ranges::any_of(images, [&](const Position& image) {
        return &*std::ranges::find(images, image) == &image && cones.reaches(from, image);
    });
}

}  // namespace

struct Sight::State {
    State(FaceGraph graph, const SightOptions& options)
        : occluders(with_faces_to_see(std::move(graph)), options), in_steps(options.in_steps) {
        if (!in_steps && detail::GroundRuler::applies_to(occluders.map())) ruler.emplace(occluders.map());
        if (occluders.map().is_lattice()) return;
        if (in_steps) detail::fail("a radius on polygons is a length, and cannot be counted in steps");
        polygons.emplace(occluders);
    }

    [[nodiscard]] detail::Outlook outlook(FaceId viewer, double radius) const {
        const Position at = occluders.map().position(viewer);
        return {ground_in_sight(occluders.map(), at), at, ruler ? ruler->sides_for(viewer, radius) : radius,
                in_steps};
    }

    /// The shortest way round.
    [[nodiscard]] double distance(FaceId a, FaceId b) const {
        if (polygons) return polygons->distance(a, b);
        const detail::Outlook from = outlook(a, infinity);
        double least = infinity;
        for (const Position image : from.images_of(occluders.map().position(b)))
            least = std::min(least, ruler ? ruler->length(a, image) : from.distance_to(image));
        return least;
    }

    /// On a lattice.
    bool sees(FaceId a, FaceId b, double radius) {
        std::tie(a, b) = clear_first(occluders, a, b);
        const detail::Outlook from = outlook(a, radius);
        const Position target = occluders.map().position(b);
        if (!ruler) return cones_reach(cones, from, target);
        return from.ground.contains(target) &&
               std::ranges::any_of(from.images_of(target), [&](Position image) {
                   return ruler->is_within(a, image, radius) && cones.reaches(from, image);
               });
    }

    /// A cast counts sides, and so reaches farther than a radius on the ground.
    void keep_within(FaceId viewer, double radius, std::vector<FaceId>& faces) {
        if (!ruler || radius == infinity) return;
        const detail::Outlook from = outlook(viewer, radius);
        const auto is_near = [&](Position image) { return ruler->is_within(viewer, image, radius); };
        const auto is_overshot = [&](Position image) {
            return from.distance_to(image) <= from.radius && !is_near(image);
        };
        std::erase_if(faces, [&](FaceId face) {
            const std::array<Position, 4> images = from.images_of(occluders.map().position(face));
            // Over a seam, the cast may have seen it only the long way round.
            return std::ranges::none_of(images, is_near) ||
                   (std::ranges::any_of(images, is_overshot) && !sees(viewer, face, radius));
        });
    }

    std::vector<FaceId> field_of_view(FaceId viewer, double radius) {
        const Map& map = occluders.map();
        seen.clear();
        if (polygons) {
            polygons->cast(map.checked(viewer), radius, seen);
        } else if (const detail::Outlook from = outlook(viewer, radius); !rows.cast(from)) {
            seen.clear();
            cones.cast(from, seen);
        }
        std::vector<FaceId> faces = seen.take<FaceId>();
        if (occluders.slot_count() == map.face_count()) return faces;
        // So far they are cells, some of which the mask leaves out.
        const detail::LatticeFaces& cells = map.lattice().faces();
        for (FaceId& face : faces) face = cells.find(cells.position_of_cell(face.index())).value_or(FaceId{});
        std::erase(faces, FaceId{});
        return faces;
    }

    detail::Occluders occluders;
    bool in_steps;
    detail::Gathered seen{occluders.slot_count()};
    detail::RowCast rows{occluders, seen};
    detail::ConeCast cones{occluders};
    std::optional<detail::PolygonSight> polygons;
    std::optional<detail::GroundRuler> ruler;
};

Sight::Sight(FaceGraph graph, const SightOptions& options)
    : state_(std::make_unique<State>(std::move(graph), options)) {}
Sight::Sight(Sight&& other) noexcept = default;
Sight& Sight::operator=(Sight&& other) noexcept = default;
Sight::~Sight() = default;

bool Sight::line_of_sight(FaceId a, FaceId b, double radius) {
    require_radii(radius, 0);
    state_->occluders.follow_edits();
    if (!state_->polygons) return state_->sees(a, b, radius);
    std::tie(a, b) = clear_first(state_->occluders, a, b);
    return state_->distance(a, b) <= radius && state_->polygons->sees(a, b);
}

bool line_of_sight(const FaceGraph& graph, FaceId a, FaceId b, const SightOptions& options) {
    const Map& map = graph.map();
    if (!map.is_lattice()) return Sight{graph, options}.line_of_sight(a, b);
    const detail::Occluders occluders{with_faces_to_see(graph), options,
                                      detail::Occluders::Reading::on_demand};
    std::tie(a, b) = clear_first(occluders, a, b);
    detail::ConeCast cones{occluders};
    return cones_reach(cones, {ground_in_sight(map, map.position(a)), map.position(a), infinity},
                       map.position(b));
}

std::vector<FaceId> Sight::field_of_view(FaceId viewer, double radius, double min_distance) {
    require_radii(radius, min_distance);
    state_->occluders.follow_edits();
    std::vector<FaceId> faces = state_->field_of_view(viewer, radius);
    state_->keep_within(viewer, radius, faces);
    if (state_->ruler) min_distance *= 1 - detail::GroundRuler::rounding;
    if (min_distance > 0)
        std::erase_if(faces, [&](FaceId face) { return state_->distance(viewer, face) < min_distance; });
    return faces;
}

std::vector<Attack> Sight::attacks(const Range& moves, double radius, double min_distance,
                                   const Progress& progress) {
    require_radii(radius, min_distance);
    std::vector<Range::Entry> stands = moves.entries();
    std::ranges::stable_sort(stands, {}, &Range::Entry::cost);
    std::vector<Attack> found;
    std::unordered_set<FaceId> targets;
    for (double done = 0; const Range::Entry& stand : stands) {
        detail::report(progress, done++ / static_cast<double>(stands.size()));
        for (const FaceId target : field_of_view(stand.face, radius, min_distance)) {
            if (targets.insert(target).second) found.push_back({target, stand.face});
        }
    }
    std::ranges::sort(found, {}, &Attack::target);
    return found;
}

bool Sight::is_opaque(FaceId face) {
    state_->occluders.follow_edits();
    return state_->occluders.opaque()[state_->occluders.slot(face)];
}

bool Sight::is_opaque(EdgeId edge) {
    state_->occluders.follow_edits();
    return state_->occluders.is_wall(state_->occluders.map().checked(edge));
}

void Sight::set_opaque(FaceId face, std::optional<bool> opaque) {
    state_->occluders.overrule(face, opaque);
}

void Sight::set_opaque(EdgeId edge, std::optional<bool> opaque) {
    state_->occluders.overrule(edge, opaque);
}

}  // namespace wayfield
