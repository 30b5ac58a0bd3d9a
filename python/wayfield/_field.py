from collections.abc import Iterable
from math import inf
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from wayfield import _core
from wayfield._arrays import Faces, Ids, Reals, reals, require_type
from wayfield._graph import FaceGraph
from wayfield._obstacles import Obstacles, packed
from wayfield._picture import Picture


class Field:
    """The least cost between each face and the nearest source, from `distance_field`."""

    def __init__(self, _graph: FaceGraph, _handle: _core.Field, /) -> None:
        self._graph, self._faces, self._handle = _graph, _graph._faces, _handle

    @property
    def method(self) -> str:
        """What last computed it whole: "sweeps", "dijkstra" or "eikonal"."""
        return _core.field_method(self._handle)

    def costs(self) -> Reals:
        """A new array in the map's shape; infinite where unreached."""
        return self._faces.shaped(_core.field_costs(self._handle), inf)

    def cost(self, faces: Faces) -> Reals:
        """At one position, or at each of many."""
        ids = self._faces.ids(faces)
        return _core.field_costs_at(self._handle, ids).reshape(ids.shape)[()]

    def nearest(self) -> Ids:
        """In the map's shape: the nearest source's number, or -1. It needs `nearest=True`."""
        return self._faces.shaped(_core.field_nearest(self._handle), -1)

    def next(self, faces: Faces) -> Ids:
        """For each position, the one a step nearer to the source; itself at the source, or if unreached."""
        ids = self._faces.ids(faces)
        return self._faces.positions(_core.field_next(self._handle, ids).reshape(ids.shape))

    def route(self, face: Faces) -> Ids:
        """The positions between a face and its source, in the order of travel. Empty if unreached."""
        return self._faces.positions(_core.field_route(self._handle, self._faces.id(face)))

    def update(self) -> None:
        """Catches up with the graph's edits. Until then, questions raise `OutOfDate`."""
        _core.update_field(self._handle)

    def add_source(self, face: Faces, cost: float = 0) -> int:
        """Mends the faces that it serves, and returns its number: the lowest that is not in use."""
        return _core.add_source(self._handle, self._faces.id(face), cost)

    def move_source(self, source: int, to: Faces, cost: float | None = None) -> None:
        """It keeps its starting cost unless another is given."""
        _core.move_source(self._handle, source, self._faces.id(to), cost)

    def remove_source(self, source: int) -> None:
        """The others keep their numbers."""
        _core.remove_source(self._handle, source)

    def _repr_png_(self) -> bytes:
        return Picture(self._graph, field=self)._repr_png_()


def distance_field(
    graph: FaceGraph,
    sources: Faces,
    *,
    costs: ArrayLike = 0,
    direction: Literal["from", "toward"] = "from",
    budget: float = inf,
    nearest: bool = False,
    obstacles: Obstacles | None = None,
    continuous: bool = False,
) -> Field:
    """Computes a field in parallel. Sources start at `costs`, even below 0, and the budget stops the work.

    A `continuous` field approximates travel in any direction across a grid of squares.
    """
    require_type(graph, FaceGraph)
    ids = graph._faces.ids(sources, as_sources=True)
    starts = np.broadcast_to(reals(costs, "costs"), ids.shape or (1,))
    unit = packed(obstacles, graph._faces)
    handle = _core.make_field(graph._handle, ids, starts, direction, budget, nearest, unit, continuous)
    return Field(graph, handle)


def weighted_sum(terms: Iterable[tuple[Field, float]]) -> Field:
    """A view of (field, weight) pairs that follows their changes. Its `next` goes down most steeply."""
    pairs = list(terms)
    for field, _ in pairs:
        require_type(field, Field)
    handle = _core.weighted_sum([field._handle for field, _ in pairs], [weight for _, weight in pairs])
    return Field(pairs[0][0]._graph, handle)


def flee_field(threat: Field, daring: float = 1.2, obstacles: Obstacles | None = None) -> Field:
    """A field toward safety from `threat`, whose obstacles are the default. `update` catches up with it."""
    require_type(threat, Field)
    unit = None if obstacles is None else packed(obstacles, threat._faces)
    return Field(threat._graph, _core.flee_field(threat._handle, daring, unit))
