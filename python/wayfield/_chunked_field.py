"""A field on a map that fits no one machine.

Each chunk first counts its costs, so that all round them as the whole map would. Chunks then trade the places
that they share, in the manner of Dijkstra's algorithm: the chunk with the nearest news goes next, and one
without news rests. A second trade settles the nearest sources. The client holds only the shared places.
"""

import heapq
import warnings
from collections.abc import Callable, Sequence
from math import inf
from typing import TYPE_CHECKING, Any, Literal

import dask.array
import numpy as np
from dask.delayed import delayed
from distributed import Client, Future, as_completed, get_client
from numpy.typing import ArrayLike

from wayfield import _core
from wayfield._arrays import Ids, Reals, reals, require_pairs, require_type, whole_numbers
from wayfield._chunk import Chunk, Offer, World
from wayfield._chunk_layout import Layout
from wayfield._core import Error
from wayfield._faces import Point
from wayfield._graph import FaceGraph
from wayfield._map import Map
from wayfield._rules import Rules

if TYPE_CHECKING:
    import affine

#: The rules whose moves depend on nothing beyond a chunk's margin.
_LOCAL_RULES = {
    "cost",
    "transition_cost",
    "step_cost",
    "diagonal_moves",
    "diagonal_length",
    "climb",
    "slope",
    "max_slope",
}
_MOST_SIDE = 1 << 24


class _Trade:
    def __init__(self, client: Client, layout: Layout, chunks: list[Future[Chunk]], sources: Ids) -> None:
        self._client, self._layout, self._chunks, self._sources = client, layout, chunks, sources
        self._own_sources = layout.in_windows(sources)
        self._slacks = np.zeros(layout.slot_count, np.int64)
        self._nearest: Ids | None = None

    def agree(self, is_boolean: bool, costs: Reals, budget: float) -> None:
        def surveys(chunks: list[Future[Chunk]], is_mask: bool | None) -> list[Any]:
            return list(
                self._client.gather(self._client.map(Chunk.survey, chunks, is_mask=is_mask, pure=False))
            )

        found = surveys(self._chunks, is_boolean or None)
        open_ones = [
            chunk for chunk, survey in zip(self._chunks, found, strict=True) if survey.counts is None
        ]
        self._is_mask = is_boolean or (len(open_ones) == len(found) and any(each.has_zero for each in found))
        found = [survey for survey in found if survey.counts is not None] + surveys(open_ones, self._is_mask)
        if unused := sorted(set.intersection(*(set(survey.unused_terrains) for survey in found))):
            warnings.warn(f"the map has no terrain {', '.join(map(repr, unused))}", stacklevel=3)
        counts = np.sum([survey.counts for survey in found], axis=0)
        self._terms, self._source_slacks = _core.agree_on_field(counts, self._layout.whole, costs, budget)

    def settle_costs(self) -> None:
        self._settle(self._slacks, np.greater)

    def settle_nearest(self) -> None:
        self._nearest = np.full(self._layout.slot_count, -1, np.int64)
        # Without a sign, -1 is above every source's number.
        self._settle(self._nearest, lambda new, old: new.view(np.uint64) < old.view(np.uint64))

    def array(self, read: Callable[[Chunk, Offer], Any], unreached: np.generic) -> dask.array.Array:
        blocks = []
        for number, core in enumerate(self._layout.cores):
            shape, offer = (core.rows, core.columns), self._offer(number)
            if offer.slacks.any():
                # As a task of its own, the offer does not travel with each use of the array.
                task = delayed(read)(self._chunks[number], self._client.submit(Offer, *offer, pure=False))
                blocks.append(dask.array.from_delayed(task, shape, unreached.dtype))
            else:
                blocks.append(dask.array.full(shape, unreached, dtype=unreached.dtype, chunks=-1))
        return self._layout.joined(blocks)

    def _offer(self, chunk: int) -> Offer:
        own, slots = self._own_sources[chunk], self._layout.slots[chunk]
        slacks = np.concatenate([self._source_slacks[own], self._slacks[slots]])
        nearest = None if self._nearest is None else np.concatenate([own, self._nearest[slots]])
        return Offer(self._terms, self._is_mask, self._sources[own], slacks, nearest)

    def _settle(self, best: Ids, beats: Callable[[Ids, Ids], Any]) -> None:
        slots = self._layout.slots
        known = [best[own] for own in slots]
        # The greatest slack is the nearest. `news` has the entry that counts for each waiting chunk.
        news = {
            chunk: -int(self._source_slacks[own].max())
            for chunk, own in enumerate(self._own_sources)
            if len(own)
        }
        queue = sorted((key, chunk) for chunk, key in news.items())
        running: dict[Future[Ids], int] = {}
        finished = as_completed(with_results=True, loop=self._client.loop)
        room = max(1, sum(self._client.nthreads().values()))
        while news or running:
            while queue and len(running) < room:
                key, chunk = heapq.heappop(queue)
                if news.get(chunk) == key:
                    del news[chunk]
                    visit = self._client.submit(
                        Chunk.trade, self._chunks[chunk], self._offer(chunk), pure=False
                    )
                    running[visit] = chunk
                    finished.add(visit)
            visit, found = next(finished)
            if visit.cancelled():
                visit.result()  # It raises the reason.
            chunk = running.pop(visit)
            known[chunk] = found
            is_better = beats(found, best[slots[chunk]])
            best[slots[chunk][is_better]] = found[is_better]
            for other in self._layout.around(chunk):
                fresh = slots[other][beats(best[slots[other]], known[other])]
                if len(fresh) and other not in running.values():
                    news[other] = min(news.get(other, 0), -int(self._slacks[fresh].max()))
                    heapq.heappush(queue, (news[other], other))


def _chunked(array: ArrayLike, what: str) -> dask.array.Array:
    chunked: dask.array.Array = dask.array.asanyarray(array)
    if chunked.ndim != 2 or not all(1 <= side <= _MOST_SIDE for side in chunked.shape):
        raise Error(
            f"{what} must have from 1 to {_MOST_SIDE} rows and columns, but the shape is {chunked.shape}"
        )
    return chunked


def _starts(sources: ArrayLike, costs: ArrayLike, shape: tuple[int, ...]) -> tuple[Ids, Reals]:
    listed = [sources, *sources] if isinstance(sources, list | tuple) else [sources]
    if any(isinstance(each, Point | str) for each in listed) or np.asarray(sources).dtype == np.bool_:
        raise Error("the sources of a distributed field are (col, row), and not points, texts or booleans")
    positions = whole_numbers(sources, "the sources")
    if positions.shape != (0,):
        require_pairs(positions, "the sources")
    starts = np.broadcast_to(reals(costs, "costs"), positions.shape[:-1] or (positions.size // 2,)).ravel()
    positions = positions.reshape(-1, 2)
    for col, row in positions[((positions < 0) | (positions >= shape[::-1])).any(axis=1)][:1]:
        raise Error(
            f"the source {col},{row} is outside the map, which has {shape[1]} columns and {shape[0]} rows"
        )
    for number in np.flatnonzero(~np.isfinite(starts))[:1]:
        col, row = positions[number]
        raise Error(f"the source {col},{row} starts at cost {starts[number]}; it must be finite")
    return positions, starts


def _model(
    grid: str, rules: Rules, columns: int, transform: "affine.Affine | None", crs: object
) -> FaceGraph:
    require_type(rules, Rules)
    for function in sorted({call[0] for call in rules._calls} - _LOCAL_RULES)[:1]:
        function = function.replace("edge_cost", "wall or edge_cost")
        raise Error(
            f"a distributed field takes rules about prices, diagonals and heights, but not {function}"
        )
    if grid == "triangle-rhombus" and columns % 2:
        raise Error(f"a triangle-rhombus grid needs an even number of columns, not {columns}")
    if transform is None and crs is not None:
        raise Error("a coordinate system needs a transform")
    if transform is None:
        ground = Map(np.full((1, 2), inf), grid)
    else:
        first_row = Map.from_raster(np.ones((1, columns)), transform, crs, grid=grid)._faces.grid
        if first_row and first_row[-1] != "none":
            raise Error("a distributed field cannot join the two sides of a raster that circles the globe")
        ground = Map.from_raster(np.full((1, 1), inf), transform, crs, grid=grid)
    model = FaceGraph.__new__(FaceGraph)
    model._compile(ground.with_values("face", "height", np.zeros(ground.shape)), rules)
    return model


def field(
    prices: ArrayLike,
    sources: ArrayLike,
    grid: str | None = None,
    *,
    rules: Rules | None = None,
    names: Sequence[str] | None = None,
    heights: ArrayLike | None = None,
    transform: "affine.Affine | None" = None,
    crs: object = None,
    costs: ArrayLike = 0,
    direction: Literal["from", "toward"] = "from",
    budget: float = inf,
    nearest: bool = False,
    client: Client | None = None,
) -> Any:
    """The costs of `distance_field`, bit for bit, as a Dask array with the chunks of `prices`.

    With `nearest`, it gives a pair: the costs, and each face's nearest source or -1. The map is that of
    `Map(prices, grid, names=names)`, or with a `transform` that of `Map.from_raster`. It returns once the
    chunks agree, and the arrays can then be computed or stored for as long as the client lives.
    """
    ground = _chunked(prices, "the prices")
    relief = None if heights is None else _chunked(heights, "the heights")
    if relief is not None and relief.shape != ground.shape:
        raise Error(f"the heights must have the map's shape {ground.shape}, not {relief.shape}")
    positions, starts = _starts(sources, costs, ground.shape)
    if direction not in ("from", "toward"):
        raise Error(f"the direction must be 'from' or 'toward', not {direction!r}")
    if not budget >= 0:
        raise Error(f"the budget is {budget}; it must be 0 or more")
    grid = grid or ("square4" if transform is None else "square8")
    model = _model(grid, Rules() if rules is None else rules, ground.shape[1], transform, crs)
    client = client or get_client()

    layout = Layout(ground.chunks, grid)
    world = delayed(World(grid, model, names, direction), traverse=False)
    layers = (
        layout.windows_of(ground),
        [None] * len(layout.cores) if relief is None else layout.windows_of(relief),
    )
    chunks = client.compute(
        [delayed(Chunk)(world, *parts) for parts in zip(layout.windows, layout.cores, *layers, strict=True)]
    )
    trade = _Trade(client, layout, chunks, positions)
    trade.agree(ground.dtype == np.bool_ and names is None and transform is None, starts, budget)
    trade.settle_costs()
    found = trade.array(Chunk.costs, np.float64(inf)).rechunk(ground.chunks)
    if not nearest:
        return found
    trade.settle_nearest()
    return found, trade.array(Chunk.nearest, np.int64(-1)).rechunk(ground.chunks)
