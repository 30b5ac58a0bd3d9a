"""Optimal paths, distance fields and graph analysis on square, hex, triangle and polygon grids.

A face of a lattice is given as ``(col, row)``, and many as an array with those two in its last axis. An array
with a value for each face has the map's shape, and so is indexed ``[row, col]``. A polygon is its number.
With several floors, these are ``(col, row, floor)`` and ``[floor, row, col]``.
"""

from wayfield import _core
from wayfield._analysis import (
    Chokepoints,
    Diameter,
    chokepoints,
    chokepoints_between,
    clearance,
    diameter,
    has_route,
    minimum_cut,
    traffic,
    traps,
)
from wayfield._audit import Audit, Faults, Witness, audit, endless_window, heuristic_names
from wayfield._batch import Batch, Failure, Reachability, Region, Requirement
from wayfield._core import Error, OutOfDate, UnpricedTerrain
from wayfield._coverage import Coverage
from wayfield._crowd import Crowd, CrowdPlan, plan_crowd
from wayfield._experiments import Experiment, Plot, compare
from wayfield._faces import Point
from wayfield._field import Field, distance_field, distance_fields, flee_field, weighted_sum
from wayfield._files import (
    ReadOptions,
    read_graph,
    read_map,
    write_field,
    write_graph,
    write_isochrones,
    write_map,
    write_nearest,
    write_text_map,
)
from wayfield._generate import generate_maze, generate_rooms, generate_terrain
from wayfield._graph import FaceGraph, FacePoint
from wayfield._index import SearchIndex, read_index, write_index
from wayfield._landmarks import Landmarks
from wayfield._map import Map, Outline, Stairway
from wayfield._obstacles import Obstacles
from wayfield._paths import HeldPath, Path, PathFinder, Range, Rotation
from wayfield._picture import Picture, Shading, draw
from wayfield._rules import Edits, Rules
from wayfield._scenarios import Scenario, generate_scenario, read_scenario, write_scenario
from wayfield._sight import Attacks, Sight, line_of_sight
from wayfield._sql import Database, SqlResult, export_graph
from wayfield._walks import SmoothPath, Walk, Walker, smooth_path

__version__: str = _core.version

__all__ = [
    "Attacks",
    "Audit",
    "Batch",
    "Chokepoints",
    "Coverage",
    "Crowd",
    "CrowdPlan",
    "Database",
    "Diameter",
    "Edits",
    "Error",
    "Experiment",
    "FaceGraph",
    "FacePoint",
    "Failure",
    "Faults",
    "Field",
    "HeldPath",
    "Landmarks",
    "Map",
    "Obstacles",
    "OutOfDate",
    "Outline",
    "Path",
    "PathFinder",
    "Picture",
    "Plot",
    "Point",
    "Range",
    "Reachability",
    "ReadOptions",
    "Region",
    "Requirement",
    "Rotation",
    "Rules",
    "Scenario",
    "SearchIndex",
    "Shading",
    "Sight",
    "SmoothPath",
    "SqlResult",
    "Stairway",
    "UnpricedTerrain",
    "Walk",
    "Walker",
    "Witness",
    "audit",
    "chokepoints",
    "chokepoints_between",
    "clearance",
    "compare",
    "diameter",
    "distance_field",
    "distance_fields",
    "draw",
    "endless_window",
    "export_graph",
    "flee_field",
    "generate_maze",
    "generate_rooms",
    "generate_scenario",
    "generate_terrain",
    "has_route",
    "heuristic_names",
    "limit_threads",
    "line_of_sight",
    "minimum_cut",
    "plan_crowd",
    "read_graph",
    "read_index",
    "read_map",
    "read_scenario",
    "smooth_path",
    "traffic",
    "traps",
    "weighted_sum",
    "write_field",
    "write_graph",
    "write_index",
    "write_isochrones",
    "write_map",
    "write_nearest",
    "write_scenario",
    "write_text_map",
]


def limit_threads(count: int | None) -> None:
    """Limit the threads of all later work in this process. None allows one for each core."""
    _core.limit_threads(count)


# Pickles name a class by its module, which must therefore be the public one.
for _name in __all__:
    globals()[_name].__module__ = __name__
