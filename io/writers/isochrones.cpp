#include <wayfield/io/isochrones.hpp>

#include <wayfield/detail/keep_each_once.hpp>
#include <wayfield/layout.hpp>
#include <wayfield/outlines.hpp>

#include "geo/features.hpp"
#include "geo/georeference.hpp"
#include "writers/raster_outlines.hpp"

namespace wayfield {
namespace {

std::vector<io::VectorPart> outlines_on_squares(const Map& map, const std::vector<bool>& marks) {
    const Grid& grid = map.grid();
    std::vector<io::VectorPart> parts = io::raster_outlines(marks, grid.columns);
    for (io::VectorPart& part : parts) {
        for (std::vector<Point>& ring : part.paths) {
            for (Point& at : ring)
                at = map.layout().to_world({at.x + grid.origin.col, at.y + grid.origin.row});
        }
    }
    return parts;
}

std::vector<io::VectorPart> outlines_on_faces(const Map& map, const std::vector<bool>& marks) {
    if (map.is_dual() || (map.is_lattice() && map.grid().wrap != Wrap::none))
        detail::fail("isochrones cannot be drawn along edges, or across the seam of this grid");
    std::vector<FaceId> faces;
    std::ranges::copy_if(map.faces(), std::back_inserter(faces),
                         [&](FaceId face) { return marks[face.index()]; });
    std::vector<io::VectorPart> parts;
    for (const Outline& outline : outlines(map, faces)) {
        io::VectorPart& part = parts.emplace_back(io::VectorPart{io::VectorPart::Kind::polygon});
        for (const std::vector<Loop>* const loops : {&outline.outer, &outline.holes}) {
            for (const Loop& loop : *loops) {
                std::vector<Point>& ring = part.paths.emplace_back();
                for (const VertexId vertex : loop) ring.push_back(map.center(vertex));
                ring.push_back(ring.front());
            }
        }
    }
    return parts;
}

}  // namespace

void write_isochrones(const Field& field, std::span<const double> costs, const std::filesystem::path& path) {
    const Map& map = field.graph().map();
    io::require_features_fit(path, map);
    std::vector<double> limits{costs.begin(), costs.end()};
    for (const double limit : limits) {
        if (!std::isfinite(limit)) detail::fail("an isochrone's cost is ", limit, "; it must be finite");
    }
    detail::keep_each_once(limits);
    io::VectorLayer layer{{"cost"}};
    std::vector<bool> marks(map.face_count(), true);
    for (const double limit : limits | std::views::reverse) {
        for (const FaceId face : map.faces())
            marks[face.index()] = marks[face.index()] && field.cost(face) <= limit;
        layer.features.push_back({{limit},
                                  io::is_raster_of_squares(map) ? outlines_on_squares(map, marks)
                                                                : outlines_on_faces(map, marks)});
    }
    io::write_features(std::move(layer), io::VectorPart::Kind::polygon, map, path);
}

}  // namespace wayfield
