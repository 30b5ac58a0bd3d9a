"""Times SciPy's Dijkstra on a text map with four neighbours. Prints the seconds and the greatest cost."""

import sys
import time
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra


def main(map_file: Path, source: int) -> None:
    rows = map_file.read_text().replace(".", "1").replace("#", "0").split()
    prices = np.array([np.frombuffer(row.encode(), np.uint8) for row in rows]) - float(ord("0"))
    faces = np.arange(prices.size, dtype=np.int32).reshape(prices.shape)
    firsts = np.concatenate([faces[:, :-1].ravel(), faces[:-1].ravel()])
    seconds = np.concatenate([faces[:, 1:].ravel(), faces[1:].ravel()])
    starts, ends = np.concatenate([firsts, seconds]), np.concatenate([seconds, firsts])
    is_move = (prices.flat[starts] > 0) & (prices.flat[ends] > 0)
    starts, ends = starts[is_move], ends[is_move]
    graph = csr_matrix((prices.flat[ends], (starts, ends)), shape=(prices.size, prices.size))

    start = time.perf_counter()
    costs = dijkstra(graph, indices=source)
    print(time.perf_counter() - start, costs[np.isfinite(costs)].max())


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
