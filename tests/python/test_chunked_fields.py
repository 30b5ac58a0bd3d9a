"""Distributed fields, bit for bit against local ones, on a real cluster."""

import os
import pickle
import signal

import dask.array
import numpy as np
import pytest
from affine import Affine

import wayfield as wf
from wayfield import distributed
from wayfield._chunk import Chunk

GRIDS = ["square4", "square8", "hex-axial", "triangle", "triangle-rhombus", "triangle-q"]
GRIDS += [
    f"{kind}-{shift}" for kind in ("hex", "staggered") for shift in ("odd-r", "even-r", "odd-q", "even-q")
]


def uneven(random, length, count):
    cuts = random.choice(np.arange(1, length), count - 1, replace=False)
    return tuple(np.diff([0, *sorted(cuts), length]).tolist())


def spiral(side):
    """A wall that winds to the middle, round a corridor two faces wide."""
    prices = np.ones((side, side))
    for low in range(2, side // 2 - 2, 3):
        high = side - 1 - low
        prices[low, low - 2 : high + 1] = prices[low : high + 1, high] = np.inf
        prices[high, low : high + 1] = prices[low + 3 : high + 1, low] = np.inf
    return prices


def assert_same(
    prices, chunks, sources, grid="square4", rules=None, heights=None, map=None, world=None, **options
):
    map = map or wf.Map(prices, grid)
    if heights is not None:
        map, heights = map.with_values("face", "height", heights), dask.array.from_array(heights, 11)
    local = wf.distance_field(wf.FaceGraph(map, rules), sources, nearest=True, **options)
    chunked = dask.array.from_array(prices, chunks)
    found = distributed.field(
        chunked, sources, grid, rules=rules, heights=heights, nearest=True, **options, **(world or {})
    )
    assert found[0].chunks == found[1].chunks == chunked.chunks
    costs, nearest = dask.compute(*found)
    np.testing.assert_array_equal(costs, local.costs(), strict=True)
    np.testing.assert_array_equal(nearest, local.nearest(), strict=True)
    return costs


@pytest.mark.parametrize("seed", range(2 * len(GRIDS)))
def test_seeded_maps_of_each_lattice(client, seed):
    random, grid = np.random.default_rng(seed), GRIDS[seed // 2]
    shape = (random.integers(15, 40), 2 * random.integers(8, 20))
    # Whole prices tie often, and fractions show any difference in rounding.
    prices = random.integers(0, 4, shape).astype(float) if seed % 2 else random.random(shape)
    prices[random.random(shape) < 0.12] = np.inf
    rules = wf.Rules().step_cost(random.choice(["enter", "mean"]))
    if seed % 2:
        rules.cost(0, random.choice([0, 5])).transition_cost(1, 3, 2)
    if grid.startswith(("staggered", "square8")):
        rules.diagonals(random.choice(["one-open", "always"]) if seed % 2 else "no-corner-cutting")
    heights = random.random(shape) if seed % 4 == 0 else None
    if heights is not None:
        [
            lambda: rules.climb(2, 0.3),
            lambda: rules.slope("tobler"),
            lambda: rules.slope("1 + s * s").max_slope(0.7),
        ][seed % 3]()
    sources = random.choice(np.argwhere(np.isfinite(prices))[:, ::-1], 5)
    costs = assert_same(
        prices,
        (uneven(random, shape[0], 3), uneven(random, shape[1], 3)),
        sources,
        grid,
        rules,
        heights,
        costs=[0, 0, 1, -2, random.choice([0, np.pi])],
        direction=random.choice(["from", "toward"]),
        budget=random.choice([np.inf, np.inf, 9]),
    )
    assert np.isfinite(costs).sum() > 20


@pytest.mark.parametrize("grid", ["square4", "hex-odd-r", "triangle"])
def test_a_spiral_costs_a_visit_for_each_crossing(client, monkeypatch, grid):
    visits, submit = [], client.submit
    monkeypatch.setattr(
        client, "submit", lambda *a, **k: visits.append(a[0] is Chunk.trade) or submit(*a, **k)
    )
    prices, cuts = spiral(40), (7, 9, 10, 14)
    local = wf.distance_field(wf.FaceGraph(wf.Map(prices, grid)), (0, 0))
    costs = distributed.field(dask.array.from_array(prices, (cuts, cuts)), (0, 0), grid).compute()
    assert np.array_equal(costs, local.costs())
    route = local.route((20, 20))
    crossings = np.diff(np.searchsorted(np.cumsum(cuts), route, "right"), axis=0).any(axis=1).sum()
    assert len(route) > 300
    assert crossings / 2 <= sum(visits) <= 3 * crossings


def test_a_cost_in_one_chunk_sets_the_rounding_of_all(client):
    prices = np.full((12, 30), 1 / 3)
    coarse = assert_same(prices, 10, [(0, 0)])
    prices[11, 29] = np.pi * 1e-6
    assert assert_same(prices, 10, [(0, 0)])[0, 1] != coarse[0, 1]


@pytest.mark.parametrize(
    "transform, crs",
    [(Affine(30, 0, 5e5, 0, -20, 5e6), 32633), (Affine(0.01, 0, 10, 0, -0.01, 60), 4326)],
)
def test_rasters_have_their_steps_in_metres(client, transform, crs):
    random = np.random.default_rng(1)
    prices = np.ma.masked_less(random.random((21, 26)), 0.1)
    prices[3, 4] = 1
    map, world = wf.Map.from_raster(prices, transform, crs), {"transform": transform, "crs": crs}
    assert_same(
        prices, (8, 9), [(4, 3)], None, wf.Rules().slope("r.walk"), 9 * random.random((21, 26)), map, world
    )


def test_a_million_random_prices_with_one_near_zero(client):
    prices = np.random.default_rng(1).random((1000, 1000))
    prices[700, 800] = np.pi * 1e-11
    costs = assert_same(prices, 250, [(0, 0)])
    expected = np.full((1002, 1002), np.inf)
    expected[1:-1, 1:-1] = costs
    around = expected[:-2, 1:-1], expected[2:, 1:-1], expected[1:-1, :-2], expected[1:-1, 2:]
    np.testing.assert_allclose(
        costs.flat[1:], (np.minimum.reduce(around) + prices).flat[1:], rtol=0, atol=1e-12
    )


@pytest.mark.parametrize(
    "rules", [wf.Rules().climb(2, 1).cost(1, 3), wf.Rules().slope("s > 0.9 ? inf : 1 + s * s")]
)
def test_a_map_that_is_compiled_in_strips_equals_its_chunks(client, rules):
    random = np.random.default_rng(1)
    prices = np.where(random.random((400, 400)) < 0.1, np.inf, 0.5 + random.random((400, 400)))
    prices[::50, ::7] = 1
    assert_same(prices, 200, [(0, 0)], "square8", rules, random.random(prices.shape))


def test_classes_masks_and_thin_chunks(client):
    classes = np.random.default_rng(1).integers(0, 3, (5, 4), np.uint8)
    names, rules = ["grass", "wood", "road"], wf.Rules().cost("grass", 2).cost("wood", 5).cost("road", 0.5)
    assert_same(
        classes, (1, 2), [(0, 0)], rules=rules, map=wf.Map(classes, names=names), world={"names": names}
    )
    mask = np.ones((4, 6))
    mask[1:, 4] = 0
    for array in mask, mask.astype(bool):
        assert assert_same(array, 3, [(0, 3)], rules=wf.Rules().cost("*", 2).block(0))[3, 5] == 22
    with pytest.raises(wf.UnpricedTerrain, match="'1'"):
        distributed.field(dask.array.from_array(mask, 3), (0, 0), rules=wf.Rules().block(0))
    assert not np.isfinite(assert_same(np.ones((4, 6)), 3, [])).any()


def test_only_a_price_that_no_chunk_uses_gives_a_warning(client):
    prices = dask.array.from_array(np.arange(2, 18).reshape(4, 4), 2)
    with pytest.warns(UserWarning, match="no terrain '9999'$"):
        distributed.field(prices, (0, 0), rules=wf.Rules().block(17).block(9999))


def test_bad_input_names_the_place(client):
    prices = np.full((8, 8), 2.0)
    prices[6, 5] = np.inf
    chunked = dask.array.from_array(prices, 4)
    for message, arguments in [
        ("source 5,6 is blocked", {"sources": [(0, 0), (5, 6)]}),
        ("source 8,0 is outside", {"sources": (8, 0)}),
        ("1,2 starts at cost nan", {"sources": (1, 2), "costs": np.nan}),
        ("first at 5,6", {"prices": dask.array.where(chunked == 2, 2, np.nan)}),
        (
            "5,6 is open but has no height",
            {"prices": dask.array.ones((8, 8), chunks=4), "heights": chunked, "rules": wf.Rules().climb(1)},
        ),
        ("not portal", {"rules": wf.Rules().portal((0, 0), (7, 7), 1)}),
        ("map's shape", {"heights": np.ones((8, 9))}),
        ("unknown grid", {"grid": "hexes"}),
        ("circles the globe", {"transform": Affine(45, 0, -180, 0, -1, 0), "crs": 4326}),
        ("not points", {"sources": [wf.Point(3, 4)]}),
        ("starts at cost 1e.19, but", {"costs": 1e19}),
        ("not 19", {"prices": dask.array.ones((4, 19), chunks=10), "grid": "triangle-rhombus"}),
        ("rows and columns", {"prices": np.ones(4)}),
    ]:
        with pytest.raises(wf.Error, match=message):
            distributed.field(**{"prices": chunked, "sources": (0, 0)} | arguments)


def test_chunks_that_are_spilled_or_lost_are_made_anew(client, monkeypatch):
    visits, submit = [], client.submit
    victim = next(iter(client.run(os.getpid).values()))

    def forget_and_trade(chunk, offer):
        return pickle.loads(pickle.dumps(chunk)).trade(offer)

    def submit_with_mishaps(function, *arguments, **options):
        if function is Chunk.trade:
            visits.append(function)
            function = forget_and_trade if len(visits) % 2 else function
            if len(visits) == 8:
                os.kill(victim, signal.SIGKILL)
        return submit(function, *arguments, **options)

    monkeypatch.setattr(client, "submit", submit_with_mishaps)
    assert_same(spiral(24), 8, [(0, 0), (12, 12)])
    assert len(visits) > 16
    client.wait_for_workers(2)
