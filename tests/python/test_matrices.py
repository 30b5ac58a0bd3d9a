"""SciPy's matrices and NetworkX's graph."""

import sys

import networkx as nx
import numpy as np
import pytest

import wayfield as wf

KINDS = {
    "neighbors": ("face", "face"),
    "borders": ("face", "edge"),
    "corners": ("face", "vertex"),
    "joins": ("edge", "face"),
    "continues": ("edge", "edge"),
    "endpoints": ("edge", "vertex"),
    "adjacent": ("vertex", "vertex"),
}


@pytest.fixture(params=["square8", "hex-odd-r", "triangle", "polygons"])
def graph(request, prices, root):
    if request.param == "polygons":
        return wf.FaceGraph(wf.read_map(root / "data/courtyard.geojson"))
    return wf.FaceGraph(wf.Map(prices, request.param))


def test_a_matrix_equals_its_relation(graph):
    for relationship, kinds in KINDS.items():
        expected = np.zeros([graph.map.count(kind) for kind in kinds])
        expected[tuple(graph.map.relation(relationship).T)] = 1
        assert np.array_equal(graph.map.to_scipy(relationship).toarray(), expected)


def test_the_matrices_of_a_graph_agree(graph):
    adjacency = graph.to_scipy().toarray()
    assert np.allclose(graph.to_scipy("laplacian").toarray(), np.diag(adjacency.sum(axis=1)) - adjacency)
    incidence = graph.to_scipy("incidence").toarray()
    assert np.array_equal((incidence == -1) * 1 @ (incidence == 1).T, adjacency > 0)
    assert np.array_equal(incidence @ incidence.T, 2 * graph.to_scipy("laplacian", lambda *_: 1).toarray())


def test_weights_of_parallel_moves_add_up():
    graph = wf.FaceGraph(wf.Map([[2, 4]]), wf.Rules().portal((0, 0), (1, 0), 1))
    assert graph.to_scipy().toarray().tolist() == [[0, 1], [2, 0]]
    assert graph.to_scipy(weigh=lambda _, __, costs: 1 / costs).toarray().tolist() == [[0, 1.25], [0.5, 0]]
    with pytest.raises(wf.Error, match=r"from \(1, 0\) to \(0, 0\) weighs inf"):
        graph.to_scipy(weigh=lambda starts, *_: np.where(starts == 1, np.inf, 1))
    with pytest.raises(wf.Error, match="there are 3 moves"):
        graph.to_scipy(weigh=lambda *_: [1, 2])
    with pytest.raises(wf.Error, match="unknown matrix"):
        graph.to_scipy("degree")


def test_networkx_sees_the_ties():
    network = wf.FaceGraph(wf.Map(np.ones((4, 4)), "square8")).to_networkx()
    shares = nx.betweenness_centrality(network, weight="weight", normalized=False)
    assert shares[2, 1] == pytest.approx(110 / 3)


@pytest.mark.parametrize(("module", "call"), [("scipy.sparse", "to_scipy"), ("networkx", "to_networkx")])
def test_a_missing_package_is_named(monkeypatch, module, call):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ModuleNotFoundError, match=f"{call} needs .*pip install"):
        getattr(wf.FaceGraph(wf.Map([[1, 2]])), call)()
