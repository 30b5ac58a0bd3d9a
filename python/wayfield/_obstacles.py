from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from wayfield import _core
from wayfield._arrays import NO_IDS, NO_REALS, Faces, name_list, reals, require_type
from wayfield._faces import Numbering
from wayfield._graph import FaceGraph


@dataclass(frozen=True, kw_only=True, eq=False)
class Obstacles:
    """How the world differs for one unit in one query."""

    blocked: Faces = ()  #: As if the terrain blocked.
    occupied: Faces = ()  #: May be crossed, but no move or turn ends there.
    zones: Faces = ()  #: Entering one ends the move, or the turn.
    costly: Faces = ()  #: Entering one of these costs more.
    costs: ArrayLike = ()  #: How much more: one number for all that are `costly`, or one for each.
    permissions: str | Iterable[str] = ()  #: What the unit shows at gates.
    takes_keys: bool = True  #: Whether it picks up the keys on its way, which only paths and ranges can.

    def with_enemies(self, graph: FaceGraph, enemies: Faces) -> Self:
        """A copy that also blocks these faces, and makes their neighbours zones.

        Where the graph has moves through corners, the faces across their corners are zones too.
        """
        require_type(graph, FaceGraph)
        map = graph.map
        ids = map.face(enemies).ravel()
        blocked = np.append(map.face(self.blocked), ids)
        zones = np.append(map.face(self.zones), _core.zones_of(graph._handle, ids))
        return replace(self, blocked=map.position(blocked), zones=map.position(zones))


def packed(obstacles: Obstacles | None, faces: Numbering) -> "_core._Obstacles":
    if obstacles is None:
        return NO_IDS, NO_IDS, NO_IDS, NO_IDS, NO_REALS, [], True
    require_type(obstacles, Obstacles)
    costly = faces.ids(obstacles.costly).ravel()
    costs = reals(obstacles.costs, "the added costs")
    return (
        faces.ids(obstacles.blocked),
        faces.ids(obstacles.occupied),
        faces.ids(obstacles.zones),
        costly,
        np.full(costly.shape, costs) if costs.ndim == 0 else costs.ravel(),
        name_list(obstacles.permissions),
        obstacles.takes_keys,
    )
