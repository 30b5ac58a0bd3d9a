#include <wayfield/figures.hpp>

#include <cmath>
#include <cstdlib>

#include <wayfield/detail/elementary.hpp>
#include <wayfield/detail/message.hpp>
#include <wayfield/relationships.hpp>
#include <wayfield/symmetry.hpp>

namespace wayfield {
namespace {

void require_radius(int radius) {
    if (radius > max_coordinate)
        detail::fail("a radius of ", radius, " passes the limit of ", max_coordinate);
}

/// The faces from `nearest` to `farthest` steps away. Among the faces with one v and one letter,
/// distance never falls on the way out from the centre's u, so each side is a run found by bisection.
template <Tiling tiling>
std::vector<Face<tiling>> faces_between(Face<tiling> center, int nearest, int farthest) {
    require_radius(farthest);
    std::vector<Face<tiling>> faces;
    for (int dv = -std::max(farthest, -1); dv <= farthest; ++dv) {
        for (const Letter letter : detail::letters_of(tiling, PartKind::face)) {
            for (const int side : {-1, 1}) {
                const auto face_at = [&](int du) {
                    return Face<tiling>{center.u + side * du, center.v + dv, letter};
                };
                const auto outward = std::views::iota(side < 0 ? 1 : 0, farthest + 2);
                int du = *std::ranges::partition_point(
                    outward, [&](int at) { return distance(center, face_at(at)) < nearest; });
                for (; distance(center, face_at(du)) <= farthest; ++du) faces.push_back(face_at(du));
            }
        }
    }
    return faces;
}

}  // namespace

template <Tiling tiling>
std::vector<Face<tiling>> faces_within(Face<tiling> center, int radius) {
    return faces_between(center, 0, radius);
}

template <Tiling tiling>
std::vector<Face<tiling>> ring(Face<tiling> center, int radius) {
    std::vector<Face<tiling>> faces = faces_between(center, radius, radius);
    std::ranges::stable_sort(faces, {}, [&](Face<tiling> face) {
        const detail::Sixths arm = detail::sixths_of(face) - detail::sixths_of(center);
        const double rank = detail::bearing_rank({static_cast<double>(arm.u), static_cast<double>(arm.v)});
        return std::pair{rank < 0, rank};
    });
    return faces;
}

template <Tiling tiling>
std::vector<Face<tiling>> spiral(Face<tiling> center, int radius) {
    require_radius(radius);
    std::vector<Face<tiling>> faces;
    for (int steps = 0; steps <= radius; ++steps) {
        const std::vector<Face<tiling>> round = ring(center, steps);
        faces.insert(faces.end(), round.begin(), round.end());
    }
    return faces;
}

template <Tiling tiling>
std::vector<Face<tiling>> line(Face<tiling> from, Face<tiling> to) {
    const Face<tiling> first = std::min(from, to);
    const Face<tiling> last = std::max(from, to);
    const detail::Sixths course = detail::sixths_of(last) - detail::sixths_of(first);
    std::vector<Face<tiling>> faces{first};
    while (faces.back() != last) {
        faces.push_back(std::ranges::min(neighbors(faces.back()), {}, [&](Face<tiling> next) {
            const detail::Sixths arm = detail::sixths_of(next) - detail::sixths_of(first);
            return std::pair{distance(next, last), std::abs(arm.u * course.v - arm.v * course.u)};
        }));
    }
    if (first != from) std::ranges::reverse(faces);
    return faces;
}

template std::vector<SquareFace> faces_within(SquareFace, int);
template std::vector<HexFace> faces_within(HexFace, int);
template std::vector<TriangleFace> faces_within(TriangleFace, int);
template std::vector<SquareFace> ring(SquareFace, int);
template std::vector<HexFace> ring(HexFace, int);
template std::vector<TriangleFace> ring(TriangleFace, int);
template std::vector<SquareFace> spiral(SquareFace, int);
template std::vector<HexFace> spiral(HexFace, int);
template std::vector<TriangleFace> spiral(TriangleFace, int);
template std::vector<SquareFace> line(SquareFace, SquareFace);
template std::vector<HexFace> line(HexFace, HexFace);
template std::vector<TriangleFace> line(TriangleFace, TriangleFace);

}  // namespace wayfield
