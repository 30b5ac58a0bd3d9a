"""Times SciPy's Dijkstra on a text map with four neighbours. Prints the seconds and the greatest cost."""

import sys
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra


def sparse_graph(prices: NDArray[np.float64], pays_mean: bool) -> csr_matrix:
    faces = np.arange(prices.size, dtype=np.int32).reshape(prices.shape)
    firsts = np.concatenate([faces[:, :-1].ravel(), faces[:-1].ravel()])
    seconds = np.concatenate([faces[:, 1:].ravel(), faces[1:].ravel()])
    starts, ends = np.concatenate([firsts, seconds]), np.concatenate([seconds, firsts])
    left, entered = prices.ravel()[starts], prices.ravel()[ends]
    is_move = np.isfinite(left + entered)
    costs = (left + entered) / 2 if pays_mean else entered
    return csr_matrix((costs[is_move], (starts[is_move], ends[is_move])), shape=(prices.size, prices.size))


def main(map_file: Path, source: int) -> None:
    rows = map_file.read_text().replace(".", "1").replace("#", "0").split()
    digits = np.array([np.frombuffer(row.encode(), np.uint8) for row in rows]) - float(ord("0"))
    graph = sparse_graph(np.where(digits == 0, np.inf, digits), pays_mean=False)

    start = time.perf_counter()
    costs = dijkstra(graph, indices=source)
    print(time.perf_counter() - start, costs[np.isfinite(costs)].max())


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
