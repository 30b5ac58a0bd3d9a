"""Optimal paths, distance fields and graph analysis on square, hex, triangle and polygon grids.

A face of a lattice is given as ``(col, row)``, and many as an array with those two in its last axis. An array
with a value for each face has the map's shape, and so is indexed ``[row, col]``. A polygon is its number.
With several floors, these are ``(col, row, floor)`` and ``[floor, row, col]``.
"""

from wayfield import _core
from wayfield._audit import Audit, Faults, Witness, audit, endless_window, heuristic_names
from wayfield._batch import Batch, Failure, Reachability, Region, Requirement
from wayfield._core import Error, OutOfDate, UnpricedTerrain
from wayfield._field import Field, distance_field, flee_field, weighted_sum
from wayfield._files import (
    ReadOptions,
    read_graph,
    read_map,
    write_field,
    write_graph,
    write_isochrones,
    write_map,
    write_nearest,
)
from wayfield._generate import generate_maze, generate_rooms, generate_terrain
from wayfield._graph import FaceGraph, FacePoint
from wayfield._index import SearchIndex, read_index, write_index
from wayfield._map import Map, Outline, Stairway
from wayfield._obstacles import Obstacles
from wayfield._paths import HeldPath, Path, PathFinder, Range, Rotation
from wayfield._picture import Picture, draw
from wayfield._rules import Edits, Rules

__version__: str = _core.version

__all__ = [
    "Audit",
    "Batch",
    "Edits",
    "Error",
    "FaceGraph",
    "FacePoint",
    "Failure",
    "Faults",
    "Field",
    "HeldPath",
    "Map",
    "Obstacles",
    "OutOfDate",
    "Outline",
    "Path",
    "PathFinder",
    "Picture",
    "Range",
    "Reachability",
    "ReadOptions",
    "Region",
    "Requirement",
    "Rotation",
    "Rules",
    "SearchIndex",
    "Stairway",
    "UnpricedTerrain",
    "Witness",
    "audit",
    "distance_field",
    "draw",
    "endless_window",
    "flee_field",
    "generate_maze",
    "generate_rooms",
    "generate_terrain",
    "heuristic_names",
    "limit_threads",
    "read_graph",
    "read_index",
    "read_map",
    "weighted_sum",
    "write_field",
    "write_graph",
    "write_index",
    "write_isochrones",
    "write_map",
    "write_nearest",
]


def limit_threads(count: int | None) -> None:
    """Limit the threads of all later work in this process. None allows one for each core."""
    _core.limit_threads(count)


# Pickles name a class by its module, which must therefore be the public one.
for _name in __all__:
    globals()[_name].__module__ = __name__
