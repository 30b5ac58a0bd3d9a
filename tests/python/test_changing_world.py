"""Sliced searches, held paths and factors."""

import pickle

import numpy as np
import pytest

import wayfield as wf


def test_a_sliced_search_follows_edits():
    graph = wf.FaceGraph(wf.Map(np.ones((9, 60))))
    finder = wf.PathFinder(graph)
    finder.start((10, 4), (40, 4), budget=50)
    assert finder.resume(5) is None
    graph.apply(wf.Edits().portal((2, 4), (40, 4), 1))
    with pytest.raises(wf.Error, match="0 or more"):
        finder.resume(-1)
    path = finder.resume(10_000)
    assert path is not None
    assert path.cost == 9 == graph.route_cost(path.faces)
    with pytest.raises(wf.Error, match="no search"):
        finder.resume(1)


def test_a_held_path_follows_edits():
    graph = wf.FaceGraph(wf.Map(np.ones((1, 9))))
    held = wf.HeldPath(graph, wf.PathFinder(graph).find((0, 0), (8, 0)).faces)
    assert (held.is_walkable, held.cost, held.first_break) == (True, 8, None)
    graph.apply(wf.Edits().block((5, 0)))
    held.advance(2)
    assert (held.is_walkable, held.cost, held.first_break) == (False, np.inf, 3)
    assert held.faces[3].tolist() == [5, 0]
    for steps in -1, 7:
        with pytest.raises(wf.Error):
            held.advance(steps)
    assert not wf.HeldPath(graph, wf.PathFinder(graph).find((0, 0), (8, 0)).faces).is_walkable


def test_a_path_states_its_bound():
    finder = wf.PathFinder(wf.FaceGraph(wf.Map(np.random.default_rng(1).integers(1, 10, (30, 30)))))
    exact, quick = finder.find((0, 0), (29, 29)), finder.find((0, 0), (29, 29), factor=5)
    assert exact.bound == 1 < quick.bound <= 5
    assert exact.cost <= quick.cost <= exact.cost * quick.bound
    assert pickle.loads(pickle.dumps(quick)).bound == quick.bound
    with pytest.raises(wf.Error, match="factor"):
        finder.find((0, 0), (29, 29), factor=0.5)


def test_a_path_that_was_pickled_without_a_bound_is_exact():
    path = wf.PathFinder(wf.FaceGraph(wf.Map(np.ones((2, 2))))).find((0, 0), (1, 1))
    del vars(path)["bound"]
    assert pickle.loads(pickle.dumps(path)).bound == 1


def test_edits_set_values_and_open_a_kind_of_wall():
    board = wf.Map(np.ones((1, 3))).with_values("face", "height", [[0, 0, 0]])
    (edge,) = set(board.relation("borders", 0)[:, 1]) & set(board.relation("borders", 1)[:, 1])
    graph = wf.FaceGraph(board, wf.Rules().climb(2))
    edits = wf.Edits().value("edge", edge, "kind", "wall").value("face", (2, 0), "height", 1.5)
    graph.apply(pickle.loads(pickle.dumps(edits.value("vertex", 3, "debt", -2))))
    assert graph.route_cost([(0, 0), (1, 0)]) == np.inf
    assert graph.map.dual().values("face")["debt"][3] == -2
    assert not board.values("edge")
    graph.apply(wf.Edits().edge_cost((0, 0), (1, 0), 0))
    for each in graph, pickle.loads(pickle.dumps(graph)):
        assert each.route_cost([(0, 0), (1, 0), (2, 0)]) == 5
    with pytest.raises(wf.Error, match="are texts"):
        graph.apply(wf.Edits().value("edge", edge, "kind", 1))
    with pytest.raises(wf.Error, match="no edge -1"):
        graph.apply(wf.Edits().value("edge", -1, "kind", "wall"))


def test_a_ring_has_a_hole_and_a_spiral_has_none():
    board = wf.Map(np.ones((7, 7)), "hex-odd-r")
    (outline,) = board.outlines(board.ring((3, 3), 1))
    assert list(map(len, outline.outer)) == [18]
    assert set(outline.holes[0]) == set(board.relation("corners", board.face((3, 3)))[:, 1])
    spiral = board.spiral((3, 3), 1)
    assert spiral.tolist() == [[3, 3], *board.ring((3, 3), 1).tolist()]
    assert board.outlines(spiral)[0].holes == []
    assert len(board.spiral((0, 0), 20)) == 49
