// Each face looks for those under it in a tree of bunches of faces. A bunch has a convex hull around them
// all, and perhaps a core that lies within each. A face that misses the hull overlaps none of them, and one
// that lies over the core overlaps all. So neither a fan round one point nor a tall stack is taken pair by
// pair.
#include "overlaps.hpp"

#include <tuple>

#include "face_fan.hpp"

namespace wayfield::detail {
namespace {

class OverlapFinder {
public:
    OverlapFinder(const Map& map, const Numbers& heights) : map_(map), cores_(map.face_count()) {
        fans_.reserve(map.face_count());
        for (const FaceId face : map.faces()) {
            if (!fans_.emplace_back(map, heights, face).triangles.empty()) order_.push_back(face.index());
        }
        if (!order_.empty()) add_bunch(order_);
    }

    Overlaps find() {
        for (const std::uint32_t& face : order_) find_under(face, 0);
        return std::move(found_);
    }

private:
    static constexpr double sliver = 1e-4;  // Files round their coordinates.
    static constexpr std::size_t leaf_faces = 8;

    /// A height, and a face's number to settle ties.
    using Level = std::pair<double, std::uint32_t>;

    struct Bunch {
        [[nodiscard]] bool is_leaf() const { return faces.size() <= leaf_faces; }

        std::span<const std::uint32_t> faces;
        std::array<std::size_t, 2> halves{};
        Box box = Box::empty();
        Level bottom{infinity, 0};
        Level top{-infinity, 0};
        double least_area = infinity;
        double most_area = 0;
        ConvexPiece hull{};
        ConvexPiece core{};
        std::optional<std::uint32_t> pile{};  // Once a face lies over all of it.
    };

    static bool share_area(const Box& a, const Box& b) {
        return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
    }
    [[nodiscard]] Level bottom(std::uint32_t face) const { return {fans_[face].bottom, face}; }
    [[nodiscard]] Level top(std::uint32_t face) const { return {fans_[face].top, face}; }
    [[nodiscard]] Point middle(std::uint32_t face) const {
        return 0.5 * (fans_[face].box.min + fans_[face].box.max);
    }

    const ConvexPiece& core(std::uint32_t face) {
        std::optional<ConvexPiece>& known = cores_[face];
        return known ? *known : known.emplace(core_of(map_, FaceId{face}, fans_[face]));
    }

    ConvexPiece common_core(std::span<const std::uint32_t> faces) {
        const FaceFan& first = fans_[faces.front()];
        if (!std::ranges::all_of(faces,
                                 [&](std::uint32_t face) { return share_area(first.box, fans_[face].box); }))
            return {};
        ConvexPiece common = core(faces.front());
        for (const std::uint32_t face : faces.subspan(1)) {
            if (core(face).empty()) return {};
            common = piece_within(shared_piece(std::move(common), core(face)));
            if (piece_area(common) <= 2 * sliver * first.area) return {};
        }
        return common;
    }

    /// Faces with a common core are halved by height, and others by place.
    void halve(std::span<std::uint32_t> faces, bool has_core) const {
        Box middles = Box::empty();
        for (const std::uint32_t face : faces) middles.extend(middle(face));
        const bool is_wide = middles.max.x - middles.min.x == middles.longer_side();
        std::ranges::nth_element(faces, faces.begin() + std::ssize(faces) / 2, {}, [&](std::uint32_t face) {
            const Point at = has_core ? Point{} : middle(face);
            return std::tuple{is_wide ? at.x : at.y, is_wide ? at.y : at.x, bottom(face)};
        });
    }

    std::size_t add_bunch(std::span<std::uint32_t> faces) {
        const std::size_t place = bunches_.size();
        bunches_.emplace_back();
        Bunch bunch{.faces = faces, .core = common_core(faces)};
        for (const std::uint32_t face : faces) {
            const FaceFan& fan = fans_[face];
            bunch.box.extend(fan.box.min);
            bunch.box.extend(fan.box.max);
            bunch.bottom = std::min(bunch.bottom, bottom(face));
            bunch.top = std::max(bunch.top, top(face));
            bunch.least_area = std::min(bunch.least_area, fan.area);
            bunch.most_area = std::max(bunch.most_area, fan.area);
        }
        std::vector<Point> corners;
        if (bunch.is_leaf()) {
            for (const std::uint32_t face : faces) {
                for (const FanTriangle& triangle : fans_[face].triangles)
                    corners.insert(corners.end(), triangle.corners.begin(), triangle.corners.end());
            }
        } else {
            halve(faces, !bunch.core.empty());
            bunch.halves = {add_bunch(faces.first(faces.size() / 2)),
                            add_bunch(faces.subspan(faces.size() / 2))};
            for (const std::size_t half : bunch.halves)
                corners.insert(corners.end(), bunches_[half].hull.begin(), bunches_[half].hull.end());
        }
        bunch.hull = piece_around(std::move(corners));
        bunches_[place] = std::move(bunch);
        return place;
    }

    std::uint32_t pile_of(Bunch& bunch) {
        if (bunch.pile) return *bunch.pile;
        const auto pile = static_cast<std::uint32_t>(fans_.size() + found_.pile_count++);
        bunch.pile = pile;
        if (bunch.is_leaf()) {
            for (const std::uint32_t face : bunch.faces) found_.pairs.push_back({face, pile});
        } else {
            for (const std::size_t half : bunch.halves)
                found_.pairs.push_back({pile_of(bunches_[half]), pile});
        }
        return pile;
    }

    /// The tests of a whole bunch leave a margin, so that rounding never decides otherwise than for a pair.
    void find_under(const std::uint32_t& face, std::size_t place) {
        const FaceFan& fan = fans_[face];
        Bunch& bunch = bunches_[place];
        if (!share_area(fan.box, bunch.box) || bunch.bottom > top(face)) return;
        if (bunch.top < bottom(face) && !bunch.core.empty() &&
            shared_area(fan, bunch.core) > 2 * sliver * std::min(fan.area, bunch.most_area))
            return found_.pairs.push_back({pile_of(bunch), face});
        const bool is_member = &face >= &bunch.faces.front() && &face <= &bunch.faces.back();
        if (bunch.is_leaf()) {
            for (const std::uint32_t other : bunch.faces) compare(face, other);
        } else if (is_member ||
                   shared_area(fan, bunch.hull) >= sliver / 2 * std::min(fan.area, bunch.least_area)) {
            for (const std::size_t half : bunch.halves) find_under(face, half);
        }
    }

    /// A pair falls to the face that is wholly over the other, or else to the first.
    void compare(std::uint32_t face, std::uint32_t other) {
        const bool is_wholly_over = top(other) < bottom(face);
        if (!is_wholly_over && (other <= face || top(face) < bottom(other))) return;
        if (!share_area(fans_[face].box, fans_[other].box)) return;
        const SharedGround shared = shared_ground(fans_[face], fans_[other]);
        if (shared.area <= sliver * std::min(fans_[face].area, fans_[other].area)) return;
        found_.pairs.push_back(is_wholly_over || shared.volume < 0 ? Overlap{other, face}
                                                                   : Overlap{face, other});
    }

    const Map& map_;
    std::vector<FaceFan> fans_;  // These two are by face.
    std::vector<std::optional<ConvexPiece>> cores_;
    std::vector<std::uint32_t> order_;  // The faces that cover anything. Each bunch is a stretch of these.
    std::vector<Bunch> bunches_;
    Overlaps found_;
};

}  // namespace

Overlaps find_overlaps(const Map& map, const Numbers& heights) {
    return OverlapFinder{map, heights}.find();
}

}  // namespace wayfield::detail
