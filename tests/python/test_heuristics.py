import pickle

import numpy as np
import pytest
from scipy.sparse.csgraph import dijkstra

import wayfield as wf

PRICES = np.random.default_rng(3).choice([1, 2, 5, np.inf], (6, 8), p=[0.4, 0.3, 0.2, 0.1])
PRICES[0, 0] = PRICES[-1, -1] = 1


@pytest.fixture(params=["square8", "hex-odd-r", "triangle", "masked", "polygons"])
def trip(request, root):
    """A graph, a start and a goal. Those are its first face and its last."""
    if request.param == "polygons":
        graph = wf.FaceGraph(wf.read_map(root / "data/courtyard.geojson"), wf.Rules().cost("*", 2))
        return graph, 0, graph.map.count("face") - 1
    if request.param == "masked":
        return wf.FaceGraph(wf.Map(PRICES, "hex-odd-r").masked(np.isfinite(PRICES))), (0, 0), (7, 5)
    return wf.FaceGraph(wf.Map(np.minimum(PRICES, 9), request.param)), (0, 0), (7, 5)


def test_each_kind_of_heuristic_finds_the_cheapest_path_and_audits_as_admissible(trip):
    graph, start, goal = trip
    table = dijkstra(graph.to_scipy())
    assert table[0, -1] < np.inf

    def half(starts, end):
        return table[graph._faces.ids(starts), graph._faces.id(end)] / 2

    finder = wf.PathFinder(graph)
    blind = finder.find(start, goal, heuristic="zero")
    toward = graph._faces.shaped(table[:, -1], np.nan)
    for heuristic in "center-distance", "max(landmarks, exact / 2)", half, table, toward:
        path = finder.find(start, goal, heuristic=heuristic)
        assert path.cost == pytest.approx(table[0, -1])
        assert path.expanded <= blind.expanded
        assert wf.audit(graph, heuristic, goals=goal).admissible
    assert wf.audit(graph, table).exact
    assert wf.audit(graph, toward, goals=goal).exact


def test_a_table_may_have_the_maps_shape_twice():
    mask = np.isfinite(PRICES)
    graph = wf.FaceGraph(wf.Map(PRICES, "hex-odd-r").masked(mask))
    table = np.full(mask.shape * 2, np.nan)
    table[np.multiply.outer(mask, mask)] = dijkstra(graph.to_scipy()).ravel()
    assert wf.audit(graph, table).exact


def test_a_function_is_called_with_many_starts_near_the_search():
    graph = wf.FaceGraph(wf.Map(np.ones((500, 500)), "square4"))
    sizes = []

    def weak(starts, goal):
        sizes.append(len(starts))
        return np.abs(starts - goal).sum(axis=1) / 4

    path = wf.PathFinder(graph).find((200, 200), [(240, 200), (20, 20)], heuristic=weak)
    assert path.cost == 40
    assert len(sizes) * 20 < path.expanded
    assert sum(sizes) < 10 * path.expanded


def test_a_paused_search_keeps_its_heuristic_alive():
    finder = wf.PathFinder(wf.FaceGraph(wf.Map(np.ones((40, 40)), "square4")))
    for make in lambda: np.add.outer(*[np.arange(40.0)] * 2), lambda: lambda starts, goal: starts.sum(axis=1):
        finder.start((39, 0), (0, 0), heuristic=make())
        assert finder.resume(5) is None
        assert finder.resume(40).cost == 39


def test_a_finder_prepares_a_text_once_for_each_state_of_the_graph(monkeypatch):
    made, make = [], wf._core.search_heuristic
    monkeypatch.setattr(wf._core, "search_heuristic", lambda *given: made.append(given[1]) or make(*given))
    graph = wf.FaceGraph(wf.Map(np.full((5, 5), 4), "square4"))
    finder = wf.PathFinder(graph)
    for text in ["landmarks", "cheapest * manhattan"] * 2:
        assert finder.find((0, 0), (4, 0), heuristic=text, landmarks=3).cost == 16
    assert made == [("landmarks", 3), ("cheapest * manhattan", 3)]
    for col in range(5):
        graph.apply(wf.Edits().price((col, 1), 1))
    for text in "landmarks", "cheapest * manhattan":
        assert finder.find((0, 0), (4, 0), heuristic=text, landmarks=3).cost == 9


def test_landmarks_allow_for_the_gates_that_a_unit_may_pass():
    prices = np.ones((9, 9))
    prices[:8, 4] = np.inf
    prices[0, 4] = 1
    finder = wf.PathFinder(wf.FaceGraph(wf.Map(prices, "square4"), wf.Rules().gate((4, 0), open_to="red")))
    for heuristic in "landmarks", lambda starts, goal: np.abs(starts - goal).sum(axis=1):
        for permissions, cost in ("red", 14), ("blue", 18):
            unit = wf.Obstacles(permissions=permissions)
            assert finder.find((0, 3), (8, 3), obstacles=unit, heuristic=heuristic).cost == cost


def test_the_audit_tests_a_factor():
    graph = wf.FaceGraph(wf.Map(np.ones((4, 4)), "square8"))
    found = wf.audit(graph, "manhattan", factor=1.4)
    assert found.least_factor == pytest.approx(2**0.5)
    assert (found.within_factor, found.beyond_factor.count) == (False, 56)
    assert wf.audit(graph, "manhattan", factor=found.least_factor).within_factor


@pytest.mark.parametrize(
    "use, cause",
    [
        (lambda graph, find: wf.audit(graph, np.zeros((2, 3))), "to one goal"),
        (lambda graph, find: wf.audit(graph, np.zeros((2, 3)), goals=[(0, 0), (1, 0)]), "to one goal"),
        (lambda graph, find: wf.audit(graph, "zero", goals=[]), "no goals"),
        (lambda graph, find: wf.audit(wf.FaceGraph(graph.map.masked(np.eye(2, 3))), [[0]]), r"\(2, 2\)"),
        (
            lambda graph, find: wf.audit(wf.FaceGraph(wf.Map(np.ones((2, 2))).masked(np.eye(2))), np.eye(2)),
            "or for all",
        ),
        (lambda graph, find: find(heuristic=np.zeros((3, 2))), r"shape \(2, 3\)"),
        (lambda graph, find: find(heuristic=np.full((2, 3), np.nan)), "NaN at 0,0"),
        (lambda graph, find: find(heuristic=lambda starts, goal: starts[:, 0] * np.nan), "NaN at 0,0"),
        (lambda graph, find: find(heuristic=lambda starts, goal: 0), "shape"),
        (lambda graph, find: find(heuristic="exact +"), "column 8"),
        (lambda graph, find: find(heuristic="exact", algorithm="dijkstra"), "takes no heuristic"),
        (lambda graph, find: find(heuristic="landmarks", landmarks=-1), "from 1 to 256"),
        (lambda graph, find: find(landmarks=4), "needs a heuristic"),
    ],
)
def test_a_doubtful_heuristic_is_refused(use, cause):
    graph = wf.FaceGraph(wf.Map(np.ones((2, 3))))
    finder = wf.PathFinder(graph)
    with pytest.raises(wf.Error, match=cause):
        use(graph, lambda **options: finder.find((0, 0), (2, 1), **options))
    assert finder.find((0, 0), (2, 0)).cost == 2


def test_paths_and_ranges_can_be_pickled(trip):
    graph, start, goal = trip
    finder = wf.PathFinder(graph)
    path = finder.find(start, goal)
    np.testing.assert_equal(vars(pickle.loads(pickle.dumps(path))), vars(path))

    reach = finder.range(start, path.cost * 0.8, rotation=wf.Rotation(0.5) if graph.map.grid else None)
    restored = pickle.loads(pickle.dumps(reach))
    assert len(reach) > 1
    assert goal not in restored
    np.testing.assert_equal(
        [restored.faces, restored.costs, restored.outline(), *map(restored.route, reach.faces)],
        [reach.faces, reach.costs, reach.outline(), *map(reach.route, reach.faces)],
    )
