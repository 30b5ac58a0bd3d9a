"""Converts between the module's face ids and users' positions and arrays."""

from functools import cached_property
from math import prod
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from wayfield import _core
from wayfield._arrays import NO_IDS, Faces, Ids, Position, broadcast_pair, require_pairs, whole_numbers

Value = TypeVar("Value", bound=np.generic)


class Point(NamedTuple):
    """A point of the world. Where a position is needed, it stands for the face under it."""

    x: float
    y: float


def spelled(point: Point) -> str:
    return f"@{float(point.x)!r},{float(point.y)!r}"


class Numbering:
    def __init__(self, map: _core.Map, graph: _core.Graph | None = None) -> None:
        """With a graph, names such as "terrain:X" follow its edits."""
        self.map = map
        self.graph = graph
        self.length_unit = _core.unit_of(map) or None
        # A dual's faces are known by the ids of the original's vertices.
        self.grid = None if _core.is_dual(map) else _core.grid_of(map)
        self.shape: tuple[int, ...] = (_core.count_parts(map, "face"),)
        if self.grid:
            floors = _core.floor_count(map)
            self.shape = (floors, self.grid[2], self.grid[1]) if floors > 1 else (self.grid[2], self.grid[1])

    @cached_property
    def mask(self) -> NDArray[np.bool_] | None:
        """In the map's shape, whether there is a face. None unless it is a lattice with gaps."""
        count = _core.count_parts(self.map, "face")
        if not self.grid or count == prod(self.shape):
            return None
        col, row, *floor = self.positions(np.arange(count)).T
        mask = np.zeros(self.shape, np.bool_)
        mask[(*floor, row - self.grid[4], col - self.grid[3])] = True
        return mask

    def ids(self, faces: Faces, as_sources: bool = False) -> Ids:
        """As the sources of a field, areas leave out their blocked faces."""
        if isinstance(faces, Point):
            faces = spelled(faces)
        if isinstance(faces, str) and as_sources and self.graph is not None:
            return _core.parse_sources(self.graph, faces)
        if isinstance(faces, str):
            found = _core.parse_positions(self.map if self.graph is None else _core.map_of(self.graph), faces)
            return found.reshape(()) if len(found) == 1 else found
        if isinstance(faces, set | frozenset):
            faces = sorted(faces)
        if isinstance(faces, list | tuple) and {str, Point} & set(map(type, faces)):
            return np.concatenate([self.ids(face, as_sources).ravel() for face in faces])
        array = np.asanyarray(faces)
        if array.size and (array.dtype.kind == "U" or isinstance(array.flat[0], str)):
            return self.ids(array.ravel().tolist(), as_sources)
        if array.dtype == np.bool_:
            raise _core.Error(
                "positions cannot be booleans; np.argwhere turns a mask into [row, col] or numbers"
            )
        numbers = whole_numbers(array, "positions")
        if numbers.shape == (0,):
            return NO_IDS
        if not self.grid:
            _core.require_faces(self.map, numbers)
            return numbers
        if len(self.shape) == 2:
            require_pairs(numbers, "positions on a lattice")
        elif numbers.shape[-1:] != (3,):
            raise _core.Error(
                f"positions on several floors must be (col, row, floor), but the shape is {numbers.shape}"
            )
        return _core.faces_at(self.map, numbers).reshape(numbers.shape[:-1])

    def id(self, face: Faces) -> int:
        found = self.ids(face)
        if found.size != 1:
            raise _core.Error(f"one position is needed, not {found.size}")
        return int(found.item())

    def pairs(self, starts: Faces, goals: Faces) -> tuple[Ids, Ids]:
        """The ids of both, broadcast to one shape."""
        return broadcast_pair(self.ids(starts), self.ids(goals), "the two lists of positions")

    def positions(self, ids: Ids) -> Ids:
        return _core.positions_of(self.map, ids).reshape(*ids.shape, len(self.shape)) if self.grid else ids

    def position(self, id: int) -> Position:
        if not self.grid:
            return id
        return tuple(_core.positions_of(self.map, np.array(id)).tolist())

    def shaped(self, by_face: NDArray[Value], gap: Any) -> NDArray[Value]:
        if self.mask is None:
            return by_face.reshape(self.shape)
        array = np.full(self.shape, gap, by_face.dtype)
        array[self.mask] = by_face
        return array

    def by_face(self, array: NDArray[Value], what: str) -> NDArray[Value]:
        if array.shape != self.shape:
            raise _core.Error(f"{what} must have the map's shape {self.shape}, not {array.shape}")
        return array.ravel() if self.mask is None else array[self.mask]
