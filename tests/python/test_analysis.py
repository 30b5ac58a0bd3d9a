"""The structure of graphs, against NetworkX, SciPy and NumPy."""

import networkx as nx
import numpy as np
import pytest

import wayfield as wf


def nodes(positions):
    return set(map(tuple, positions.tolist()))


def far_pairs(network):
    """Seeded pairs with a route of several moves."""
    steps = dict(nx.all_pairs_shortest_path_length(network))
    pairs = [(start, goal) for start in steps for goal, count in steps[start].items() if count > 3]
    return [pairs[place] for place in np.random.default_rng(1).choice(len(pairs), 8)]


def test_chokepoints(rough):
    network, found = rough.to_networkx().to_undirected(), wf.chokepoints(rough)
    assert nodes(found.faces) == set(nx.articulation_points(network)) != set()
    bridges = {frozenset(nodes(pair)) for pair in found.bridges}
    assert bridges == set(map(frozenset, nx.bridges(network))) != set()


def test_chokepoints_between_and_cuts(rough):
    network = rough.to_networkx()
    for start, goal in far_pairs(network):
        needed = {
            face
            for face in nx.shortest_path(network, start, goal)[1:-1]
            if not nx.has_path(nx.restricted_view(network, [face], []), start, goal)
        }
        assert wf.has_route(rough, start, goal)
        assert nodes(wf.chokepoints_between(rough, start, goal)) == needed
        cut = nodes(wf.minimum_cut(rough, start, goal))
        assert len(cut) == nx.node_connectivity(network, start, goal)
        assert not nx.has_path(nx.restricted_view(network, cut, []), start, goal)


def test_no_cut_is_told_from_an_empty_one():
    graph = wf.FaceGraph(wf.Map.from_rows("square4", ["..#."]))
    assert wf.minimum_cut(graph, (0, 0), (1, 0)) is None
    assert wf.minimum_cut(graph, (0, 0), (3, 0)).shape == (0, 2)
    assert wf.has_route(graph, (0, 0), (3, 0)) is False


def test_traps(rough):
    network = rough.to_networkx()
    for start, goal in far_pairs(network):
        entered, safe = nx.descendants(network, start), nx.ancestors(network, goal) | {goal}
        assert nodes(wf.traps(rough, start, goal)) == entered - safe
        assert nodes(wf.traps(rough, goals=goal)) == set(network) - safe != set()
        assert nodes(wf.traps(rough, start)) == entered - nx.ancestors(network, start)


def test_diameter(rough, true_costs):
    found = wf.diameter(rough)
    assert (found.cost, found.undecided) == (true_costs[np.isfinite(true_costs)].max(), 0)
    assert true_costs[tuple(rough.map.face(found.ends))] == found.cost
    assert wf.diameter(rough, samples=1).undecided > 0


def test_traffic(rough):
    expected = np.zeros(rough.map.shape)
    shares = nx.betweenness_centrality(rough.to_networkx(), normalized=False, weight="weight")
    for (col, row), share in shares.items():
        expected[row, col] = share
    np.testing.assert_allclose(wf.traffic(rough), expected, atol=1e-6)
    first, again, other = (wf.traffic(rough, samples=9, seed=seed) for seed in (1, 1, 2))
    assert np.array_equal(first, again) and not np.array_equal(first, other)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"samples": -1}, "samples is -1"),
        ({"samples": 0}, "at least one"),
        ({"seed": -1}, "a seed must be from 0"),
        ({"seed": 2**64}, "a seed must be from 0"),
        ({"max_seconds": np.nan}, "max_seconds is nan"),
        ({"max_seconds": 0}, "may take about"),
    ],
)
def test_limits_of_traffic(knight, options, message):
    with pytest.raises(wf.Error, match=message):
        wf.traffic(knight, **options)


def test_clearance(prices):
    expected = np.zeros(prices.shape, int)
    for size in range(1, 8):
        fits = np.lib.stride_tricks.sliding_window_view(np.isfinite(prices), (size, size)).all(axis=(2, 3))
        expected[: fits.shape[0], : fits.shape[1]] += fits
    assert np.array_equal(wf.clearance(wf.FaceGraph(wf.Map(prices))), expected)


def test_polygons_are_known_by_number():
    corners = [(x, y) for y in range(2) for x in range(4)]
    graph = wf.FaceGraph(wf.Map.from_polygons(corners, [[x, x + 1, x + 5, x + 4] for x in range(3)]))
    found = wf.chokepoints(graph)
    assert (found.faces.tolist(), found.bridges.tolist()) == ([1], [[0, 1], [1, 2]])
    assert wf.traffic(graph).tolist() == [0, 2, 0]
    assert sorted(wf.diameter(graph).ends) == [0, 2]


def test_landmarks_bound_the_costs_and_follow_edits(rough, true_costs):
    landmarks = wf.Landmarks(rough, 3)
    is_open = np.isfinite(rough.prices()).ravel()
    faces = rough.map.position(np.flatnonzero(is_open))
    assert landmarks.faces.shape == (3, 2)
    assert (landmarks(faces[:, None], faces) <= true_costs[is_open][:, is_open]).all()
    own = true_costs[rough.map.face(landmarks.faces[0])][is_open]
    assert np.array_equal(landmarks(landmarks.faces[0], faces)[np.isfinite(own)], own[np.isfinite(own)])
    rough.apply(wf.Edits().portal(landmarks.faces[0], landmarks.faces[1], 1))
    with pytest.raises(wf.OutOfDate):
        landmarks((0, 0), (1, 0))
    landmarks.update()
    assert wf.audit(rough, landmarks).admissible
    with pytest.raises(wf.Error, match="from 1 to 256 landmarks, not 0"):
        wf.Landmarks(rough, 0)


@pytest.mark.parametrize("direction", ["from", "toward"])
def test_coverage(rough, true_costs, direction):
    random = np.random.default_rng(2)
    sources, targets = random.choice(len(true_costs), 9), random.choice(len(true_costs), 20)
    people, budgets = random.random(rough.map.shape), np.array([0, 7, 20])
    within = (true_costs if direction == "from" else true_costs.T)[sources, None] <= budgets[:, None]
    at, batch = rough.map.position, wf.Batch(rough)
    found = batch.coverage(at(sources), budgets, targets=at(targets), weights=people, direction=direction)
    assert np.array_equal(found.faces, within.sum(axis=2))
    np.testing.assert_allclose(found.weight, within @ people.ravel())
    assert np.array_equal(found.targets, within[..., targets].sum(axis=2))
    assert np.array_equal(found.hits, np.argwhere(within[..., targets]))
    assert np.array_equal(batch.coverage(at(sources), 7, direction=direction).faces, found.faces[:, 1])


def test_catchments(rough, true_costs):
    sources = np.flatnonzero(np.isfinite(rough.prices()))[::20]
    people = np.ma.masked_less(np.random.default_rng(3).random(rough.map.shape), 0.2)
    field = wf.distance_field(rough, rough.map.position(sources), nearest=True)
    costs = true_costs[sources]
    is_own = costs.argmin(axis=0) == np.arange(len(sources))[:, None]
    within = is_own[:, None] & (costs[:, None] <= np.array([[5], [12]]))
    found = field.catchments([5, 12], people)
    assert np.array_equal(found.faces, within.sum(axis=2))
    np.testing.assert_allclose(found.weight, within @ people.filled(0).ravel())
    assert np.array_equal(field.catchments().faces, (is_own & np.isfinite(costs)).sum(axis=1))
    with pytest.raises(wf.Error, match=r"weight of \(0, 0\) is nan"):
        field.catchments(weights=np.full(rough.map.shape, np.nan))
    with pytest.raises(wf.Error, match="without the option 'nearest'"):
        wf.distance_field(rough, (0, 0)).catchments()


def test_several_fields_at_once(rough, true_costs):
    ids = np.flatnonzero(np.isfinite(rough.prices()))[::20]
    faces = rough.map.position(ids)
    singles = wf.distance_fields(rough, faces, direction="toward")
    assert np.array_equal([field.costs().ravel() for field in singles], true_costs.T[ids])
    pair, empty, last = wf.distance_fields(rough, [faces[:2], [], faces[2]], costs=[[1, 4], 0, 3])
    assert np.array_equal(pair.costs().ravel(), (true_costs[ids[:2]] + [[1], [4]]).min(axis=0))
    assert np.isinf(empty.costs()).all()
    assert np.array_equal(last.costs().ravel(), true_costs[ids[2]] + 3)
    assert wf.distance_fields(rough, []) == []


def test_would_cut(rough):
    network, finder = rough.to_networkx(), wf.PathFinder(rough)
    for start, goal in far_pairs(network):
        faces = nx.shortest_path(network, start, goal)[1:-1]
        cuts = [not nx.has_path(nx.restricted_view(network, [face], []), start, goal) for face in faces]
        assert finder.would_cut([*faces, goal], start, goal).tolist() == [*cuts, True]


def test_landmarks_and_regions_spare_a_finder_work():
    graph = wf.FaceGraph(wf.generate_maze((31, 31)))
    (start, goal), finder = wf.diameter(graph).ends, wf.PathFinder(graph)
    plain = finder.find(start, goal, algorithm="astar")
    finder.use(wf.Landmarks(graph, 4))
    guided = finder.find(start, goal, algorithm="astar")
    assert guided.cost == plain.cost and guided.expanded < plain.expanded
    graph.apply(wf.Edits().block(plain.faces[9]))
    finder.use(graph)
    assert finder.find(start, goal, algorithm="dijkstra").expanded > 0
    finder.use(wf.Reachability(graph))
    assert finder.find(start, goal, algorithm="dijkstra").expanded == 0
    with pytest.raises(wf.Error, match="graph"):
        finder.use(wf.Landmarks(graph.snapshot()))
