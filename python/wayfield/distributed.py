"""Batches and fields on a dask.distributed cluster, whose workers need Wayfield too.

A graph is a task's result, so Dask sends it once to each worker, and makes it anew if a worker dies.
"""

import os
import pickle
import threading
from collections.abc import Iterable, Sequence
from math import inf
from typing import Any, Unpack

import dask.dataframe
import numpy as np
import pandas
from dask.delayed import delayed
from distributed import Client

from wayfield import (
    Batch,
    Error,
    FaceGraph,
    Failure,
    Reachability,
    ReadOptions,
    Requirement,
    Rules,
    read_graph,
)
from wayfield._arrays import NO_IDS, NO_REALS, Faces, FilePath, Ids, Reals
from wayfield._chunked_field import field

__all__ = ["check", "costs", "costs_frame", "field", "matrix"]

_TASKS_A_THREAD = 8
_MOST_PAIRS_A_TASK = 1_000_000


class _WorkerGraph:
    """Travels as bytes, and is compiled once on each worker."""

    def __init__(self, pickled: bytes) -> None:
        self._pickled = pickled
        self._lock = threading.Lock()
        self._reachability: Reachability | None = None
        self._own = threading.local()

    def __reduce__(self) -> tuple[Any, ...]:
        return _WorkerGraph, (self._pickled,)

    def __sizeof__(self) -> int:
        return len(self._pickled)

    def batch(self) -> Batch:
        with self._lock:
            self._reachability = self._reachability or Reachability(pickle.loads(self._pickled))
        if not hasattr(self._own, "batch"):
            self._own.batch = Batch(self._reachability)
        batch: Batch = self._own.batch
        return batch


def _send(graph: FaceGraph) -> Any:
    return delayed(_WorkerGraph)(pickle.dumps(graph))


def _task_count(client: Client, pair_count: int) -> int:
    threads: int = sum(client.nthreads().values())
    return max(_TASKS_A_THREAD * threads, pair_count // _MOST_PAIRS_A_TASK + 1)


def _table(rows: Ids, starts: Ids, goals: Ids, found: Reals) -> pandas.DataFrame:
    if starts.ndim == 1:
        ends = {"from": starts, "to": goals}
    else:
        ends = {"from_x": starts[:, 0], "from_y": starts[:, 1], "to_x": goals[:, 0], "to_y": goals[:, 1]}
    return pandas.DataFrame(ends | {"reachable": np.isfinite(found), "cost": found}, index=rows)


def _pair_table(graph: _WorkerGraph, rows: Ids, starts: Ids, goals: Ids, budget: float) -> pandas.DataFrame:
    return _table(rows, starts, goals, graph.batch().costs(starts, goals, budget=budget))


def _pair_frame(
    client: Client, graph: FaceGraph, start_ids: Ids, goal_ids: Ids, budget: float
) -> dask.dataframe.DataFrame:
    first, second = start_ids.ravel(), goal_ids.ravel()
    order = np.argsort(first, kind="stable")
    grouped = first[order]
    pairs_a_task = len(order) // _task_count(client, len(order)) + 1
    cuts = np.unique(np.searchsorted(grouped, grouped[::pairs_a_task]))[1:]

    def pairs(rows: Ids) -> tuple[Ids, Ids, Ids]:
        return rows, graph._faces.positions(first[rows]), graph._faces.positions(second[rows])

    sent = _send(graph)
    tables = [delayed(_pair_table)(sent, *pairs(rows), budget) for rows in np.split(order, cuts)]
    frame: dask.dataframe.DataFrame = dask.dataframe.from_delayed(
        tables, meta=_table(*pairs(NO_IDS), NO_REALS)
    )
    return frame


def _matrix_block(graph: _WorkerGraph, sources: Ids, targets: Ids, budget: float) -> Reals:
    return graph.batch().matrix(sources, targets, budget=budget)


def costs_frame(
    client: Client, graph: FaceGraph, starts: Faces, goals: Faces, *, budget: float = inf
) -> dask.dataframe.DataFrame:
    """The pairs with `reachable` and `cost`, not yet computed. The index is each pair's place in the input.

    The pairs of one start are in one partition, where they share a search.
    """
    return _pair_frame(client, graph, *graph._faces.pairs(starts, goals), budget)


def costs(client: Client, graph: FaceGraph, starts: Faces, goals: Faces, *, budget: float = inf) -> Reals:
    """As `Batch.costs`, in the order of the input."""
    first, second = graph._faces.pairs(starts, goals)
    column = client.compute(_pair_frame(client, graph, first, second, budget)["cost"], sync=True)
    found: Reals = column.sort_index().to_numpy(copy=True)
    return found.reshape(first.shape)[()]


def matrix(client: Client, graph: FaceGraph, sources: Faces, targets: Faces, *, budget: float = inf) -> Reals:
    """As `Batch.matrix`."""
    sides = [graph._faces.positions(graph._faces.ids(faces).ravel()) for faces in (sources, targets)]
    # Each face of the shorter side takes one search.
    axis = int(len(sides[1]) < len(sides[0]))
    count = max(1, min(len(sides[axis]), _task_count(client, len(sides[0]) * len(sides[1]))))
    sent, whole = _send(graph), delayed(sides[1 - axis])
    blocks = [
        delayed(_matrix_block)(sent, *((whole, part) if axis else (part, whole)), budget)
        for part in np.array_split(sides[axis], count)
    ]
    return np.concatenate(client.compute(blocks, sync=True), axis)


def _graph_for(
    map: FilePath | FaceGraph, rules: FilePath | Rules | None, traveller: str, options: ReadOptions
) -> FaceGraph:
    if not isinstance(map, FaceGraph) and isinstance(rules, str | os.PathLike):
        return read_graph(map, rules, traveller, **options)
    if traveller:
        raise Error(f"the traveller '{traveller}' needs a map file and a rules file")
    return map if isinstance(map, FaceGraph) else read_graph(map, rules, **options)


def _check_map(
    map: FilePath | FaceGraph,
    requirements: list[Requirement],
    rules: FilePath | Rules | None,
    options: ReadOptions,
) -> list[Failure]:
    travellers = {requirement.traveller for requirement in requirements}
    regions = {name: Reachability(_graph_for(map, rules, name, options)) for name in sorted(travellers)}
    return [failure for each in requirements if (failure := each.check(regions[each.traveller]))]


def check(
    client: Client,
    maps: FilePath | FaceGraph | Iterable[FilePath | FaceGraph],
    requirements: str | Sequence[str],
    rules: FilePath | Rules | None = None,
    **options: Unpack[ReadOptions],
) -> list[list[Failure]]:
    """For each map in order, the requirements that it fails.

    A map is a graph, or a file that the workers can read. Files are read with the rules and options.
    """
    maps = [maps] if isinstance(maps, str | os.PathLike | FaceGraph) else list(maps)
    if not all(isinstance(map, str | os.PathLike | FaceGraph) for map in maps):
        raise TypeError("each map must be a file or a wayfield.FaceGraph")
    if (rules is not None or options) and any(isinstance(map, FaceGraph) for map in maps):
        raise Error("rules and options apply only to map files; a graph has its own")
    parsed = [
        Requirement(text) for text in ([requirements] if isinstance(requirements, str) else requirements)
    ]
    futures = [client.submit(_check_map, map, parsed, rules, options, pure=False) for map in maps]
    failures: list[list[Failure]] = []
    for number, (map, future) in enumerate(zip(maps, futures, strict=True)):
        try:
            failures.append(future.result())
        except Error as error:
            error.add_note(f"in map {number}: {map}")
            raise
    return failures
