// The painter's layers for a dual: the original's faces, with the moves on their edges and dots on their
// vertices.
#include <wayfield/detail/compiled_graph.hpp>

#include "pictures/painter.hpp"

namespace wayfield::io {

/// Most edges are alike, be they free, tolled or barred, so only the others are marked.
void Painter::find_marked_ways() {
    const FaceGraph& graph = picture_.graph;
    std::map<Symbol, std::size_t> counts;
    for (const EdgeId edge : map_.edges()) {
        const IdList<FaceId> ends = map_.joins(edge);
        if (ends.size() < 2 || !graph.is_open(ends[0]) || !graph.is_open(ends[1])) continue;
        const double forth = graph.compiled().tariff.crossing(ends[0], ends[1]);
        const double back = graph.compiled().tariff.crossing(ends[1], ends[0]);
        Symbol symbol = forth + back == 0 ? Symbol::way : Symbol::toll;
        if (forth + back == infinity) symbol = forth == back ? Symbol::wall : Symbol::one_way;
        edges_.push_back({edge, symbol, ends[forth == infinity ? 0 : 1]});
        ++counts[symbol];
    }
    const Symbol usual = std::ranges::max({Symbol::way, Symbol::wall, Symbol::toll}, {},
                                          [&](Symbol symbol) { return counts[symbol]; });
    std::erase_if(edges_, [&](const MarkedEdge& marked) { return marked.symbol == usual; });
}

bool Painter::colours_vertices() const {
    const TerrainLayer& layer = map_.terrain();
    return picture_.field || picture_.shading || layer.count(layer.of(FaceId{0})) != map_.face_count();
}

void Painter::paint_ground(Canvas& canvas) const {
    if (!view_.shows_shapes()) {
        const bool has_numbers = picture_.field || picture_.shading;
        return paint_bitmap(canvas, has_numbers ? map_ : ground_,
                            has_numbers ? colouring_ : ground_colouring_);
    }
    // Blank, for a page to tell which vertex the pointer is near.
    for (const FaceId face : map_.faces()) canvas.polygon(pixels_of(map_, face), paper, {paper, 0});
    for (const FaceId face : ground_.faces()) {
        const Colour fill = ground_colouring_.of(face);
        canvas.polygon(pixels_of(ground_, face), fill, {mix(fill, ink, 0.4), 0.7});
    }
}

void Painter::paint_vertices(Canvas& canvas) const {
    if (!view_.shows_shapes() || !colours_vertices()) return;
    const double radius = std::min(view_.face_size() * 0.3, 12.0);
    for (const FaceId face : map_.faces())
        canvas.circle(pixel(face), radius, colouring_.of(face), {ink, 0.5});
}

}  // namespace wayfield::io
