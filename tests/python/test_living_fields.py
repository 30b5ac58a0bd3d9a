"""Sources that change, sums of fields, and fleeing."""

import numpy as np
import pytest

import wayfield as wf


def corridor() -> wf.FaceGraph:
    return wf.FaceGraph(wf.Map.from_rows("square4", ["........."]))


def test_sources_come_go_and_move():
    field = wf.distance_field(corridor(), (0, 0), direction="toward", nearest=True)
    assert field.add_source((8, 0), -4) == 1
    assert field.costs().tolist() == [[0, 1, 2, 1, 0, -1, -2, -3, -4]]
    field.move_source(1, (7, 0))
    assert field.cost((8, 0)) == -3
    field.move_source(1, (7, 0), cost=1)
    field.remove_source(0)
    assert field.cost((0, 0)) == 8
    assert (field.nearest() == 1).all()
    for number in (0, -1):
        with pytest.raises(wf.Error, match="no source number"):
            field.remove_source(number)


def test_a_sum_follows_its_fields():
    graph = corridor()
    food, wolf = wf.distance_field(graph, (8, 0)), wf.distance_field(graph, (0, 0))
    wishes = wf.weighted_sum([(food, 1), (wolf, -0.5)])
    wolf.move_source(0, (1, 0))
    assert np.array_equal(wishes.costs(), food.costs() - 0.5 * wolf.costs())
    assert wishes.route((3, 0))[-1].tolist() == [8, 0]
    with pytest.raises(wf.Error, match="needs a field"):
        wf.weighted_sum([])


def test_fleeing_leads_past_the_pursuer():
    threat = wf.distance_field(corridor(), (2, 0))
    safety = wf.flee_field(threat, daring=2)
    assert safety.route((1, 0))[-1].tolist() == [8, 0]
    threat.move_source(0, (6, 0))
    safety.update()
    assert safety.route((7, 0))[-1].tolist() == [0, 0]


def test_fields_take_obstacles():
    unit = wf.Obstacles(blocked=(6, 0), costly=(2, 0), costs=0.5)
    threat = wf.distance_field(corridor(), (0, 0), obstacles=unit)
    assert threat.costs().tolist() == [[0, 1, 2.5, 3.5, 4.5, 5.5, np.inf, np.inf, np.inf]]
    assert wf.flee_field(threat).cost((6, 0)) == np.inf
    assert wf.flee_field(threat, obstacles=wf.Obstacles()).cost((6, 0)) < 0
