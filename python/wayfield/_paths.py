from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from wayfield import _core
from wayfield._arrays import Faces, Ids, Reals, name_list, require_type
from wayfield._batch import Reachability
from wayfield._faces import Numbering
from wayfield._graph import FaceGraph
from wayfield._heuristics import DEFAULT_LANDMARKS, HeuristicLike, SearchHeuristics
from wayfield._index import SearchIndex
from wayfield._landmarks import Landmarks
from wayfield._obstacles import Obstacles, packed
from wayfield._storage import VERSION, State, map_state, opened, restored_map


@dataclass(frozen=True)
class Rotation:
    """A unit that moves only the way that it faces, such as "east" or "south-west", and turns on the spot."""

    cost: float = 0  #: Of turning from one of the grid's directions to the next.
    start: str | None = None  #: Each is free unless it is given.
    end: str | None = None


def _rotation(rotation: Rotation | None) -> "_core._Rotation":
    if rotation is None:
        return 0, None, None
    require_type(rotation, Rotation)
    return rotation.cost, rotation.start, rotation.end


@dataclass(frozen=True, eq=False)
class Path:
    """The answer to `PathFinder.find`."""

    status: str  #: "found", "partial", "unreachable" or "out_of_budget".
    cost: float
    faces: Ids  #: Positions, both ends included; empty unless found or partial.
    expanded: int
    turns: Ids  #: With `turn_points`: the turn, from 1, in which each face is entered.
    points_left: float  #: With `turn_points`: on arrival.
    length_unit: str | None = None  #: The map's. The cost is in this unit times that of the prices.
    method: str = "dijkstra"  #: What gave the answer, such as "astar", "jps" or "index".
    bound: float = 1.0  #: The cost is proved to be at most this many times the optimum; inf if unproved.
    facings: tuple[str, ...] = ()  #: With a rotation: how the unit faces as it enters each face.

    @property
    def found(self) -> bool:
        """Whether the path reaches a goal."""
        return self.status == "found"

    def __bool__(self) -> bool:
        return self.found


class HeldPath:
    """A route that a unit keeps while the graph is edited. A question costs about the size of the edits."""

    def __init__(self, graph: FaceGraph, faces: Faces, permissions: str | Iterable[str] = ()) -> None:
        require_type(graph, FaceGraph)
        self._faces = graph._faces
        self._handle = _core.hold_path(graph._handle, self._faces.ids(faces), name_list(permissions))

    @property
    def faces(self) -> Ids:
        """The positions that are left, from the one on which the unit stands."""
        return self._faces.positions(_core.held_faces(self._handle))

    @property
    def is_walkable(self) -> bool:
        """Whether every step that is left is still a move."""
        return self.first_break is None

    @property
    def first_break(self) -> int | None:
        """The place in `faces` of the first one that cannot be entered; 0 if the unit's own is blocked."""
        return _core.held_break(self._handle)

    @property
    def cost(self) -> float:
        """Of what is left; infinite unless that is walkable."""
        return _core.held_cost(self._handle)

    def advance(self, steps: int = 1) -> None:
        """Leaves so many faces behind, after which edits to them do not count."""
        _core.advance_held(self._handle, steps)


class Range:
    """The faces on which a move can end, from `PathFinder.range`."""

    #: The positions, in the order of their ids.
    faces: Ids
    #: The cost of getting to each.
    costs: Reals

    def __init__(self, _faces: Numbering, _handle: _core.Range, /) -> None:
        self._faces, self._handle = _faces, _handle
        ids, self.costs = _core.range_entries(_handle)
        self.faces = _faces.positions(ids)

    def __len__(self) -> int:
        return len(self.costs)

    def __contains__(self, face: Faces) -> bool:
        return len(self.route(face)) != 0

    def route(self, face: Faces) -> Ids:
        """The positions from the start on. Empty outside the range."""
        return self._faces.positions(_core.range_route(self._handle, self._faces.id(face)))

    def outline(self) -> Ids:
        """The ids of the edges between the range and the rest."""
        return _core.range_outline(self._handle, self._faces.map)

    def __getstate__(self) -> State:
        graph = self._faces.graph
        map = map_state(self._faces.map if graph is None else _core.map_of(graph))
        return VERSION, {"map": map, "costs": self.costs, "tree": _core.range_tree(self._handle)}

    def __setstate__(self, state: State) -> None:
        content = opened(state)
        map = restored_map(content["map"])
        Range.__init__(self, Numbering(map), _core.restored_range(map, content["costs"], *content["tree"]))


class PathFinder:
    """Finds optimal paths, and follows the graph's edits. Keep one for each thread, and reuse it."""

    def __init__(self, graph: FaceGraph) -> None:
        require_type(graph, FaceGraph)
        self._faces = graph._faces
        self._handle = _core.make_finder(graph._handle)
        self._heuristics = SearchHeuristics(graph)

    def use(self, index: SearchIndex | Landmarks | Reachability | FaceGraph) -> None:
        """Lets an index answer the "auto" queries that have one goal, and no obstacles, turns or bends.

        Landmarks sharpen A*'s estimate, and with a `Reachability` a goal that is cut off costs no search.
        After an edit, call the `update()` of each. Given a graph, such as a later snapshot, the finder
        searches that from now on, without any of them.
        """
        if isinstance(index, FaceGraph):
            _core.move_finder(self._handle, index._handle)
            self._faces = index._faces
            self._heuristics = SearchHeuristics(index)
        elif isinstance(index, Landmarks):
            _core.use_landmarks(self._handle, index._handle)
        elif isinstance(index, Reachability):
            _core.use_regions(self._handle, index._handle)
        else:
            require_type(index, SearchIndex)
            _core.index_finder(self._handle, index._handle)

    def find(
        self,
        start: Faces,
        goals: Faces,
        *,
        algorithm: Literal["auto", "astar", "dijkstra", "bfs", "jps"] = "auto",
        budget: float = inf,
        or_nearest: bool = False,
        fewest_bends: bool = False,
        turn_points: float | None = None,
        points_left: float | None = None,
        obstacles: Obstacles | None = None,
        factor: float = 1,
        rotation: Rotation | None = None,
        always_one_step: bool = False,
        heuristic: HeuristicLike | None = None,
        landmarks: int = DEFAULT_LANDMARKS,
    ) -> Path:
        """The cheapest path to the nearest goal, or with "bfs" the fewest steps. A blocked start is an error.

        `or_nearest` leads as near as it can if no goal is reached. `turn_points` plans by turns of so many
        points, of which the first has `points_left`. A `factor` accepts a path that costs up to so many times
        the least, if that is faster. With `always_one_step`, a whole turn pays for any one step.

        A `heuristic`, as `audit` takes it, replaces A*'s estimate, and the path is then the cheapest only if
        that never overestimates. What a text needs, such as so many `landmarks`, is kept until an edit.
        """
        unit = packed(obstacles, self._faces), factor, _rotation(rotation), always_one_step
        options = algorithm, budget, or_nearest, fewest_bends, turn_points, points_left, *unit
        ends = self._faces.id(start), self._faces.ids(goals)
        estimate = self._heuristics.ready(heuristic, landmarks, algorithm)
        return self._path(_core.find_path(self._handle, *ends, options, estimate))

    def start(
        self,
        start: Faces,
        goals: Faces,
        *,
        algorithm: Literal["auto", "astar", "dijkstra", "bfs"] = "auto",
        budget: float = inf,
        or_nearest: bool = False,
        fewest_bends: bool = False,
        turn_points: float | None = None,
        points_left: float | None = None,
        obstacles: Obstacles | None = None,
        factor: float = 1,
        rotation: Rotation | None = None,
        always_one_step: bool = False,
        heuristic: HeuristicLike | None = None,
        landmarks: int = DEFAULT_LANDMARKS,
    ) -> None:
        """Begins a search like `find`, which `resume` carries on. Any other query ends it."""
        unit = packed(obstacles, self._faces), factor, _rotation(rotation), always_one_step
        options = algorithm, budget, or_nearest, fewest_bends, turn_points, points_left, *unit
        ends = self._faces.id(start), self._faces.ids(goals)
        _core.start_path(
            self._handle, *ends, options, self._heuristics.ready(heuristic, landmarks, algorithm)
        )

    def resume(self, expansions: int) -> Path | None:
        """Expands at most so many faces, and gives None until the search is done.

        The path is for the graph as it then is: the search restarts by itself if an edit has touched it.
        """
        answer = _core.resume_path(self._handle, expansions)
        return None if answer is None else self._path(answer)

    def range(
        self,
        start: Faces,
        budget: float,
        obstacles: Obstacles | None = None,
        *,
        rotation: Rotation | None = None,
        always_one_step: bool = False,
    ) -> Range:
        """Where a unit can get to for at most this cost, or with `always_one_step` in one step."""
        unit = packed(obstacles, self._faces), _rotation(rotation), always_one_step
        return Range(self._faces, _core.find_range(self._handle, self._faces.id(start), budget, *unit))

    def would_cut(self, faces: Faces, start: Faces, goal: Faces) -> NDArray[np.bool_]:
        """For each face, whether there is a route now, but would be none if that face alone were blocked."""
        ids, ends = self._faces.ids(faces), (self._faces.id(start), self._faces.id(goal))
        return _core.would_cut(self._handle, ids, *ends).reshape(ids.shape)[()]

    def _path(self, answer: "_core._Answer") -> Path:
        status, cost, ids, expanded, turns, left, method, bound, facings = answer
        faces = self._faces.positions(ids)
        return Path(
            status, cost, faces, expanded, turns, left, self._faces.length_unit, method, bound, tuple(facings)
        )
