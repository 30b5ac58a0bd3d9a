import numpy as np
import pytest

import wayfield as wf

GRIDS = {"square4": 90, "hex-odd-r": 60, "triangle": 120}


@pytest.fixture(params=GRIDS)
def map(request):
    return wf.Map(np.full((21, 21), 2), request.param)


def spots(map, faces):
    """Centres as complex numbers."""
    return map.center("face", map.face(faces)) @ [1, 1j]


def test_turning_and_mirroring(map):
    faces, middle = [(12, 10), (11, 12), (9, 9)], (10, 10)
    arms = spots(map, faces) - spots(map, middle)
    turns = (spots(map, map.rotated(faces, middle)) - spots(map, middle)) / arms
    np.testing.assert_allclose(turns, turns[0])
    assert (abs(turns[0]), abs(np.angle(turns[0], deg=True))) == pytest.approx((1, GRIDS[map.grid]))
    axes = (spots(map, map.reflected(faces, middle, 1)) - spots(map, middle)) / arms.conj()
    np.testing.assert_allclose(axes, axes[0] / abs(axes[0]), atol=1e-9)
    assert len(map.rotated([(5, 0), (0, 0)], (0, 0), 2)) == 1


def test_a_line_is_a_shortest_chain(map):
    line, graph = map.line((1, 2), (17, 9)), wf.FaceGraph(map)
    assert line[[0, -1]].tolist() == [[1, 2], [17, 9]]
    assert graph.route_cost(line) == wf.PathFinder(graph).find((1, 2), (17, 9)).cost


def test_edges_outlines_and_bounds(map):
    edges = map.edge_between((5, 5), map.neighbors((5, 5)))
    assert sorted(edges) == sorted(map.relation("borders", map.face((5, 5)))[:, 1])
    assert map.edge_between((5, 5), (9, 9)) == -1
    (ring,) = map.outline((5, 5))
    np.testing.assert_allclose(ring, map.center("vertex", map.relation("corners", map.face((5, 5)))[:, 1]))
    corners = map.center("vertex", np.arange(map.count("vertex")))
    np.testing.assert_allclose(map.bounds, [corners.min(axis=0), corners.max(axis=0)], atol=1e-9)


@pytest.mark.parametrize("kind", ["face", "edge", "vertex"])
def test_coordinates_name_each_part(map, kind):
    ids = np.arange(map.count(kind))
    u, v, letter = map.coordinate(kind, ids)
    assert np.array_equal(map.find(kind, u, v, letter), ids)
    assert map.find(kind, -99, 0, letter[0]) == -1
    with pytest.raises(wf.Error, match="a letter must be"):
        map.find(kind, 0, 0, "Q")


def test_a_layout_and_the_letters_of_a_square():
    map = wf.Map(np.full((3, 3), 2)).with_layout((10, 20), (3, 0), (0, 4), step_length="world")
    assert wf.FaceGraph(map).route_cost([(0, 0), (1, 0), (1, 1)]) == 14
    assert map.center("edge", map.find("edge", 1, 2, ["W", "S"])).tolist() == [[13, 30], [14.5, 28]]


@pytest.mark.parametrize(("grid", "count"), [("square4", 4), ("square8", 8), ("hex-odd-r", 6)])
def test_an_enemy_blocks_its_face_and_holds_those_beside_it(grid, count):
    map = wf.Map(np.full((5, 5), 2), grid)
    unit = wf.Obstacles(blocked=(0, 0), permissions="red").with_enemies(wf.FaceGraph(map), (2, 2))
    assert (unit.blocked.tolist(), unit.permissions) == ([[0, 0], [2, 2]], "red")
    assert len(np.unique(unit.zones, axis=0)) == count and (np.abs(unit.zones - 2).max(axis=1) == 1).all()


def test_a_point_stands_for_the_face_under_it():
    map = wf.Map(np.full((3, 3), 2)).with_layout((0, 0), (10, 0), (0, 10))
    assert map.face([wf.Point(1, 2), wf.Point(25, 12)]).tolist() == [0, 5]
    graph = wf.FaceGraph(map, wf.Rules().wall(wf.Point(1, 2), (1, 0)))
    assert graph.route_cost([(0, 0), (1, 0)]) == np.inf
    assert graph.snap(wf.Point(1, 2), 1) == ((0, 0), (1, 2), 0)


def test_a_layout_from_the_size_of_a_sprite():
    bare = wf.Map(np.ones((3, 3)), "hex-odd-r")
    by_vectors = bare.with_layout((32, 32), (64, 0), (32, 48))
    faces = np.arange(9)
    assert np.allclose(
        bare.with_layout(face_size=(64, 64)).center("face", faces), by_vectors.center("face", faces)
    )
    for wrong in ({}, {"origin": (0, 0)}, {"origin": (0, 0), "face_size": (1, 1)}):
        with pytest.raises(wf.Error, match="or else face_size"):
            bare.with_layout(**wrong)


def test_a_position_is_not_taken_for_two_ids():
    map = wf.Map(np.ones((3, 3)))
    assert map.center("face", [1, 2]).tolist() == [[1.5, 0.5], [2.5, 0.5]]
    assert map.center("face", map.face((1, 2))).tolist() == [1.5, 2.5]
    for ask in (map.center, map.coordinate):
        with pytest.raises(wf.Error, match="looks like a position"):
            ask("face", (1, 2))
