import itertools

import numpy as np
import pytest
import scipy.sparse.csgraph

import wayfield as wf


def crosses(start, end, box_corners):
    """Whether the line enters one of the unit squares."""
    points = np.linspace(start, end, 2001)[:, None]
    return ((points > box_corners + 1e-9) & (points < box_corners + 1 - 1e-9)).all(axis=2).any()


@pytest.fixture
def pillars():
    """Squares that touch neither each other nor the rim."""
    spots = np.array(list(itertools.product(range(1, 10, 2), range(1, 8, 2))))
    return np.random.default_rng(4).permutation(spots)[:9]


@pytest.fixture
def hall(pillars):
    prices = np.full((9, 11), 2.0)
    prices[pillars[:, 1], pillars[:, 0]] = np.inf
    return wf.FaceGraph(wf.Map(prices, "square8"))


def test_a_walk_is_the_shortest_way_through_the_corners_that_see_each_other(hall, pillars):
    start, goals = (0.2, 0.7), [(10.5, 8.5), (10.9, 3.4), (3.3, 8.2)]
    points = np.vstack([start, goals, *(pillars + step for step in np.ndindex(2, 2))])
    lengths = np.zeros((len(points),) * 2)
    for a, b in itertools.combinations(range(len(points)), 2):
        if not crosses(points[a], points[b], pillars):
            lengths[a, b] = np.linalg.norm(points[a] - points[b])
    least = scipy.sparse.csgraph.dijkstra(lengths, directed=False, indices=0)
    walker = wf.Walker(hall)
    for goal, length in zip(goals, least[1:], strict=False):
        walk = walker.walk(wf.Point(*start), wf.Point(*goal))
        assert walk and walk.is_shortest
        assert (walk.length, walk.cost) == pytest.approx((length, 2 * length))
        assert np.linalg.norm(np.diff(walk.points, axis=0), axis=1).sum() == pytest.approx(length)
        assert np.array_equal(walk.points[[0, -1]], [start, goal])


def test_the_ends_of_a_walk():
    graph = wf.FaceGraph(wf.Map.from_rows("square4", [".9.#."]))
    walker = wf.Walker(graph)
    for start in (0, 0), "0,0", "@0.5,0.5", wf.Point(0.5, 0.5), graph.snap("@0.5,0.5", 1):
        walk = walker.walk(start, (2, 0))
        assert (walk.length, walk.cost, walk.is_shortest) == (2, 10, False)
    missed = walker.walk((0, 0), (4, 0))
    assert (missed.found, missed.status, missed.points.shape) == (False, "unreachable", (0, 2))
    with pytest.raises(wf.Error, match=r"Point\(x, y\)"):
        walker.walk((0.5, 0.5), (2, 0))
    with pytest.raises(wf.Error, match="off the map"):
        walker.walk(wf.Point(-3, 0), (2, 0))
    with pytest.raises(wf.Error, match="does not lie on its face"):
        walker.walk(wf.FacePoint((0, 0), (np.nan, 0), 0), (2, 0))
    graph.apply(wf.Edits().price((1, 0), 1))
    with pytest.raises(wf.OutOfDate):
        walker.walk((0, 0), (2, 0))


def test_a_smooth_path_pays_for_straight_lines_that_touch_no_pillar(hall, pillars):
    path = wf.PathFinder(hall).find((0, 0), (10, 8))
    smooth = wf.smooth_path(hall, path.faces)
    centres = smooth.corners + 0.5
    assert np.array_equal(smooth.corners[[0, -1]], path.faces[[0, -1]])
    assert np.array_equal(smooth.lines, np.stack([centres[:-1], centres[1:]], axis=1))
    assert not any(crosses(*line, pillars) for line in smooth.lines)
    assert smooth.cost == pytest.approx(2 * np.linalg.norm(np.diff(centres, axis=0), axis=1).sum())
    assert smooth.cost < path.cost
    with pytest.raises(wf.Error, match="no move"):
        wf.smooth_path(hall, [(0, 0), (4, 0)])


def test_a_picture_states_its_answer_and_what_shaped_it(tmp_path):
    def drawn(**shown):
        wf.draw(wf.Picture(graph, **shown), tmp_path / "picture.svg")
        return (tmp_path / "picture.svg").read_text()

    graph = wf.FaceGraph(wf.Map(np.ones((3, 5))))
    finder = wf.PathFinder(graph)
    unit = wf.Obstacles(occupied=[(1, 0)], costly=[(0, 1)], costs=3).with_enemies(graph, [(2, 2)])
    route = finder.find((0, 0), (4, 0), obstacles=unit, turn_points=2)
    svg = drawn(answer=route, obstacles=unit, enemies=[(2, 2)], unit="hours")
    for text in ("cost 4 hours, arriving in turn 2", "occupied", "+3", "enemy", "zone of control", "route"):
        assert f">{text}<" in svg
    too_far = finder.find((0, 0), (4, 0), budget=3)
    assert ">no route within the budget of 3<" in drawn(answer=too_far, budget=3)
    assert ">Too far<" in drawn(answer=too_far, caption="Too far")
    with pytest.raises(TypeError):
        drawn(answer=route.faces)


def test_pictures_show_each_answer(hall, tmp_path):
    def drawn(picture):
        wf.draw(picture, tmp_path / "picture.svg")
        return (tmp_path / "picture.svg").read_text()

    faces = wf.PathFinder(hall).find((0, 0), (10, 8)).faces
    kinds = wf.Shading(np.eye(9, 11), "soil", categories=["sand", "clay"])
    pictures = [
        wf.Picture(hall),
        wf.Picture(hall, path=faces),
        wf.Picture(hall, smooth=wf.smooth_path(hall, faces)),
        wf.Picture(hall, walk=wf.Walker(hall).walk((0, 0), (10, 8)).points),
        wf.Picture(hall, marked=faces, marked_name="mines"),
        wf.Picture(hall, shading=kinds),
    ]
    assert len(set(map(drawn, pictures))) == len(pictures)
    assert all(word in drawn(pictures) for word in ("mines", "soil", "clay"))
    for tiny in 5e-324, -5e-324:
        assert drawn(wf.Picture(hall, shading=tiny * np.eye(9, 11)))
    assert ">10,8<" in drawn(wf.Picture(hall, labels="face"))
    with pytest.raises(TypeError, match="SmoothPath, not ndarray"):
        drawn(wf.Picture(hall, smooth=faces))
    with pytest.raises(wf.Error, match="of the walk is off the map"):
        drawn(wf.Picture(hall, walk=[(0, 0), (np.nan, 1)]))
