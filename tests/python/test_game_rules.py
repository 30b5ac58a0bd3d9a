import pickle

import numpy as np
import pytest

import wayfield as wf


def moves(graph):
    return graph.to_scipy().toarray()


def test_tactics_price_the_steps_and_survive_a_pickle():
    ground = wf.Map(np.array([[1.0, 2, 2, 3], [1, 1, 1, 1]]), "square4")
    rules = wf.Rules().transition_cost(1, 2, 5).transition_cost(2, "*", 0.5).closed_sides(3, "south")
    rules.edge_kind((1, 0), (2, 0), "road").road_cost("road", 0.25)
    graph = wf.FaceGraph(ground, pickle.loads(pickle.dumps(rules)))
    assert graph.route_cost([(0, 0), (1, 0), (2, 0), (3, 0)]) == 7 + 0.25 + 3.5
    assert graph.route_cost([(3, 0), (3, 1)]) == np.inf
    assert np.array_equal(moves(pickle.loads(pickle.dumps(graph))), moves(graph))


def test_a_unit_has_its_own_costs_permissions_and_facing():
    graph = wf.FaceGraph(wf.Map(np.ones((1, 5))), wf.Rules().gate((2, 0), open_to="red"))
    finder = wf.PathFinder(graph)
    red = wf.Obstacles(permissions="red", costly=[(1, 0), (3, 0)], costs=0.5)
    assert not finder.find((0, 0), (4, 0))
    path = finder.find((0, 0), (4, 0), obstacles=red, rotation=wf.Rotation(2, start="west"))
    assert (path.cost, path.facings) == (9, ("west", "east", "east", "east", "east"))
    assert wf.HeldPath(graph, path.faces, "red").cost == 4
    assert wf.Reachability(graph, red).can_reach((0, 0), (4, 0))
    assert len(finder.range((0, 0), 1, red)) == 1
    assert len(finder.range((0, 0), 1, red, always_one_step=True)) == 2
    with pytest.raises(wf.Error, match="costly faces and their costs"):
        finder.find((0, 0), (1, 0), obstacles=wf.Obstacles(costly=[(1, 0)], costs=[1, 2]))


def keep():
    floors = wf.Map(np.arange(1, 13).reshape(2, 2, 3), "staggered-odd-r")
    rules = wf.Rules().diagonals("one-open").transition_cost(1, "*", 2).closed_sides(5, "north-east")
    rules.edge_kind((0, 0, 1), (0, 1, 1), "road").road_cost("road", 0.5).lock((1, 0, 0), (0, 0, 1))
    rules.gate((0, 0, 0), (0, 0, 1), closed_to="thief")
    return wf.FaceGraph(floors.with_stairways([wf.Stairway((0, 0, 0), (0, 0, 1), "ramp", 2)]), rules)


def test_pickles_of_version_5_open(root):
    stored, rules, robot = pickle.loads((root / "tests/stored/v5/graphs.pickle").read_bytes())
    fresh = keep()
    expected = wf.PathFinder(fresh).find((0, 0, 0), (1, 1, 1))
    assert [1, 0, 0] in expected.faces.tolist()
    for graph in stored, wf.FaceGraph(fresh.map, rules):
        assert np.array_equal(moves(graph), moves(fresh))
        assert wf.PathFinder(graph).find((0, 0, 0), (1, 1, 1)).cost == expected.cost
    assert wf.FaceGraph(wf.Map(np.ones((5, 5))), robot).open_face_count == 9


def test_gates_and_keys_follow_edits_and_survive_a_pickle():
    rules = wf.Rules().lock((0, 0), (2, 0)).key((0, 0), "lamp").gate((3, 0), closed_to="thief")
    rules.gate((3, 0), (4, 0), open_to=["red", "blue"], needs="pass")
    graph = wf.FaceGraph(wf.Map(np.full((1, 5), 2.0), "square4"), rules)
    copy = pickle.loads(pickle.dumps(graph))
    assert copy.rules.__getstate__() == graph.rules.__getstate__()
    assert (copy.open_face_count, copy.move_count) == (4, 2)
    copy.apply(wf.Edits().gate((2, 0)).gate((4, 0), (3, 0)).key((0, 0), []))
    assert (copy.open_face_count, copy.move_count) == (5, 8)


def test_senseless_game_rules_are_refused():
    with pytest.raises(TypeError, match="names must be texts"):
        wf.Rules().gate((0, 0), needs=[1])
    with pytest.raises(wf.Error, match="unknown side 'top'"):
        wf.FaceGraph(wf.Map(np.full((2, 2), 2.0), "square4"), wf.Rules().closed_sides(2, "top"))
