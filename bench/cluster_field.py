"""Times distributed fields on two worker processes, and checks each against the local field.

It prints a table for docs/performance.md. The large map goes from Zarr to Zarr, and is more than four times
the workers' memory.
"""

import os
import signal
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import dask.array
import numpy as np
from distributed import Client, LocalCluster, wait
from numpy.typing import NDArray

import wayfield as wf
from wayfield import distributed

WORKERS = 2
SMALL_MEMORY = 400_000_000
Array = NDArray[np.float64]


@contextmanager
def cluster(memory_limit: int) -> Iterator[Client]:
    with (
        LocalCluster(
            n_workers=WORKERS,
            threads_per_worker=1,
            memory_limit=memory_limit,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as workers,
        Client(workers) as client,
    ):
        yield client


def terrain(side: int) -> tuple[Array, tuple[int, int]]:
    """Continuous prices, and an open face near the middle."""
    tile = wf.FaceGraph(wf.generate_terrain((2048, 2048))).prices()
    prices = np.random.default_rng(1).random((side, side))
    for row in range(0, side, len(tile)):
        for col in range(0, side, len(tile)):
            part = prices[row : row + len(tile), col : col + len(tile)]
            part += tile[: part.shape[0], : part.shape[1]]
    middle = side // 2
    return prices, (middle + int(np.argmax(np.isfinite(prices[middle, middle:]))), middle)


def local_field(prices: Array, source: tuple[int, int]) -> tuple[float, Array]:
    start = time.perf_counter()
    costs = wf.distance_field(wf.FaceGraph(wf.Map(prices, "square8")), source).costs()
    return time.perf_counter() - start, costs


def print_row(name: str, prices_bytes: int, memory_limit: int, seconds: float, local: float) -> None:
    share = prices_bytes / (WORKERS * memory_limit)
    print(f"| {name} | {share:.2g} | {seconds:.3g} | {local:.3g} | {seconds / local:.2g} |", flush=True)


def time_in_memory(side: int, chunk: int) -> None:
    memory_limit = 8_000_000_000
    prices, source = terrain(side)
    ours, theirs = [], []
    with cluster(memory_limit) as client:
        chunked = dask.array.block(
            [
                [
                    dask.array.from_delayed(client.scatter(part), part.shape, part.dtype)
                    for part in np.hsplit(rows, side // chunk)
                ]
                for rows in np.vsplit(prices, side // chunk)
            ]
        ).persist()
        wait(chunked)
        for _ in range(3):
            seconds, expected = local_field(prices, source)
            theirs.append(seconds)
            start = time.perf_counter()
            costs = distributed.field(chunked, source, "square8").persist()
            wait(costs)
            ours.append(time.perf_counter() - start)
            np.testing.assert_array_equal(costs.compute(), expected)
            del costs
    print_row(
        f"{side}x{side}_in_memory",
        prices.nbytes,
        memory_limit,
        statistics.median(ours),
        statistics.median(theirs),
    )


def time_from_storage(side: int, chunk: int, folder: Path) -> None:
    prices, source = terrain(side)
    dask.array.from_array(prices, chunk, name=False).to_zarr(folder / "prices.zarr")
    local, expected = local_field(prices, source)
    prices_bytes = prices.nbytes
    del prices
    kill_after = None
    for name in "from_zarr", "with_a_worker_killed":
        with cluster(SMALL_MEMORY) as client:
            workers = set(client.run(os.getpid).values())
            if kill_after is not None:
                threading.Timer(kill_after, os.kill, (min(workers), signal.SIGKILL)).start()
            start = time.perf_counter()
            costs = distributed.field(dask.array.from_zarr(folder / "prices.zarr"), source, "square8")
            agreed = time.perf_counter()
            costs.to_zarr(folder / f"{name}.zarr")
            seconds = time.perf_counter() - start
            lost = len(workers - set(client.run(os.getpid).values()))
            assert lost == (kill_after is not None), f"{lost} workers were lost"
        kill_after = 0.75 * (agreed - start)
        stored: Any = dask.array.from_zarr(folder / f"{name}.zarr")
        for row in range(0, side, chunk):
            np.testing.assert_array_equal(stored[row : row + chunk].compute(), expected[row : row + chunk])
        print_row(f"{side}x{side}_{name}", prices_bytes, SMALL_MEMORY, seconds, local)


def main() -> None:
    print("| cluster | map_over_memory | s | local_s | over_local |\n|---|--:|--:|--:|--:|")
    time_in_memory(4096, 2048)
    time_in_memory(8192, 2048)
    with tempfile.TemporaryDirectory() as folder:
        time_from_storage(20480, 1024, Path(folder))


if __name__ == "__main__":
    main()
