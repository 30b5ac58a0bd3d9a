"""Movement off the centres of faces."""

from dataclasses import dataclass

import numpy as np

from wayfield import _core
from wayfield._arrays import NO_IDS, Faces, Ids, Reals, require_type
from wayfield._faces import Point, spelled
from wayfield._graph import FaceGraph, FacePoint


@dataclass(frozen=True, eq=False)
class SmoothPath:
    """The answer of `smooth_path`."""

    corners: Ids  #: Positions. Each has a straight way to the next, or is one move from it.
    cost: float  #: Never more than the path's.
    lines: Reals  #: From each corner to the next, as [line, end, (x, y)]. One over a seam ends beyond it.


@dataclass(frozen=True, eq=False)
class Walk:
    """The answer to `Walker.walk`."""

    status: str  #: "found" or "unreachable".
    points: Reals  #: The (x, y) of the start, each turn and the goal; empty unless found.
    length: float  #: In world units; in metres for longitude and latitude.
    cost: float  #: Each stretch's length times the price of the ground under it, plus tolls and climbing.
    is_shortest: bool  #: Whether it is proven that no walk is shorter or cheaper.
    expanded: int

    @property
    def found(self) -> bool:
        """Whether the walk reaches its goal."""
        return self.status == "found"

    def __bool__(self) -> bool:
        return self.found


def smooth_path(graph: FaceGraph, faces: Faces) -> SmoothPath:
    """Straightens the `faces` of a path on a lattice, wherever a straight line costs no more."""
    require_type(graph, FaceGraph)
    corners, ends, cost = _core.smooth_path(graph._handle, graph._faces.ids(faces))
    return SmoothPath(graph._faces.positions(corners), cost, ends.reshape(-1, 2, 2))


class Walker:
    """Finds walks in any direction over the open faces. Keep one for each thread, and reuse it."""

    def __init__(self, graph: FaceGraph) -> None:
        """Raises `Error` for portals, wrapping or a large unit. After an edit, make a new one."""
        require_type(graph, FaceGraph)
        self._faces = graph._faces
        self._handle = _core.make_walker(graph._handle)

    def walk(self, start: Faces | Point | FacePoint, goal: Faces | Point | FacePoint) -> Walk:
        """The shortest walk on level ground of one price; elsewhere, the cheapest route pulled tight.

        An end is a position, which stands for its face's centre, a `Point`, text such as "@3.5,2" or on a
        mesh "@X,Y,Z", or what `FaceGraph.snap` gives.
        """
        ends = *self._end(start), *self._end(goal)
        status, points, length, cost, is_shortest, expanded = _core.find_walk(self._handle, *ends)
        return Walk(status, points.reshape(-1, 2), length, cost, is_shortest, expanded)

    def _end(self, end: Faces | Point | FacePoint) -> tuple[Ids, str]:
        if isinstance(end, Point):
            return NO_IDS, spelled(end)
        if isinstance(end, str) and end.lstrip().startswith("@"):
            return NO_IDS, end
        face, text = (end.face, spelled(Point(*end.point))) if isinstance(end, FacePoint) else (end, "")
        try:
            return np.array([self._faces.id(face)]), text
        except _core.Error as error:
            raise _core.Error(f"{error}; a point of the world is written Point(x, y)") from None
