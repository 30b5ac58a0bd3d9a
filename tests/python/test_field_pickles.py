import copy
import pickle

import numpy as np
import pytest

import wayfield as wf


def sample_fields():
    prices = np.arange(48).reshape(6, 8) * 7 % 5 + 1.5
    graph = wf.FaceGraph(wf.Map(prices, "square8"), wf.Rules().gate((3, 3), open_to="red"))
    unit = wf.Obstacles(blocked=[(2, 2)], costly=[(4, 1)], costs=2.5, permissions="red")
    sources = [(0, 0), (7, 0), (0, 5), (7, 5), (4, 4)]
    living = wf.distance_field(
        graph, sources, costs=[0, 1, -2, 0.25, 3], direction="toward", budget=9, nearest=True, obstacles=unit
    )
    living.remove_source(0)
    living.remove_source(4)
    living.move_source(2, (1, 4))
    graph.apply(wf.Edits().block((5, 5)))
    living.update()
    smooth = wf.distance_field(graph, [(0, 0), (6, 2)], nearest=True, continuous=True)
    flight = wf.flee_field(living, 1.5, wf.Obstacles(blocked=[(6, 1)]))
    return [living, smooth, flight, wf.weighted_sum([(flight, 1), (smooth, -0.5), (living, 0)])]


def assert_same(fields, others):
    for field, other in zip(fields, others, strict=True):
        faces = field.graph.map.position(np.arange(field.graph.map.count("face")))
        assert np.array_equal(field.costs(), other.costs()) and np.isfinite(field.costs()).any()
        assert np.array_equal(field.next(faces), other.next(faces))
        assert np.array_equal(field.route(faces[12]), other.route(faces[12]))
        assert (field.sources, field.direction) == (other.sources, other.direction)
        if field.sources:
            assert np.array_equal(field.nearest(), other.nearest())


@pytest.mark.parametrize("is_stored", [False, True])
def test_fields_open_whole_and_live_on(root, is_stored):
    fields = sample_fields()
    saved = (root / "tests/stored/v7/fields.pickle").read_bytes() if is_stored else pickle.dumps(fields)
    opened = pickle.loads(saved)
    assert opened[0].sources == {1: ((7, 0), 1), 2: ((1, 4), -2), 3: ((7, 5), 0.25)}
    assert_same(opened, fields)
    before = opened[-1].costs()
    for living, *_, total in fields, opened:
        assert [living.add_source((3, 3)), living.add_source((3, 0), 1)] == [0, 4]
        living.graph.apply(wf.Edits().price((3, 4), 0.5))
        total.update()
    assert_same(opened, fields)
    assert not np.array_equal(opened[-1].costs(), before)


def test_seeded_changes_survive(rough):
    random = np.random.default_rng(7)
    faces = np.argwhere(np.isfinite(rough.prices()))[:, ::-1]
    field = wf.distance_field(rough, random.choice(faces, 12), nearest=True)
    for _ in range(8):
        field.remove_source(random.choice(list(field.sources)))
        field.move_source(random.choice(list(field.sources)), random.choice(faces), random.integers(4))
        assert_same([pickle.loads(pickle.dumps(field))], [field])


def test_a_field_keeps_its_own_arrays_and_so_does_a_copy():
    graph = wf.FaceGraph(wf.Map(np.full((1, 4), 2)))
    starts, tolls = np.array([1.0]), np.array([5.0])
    field = wf.distance_field(
        graph, [(0, 0)], costs=starts, obstacles=wf.Obstacles(costly=[(2, 0)], costs=tolls)
    )
    starts[:] = tolls[:] = 0
    twin = copy.copy(field)
    twin.move_source(0, (3, 0))
    assert twin.graph is graph
    assert pickle.loads(pickle.dumps(field)).costs().tolist() == [[1, 3, 10, 12]]


def test_a_field_that_is_behind_does_not_pickle():
    living, _, flight, total = sample_fields()
    living.add_source((0, 0))
    second = wf.flee_field(flight)
    with pytest.raises(wf.OutOfDate, match="threat's sources have changed"):
        pickle.dumps(total)
    total.update()
    assert_same([pickle.loads(pickle.dumps(total))], [total])
    with pytest.raises(wf.OutOfDate, match="threat's sources have changed"):
        pickle.dumps(second)
    living.graph.apply(wf.Edits().block((4, 0)))
    with pytest.raises(wf.OutOfDate):
        pickle.dumps(living)


def test_fields_nest_only_so_deep(knight):
    field = wf.distance_field(knight, (3, 10))
    for _ in range(100):
        field = wf.weighted_sum([(field, 1)])
    with pytest.raises(wf.Error, match="nested 100 deep"):
        wf.weighted_sum([(field, 1)])
