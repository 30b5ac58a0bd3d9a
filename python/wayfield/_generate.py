"""Seeded maps. A shape is (rows, columns), and the same arguments give the same map everywhere."""

from wayfield import _core
from wayfield._map import Map, Wrap


def _grid(shape: tuple[int, int], grid: str, wrap: Wrap) -> "_core._Grid":
    rows, columns = shape
    return grid, columns, rows, 0, 0, wrap


def generate_terrain(
    shape: tuple[int, int],
    grid: str = "square4",
    *,
    wrap: Wrap = "none",
    seed: int = 1,
    max_price: int = 9,
    blocked: float = 0.1,
    feature_size: int = 32,
) -> Map:
    """Rolling prices from 1 to `max_price`, with each face blocked by chance."""
    return Map._of(_core.generate_terrain(_grid(shape, grid, wrap), seed, max_price, blocked, feature_size))


def generate_rooms(
    shape: tuple[int, int], grid: str = "square4", *, wrap: Wrap = "none", seed: int = 1, room_size: int = 16
) -> Map:
    """Rooms at price 1, all joined by doors."""
    return Map._of(_core.generate_rooms(_grid(shape, grid, wrap), seed, room_size))


def generate_maze(
    shape: tuple[int, int], grid: str = "square4", *, wrap: Wrap = "none", seed: int = 1
) -> Map:
    """Corridors one face wide, with exactly one way between any two open faces."""
    return Map._of(_core.generate_maze(_grid(shape, grid, wrap), seed))
