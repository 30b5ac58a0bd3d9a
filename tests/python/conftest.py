import pathlib

import numpy as np
import pytest
import scipy.sparse.csgraph
from distributed import Client, LocalCluster

import wayfield as wf

ROOT = pathlib.Path(__file__).parents[2]


@pytest.fixture(scope="session")
def client():
    """A real cluster of two worker processes."""
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster) as client,
    ):
        yield client


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def knight():
    return wf.read_graph(ROOT / "data/island.txt", ROOT / "data/island.toml", "knight")


@pytest.fixture
def prices():
    random = np.random.default_rng(1)
    array = random.integers(1, 10, (13, 17)).astype(float)
    array[random.random(array.shape) < 0.2] = np.inf
    array[0, 0] = 1
    return array


@pytest.fixture(params=["square4", "hex-odd-r", "triangle"])
def rough(request):
    """Seeded prices and walls with a few one-way moves, and (0, 0) open."""
    random = np.random.default_rng(len(request.param))
    array = random.integers(2, 6, (9, 12)).astype(float)
    array[
        random.random(array.shape) < {"square4": 0.25, "hex-odd-r": 0.35, "triangle": 0.1}[request.param]
    ] = np.inf
    array[:2, :2] = 2
    map, rules = wf.Map(array, request.param), wf.Rules()
    for start, end in map.position(random.permutation(map.relation("neighbors"))[:25]):
        rules.one_way(start, end)
    return wf.FaceGraph(map, rules)


@pytest.fixture
def true_costs(rough):
    """SciPy's costs between all faces of that graph, by id."""
    costs = scipy.sparse.csgraph.dijkstra(rough.to_scipy())
    blocked = np.isinf(rough.prices()).ravel()
    costs[blocked, blocked] = np.inf
    return costs
