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
