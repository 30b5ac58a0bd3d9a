"""Times a weighted field from Python, array in to array out, beside SciPy and scikit-image.

It prints a table for docs/performance.md. A step costs the mean of two prices, as in MCP_Geometric.
"""

import statistics
import time
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import dijkstra
from scipy_field import sparse_graph
from skimage.graph import MCP_Geometric

import wayfield as wf

SIDE = 2048
Array = NDArray[np.float64]


def by_wayfield(prices: Array, source: int) -> Array:
    graph = wf.FaceGraph(wf.Map(prices), wf.Rules().step_cost("mean"))
    return wf.distance_field(graph, (source % SIDE, source // SIDE)).costs()


def by_scipy(prices: Array, source: int) -> Array:
    costs: Array = dijkstra(sparse_graph(prices, pays_mean=True), indices=source)
    return costs.reshape(prices.shape)


def by_scikit_image(prices: Array, source: int) -> Array:
    costs: Array = MCP_Geometric(prices, fully_connected=False).find_costs([divmod(source, SIDE)])[0]
    return costs


def timed(
    method: Callable[[Array, int], Array], prices: Array, source: int, rounds: int
) -> tuple[float, Array]:
    seconds = []
    for _ in range(rounds):
        start = time.perf_counter()
        costs = method(prices, source)
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), costs


def main() -> None:
    whole = wf.FaceGraph(wf.generate_terrain((SIDE, SIDE))).prices()
    continuous = whole + np.random.default_rng(1).random(whole.shape)
    random = np.random.default_rng(2).random(whole.shape)
    source = SIDE * SIDE // 2 + SIDE // 2 + int(np.argmax(np.isfinite(whole[SIDE // 2, SIDE // 2 :])))
    print("| python | ms | scipy_ratio | scikit_image_ratio |\n|---|--:|--:|--:|")
    for name, prices in ("whole_prices", whole), ("continuous_prices", continuous), ("random_prices", random):
        ours, costs = timed(by_wayfield, prices, source, 7)
        ratios = []
        for peer in by_scipy, by_scikit_image:
            theirs, expected = timed(peer, prices, source, 3)
            np.testing.assert_allclose(costs, expected, rtol=1e-8)
            ratios.append(f"{theirs / ours:.3g}")
        print(f"| {name} | {1000 * ours:.3g} | {' | '.join(ratios)} |")


if __name__ == "__main__":
    main()
