// A disc on open ground is tight where it crosses a side of an open face that has no open way over it. The
// positions that cross a side lie alike about every face, so they are listed once, and stamped on each
// barrier.

#include <wayfield/detail/relationship_tables.hpp>
#include <wayfield/layout.hpp>

#include "footprint.hpp"
#include "ground_plane.hpp"

namespace wayfield::detail {
namespace {

constexpr int most_faces_in_radius = 128;

constexpr Coordinate moved_by(Coordinate part, Coordinate offset) {
    return {part.u + offset.u, part.v + offset.v, offset.letter};
}

class LatticeDisc final : public Footprint {
public:
    LatticeDisc(const CompiledGraph& graph, double radius)
        : graph_(graph), map_(graph.map), tiling_(map_.lattice().tiling()), radius_(radius) {
        if (const CoordinateSystem* const system = map_.coordinate_system();
            system != nullptr && system->kind != CoordinateSystem::Kind::projected)
            fail(
                "a round unit needs faces of one size, which a grid on the globe lacks; give it a size in "
                "faces");
        const Point spans = radius / map_.ground_scale({}).x * map_.layout().axes().unit_reach();
        if (std::max(spans.x, spans.y) > most_faces_in_radius) {
            fail("the unit's radius of ", graph.rules.rule_set().unit_radius, " spans more than ",
                 most_faces_in_radius, " faces; it is measured in world units");
        }
        reach_ = {static_cast<int>(spans.x) + 2, static_cast<int>(spans.y) + 2};
        for (const Letter letter : letters_of(tiling_, PartKind::face)) {
            for (const Coordinate edge : offsets_of(tiling_, Relationship::borders, letter))
                sides_[letter_row(letter)].push_back(side_at(letter, edge));
        }
    }

    void mark_tight(std::vector<bool>& is_tight) const override {
        for (const FaceId face : map_.faces())
            stamp_barriers(face, [&](FaceId position) { is_tight[position.index()] = true; });
    }

    void add_tight(std::span<const FaceId> positions, std::unordered_set<FaceId>& tight) const override {
        for (const auto& [u, v] : blocks_around(positions)) {
            for (int cell = 0; cell < reach_.u * reach_.v; ++cell) {
                for (const Letter letter : letters_of(tiling_, PartKind::face)) {
                    if (const auto face = find({u + cell % reach_.u, v + cell / reach_.u, letter}))
                        stamp_barriers(*face, [&](FaceId position) { tight.insert(position); });
                }
            }
        }
    }

    void add_covering(std::span<const FaceId> faces, std::unordered_set<FaceId>& positions) const override {
        for (const FaceId face : faces) {
            const Coordinate at = map_.coordinate(face);
            for (const Border& side : sides_[letter_row(at.letter)])
                stamp(at, side, [&](FaceId position) { positions.insert(position); });
        }
    }

private:
    /// As offsets from its face.
    struct Border {
        Coordinate beyond;
        std::vector<Coordinate> crossing;  // The positions from which the disc crosses it.
    };

    [[nodiscard]] std::optional<FaceId> find(Coordinate face) const {
        const auto index = map_.lattice().find(PartKind::face, face);
        return index ? std::optional{FaceId{*index}} : std::nullopt;
    }

    /// Without the layout's origin, which would cost digits.
    [[nodiscard]] Point place(PartKind kind, Coordinate part) const {
        return map_.layout().axes() * uv_center(tiling_, kind, part);
    }

    [[nodiscard]] Border side_at(Letter own, Coordinate edge) const {
        Border side;
        for (const Coordinate offset : offsets_of(tiling_, Relationship::joins, edge.letter)) {
            if (moved_by(edge, offset) != Coordinate{0, 0, own}) side.beyond = moved_by(edge, offset);
        }
        const auto ends = offsets_of(tiling_, Relationship::endpoints, edge.letter);
        const Segment line{place(PartKind::vertex, moved_by(edge, ends[0])),
                           place(PartKind::vertex, moved_by(edge, ends[1]))};
        for (int v = -reach_.v; v <= reach_.v; ++v) {
            for (int u = -reach_.u; u <= reach_.u; ++u) {
                for (const Letter letter : letters_of(tiling_, PartKind::face)) {
                    if (GroundPlane{map_, place(PartKind::face, {u, v, letter})}.distance(line) < radius_)
                        side.crossing.push_back({u, v, letter});
                }
            }
        }
        return side;
    }

    template <class Visit>
    void stamp(Coordinate face, const Border& side, const Visit& visit) const {
        for (const Coordinate offset : side.crossing) {
            if (const auto position = find(moved_by(face, offset))) visit(*position);
        }
    }

    template <class Visit>
    void stamp_barriers(FaceId face, const Visit& visit) const {
        if (graph_.terrain_price(face) == infinity) return;
        const Coordinate at = map_.coordinate(face);
        for (const Border& side : sides_[letter_row(at.letter)]) {
            const auto beyond = find(moved_by(at, side.beyond));
            if (!beyond || is_barrier(graph_, face, *beyond)) stamp(at, side, visit);
        }
    }

    /// The corners of blocks as large as the reach, which hold all that lies under a disc at any position.
    [[nodiscard]] std::set<std::pair<int, int>> blocks_around(std::span<const FaceId> positions) const {
        std::set<std::pair<int, int>> own;
        for (const FaceId position : positions) {
            const Coordinate at = map_.coordinate(position);
            own.emplace(at.u - floor_mod(at.u, reach_.u), at.v - floor_mod(at.v, reach_.v));
        }
        std::set<std::pair<int, int>> around = own;
        for (const auto& [u, v] : own) {
            for (const Position step : headings)
                around.emplace(u + step.col * reach_.u, v + step.row * reach_.v);
        }
        return around;
    }

    const CompiledGraph& graph_;
    const Map& map_;
    Tiling tiling_;
    double radius_;
    Coordinate reach_;                          // No offset is greater.
    std::array<std::vector<Border>, 2> sides_;  // By the face's letter.
};

}  // namespace

std::unique_ptr<Footprint> make_lattice_disc(const CompiledGraph& graph, double radius) {
    return std::make_unique<LatticeDisc>(graph, radius);
}

}  // namespace wayfield::detail
