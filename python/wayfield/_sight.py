"""What can be seen from where."""

from collections.abc import Iterable
from math import inf
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wayfield import _core
from wayfield._arrays import Faces, Ids, name_list, reals, require_type, whole_numbers
from wayfield._graph import FaceGraph
from wayfield._paths import Range
from wayfield._rules import terrain_name

#: One terrain or several, each by its name, a pattern with `*`, or its number.
Terrains = str | float | Iterable[str | float]


class Attacks(NamedTuple):
    """The answer to `Sight.attacks`: two equally long arrays of positions."""

    targets: Ids
    stands: Ids  #: For each target, the cheapest face to attack it from.


def _opacity(
    opaque: Terrains | None, opaque_edges: str | Iterable[str]
) -> tuple[list[str] | None, list[str]]:
    if opaque is None:
        return None, name_list(opaque_edges)
    terrains = [opaque] if isinstance(opaque, str) or not isinstance(opaque, Iterable) else opaque
    return list(map(terrain_name, terrains)), name_list(opaque_edges)


class Sight:
    """Two faces see each other if the line between their centres crosses no wall and no other opaque face.

    A radius is inclusive. It is in steps on hexes and triangles, and elsewhere in the map's `length_unit`,
    or without one in sides. A `Sight` follows the graph's edits. Keep one for each thread, and reuse it.
    """

    def __init__(
        self,
        graph: FaceGraph,
        *,
        opaque: Terrains | None = None,
        opaque_edges: str | Iterable[str] = "wall",
        in_steps: bool = False,
    ) -> None:
        """`opaque` names the terrains that hide, where "inf" stands for all that the map itself blocks.

        Those are also the default, but then a terrain that only the rules block is an error.

        `opaque_edges` names the kinds of edges that do. With `in_steps`, a radius on squares counts steps.
        """
        require_type(graph, FaceGraph)
        self._faces = graph._faces
        self._handle = _core.make_sight(graph._handle, *_opacity(opaque, opaque_edges), in_steps)

    def line_of_sight(self, a: Faces, b: Faces, radius: float = inf) -> NDArray[np.bool_]:
        """For each pair, whether the two see each other; `a` and `b` broadcast."""
        first, second = self._faces.pairs(a, b)
        return _core.sees_each(self._handle, first, second, radius).reshape(first.shape)[()]

    def field_of_view(self, viewers: Faces, radius: float = inf, min_distance: float = 0) -> Ids:
        """The positions in sight that are from `min_distance` to `radius` away.

        They also see the viewer, and so are the goals of a path that is to end in range of it. Several
        viewers pool what they see.
        """
        ids = self._faces.ids(viewers)
        if ids.size == 1:
            return self._faces.positions(_core.field_of_view(self._handle, ids.item(), radius, min_distance))
        counts = _core.count_viewers(self._handle, ids, radius, min_distance)
        return self._faces.positions(np.flatnonzero(counts))

    def view_counts(self, viewers: Faces, radius: float = inf, min_distance: float = 0) -> Ids:
        """In the map's shape: how many of the viewers have each face in their field of view."""
        return self._faces.shaped(
            _core.count_viewers(self._handle, self._faces.ids(viewers), radius, min_distance), 0
        )

    def attacks(self, moves: Range, radius: float, min_distance: float = 0) -> Attacks:
        """The faces in the field of view of any face on which the move can end."""
        require_type(moves, Range)
        stands = self._faces.ids(moves.faces), reals(moves.costs, "the costs")
        pairs = _core.list_attacks(self._handle, *stands, radius, min_distance)
        return Attacks(self._faces.positions(pairs[0::2]), self._faces.positions(pairs[1::2]))

    def is_opaque(self, parts: Faces, kind: Literal["face", "edge"] = "face") -> NDArray[np.bool_]:
        """Whether each hides what is behind it. A face is given by its position, and an edge by its id."""
        are_edges, ids = self._parts(parts, kind)
        return _core.read_opacity(self._handle, are_edges, ids).reshape(ids.shape)[()]

    def set_opaque(self, parts: Faces, opaque: bool | None, kind: Literal["face", "edge"] = "face") -> None:
        """Overrides the map and its edits there, as smoke or a curtain does. None ends that."""
        _core.set_opacity(self._handle, *self._parts(parts, kind), opaque)

    def _parts(self, parts: Faces, kind: str) -> tuple[bool, Ids]:
        if kind not in ("face", "edge"):
            raise _core.Error(f"only a face or an edge can be opaque, not {kind!r}")
        return (True, whole_numbers(parts, "ids")) if kind == "edge" else (False, self._faces.ids(parts))


def line_of_sight(
    graph: FaceGraph,
    a: Faces,
    b: Faces,
    *,
    opaque: Terrains | None = None,
    opaque_edges: str | Iterable[str] = "wall",
) -> NDArray[np.bool_]:
    """What a new `Sight` would say. On a lattice, one pair pays only for its line, and not for the map."""
    require_type(graph, FaceGraph)
    first, second = graph._faces.pairs(a, b)
    if first.size != 1:
        return Sight(graph, opaque=opaque, opaque_edges=opaque_edges).line_of_sight(a, b)
    sees = _core.sees_once(graph._handle, first.item(), second.item(), *_opacity(opaque, opaque_edges))
    return np.full(first.shape, sees)[()]
