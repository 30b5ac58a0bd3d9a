"""The structure of a graph. Lists of positions come in the order of the faces' ids."""

from dataclasses import dataclass
from math import inf

from wayfield import _core
from wayfield._arrays import Faces, Ids, Position, Reals, amount, checked_seed, require_type
from wayfield._graph import FaceGraph


@dataclass(frozen=True, eq=False)
class Chokepoints:
    """The places whose loss splits a map further."""

    faces: Ids  #: Positions.
    bridges: Ids  #: Pairs of positions, between which the moves are needed.


@dataclass(frozen=True)
class Diameter:
    """The dearest of all cheapest routes."""

    cost: float
    ends: tuple[Position, Position]
    undecided: (
        int  #: How many faces a dearer route may yet start from. The answer is exact if there are none.
    )


def _route_ends(graph: FaceGraph, starts: Faces, goals: Faces) -> tuple[_core.Graph, Ids, Ids]:
    require_type(graph, FaceGraph)
    return graph._handle, graph._faces.ids(starts), graph._faces.ids(goals)


def _sampling(
    graph: FaceGraph, samples: int | None, seed: int, max_seconds: float
) -> tuple[_core.Graph, int | None, int, float]:
    require_type(graph, FaceGraph)
    if not max_seconds >= 0:
        raise _core.Error(f"max_seconds is {max_seconds}; it must be 0 or more")
    count = None if samples is None else amount(samples, "the number of samples")
    return graph._handle, count, checked_seed(seed), max_seconds


def clearance(graph: FaceGraph) -> Ids:
    """In the map's shape: the greatest `Rules.unit_size` that fits at each position, or 0 if it is blocked.

    Where nothing limits it, as on an open torus, it is 2**31 - 1.
    """
    require_type(graph, FaceGraph)
    return graph._faces.shaped(_core.clearance(graph._handle), 0)


def chokepoints(graph: FaceGraph) -> Chokepoints:
    """Those of the whole map, with every move taken as two-way."""
    require_type(graph, FaceGraph)
    faces, ends = _core.chokepoints(graph._handle)
    return Chokepoints(graph._faces.positions(faces), graph._faces.positions(ends.reshape(-1, 2)))


def has_route(graph: FaceGraph, starts: Faces, goals: Faces) -> bool:
    """Whether some start reaches some goal. It tells "no route" from "no chokepoints" and an empty cut."""
    return _core.has_route(*_route_ends(graph, starts, goals))


def chokepoints_between(graph: FaceGraph, starts: Faces, goals: Faces) -> Ids:
    """The other positions that every route from a start to a goal needs. Empty also if there is no route."""
    found = _core.chokepoints_between(*_route_ends(graph, starts, goals))
    return graph._faces.positions(found)


def minimum_cut(graph: FaceGraph, starts: Faces, goals: Faces) -> Ids | None:
    """The fewest other positions whose blocking leaves no route from a start to a goal.

    None if no set does, because a start is a goal or a move away from one.
    """
    cut = _core.minimum_cut(*_route_ends(graph, starts, goals))
    return None if cut is None else graph._faces.positions(cut)


def traps(graph: FaceGraph, starts: Faces = (), goals: Faces = ()) -> Ids:
    """The positions that can be reached from a start, but lead to no goal.

    With no starts, every open face is one. With no goals, the starts are. With neither, these are the regions
    that can be entered from another, and so not left for it.
    """
    found = _core.traps(*_route_ends(graph, starts, goals))
    return graph._faces.positions(found)


def diameter(
    graph: FaceGraph, *, samples: int | None = None, seed: int = 1, max_seconds: float = inf
) -> Diameter:
    """Exact, unless `samples` limits the sources that it searches from.

    Exact work that is expected to take longer than `max_seconds` raises `Error` instead.
    """
    cost, start, goal, undecided = _core.diameter(*_sampling(graph, samples, seed, max_seconds))
    return Diameter(cost, (graph._faces.position(start), graph._faces.position(goal)), undecided)


def traffic(
    graph: FaceGraph, *, samples: int | None = None, seed: int = 1, max_seconds: float = inf
) -> Reals:
    """Betweenness in the map's shape: over all ordered pairs, the share of their cheapest routes that pass.

    Exact work grows with faces times moves, and raises `Error` if it is expected to take longer than
    `max_seconds`. With `samples`, so many sources are scaled up to estimate it.
    """
    by_face = _core.traffic(*_sampling(graph, samples, seed, max_seconds))
    return graph._faces.shaped(by_face, 0)
