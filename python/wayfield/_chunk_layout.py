"""Cuts a chunked array into windows that overlap, and numbers the places that they share."""

from itertools import accumulate, pairwise, product
from typing import Any

import dask.array
import numpy as np

from wayfield._arrays import Ids
from wayfield._chunk import Box, rim_width, shared_places

_WIDEST_MARGIN = 16


class Layout:
    """Chunks are numbered row by row. A chunk's window is its core with a margin."""

    def __init__(self, chunks: tuple[tuple[int, ...], ...], grid: str) -> None:
        self._rim = rim_width(grid)
        # In a wider margin, a route can cross a border back and forth without a trade each time.
        usual_side = min((max(sizes) for sizes in chunks if len(sizes) > 1), default=0)
        self._margin = max(min(usual_side // 6, _WIDEST_MARGIN) // self._rim, 1) * self._rim
        self._cuts = [self._cuts_along(sizes) for sizes in chunks]
        self.chunks = tuple(tuple(np.diff(cuts).tolist()) for cuts in self._cuts)
        self.whole = Box(0, 0, self._cuts[1][-1], self._cuts[0][-1])
        self.cores = [
            Box(left, top, right - left, bottom - top)
            for (top, bottom), (left, right) in product(*map(pairwise, self._cuts))
        ]
        self.windows = [self._window(core) for core in self.cores]

        cells = [
            shared_places(*boxes, self._rim) @ (1, self.whole.columns)
            for boxes in zip(self.windows, self.cores, strict=True)
        ]
        distinct, slots = np.unique(np.concatenate(cells), return_inverse=True)
        self.slot_count = len(distinct)
        #: For each chunk, where its shared places lie in a list of all chunks'.
        self.slots: list[Ids] = np.split(slots, np.cumsum([len(each) for each in cells])[:-1])

    def windows_of(self, array: dask.array.Array) -> list[Any]:
        """Each as a delayed array."""
        depth = {axis: self._margin if len(sizes) > 1 else 0 for axis, sizes in enumerate(self.chunks)}
        widened = dask.array.overlap.overlap(array.rechunk(self.chunks), depth, "none", allow_rechunk=False)
        return list(widened.to_delayed().ravel())

    def joined(self, blocks: list[dask.array.Array]) -> dask.array.Array:
        across = len(self.chunks[1])
        whole: dask.array.Array = dask.array.block(
            [blocks[first : first + across] for first in range(0, len(blocks), across)]
        )
        return whole

    def in_windows(self, positions: Ids) -> list[Ids]:
        """For each chunk, the places in this list of the positions in its window."""
        reach = np.array([[-self._margin], [0], [self._margin]])
        rows, cols = (
            np.searchsorted(cuts[1:-1], positions[:, 1 - axis] + reach, "right")
            for axis, cuts in enumerate(self._cuts)
        )
        count = len(positions)
        pairs = np.unique((rows[:, None] * len(self.chunks[1]) + cols) * count + np.arange(count))
        return np.split(pairs % max(count, 1), np.searchsorted(pairs, count * np.arange(1, len(self.cores))))

    def around(self, chunk: int) -> list[int]:
        """Itself too."""
        down, across = map(len, self.chunks)
        row, col = divmod(chunk, across)
        rows, cols = range(max(row - 1, 0), min(row + 2, down)), range(max(col - 1, 0), min(col + 2, across))
        return [row * across + col for row, col in product(rows, cols)]

    def _cuts_along(self, sizes: tuple[int, ...]) -> list[int]:
        """No chunk is thinner than the margin."""
        cuts, length = [0], sum(sizes)
        for end in accumulate(sizes):
            if cuts[-1] + self._margin <= (cut := end - end % self._rim) <= length - self._margin:
                cuts.append(cut)
        return [*cuts, length]

    def _window(self, core: Box) -> Box:
        left, top = max(core.col - self._margin, 0), max(core.row - self._margin, 0)
        right = min(core.col + core.columns + self._margin, self.whole.columns)
        bottom = min(core.row + core.rows + self._margin, self.whole.rows)
        return Box(left, top, right - left, bottom - top)
