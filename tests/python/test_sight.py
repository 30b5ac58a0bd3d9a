import numpy as np
import pytest

import wayfield as wf


def listed(positions):
    return list(map(tuple, positions.tolist()))


def test_lines_between_clear_squares(prices):
    """A line that only grazes may pass or not, so it is left out."""
    graph = wf.FaceGraph(wf.Map(prices))
    clear, walls = np.argwhere(np.isfinite(prices))[:, ::-1], np.argwhere(np.isinf(prices))[:, ::-1]
    a, b = np.random.default_rng(5).choice(clear, (2, 200))
    gaps = np.abs(np.linspace(a, b, 1001)[:, :, None] - walls).max(axis=3).min(axis=(0, 2))
    is_plain = np.abs(gaps - 0.5) > 0.02
    sees = wf.Sight(graph).line_of_sight(a, b)
    assert np.array_equal(sees[is_plain], gaps[is_plain] > 0.5)
    assert 10 < sees[is_plain].sum() < is_plain.sum() - 10
    assert np.array_equal(wf.line_of_sight(graph, a, b), sees)
    assert [wf.line_of_sight(graph, *pair) for pair in zip(a, b, strict=True)] == sees.tolist()


def test_views_agree_with_lines(rough):
    sight, faces = wf.Sight(rough), rough.map.position(np.arange(rough.map.count("face")))
    viewers = faces[::17]
    sees = sight.line_of_sight(viewers[:, None], faces, 4)
    assert np.array_equal(sight.field_of_view(viewers[1], 4), faces[sees[1]])
    assert np.array_equal(sight.field_of_view(viewers, 4), faces[sees.any(axis=0)])
    assert np.array_equal(sight.view_counts(viewers, 4).ravel(), sees.sum(axis=0))


def test_radii_on_open_ground():
    graph = wf.FaceGraph(wf.Map(np.full((9, 9), 2)))
    faces = np.argwhere(np.ones((9, 9)))[:, ::-1]
    for in_steps, norm in (False, 2), (True, 1):
        away = np.linalg.norm(faces - 4, norm, axis=1)
        seen = wf.Sight(graph, in_steps=in_steps).field_of_view((4, 4), 3, 2)
        assert np.array_equal(seen, faces[(away >= 2) & (away <= 3)])
    with pytest.raises(wf.Error, match="0 or more, not -1"):
        wf.Sight(graph).field_of_view((4, 4), -1)


def test_attacks_come_from_the_cheapest_stand(rough):
    sight, moves = wf.Sight(rough), wf.PathFinder(rough).range((0, 0), 9)
    expected = {}
    for place in np.argsort(moves.costs, kind="stable"):
        for target in listed(sight.field_of_view(moves.faces[place], 3, 2)):
            expected.setdefault(target, tuple(moves.faces[place]))
    targets, stands = sight.attacks(moves, 3, 2)
    assert dict(zip(listed(targets), listed(stands), strict=True)) == expected != {}


def test_what_hides():
    graph = wf.FaceGraph(wf.Map.from_rows("square4", [".5.T.#."]), wf.Rules().cost("T", 2))

    def reach(sight):
        return len(sight.field_of_view((0, 0)))

    assert [reach(wf.Sight(graph, opaque=each)) for each in (None, "T", 5, ["T", 5], [])] == [6, 4, 2, 2, 7]
    sight, edge = wf.Sight(graph), graph.map.edge_between((2, 0), (3, 0))
    sight.set_opaque(edge, True, "edge")
    assert (reach(sight), sight.is_opaque(edge, "edge")) == (3, True)
    sight.set_opaque(edge, None, "edge")
    sight.set_opaque((5, 0), False)
    assert reach(sight) == 7
    graph.apply(wf.Edits().terrain((2, 0), "#"))
    assert sight.is_opaque([(1, 0), (2, 0), (5, 0)]).tolist() == [False, True, False]
    with pytest.raises(wf.Error, match="no edge 99"):
        sight.is_opaque(99, "edge")
