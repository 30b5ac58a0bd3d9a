"""Turns a user's heuristic into what the module takes."""

from collections.abc import Callable
from operator import index
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from wayfield import _core
from wayfield._arrays import Ids, Reals, reals
from wayfield._faces import Numbering
from wayfield._graph import FaceGraph

#: A name or a formula, an array of estimates, or a function of an array of positions and one goal.
HeuristicLike: TypeAlias = str | ArrayLike | Callable[[Ids, Ids], ArrayLike]
PackedHeuristic: TypeAlias = tuple[str | Reals | Callable[[Ids, int], Reals], int]

#: How many landmarks the heuristic "landmarks" has unless it is told.
DEFAULT_LANDMARKS = 16


def packed_heuristic(
    graph: FaceGraph, heuristic: HeuristicLike, landmarks: int = DEFAULT_LANDMARKS, has_one_goal: bool = False
) -> PackedHeuristic:
    """For `to_recipe` of heuristics.hpp. An array in the map's shape needs a job that `has_one_goal`."""
    if not 1 <= index(landmarks) <= 256:
        raise _core.Error(f"there must be from 1 to 256 landmarks, not {landmarks}")
    if isinstance(heuristic, str):
        return heuristic, landmarks
    if callable(heuristic):
        return _on_ids(graph._faces, heuristic), landmarks
    return _by_ids(graph._faces, heuristic, has_one_goal), landmarks


def _on_ids(faces: Numbering, function: Callable[[Ids, Ids], ArrayLike]) -> Callable[[Ids, int], Reals]:
    def estimates(starts: Ids, goal: int) -> Reals:
        answer = function(faces.positions(starts), faces.positions(np.array(goal)))
        if np.shape(answer) != starts.shape:
            raise _core.Error(f"the heuristic must give the shape {starts.shape}, not {np.shape(answer)}")
        return reals(answer, "estimates")

    return estimates


def _by_ids(faces: Numbering, given: ArrayLike, has_one_goal: bool) -> Reals:
    if np.ndim(given) == 0:
        raise TypeError(f"a heuristic is a text, an array or a function, not {type(given).__name__}")
    array = reals(given, "estimates")
    count = _core.count_parts(faces.map, "face")
    by_ids, by_positions = (count, count), faces.shape * 2
    if array.shape == faces.shape == by_ids and count > 1:
        raise _core.Error(
            f"this map has {count} faces, so an array of the shape {by_ids} may be for one goal or for all "
            f"pairs; give a function, or a table of the shape {by_positions}"
        )
    if array.shape == by_ids:
        return array
    if array.shape == by_positions:
        return array if faces.mask is None else array[faces.mask][:, faces.mask]
    tables = " or ".join(map(str, dict.fromkeys([by_ids, by_positions])))
    if array.shape != faces.shape:
        raise _core.Error(
            f"estimates must have the map's shape {faces.shape} for one goal, or {tables} for all pairs, "
            f"not {array.shape}"
        )
    if not has_one_goal:
        raise _core.Error(
            "an array in the map's shape holds the estimates to one goal; name that goal alone, or give a "
            f"table of all pairs, of the shape {tables}"
        )
    return faces.by_face(array, "estimates")


class SearchHeuristics:
    """Those of one finder. It keeps the latest texts' until an edit, since preparing one may read the map."""

    MOST_KEPT = 8

    def __init__(self, graph: FaceGraph) -> None:
        self._graph = graph
        self._revision = graph.revision
        self._kept: dict[tuple[str, int], _core.Heuristic] = {}

    def ready(
        self, heuristic: HeuristicLike | None, landmarks: int, algorithm: str
    ) -> "_core.Heuristic | None":
        if heuristic is None:
            if landmarks != DEFAULT_LANDMARKS:
                raise _core.Error(
                    'a number of landmarks needs a heuristic that uses them, such as "landmarks"'
                )
            return None
        if algorithm in ("dijkstra", "bfs", "jps"):
            raise _core.Error(f'the algorithm "{algorithm}" takes no heuristic; "astar" does')
        # An array in the map's shape estimates the cost to the nearest goal, however many there are.
        packed = packed_heuristic(self._graph, heuristic, landmarks, has_one_goal=True)
        if not isinstance(heuristic, str):
            return _core.search_heuristic(self._graph._handle, packed)
        if self._revision != self._graph.revision:
            self._revision, self._kept = self._graph.revision, {}
        key = heuristic, landmarks
        # The one that was used last comes last.
        made = (
            self._kept.pop(key) if key in self._kept else _core.search_heuristic(self._graph._handle, packed)
        )
        self._kept[key] = made
        if len(self._kept) > self.MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return made
