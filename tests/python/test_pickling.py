import pickle

import numpy as np
import pytest

import wayfield as wf


def assert_same(graph, other):
    assert np.array_equal(graph.prices(), other.prices())
    assert np.array_equal(graph.to_scipy().toarray(), other.to_scipy().toarray())
    assert np.array_equal(graph.map.terrain(), other.map.terrain())
    np.testing.assert_equal(graph.map.places, other.map.places)
    for kind in "face", "edge", "vertex":
        ids = np.arange(graph.map.count(kind))
        assert np.array_equal(graph.map.center(kind, ids), other.map.center(kind, ids))
        np.testing.assert_equal(graph.map.values(kind), other.map.values(kind))


def sample_graphs(root):
    prices = np.arange(1, 25).reshape(4, 6) / 4
    hills = wf.Map(prices, "hex-even-q", origin=(-2, 1), wrap="x").masked(prices != 2)
    hills = hills.with_values("face", "height", prices**2).with_places({"home": (0, 1)})
    hills = hills.with_values("edge", "kind", np.resize(["", "river", ""], hills.count("edge")))
    rules = (
        wf.Rules().climb(2, 0.5).edge_kind_cost("river", 3).one_way((0, 1), (1, 1)).portal("home", (3, 4), 1)
    )
    edited = wf.FaceGraph(hills, rules.cost(0.25, 7).step_cost("mean").edge_cost((0, 3), (0, 4), 2, 0))
    edited.apply(wf.Edits().block((1, 3)).price((2, 3), 0.1))
    return [
        edited,
        wf.FaceGraph(wf.read_map(root / "data/courtyard.geojson"), wf.Rules().cost("*", 2).touching()),
    ]


def test_graphs_with_every_feature(root, knight):
    for graph in [
        *sample_graphs(root),
        knight,
        wf.FaceGraph(wf.Map(np.random.default_rng(1).random((20, 20)))),
    ]:
        assert_same(graph, pickle.loads(pickle.dumps(graph)))


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "format", ["asc", "geojson", "image", "ldtk", "movingai", "obj", "polyanya", "tiled", "wesnoth"]
)
def test_maps_of_each_format(root, format):
    rules = pickle.loads(pickle.dumps(wf.Rules().cost("*", 2)))
    for path in (root / "tests/fuzz/samples" / format).iterdir():
        map = wf.read_map(path, format=format)
        assert_same(wf.FaceGraph(map, rules), wf.FaceGraph(pickle.loads(pickle.dumps(map)), rules))


def test_version_1_opens(root):
    stored = pickle.loads((root / "tests/stored/v1/graphs.pickle").read_bytes())
    for graph, expected in zip(stored, sample_graphs(root), strict=True):
        assert_same(graph, expected)


def test_a_later_version_is_refused():
    with pytest.raises(wf.Error, match="version 8"):
        wf.Rules().__setstate__((8, {}))


def test_version_1_keeps_its_cheapest_portal():
    rules = wf.Rules()
    calls = [("portal", "", [[0, 0], [2, 0]], [cost]) for cost in (1.0, 5.0)]
    rules.__setstate__((1, {"calls": calls}))
    assert wf.FaceGraph(wf.Map([[1, np.inf, 1]]), rules).route_cost([(0, 0), (2, 0)]) == 1
    later = pickle.loads(pickle.dumps(rules.portal((0, 0), (2, 0), 7)))
    assert wf.FaceGraph(wf.Map([[1, np.inf, 1]]), later).route_cost([(0, 0), (2, 0)]) == 7


def test_version_2_opens(root):
    stored = pickle.loads((root / "tests/stored/v2/graphs.pickle").read_bytes())
    for graph, expected in zip(stored, sample_graphs(root), strict=True):
        assert_same(graph, expected)


def test_a_stored_graph_that_is_now_refused_gives_up_its_map_and_rules():
    map = wf.Map([[2, 2]]).with_values("face", "height", [[0, np.nan]])
    graph = wf.FaceGraph.__new__(wf.FaceGraph)
    graph.__setstate__((1, {"map": map, "rules": wf.Rules().climb(3)}))
    with pytest.raises(wf.Error, match="1,0 is open but has no height"):
        wf.PathFinder(graph)
    mended = wf.FaceGraph(graph.map.with_values("face", "height", [[0, 1]]), graph.rules)
    assert mended.route_cost([(0, 0), (1, 0)]) == 5
