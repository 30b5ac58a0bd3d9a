#pragma once

#include <memory>

#include <wayfield/detail/lattice.hpp>
#include <wayfield/detail/shape.hpp>
#include <wayfield/polygons.hpp>

namespace wayfield {
class Layout;

namespace detail {

std::shared_ptr<const Shape> make_lattice_shape(std::shared_ptr<const Lattice> lattice, const Layout& layout);

enum class FloorView : std::uint8_t { stacked, side_by_side };

/// The same for a lattice that may have several floors.
std::shared_ptr<const Shape> make_grid_shape(std::shared_ptr<const Lattice> lattice, const Layout& layout,
                                             FloorView view = FloorView::stacked);

struct Mesh;
std::shared_ptr<const Shape> make_mesh_shape(Mesh mesh, PolygonSource source);

/// Faces become vertices and vertices faces. Every part keeps its index.
std::shared_ptr<const Shape> make_dual_shape(std::shared_ptr<const Shape> primal);

}  // namespace detail
}  // namespace wayfield
