"""Answers against networkx and SciPy."""

import itertools
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest
import scipy.ndimage
from scipy.sparse.csgraph import dijkstra

import wayfield as wf


def plain_graph(prices):
    rows, columns = prices.shape
    graph = nx.grid_2d_graph(columns, rows).to_directed()
    graph.remove_nodes_from([(col, row) for col, row in graph if np.isinf(prices[row, col])])
    for _, (col, row), move in graph.edges(data=True):
        move["weight"] = prices[row, col]
    return graph


def plain_costs(graph, source, shape):
    costs = np.full(shape, np.inf)
    for (col, row), cost in nx.single_source_dijkstra_path_length(graph, source).items():
        costs[row, col] = cost
    return costs


def test_paths_fields_ranges_and_matrices_agree_with_networkx(prices):
    graph, plain = wf.FaceGraph(wf.Map(prices)), plain_graph(prices)
    assert nx.utils.graphs_equal(graph.to_networkx(), plain)
    faces = list(plain)
    source = max(nx.strongly_connected_components(plain), key=len).pop()
    expected = plain_costs(plain, source, prices.shape)
    by_face = [expected[row, col] for col, row in faces]

    field = wf.distance_field(graph, source)
    assert np.array_equal(field.costs(), expected)
    assert field.cost(faces).tolist() == by_face
    toward = wf.distance_field(graph, source, direction="toward")
    assert np.array_equal(toward.costs(), plain_costs(plain.reverse(), source, prices.shape))

    finder, batch = wf.PathFinder(graph), wf.Batch(graph)
    for _ in ("plain", "indexed"):
        for goal, cost in zip(faces, by_face, strict=True):
            path = finder.find(source, goal)
            assert path.cost == cost == graph.route_cost(path.faces) == graph.route_cost(field.route(goal))
        assert batch.costs(source, faces).tolist() == by_face
        assert batch.matrix([source, source], faces).tolist() == [by_face, by_face]
        finder.use(wf.SearchIndex(graph))
        batch.use(wf.SearchIndex(graph))

    near = finder.range(source, 12)
    assert np.array_equal(near.faces[:, ::-1], np.argwhere(expected <= 12))
    assert np.array_equal(near.costs, expected[expected <= 12])
    assert [face in near for face in faces] == [cost <= 12 for cost in by_face]


def test_regions_agree_with_scipy(prices):
    reachability = wf.Reachability(wf.FaceGraph(wf.Map(prices)))
    expected, count = scipy.ndimage.label(np.isfinite(prices))
    labels = reachability.labels()
    assert len(set(zip(labels.flat, expected.flat, strict=True))) == count + 1
    assert [region.size for region in reachability.regions()] == np.bincount(labels[labels >= 0]).tolist()
    everywhere = np.stack(np.meshgrid(range(17), range(13)), axis=-1)
    assert np.array_equal(reachability.can_reach((0, 0), everywhere), expected == expected[0, 0])


def test_a_sparse_matrix_keeps_free_moves_and_the_cheaper_of_two():
    graph = wf.FaceGraph(wf.Map([[2, 0, 5]]), wf.Rules().cost(0, 0).portal((1, 0), (2, 0), 3))
    assert dijkstra(graph.to_scipy(), indices=0).tolist() == [0, 0, 3]


def test_sources_with_costs_nearest_and_flow():
    graph = wf.FaceGraph(wf.Map.from_rows("square4", ["......#."]))
    field = wf.distance_field(graph, [(0, 0), (5, 0)], costs=[0, 2.5], nearest=True)
    assert field.costs().tolist() == [[0, 1, 2, 3, 3.5, 2.5, np.inf, np.inf]]
    assert field.nearest().tolist() == [[0, 0, 0, 0, 1, 1, -1, -1]]
    assert field.next([(3, 0), (4, 0), (0, 0)]).tolist() == [[2, 0], [5, 0], [0, 0]]


def test_turns_obstacles_and_statuses():
    finder = wf.PathFinder(wf.FaceGraph(wf.Map.from_rows("square4", ["....#."])))
    assert finder.find((0, 0), (3, 0), turn_points=2).turns.tolist() == [1, 1, 1, 2]
    assert finder.find((0, 0), (3, 0), budget=2).status == "out_of_budget"
    assert finder.find((0, 0), (5, 0), or_nearest=True).faces[-1].tolist() == [3, 0]
    assert not finder.find((0, 0), (3, 0), obstacles=wf.Obstacles(blocked=(1, 0))).found
    assert len(finder.range((0, 0), 1).outline()) == 6


def test_edits_outdate_and_update():
    graph = wf.FaceGraph(wf.Map(np.ones((2, 3))))
    field = wf.distance_field(graph, (0, 0))
    graph.apply(wf.Edits().wall((0, 0), (1, 0)).price((1, 1), 4))
    with pytest.raises(wf.OutOfDate):
        field.costs()
    field.update()
    assert field.costs().tolist() == [[0, 6, 7], [1, 5, 6]]


def test_relations_geometry_and_polygons():
    squares = wf.Map.from_polygons(list(itertools.product(range(3), range(2))), [[0, 2, 3, 1], [2, 4, 5, 3]])
    assert squares.relation("neighbors").tolist() == [[0, 1], [1, 0]]
    assert squares.count("edge") == 7
    assert squares.center("face", 1).tolist() == [1.5, 0.5]
    assert squares.pick("face", [(1.2, 0.2), (9, 9)]).tolist() == [1, -1]
    assert wf.PathFinder(wf.FaceGraph(squares.with_terrain([1, 3]))).find(0, 1).cost == 3
    hexes = wf.Map(np.ones((3, 3)), "hex-odd-r", origin=(-1, 0))
    assert sorted(hexes.neighbors((0, 1)).tolist()) == [[-1, 1], [0, 0], [0, 2], [1, 0], [1, 1], [1, 2]]
    assert {tuple(row) for row in hexes.relation("borders")} == {
        tuple(row) for row in hexes.relation("joins")[:, ::-1]
    }


def test_a_window_has_the_costs_of_the_endless_grid():
    ground, column = wf.endless_window("triangle", (0, -3), (0, 3))
    assert column.tolist() == [[0, row] for row in range(-3, 4)]
    found = wf.audit(wf.FaceGraph(ground), "abs(du) + abs(dv) + abs(du + dv + ds)", among=column)
    assert found.pairs == 49
    assert found.exact


def test_a_python_heuristic_is_audited_like_the_same_formula():
    graph = wf.FaceGraph(wf.Map(np.ones((6, 6)), "square8"))
    found = wf.audit(graph, lambda starts, goal: np.abs(starts - goal).sum(axis=1))
    assert (found.pairs, found.overestimates.count) == (36 * 36, 36 * 25)
    assert (found.overestimates.smallest.claimed, len(found.overestimates.smallest.path)) == (2, 2)
    assert wf.audit(graph, "abs(dx) + abs(dy)").overestimates.count == 36 * 25
    assert wf.audit(graph, "octile").exact


def test_files_requirements_and_pictures(knight, tmp_path):
    assert wf.Requirement("3,10 reaches 20,2 within 1").check(wf.Reachability(knight)).position == (20, 2)
    wf.write_index(wf.SearchIndex(knight), tmp_path / "index")
    finder = wf.PathFinder(knight)
    expected = finder.find("3,10", (20, 2))
    finder.use(wf.read_index(tmp_path / "index", knight))
    assert finder.find((3, 10), "20,2").cost == expected.cost
    for shown in (
        knight,
        wf.distance_field(knight, (3, 10)),
        wf.Picture(knight, path=expected.faces, shading=knight.prices()),
    ):
        assert shown._repr_png_().startswith(b"\x89PNG")
    wf.draw(wf.Picture(knight, title="<b>"), tmp_path / "map.svg")
    assert "<b>" in ElementTree.parse(tmp_path / "map.svg").getroot().itertext()


def test_terrain_names_follow_edits():
    graph = wf.FaceGraph(wf.Map([[2, 2, 2, 3]]))
    finder = wf.PathFinder(graph)
    assert finder.find((0, 0), "terrain:3").cost == 7
    graph.apply(wf.Edits().terrain((1, 0), "3"))
    assert finder.find((0, 0), "terrain:3").cost == 3
    assert wf.distance_field(graph, "terrain:3").cost((0, 0)) == 2


def test_an_answer_names_its_unit(root):
    assert wf.PathFinder(wf.FaceGraph(wf.Map([[2, 2]]))).find((0, 0), (1, 0)).length_unit is None
    map = wf.read_map(root / "data/courtyard.geojson", geographic=True)
    path = wf.PathFinder(wf.FaceGraph(map, wf.Rules().cost("*", 1))).find(0, 1)
    assert path.length_unit == map.length_unit == "metres"
