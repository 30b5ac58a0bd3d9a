"""A worker's side of a distributed field. It imports nothing of Dask's, so workers stay small."""

import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wayfield import _core
from wayfield._arrays import Ids, Reals, reals
from wayfield._graph import FaceGraph
from wayfield._map import Map, _is_binary

# A price, a cell, a slack and a nearest source; a height is in the map and in the graph.
_COMPILED_BYTES, _COMPILED_HEIGHT_BYTES = 8 + 2 + 8 + 4, 2 * 8


class Box(NamedTuple):
    col: int
    row: int
    columns: int
    rows: int


class World(NamedTuple):
    """What all chunks share. The model is a tiny graph with their rules and their place in the world."""

    grid: str
    model: FaceGraph
    names: Sequence[str] | None
    direction: str


class Survey(NamedTuple):
    """A chunk of only 0, 1 and gaps has no counts until it is known whether the whole map is like that."""

    counts: Ids | None
    has_zero: bool = False
    unused_terrains: Sequence[str] = ()


class Offer(NamedTuple):
    """All that a chunk needs to know: first of its sources, and then of the places that it shares."""

    terms: "_core._ChunkTerms"
    is_mask: bool
    sources: Ids
    slacks: Ids
    nearest: Ids | None = None


def rim_width(grid: str) -> int:
    """A staggered grid's diagonals skip a line, and a rhombus of triangles has its columns in pairs."""
    return 2 if grid.startswith("staggered") or grid == "triangle-rhombus" else 1


def shared_places(window: Box, core: Box, rim: int) -> Ids:
    """As (col, row), the window's rim, and where those of its neighbours run through it."""

    def lines(first: int, count: int, core_first: int, core_count: int) -> tuple[Ids, Ids, Ids]:
        every = np.arange(first, first + count)
        is_shared = np.zeros(count, np.bool_)
        for edge, margin in (
            (core_first, core_first - first),
            (core_first + core_count, first + count - core_first - core_count),
        ):
            # The rims lie as far before the core's edge as after it.
            apart = np.maximum(edge - every, every + 1 - edge)
            is_shared |= (margin - rim < apart) & (apart <= margin)
        return every, every[is_shared], every[~is_shared]

    cols, shared_cols, _ = lines(window.col, window.columns, core.col, core.columns)
    _, shared_rows, own_rows = lines(window.row, window.rows, core.row, core.rows)
    bands = np.meshgrid(cols, shared_rows), np.meshgrid(shared_cols, own_rows)
    return np.concatenate([np.stack(band, -1).reshape(-1, 2) for band in bands])


class Chunk:
    """A window of the map. What it has computed is only a cache: each offer is enough to make that anew.

    So Dask may spill it, move it or lose it, and only the arrays travel.
    """

    def __init__(
        self, world: World, window: Box, core: Box, prices: NDArray[Any], heights: NDArray[Any] | None
    ) -> None:
        self._world, self._window, self._core = world, window, core
        self._prices, self._heights = prices, heights
        self._lock = threading.Lock()
        self._handle: _core.Chunk | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Chunk, (self._world, self._window, self._core, self._prices, self._heights)

    def __sizeof__(self) -> int:
        heights = 0 if self._heights is None else self._heights.itemsize + _COMPILED_HEIGHT_BYTES
        return self._prices.size * (self._prices.itemsize + _COMPILED_BYTES + heights)

    def survey(self, is_mask: bool | None) -> Survey:
        if is_mask is None and self._world.names is None:
            numbers = self._numbers()
            if _is_binary(numbers):
                return Survey(None, bool((numbers == 0).any()))
        ground, model = self._map(bool(is_mask)), self._world.model._handle
        return Survey(
            _core.count_costs(ground, model, self._core), False, _core.unused_in_chunk(ground, model)
        )

    def trade(self, offer: Offer) -> Ids:
        """The slacks at the shared places, or their nearest sources if it is offered any."""
        with self._lock:
            return self._take(offer)[1][len(offer.sources) :]

    def costs(self, offer: Offer) -> Reals:
        with self._lock:
            return _core.chunk_costs(self._take(offer)[0])

    def nearest(self, offer: Offer) -> Ids:
        with self._lock:
            return _core.chunk_nearest(self._take(offer)[0])

    def _take(self, offer: Offer) -> tuple[_core.Chunk, Ids]:
        # An offer that fails halfway leaves no cache.
        handle, self._handle = self._handle, None
        if handle is None:
            model, direction = self._world.model._handle, self._world.direction
            ground = self._map(offer.is_mask)
            handle = _core.make_chunk(ground, model, self._core, direction, offer.terms, offer.sources)
        places = np.concatenate(
            [offer.sources, shared_places(self._window, self._core, rim_width(self._world.grid))]
        )
        found = _core.trade_slacks(handle, places, offer.slacks)
        if offer.nearest is not None:
            found = _core.trade_nearest(handle, places, offer.slacks, offer.nearest)
        self._handle = handle
        return handle, found

    def _numbers(self) -> Reals:
        return reals(self._prices, "the prices", if_masked=np.inf).ravel()

    def _map(self, is_mask: bool) -> _core.Map:
        (col, row, columns, rows), core = self._window, self._core
        numbers, heights = self._numbers().reshape(rows, columns), self._heights
        if self._world.grid.startswith("staggered"):
            # A diagonal along a map's rim has no corner to cut, so a wall stands where the map goes on.
            left, top = int(col < core.col), int(row < core.row)
            right, bottom = (
                int(col + columns > core.col + core.columns),
                int(row + rows > core.row + core.rows),
            )
            wall = (top, bottom), (left, right)
            col, row, numbers = col - left, row - top, np.pad(numbers, wall, constant_values=np.inf)
            heights = None if heights is None else np.pad(reals(heights, "the heights"), wall)
        lattice = _core.lattice_map((self._world.grid, numbers.shape[1], numbers.shape[0], col, row, "none"))
        made = Map._of(lattice)._with_numbers(numbers.ravel(), self._world.names, is_mask)
        return (made if heights is None else made.with_values("face", "height", heights))._handle
