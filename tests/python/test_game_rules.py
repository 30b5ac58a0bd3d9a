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
