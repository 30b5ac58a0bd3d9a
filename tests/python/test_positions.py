import math
import pickle

import pytest

import wayfield as wf


def test_a_round_unit_survives_a_pickle() -> None:
    graph = wf.FaceGraph(wf.Map.from_rows("square4", ["....."] * 5), wf.Rules().unit_radius(0.6))
    assert graph.open_face_count == 9
    assert pickle.loads(pickle.dumps(graph)).open_face_count == 9


def test_a_staggered_grid_has_diagonals_only_when_asked_even_after_a_pickle() -> None:
    map = wf.Map.from_rows("staggered-odd-r", ["...."] * 4)
    for rules, cost in [(wf.Rules(), 6), (wf.Rules().diagonals("no-corner-cutting"), 3 * math.sqrt(2))]:
        graph = pickle.loads(pickle.dumps(wf.FaceGraph(map, rules)))
        assert wf.PathFinder(graph).find((0, 0), (3, 0)).cost == pytest.approx(cost)


def test_snap_gives_the_nearest_open_point() -> None:
    graph = wf.FaceGraph(wf.Map.from_rows("square4", ["##..."]))
    assert graph.snap((0, 0), 2) == wf.FacePoint((2, 0), (2, 0.5), 1.5)
    assert graph.snap("@6,0.5", 2) == wf.FacePoint((4, 0), (5, 0.5), 1)
    assert graph.snap((0, 0), 1) is None
