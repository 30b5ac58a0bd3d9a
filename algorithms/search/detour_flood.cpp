// A* for hexes and squares of four neighbours at one price, on 55 faces at a time. A step changes one of a
// square's coordinates or two of a hex's cube coordinates, and adds 1 to the route's detour for each that it
// takes away from the goal's. So the faces are flooded detour by detour (Hadlock, 1977), and no face needs a
// label: its detour modulo 3 is enough to find the way back.

#include "search/detour_flood.hpp"

#include "search/straight_route.hpp"
#include "support/zeroed_array.hpp"

namespace wayfield::detail {
namespace {

template <Compass compass>
class DetourFlood final : public Router {
public:
    explicit DetourFlood(const CompiledGraph& graph) : graph_(graph) {
        const BitLines& lines = graph.topology.open_lines->axes[0];
        const std::int64_t words_to_a_side = lines.per_v / word_faces + 2;
        const std::int64_t lines_to_a_side = 8 * std::ssize(lines.bytes) / lines.per_v;
        words_a_line_ = 2 * words_to_a_side + 1;
        goal_word_ = lines_to_a_side * words_a_line_ + words_to_a_side;
    }

    Answer route(Node from, Node to, Ticks limit, std::vector<FaceId>* faces) override {
        const Geometry geometry{graph_};
        if (const auto straight = straight_route(geometry, geometry.uv(from), geometry.uv(to), limit, faces))
            return *straight;
        if (words_.empty()) words_ = ZeroedArray<Word>{static_cast<std::size_t>(2 * goal_word_ + 1)};
        forget();
        goal_bit_ = graph_.topology.open_lines->axes[0].bit_of(geometry.uv(to).col, geometry.uv(to).row);
        const Uv start{geometry.uv(from).col - geometry.uv(to).col,
                       geometry.uv(from).row - geometry.uv(to).row};
        offer(place_of(start), bit_of(start), 0);

        Answer answer;
        Ticks cost = geometry.distance(start, {});
        for (std::size_t detour = 0; !std::ranges::all_of(waiting_, &std::vector<Place>::empty);
             detour = (detour + 1) % 3, cost += steps_a_detour * geometry.step_cost(0)) {
            // The list grows meanwhile. First in, first out lets the offers to one word gather.
            for (std::size_t next = 0; next < waiting_[detour].size(); ++next) {
                const Bits fresh = flood(waiting_[detour][next], detour);
                if (fresh == 0) continue;
                if (cost > limit) return {{}, answer.expanded, true};
                answer.expanded += static_cast<std::size_t>(std::popcount(fresh));
                if (!is_closed({}, detour)) continue;
                if (faces != nullptr) trace_back(geometry, to, cost, detour, *faces);
                return {cost, answer.expanded};
            }
            waiting_[detour].clear();
        }
        return answer;
    }

private:
    using Geometry = JumpGeometry<compass>;
    /// Bits 1 to 55 are a word's faces along u. Bits 0 and 56 belong to the words beside it.
    using Bits = std::uint64_t;
    /// A word's column and line, counted from the goal's. Faces, too, are counted from the goal.
    using Place = Position;

    static constexpr bool is_hex = compass == Compass::hex;
    static constexpr int steps_a_detour = is_hex ? 1 : 2;
    static constexpr int word_faces = 55;
    static constexpr Bits own_faces = ((Bits{1} << word_faces) - 1) << 1U;

    /// By detour modulo 3.
    using ByDetour = std::array<Bits, 3>;
    struct Word {
        ByDetour closed;
        ByDetour offered;

        [[nodiscard]] Bits all_closed() const { return closed[0] | closed[1] | closed[2]; }
    };

    static Place place_of(Uv face) {
        return {(face.col - (face.col < 0 ? word_faces - 1 : 0)) / word_faces, face.row};
    }
    static Bits bit_of(Uv face) { return Bits{2} << (face.col - place_of(face).col * word_faces); }
    static Bits faces_from(int u, Place place) {
        return ~Bits{0} << std::clamp(u + 1 - place.col * word_faces, 0, 63);
    }
    static Bits stepped(Bits faces, int along) { return along > 0 ? faces << along : faces >> -along; }

    template <int along>
    static Bits spread(Bits faces, Bits enterable) {
        if constexpr (magnitude(along) > word_faces) {
            return faces;
        } else {
            return spread<2 * along>(faces | (stepped(faces, along) & enterable),
                                     enterable & stepped(enterable, along));
        }
    }

    Word& word_at(Place place) {
        return words_[static_cast<std::size_t>(goal_word_ + place.row * words_a_line_ + place.col)];
    }
    bool is_closed(Uv face, std::size_t detour) {
        return (word_at(place_of(face)).closed[detour] & bit_of(face)) != 0;
    }
    Bits unvisited(Place place) {
        const BitLines& lines = graph_.topology.open_lines->axes[0];
        return lines.bits().from(goal_bit_ + place.row * lines.per_v + std::int64_t{place.col} * word_faces -
                                 1) &
               ~word_at(place).all_closed();
    }

    void forget() {
        for (std::vector<Place>& list : waiting_) {
            for (const Place place : list) word_at(place) = {};
            list.clear();
        }
        for (const Place place : touched_) word_at(place) = {};
        touched_.clear();
    }

    [[gnu::always_inline]] void offer(Place place, Bits faces, std::size_t detour) {
        if (faces == 0) return;
        Bits& offered = word_at(place).offered[detour];
        if (offered == 0) waiting_[detour].push_back(place);
        offered |= faces;
    }

    /// Closes the faces that wait in a word, and those that they reach in it with no detour. Returns them.
    Bits flood(Place place, std::size_t detour) {
        Word& word = word_at(place);
        const Bits open = unvisited(place) & own_faces;
        Bits fresh = std::exchange(word.offered[detour], 0) & open;
        if (fresh == 0) return 0;
        if (word.all_closed() == 0) touched_.push_back(place);

        // By cube coordinate: the faces from which raising it, or lowering it, leads away from the goal.
        const std::array rising{faces_from(0, place), place.row >= 0 ? ~Bits{0} : 0,
                                is_hex ? ~faces_from(1 - place.row, place) : 0};
        const std::array falling{~faces_from(1, place), place.row <= 0 ? ~Bits{0} : 0,
                                 is_hex ? faces_from(-place.row, place) : 0};
        fresh = spread<1>(fresh, open & ~(rising[0] | falling[2]) << 1U) |
                spread<-1>(fresh, open & ~(falling[0] | rising[2]) >> 1U);
        word.closed[detour] |= fresh;

        const auto step = [&](ByDetour& reached, int along, Bits one_away, Bits other_away) {
            reached[0] |= stepped(fresh & ~(one_away | other_away), along);
            reached[1] |= stepped(fresh & (one_away ^ other_away), along);
            reached[2] |= stepped(fresh & one_away & other_away, along);
        };
        ByDetour before{};
        ByDetour beside{};
        ByDetour after{};
        step(before, 0, falling[1], rising[2]);
        step(beside, 1, rising[0], falling[2]);
        step(beside, -1, falling[0], rising[2]);
        step(after, 0, rising[1], falling[2]);
        if constexpr (is_hex) {
            step(before, 1, falling[1], rising[0]);
            step(after, -1, rising[1], falling[0]);
        }
        offer_line(place, beside, detour);
        offer_line(place + Place{0, -1}, before, detour);
        offer_line(place + Place{0, 1}, after, detour);
        return fresh;
    }

    /// `reached` is by the detour that the step adds.
    [[gnu::always_inline]] void offer_line(Place place, const ByDetour& reached, std::size_t detour) {
        const Bits open = unvisited(place);
        for (const Bits faces : reached) {
            offer(place, faces & open & own_faces, detour);
            if ((faces & open & ~own_faces) != 0) {
                offer(place + Place{-1, 0}, (faces & open & 1U) << word_faces, detour);
                offer(place + Place{1, 0}, (faces & open) >> word_faces & 2U, detour);
            }
            detour = detour == 2 ? 0 : detour + 1;
        }
    }

    void trace_back(const Geometry& geometry, Node goal, Ticks cost, std::size_t detour,
                    std::vector<FaceId>& faces) {
        const LatticeFaces& numbering = graph_.map.lattice().faces();
        const auto steps_to_goal = [](Uv at) {
            return is_hex ? distance(HexFace{at.col, at.row}, HexFace{})
                          : magnitude(at.col) + magnitude(at.row);
        };
        const Uv end = geometry.uv(goal);
        faces.resize(static_cast<std::size_t>(cost / geometry.step_cost(0)) + 1);
        faces.back() = graph_.face(goal);
        Uv at{};
        int direction = 0;
        for (std::size_t left = faces.size() - 1; left > 0;) {
            const Uv next = at + Geometry::step(direction);
            const int added = (1 + steps_to_goal(at) - steps_to_goal(next)) / steps_a_detour;
            const std::size_t next_detour = (detour + static_cast<std::size_t>(3 - added)) % 3;
            if (is_closed(next, next_detour)) {
                at = next;
                detour = next_detour;
                faces[--left] = numbering.face_at(geometry.position(end + at));
            } else {
                direction = Geometry::turned(direction, 1);
            }
        }
    }

    const CompiledGraph& graph_;
    std::int64_t words_a_line_ = 0;
    std::int64_t goal_word_ = 0;
    std::int64_t goal_bit_ = 0;
    ZeroedArray<Word> words_;
    std::array<std::vector<Place>, 3> waiting_;  // The words with offers, by detour modulo 3.
    std::vector<Place> touched_;
};

}  // namespace

std::unique_ptr<Router> make_detour_flood(const CompiledGraph& graph) {
    if (compass_of(graph) == Compass::hex) return std::make_unique<DetourFlood<Compass::hex>>(graph);
    return std::make_unique<DetourFlood<Compass::square4>>(graph);
}

}  // namespace wayfield::detail
