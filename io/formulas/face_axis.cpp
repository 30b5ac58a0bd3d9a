#include "formulas/face_axis.hpp"

namespace wayfield::io {

std::vector<std::string> FaceAxis::names(const Map& map) {
    std::vector<std::string> names{"x", "y", "cx", "cy"};
    if (!map.is_lattice()) return names;
    constexpr std::array<std::string_view, 3> by_tiling{"uv", "uvqr", "uvs"};
    for (const char letter : by_tiling[static_cast<std::size_t>(tiling_of(map.grid().kind))])
        names.emplace_back(1, letter);
    return names;
}

void FaceAxis::tabulate() const {
    if (has_table_) return;
    const std::scoped_lock lock{tabulating_};
    if (has_table_) return;
    table_.resize(map_.face_count());
    for (const FaceId face : map_.faces()) table_[face.index()] = at(face);
    has_table_ = true;
}

double FaceAxis::at(FaceId face) const {
    if (is_center_) return letter_ == 'x' ? map_.center(face).x : map_.center(face).y;
    if (letter_ == 'x' || letter_ == 'y')
        return letter_ == 'x' ? map_.location(face).col : map_.location(face).row;
    const Coordinate place = map_.lattice().coordinate_on_floor(PartKind::face, face.index());
    if (letter_ == 's') return place.letter == Letter::R ? 1 : 0;
    return letter_ == 'u' || letter_ == 'q' ? place.u : place.v;
}

void FaceAxis::load(std::span<const FaceId> faces, double less, double* values) const {
    if (has_table_) {
        for (const FaceId face : faces) *values++ = table_[face.index()] - less;
    } else {
        for (const FaceId face : faces) *values++ = at(face) - less;
    }
}

}  // namespace wayfield::io
