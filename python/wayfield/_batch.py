from dataclasses import dataclass
from math import inf
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wayfield import _core
from wayfield._arrays import Faces, Ids, Position, Reals, require_type
from wayfield._coverage import Coverage, budget_array, face_weights, tabulated
from wayfield._graph import FaceGraph
from wayfield._index import SearchIndex
from wayfield._obstacles import Obstacles, packed


@dataclass(frozen=True)
class Region:
    """A largest set of open faces that can all reach each other."""

    first: Position
    size: int


class Reachability:
    """Answers whether any route exists, without searching."""

    def __init__(self, graph: FaceGraph, obstacles: Obstacles | None = None) -> None:
        """Labels the map in parallel. With obstacles, such as permissions, the regions are that unit's."""
        require_type(graph, FaceGraph)
        self._faces = graph._faces
        self._handle = _core.make_regions(graph._handle, packed(obstacles, self._faces))

    def can_reach(self, starts: Faces, goals: Faces) -> NDArray[np.bool_]:
        """Whether each start has a route to its goal; the two broadcast. False if either end is blocked."""
        first, second = self._faces.pairs(starts, goals)
        return _core.can_reach(self._handle, first, second).reshape(first.shape)[()]

    def regions(self) -> list[Region]:
        """All the regions, the largest first."""
        firsts, sizes = _core.list_regions(self._handle)
        return [
            Region(self._faces.position(first), size)
            for first, size in zip(firsts.tolist(), sizes.tolist(), strict=True)
        ]

    def labels(self) -> Ids:
        """In the map's shape: each face's place in `regions()`, or -1 if it is blocked."""
        firsts, _ = _core.list_regions(self._handle)
        by_face = _core.region_firsts(self._handle)
        places = np.full(len(by_face) + 1, -1)
        places[firsts] = np.arange(len(firsts))
        return self._faces.shaped(places[by_face], -1)

    def update(self) -> None:
        """Catches up with the graph's edits. Until then, questions raise `OutOfDate`."""
        _core.update_regions(self._handle)


class Batch:
    """Many costs on one graph, in parallel; infinite where no route lies within the budget.

    Keep one for each thread. After an edit, update its `reachability`.
    """

    def __init__(self, graph: FaceGraph | Reachability) -> None:
        #: The graph's `Reachability`. Call its `update()` after an edit.
        self.reachability = graph if isinstance(graph, Reachability) else Reachability(graph)
        self._faces = graph._faces
        self._handle = _core.make_batch(self.reachability._handle)

    def use(self, index: SearchIndex) -> None:
        """Lets an index answer wherever it is faster than a search."""
        require_type(index, SearchIndex)
        _core.index_batch(self._handle, index._handle)

    def costs(self, starts: Faces, goals: Faces, *, budget: float = inf) -> Reals:
        """The least cost of each pair; the two broadcast. Pairs with a common end share one search."""
        first, second = self._faces.pairs(starts, goals)
        return _core.batch_costs(self._handle, first, second, budget).reshape(first.shape)[()]

    def matrix(self, sources: Faces, targets: Faces, *, budget: float = inf) -> Reals:
        """A row for each source, and a column for each target."""
        rows, columns = self._faces.ids(sources), self._faces.ids(targets)
        return _core.batch_matrix(self._handle, rows, columns, budget).reshape(rows.size, columns.size)

    def coverage(
        self,
        sources: Faces,
        budgets: ArrayLike,
        *,
        targets: Faces = (),
        weights: ArrayLike | None = None,
        direction: Literal["from", "toward"] = "from",
    ) -> Coverage:
        """What lies within each budget of each source, whatever the other sources reach.

        `weights`, such as people, have the map's shape. "toward" measures travel to the sources.
        """
        ids, limits = self._faces.ids(sources), budget_array(budgets)
        question = self._faces.ids(targets), limits, face_weights(weights, self._faces), direction
        answer = _core.batch_coverage(self._handle, ids, *question)
        return tabulated(answer, (ids.size, *limits.shape), limits.size)


@dataclass(frozen=True)
class Failure:
    """Why a map does not meet a requirement, and where."""

    requirement: str
    reason: str
    position: Position


class Requirement:
    """Something that a map must offer, in the words of `wayfield check`: "spawn reaches every exit"."""

    def __init__(self, text: str) -> None:
        self._text = text
        #: The name after "for", or "". The caller chooses the graph by it.
        self.traveller = _core.requirement_traveller(text)

    def check(self, reachability: Reachability) -> Failure | None:
        """Tests it on the graph of these regions. None if it is met."""
        require_type(reachability, Reachability)
        failure = _core.check_requirement(reachability._handle, self._text)
        return Failure(self._text, failure[0], reachability._faces.position(failure[1])) if failure else None
