"""Paths and fields name the method that gave them."""

import numpy as np

import wayfield as wf


def test_a_path_names_its_method():
    graph = wf.FaceGraph(wf.Map(np.ones((8, 8))))
    finder = wf.PathFinder(graph)
    assert finder.find((0, 0), (7, 7)).method == "jps"
    assert finder.find((0, 0), (7, 7), algorithm="bfs").method == "bfs"
    finder.use(wf.SearchIndex(graph))
    assert finder.find((0, 0), (7, 7)).method == "index"


def test_a_field_names_its_method():
    assert wf.distance_field(wf.FaceGraph(wf.Map(np.ones((8, 8)))), (0, 0)).method == "sweeps"
    assert wf.distance_field(wf.FaceGraph(wf.Map(np.ones((1, 8)))), (0, 0)).method == "dijkstra"
