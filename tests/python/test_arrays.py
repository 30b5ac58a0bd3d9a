import pickle

import numpy as np
import pytest

import wayfield as wf

PRICES = np.array([[1, 2, 3], [4, 5, 6]])
COSTS = [[0, 2, 5], [4, 7, 11]]


def costs_of(terrain, source=(0, 0), rules=None):
    return wf.distance_field(wf.FaceGraph(wf.Map(terrain), rules), source).costs().tolist()


@pytest.mark.parametrize(
    "dtype", [*np.typecodes["AllInteger"], *np.typecodes["AllFloat"], ">i4", ">f8", object]
)
def test_any_numeric_type(dtype):
    assert costs_of(PRICES.astype(dtype), np.zeros(2, dtype)) == COSTS


def test_any_order_stride_or_alignment():
    prices = PRICES.astype(float)
    unaligned = np.frombuffer(b"\0" + prices.tobytes(), offset=1).reshape(2, 3)
    for array in (
        np.asfortranarray(prices),
        prices[::-1, ::-1].copy()[::-1, ::-1],
        prices.repeat(2, 1)[:, ::2],
        unaligned,
    ):
        assert costs_of(array) == COSTS
    assert costs_of(np.broadcast_to(2, (1, 3))) == [[0, 2, 4]]


def test_masks_block_or_remove():
    blocked = [[0, np.inf, 18], [4, 9, 15]]
    assert costs_of(np.ma.masked_equal(PRICES, 2)) == costs_of(list(np.ma.masked_equal(PRICES, 2))) == blocked
    holed = wf.FaceGraph(wf.Map(PRICES).masked(PRICES != 2))
    assert wf.distance_field(holed, (0, 0)).costs().tolist() == blocked


def test_texts_and_positions_mix():
    map = (
        wf.Map(PRICES)
        .with_places({"home": (2, 1)})
        .with_values("face", "owner", np.ma.masked_equal([["a"] * 3, ["b"] * 3], "b"))
    )
    assert (
        map.face([(1, 0), "home"]).tolist() == map.face(np.array(["1,0", "home"], object)).tolist() == [1, 5]
    )
    assert map.values("face")["owner"].tolist() == [["a"] * 3, [""] * 3]
    assert wf.Map([[0.1, 2]]).terrain().tolist() == [["0.1", "2"]]


@pytest.mark.parametrize(
    "walls", [[[0, 0, 1]], [[False, False, True]], np.ma.masked_equal([[0, 0, 255]], 255)]
)
@pytest.mark.filterwarnings("ignore:the map has no terrain")
def test_zeros_and_ones_need_prices(walls):
    with pytest.raises(wf.UnpricedTerrain):
        costs_of(walls)
    assert costs_of(walls, rules=wf.Rules().cost(0, 1).block(1)) == [[0, 1, np.inf]]


@pytest.mark.parametrize("code", [0, -9, np.nan, -np.inf])
@pytest.mark.parametrize("width", [3, 300])
def test_a_number_that_is_no_price_needs_a_rule(code, width):
    map = wf.Map([[2, code, *range(5, width + 3)]])
    for each in (map, pickle.loads(pickle.dumps(map))):
        with pytest.raises(wf.UnpricedTerrain, match="first at 1,0"):
            wf.FaceGraph(each)
        assert wf.FaceGraph(each, wf.Rules().block(code)).prices()[0, :3].tolist() == [2, np.inf, 5]
        assert wf.FaceGraph(each, wf.Rules().cost(code, 0)).prices()[0, :3].tolist() == [2, 0, 5]


def test_a_nan_does_not_hide_that_an_array_is_a_mask():
    rules = wf.Rules().cost(0, 1).block(np.nan)
    with pytest.raises(wf.UnpricedTerrain, match="'1'"):
        costs_of([[0, 0, 1, np.nan]], rules=rules)
    assert costs_of([[0, 0, 1, np.nan]], rules=rules.cost(1, 4)) == [[0, 1, 5, np.inf]]


def test_a_zero_in_rows_of_text_needs_a_rule():
    with pytest.raises(wf.UnpricedTerrain, match="'0'"):
        wf.FaceGraph(wf.Map.from_rows("square4", [".01"]))
    with pytest.raises(wf.UnpricedTerrain, match="'1'"):
        wf.FaceGraph(wf.Map.from_rows("square4", ["010"]), wf.Rules().cost(0, 1))
    graph = wf.FaceGraph(wf.Map.from_rows("square4", [".01"]), wf.Rules().cost(0, 0))
    assert graph.prices().tolist() == [[1, 0, 1]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda graph: wf.Map([1, 2]), "rows and columns"),
        (lambda graph: wf.Map(np.ones((0, 3))), "no faces"),
        (lambda graph: wf.FaceGraph(wf.Map([[1, np.nan]])), r"'nan' \(first at 1,0"),
        (lambda graph: wf.FaceGraph(wf.Map([[1, -2]])), r"'-2' \(first at 1,0"),
        (lambda graph: wf.Map([[1j]]), "real numbers"),
        (lambda graph: wf.Map([[2]], names=["grass"]), "no terrain 2"),
        (lambda graph: wf.Map([[2]], "octagon"), "unknown grid"),
        (lambda graph: graph.map.with_terrain(PRICES.T), r"shape \(2, 3\)"),
        (lambda graph: wf.Rules().cost("a", np.nan), "0 or more"),
        (lambda graph: wf.distance_field(graph, (0, np.nan)), "whole numbers"),
        (lambda graph: wf.distance_field(graph, (0, 0.5)), "whole numbers"),
        (lambda graph: wf.distance_field(graph, (2**32, 0)), "off the map"),
        (lambda graph: wf.distance_field(graph, np.array([2**64 - 1, 0], np.uint64)), "whole numbers"),
        (lambda graph: wf.distance_field(graph, (0, 0, 0)), "two numbers"),
        (lambda graph: wf.distance_field(graph, (0, 0), budget=np.nan), "budget"),
        (lambda graph: wf.Batch(graph).costs([(0, 0)] * 2, [(0, 0)] * 3), "shape"),
        (lambda graph: wf.audit(graph, lambda starts, goal: np.full(len(starts), np.nan)), "NaN"),
        (lambda graph: wf.audit(graph, lambda starts, goal: starts), "shape"),
        (lambda graph: wf.audit(graph, lambda starts, goal: np.abs(starts - goal).max()), "shape"),
        (lambda graph: wf.Map([[10**400]]), "real numbers"),
        (lambda graph: graph.map.masked(np.where(PRICES == 2, np.nan, 1)), "whole numbers"),
        (lambda graph: wf.distance_field(graph, [False, True]), "booleans"),
        (lambda graph: wf.read_map("absent.txt"), "cannot be opened"),
    ],
)
def test_bad_values_raise_value_error(call, message):
    with pytest.raises(ValueError, match=message):
        call(wf.FaceGraph(wf.Map(PRICES)))


@pytest.mark.parametrize("seed", range(4))
def test_a_million_random_prices_in_a_row_are_not_refused(seed):
    prices = np.random.default_rng(seed).random((1, 1_000_000))
    costs = wf.distance_field(wf.FaceGraph(wf.Map(prices)), (0, 0)).costs()
    np.testing.assert_allclose(costs[0, 1:], np.cumsum(prices[0, 1:]), rtol=1e-8)


def test_a_rule_names_a_float32_price_as_it_is_written():
    map = wf.Map(np.float32([[1, 2.3, 1]]))
    for number in (2.3, np.float32(2.3)):
        assert not wf.PathFinder(wf.FaceGraph(map, wf.Rules().block(number))).find((0, 0), (2, 0)).found
