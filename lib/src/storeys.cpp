// The faces under and over a face leave it a range of storeys. Those with no choice are settled first, and
// their storeys spread over the flattest steps first, as in a watershed (Meyer, 1994). Each choice narrows
// the ranges above and below. Given the overlaps, the time is about their number and the faces', times that
// of the storeys.
#include <wayfield/storeys.hpp>

#include <queue>
#include <tuple>

#include "overlaps.hpp"

namespace wayfield {
namespace {

/// Rounding never takes it beyond the corners' own, so a face is no lower than the piles under it.
double mean_height(const Map& map, const Numbers& heights, FaceId face) {
    const IdList<VertexId> corners = map.corners(face);
    double mean = 0;
    double least = infinity;
    double most = -infinity;
    for (const VertexId corner : corners) {
        const double height = std::isfinite(heights[corner.index()]) ? heights[corner.index()] : 0;
        mean += height / static_cast<double>(corners.size());
        least = std::min(least, height);
        most = std::max(most, height);
    }
    return corners.empty() ? 0 : std::clamp(mean, least, most);
}

/// A pile counts as a face that takes no storey of its own.
class StoreyFinder {
public:
    StoreyFinder(const Map& map, const Numbers& heights, const detail::Overlaps& overlaps)
        : map_(map), faces_(map.face_count() + overlaps.pile_count) {
        for (const FaceId face : map.faces()) {
            at(face).height = mean_height(map, heights, face);
            upward_.push_back(face);
        }
        std::ranges::stable_sort(upward_, {}, [&](FaceId face) { return at(face).height; });
        find_ranges(overlaps.pairs);
    }

    std::vector<int> find() {
        spread([](const Face& face) { return face.least == face.most; });
        // A storey may have run up a ramp before the one above had begun, so free ground is shared out again.
        for (Face& face : faces_) {
            face.is_settled = false;
            face.flattest_offer.reset();
            if (face.is_free()) std::tie(face.least, face.most) = std::pair{0, top_};
        }
        spread([](const Face& face) { return !face.is_free(); });

        std::vector<int> found;
        found.reserve(map_.face_count());
        for (const FaceId face : map_.faces()) found.push_back(at(face).least);
        return found;
    }

private:
    struct Face {
        [[nodiscard]] bool is_free() const { return under.empty() && over.empty(); }

        std::vector<FaceId> under;
        std::vector<FaceId> over;
        double height = 0;
        int least = 0;
        int most = 0;
        bool is_settled = false;
        std::optional<double> flattest_offer;  // Among the steps that wait.
    };

    /// Its slope, its turn among equals, the face that it leads to, and the storey that it comes from.
    using Step = std::tuple<double, std::size_t, FaceId, int>;

    Face& at(FaceId face) { return faces_[face.index()]; }
    /// How far it lies at least above what is under it.
    [[nodiscard]] int rise(FaceId face) const { return face.index() < map_.face_count() ? 1 : 0; }

    /// Each face after those under it. A circle is broken at the lowest face that is left.
    std::vector<FaceId> stacking_order(const std::vector<detail::Overlap>& overlaps) {
        std::vector<int> waiting(faces_.size());
        std::vector<std::vector<FaceId>> covers(faces_.size());
        for (const auto [under, over] : overlaps) {
            covers[under].emplace_back(over);
            ++waiting[over];
        }
        std::vector<FaceId> order;
        std::ranges::copy_if(upward_, std::back_inserter(order),
                             [&](FaceId face) { return waiting[face.index()] == 0; });
        auto lowest = upward_.begin();
        for (std::size_t done = 0; done < faces_.size(); ++done) {
            if (done == order.size()) {
                while (waiting[lowest->index()] <= 0) ++lowest;
                waiting[lowest->index()] = 0;
                order.push_back(*lowest);
            }
            for (const FaceId over : covers[order[done].index()]) {
                if (--waiting[over.index()] == 0) order.push_back(over);
            }
        }
        return order;
    }

    void find_ranges(const std::vector<detail::Overlap>& overlaps) {
        const std::vector<FaceId> order = stacking_order(overlaps);
        std::vector<std::size_t> ranks(order.size());
        for (std::size_t rank = 0; rank < order.size(); ++rank) ranks[order[rank].index()] = rank;
        for (auto [under, over] : overlaps) {
            if (ranks[under] > ranks[over]) std::swap(under, over);
            faces_[under].over.emplace_back(over);
            faces_[over].under.emplace_back(under);
        }
        for (const FaceId id : order) {
            Face& face = at(id);
            for (const FaceId under : face.under)
                face.least = std::max(face.least, at(under).least + rise(id));
            top_ = std::max(top_, face.least);
        }
        for (std::size_t rank = order.size(); rank-- > 0;) {
            Face& face = at(order[rank]);
            face.most = top_;
            for (const FaceId over : face.over) face.most = std::min(face.most, at(over).most - rise(over));
        }
    }

    /// Ground that no source reaches starts as low as it can.
    template <class IsSource>
    void spread(const IsSource& is_source) {
        for (const FaceId face : upward_) {
            if (is_source(at(face))) settle(face, 0);
        }
        for (const FaceId face : upward_) {
            while (!steps_.empty()) {
                const auto [slope, turn, next, storey] = steps_.top();
                steps_.pop();
                settle(next, storey);
            }
            settle(face, 0);
        }
    }

    void settle(FaceId id, int wish) {
        Face& face = at(id);
        if (face.is_settled) return;
        face.is_settled = true;
        face.least = face.most = std::clamp(wish, face.least, face.most);
        narrow_from(id);
        for (const FaceId next : map_.neighbors(id)) {
            if (at(next).is_settled) continue;
            const double run = detail::length(map_.center(next) - map_.center(id));
            const double slope = run > 0 ? std::abs(at(next).height - face.height) / run : infinity;
            if (const std::optional<double> offer = at(next).flattest_offer; offer && *offer <= slope)
                continue;
            at(next).flattest_offer = slope;
            steps_.emplace(slope, turns_++, next, face.least);
        }
    }

    void narrow_from(FaceId first) {
        for (std::vector changed{first}; !changed.empty();) {
            const FaceId id = changed.back();
            const Face& face = at(id);
            changed.pop_back();
            for (const FaceId over : face.over) {
                if (at(over).least >= face.least + rise(over)) continue;
                at(over).least = face.least + rise(over);
                changed.push_back(over);
            }
            for (const FaceId under : face.under) {
                if (at(under).most <= face.most - rise(id)) continue;
                at(under).most = face.most - rise(id);
                changed.push_back(under);
            }
        }
    }

    const Map& map_;
    std::vector<Face> faces_;
    std::vector<FaceId> upward_;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> steps_;
    std::size_t turns_ = 0;
    int top_ = 0;
};

}  // namespace

std::vector<int> storeys(const Map& map) {
    const Numbers* const heights = std::get_if<Numbers>(map.values(PartKind::vertex, height_values));
    if (heights != nullptr && map.shape().source() != nullptr) {
        const detail::Overlaps overlaps = detail::find_overlaps(map, *heights);
        if (!overlaps.pairs.empty()) return StoreyFinder{map, *heights, overlaps}.find();
    }
    std::vector<int> floors;
    floors.reserve(map.face_count());
    for (const FaceId face : map.faces()) floors.push_back(map.floor(face));
    return floors;
}

}  // namespace wayfield
