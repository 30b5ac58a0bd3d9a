import pickle

import numpy as np
import pytest
from scipy.sparse.csgraph import shortest_path

import wayfield as wf


@pytest.mark.parametrize("grid", ["square8", "hex-odd-r", "hex-even-q", "hex-axial", "triangle"])
def test_a_field_on_the_dual_counts_steps_between_adjacent_vertices(grid, prices):
    board = wf.Map(prices, grid).masked(np.isfinite(prices))
    graph = pickle.loads(pickle.dumps(wf.FaceGraph(board.dual())))
    steps = shortest_path(board.to_scipy("adjacent"), unweighted=True, indices=3)
    assert np.array_equal(wf.distance_field(graph, 3).costs(), steps)


def test_a_road_opens_one_edge_and_shows_on_the_board():
    board = wf.generate_terrain((6, 6), "hex-odd-r")
    roads = wf.FaceGraph(board.dual(), wf.Rules().edge_kind_cost("red", 0).edge_kind_cost("*", np.inf))
    start, end = board.relation("endpoints", [7])[:, 1]
    assert not wf.PathFinder(roads).find(start, end).found
    roads.apply(wf.Edits().value("edge", 7, "kind", "red"))
    assert wf.PathFinder(roads).find(start, end).faces.tolist() == [start, end]
    assert roads.move_count == 2
    assert roads.map.dual().values("edge")["kind"][7] == "red"
    assert np.array_equal(roads.map.dual().terrain(), board.terrain())
