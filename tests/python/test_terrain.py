import json
import math
import pickle

import numpy as np
import pytest
from affine import Affine

import wayfield as wf

PLACE = Affine(30, 0, 500_000, 0, -30, 5_000_000)


def hills():
    degrees = Affine(0.01, 0, 10, 0, -0.01, 60.02)
    map = wf.Map.from_raster([[2, 2, 2]], degrees, "EPSG:4326", heights=[[0, 100, 900]])
    return wf.FaceGraph(map, wf.Rules().slope("tobler").max_slope(1))


def test_bare_heights_have_no_friction_under_r_walk(tmp_path):
    ramp = tmp_path / "ramp.asc"
    ramp.write_text("ncols 2\nnrows 1\nxllcorner 500000\nyllcorner 0\ncellsize 100\n0 10\n")

    def cost(rules, **options):
        graph = wf.FaceGraph(pickle.loads(pickle.dumps(wf.read_map(ramp, heights=True, **options))), rules)
        return wf.distance_field(graph, (0, 0)).cost((1, 0))

    assert cost(wf.Rules()) == 100
    assert cost(wf.Rules().slope("r.walk")) == cost(wf.Rules().slope("r.walk"), voids="fill") == 132
    assert (
        cost(wf.Rules().slope("r.walk").cost("*", 2)) == cost(wf.Rules().slope("r.walk").cost(".", 2)) == 332
    )


def test_an_array_keeps_its_georeferencing_through_a_geotiff(tmp_path):
    prices = np.ma.masked_equal([[1, 3, 0], [2, 2, 2]], 0)
    map = wf.Map.from_raster(prices, PLACE, 32633)
    assert (map.transform, map.length_unit, map.grid) == (PLACE, "metres", "square8")
    field = wf.distance_field(wf.FaceGraph(map), "@500015,4999985", nearest=True)
    assert field.costs()[0].tolist() == [0, 60, math.inf]
    wf.write_field(field, tmp_path / "f.tif")
    wf.write_nearest(field, tmp_path / "n.csv")
    wf.write_isochrones(field, [50], tmp_path / "i.geojson")
    back = wf.read_map(tmp_path / "f.tif", heights=True, voids="fill")
    assert back.transform == PLACE and "UTM zone 33N" in back.crs
    assert back.values("face")["height"][1].tolist() == field.costs()[1].tolist()
    assert (tmp_path / "n.csv").read_text() == "0,0,-1\n0,0,0\n"
    assert json.loads((tmp_path / "i.geojson").read_text())["features"][0]["properties"] == {"cost": 50}


def test_a_plain_map_has_no_georeferencing():
    map = wf.Map([[2, 2]])
    assert (map.transform, map.crs) == (None, None)


def test_bad_georeferencing_is_refused():
    with pytest.raises(TypeError, match="Affine"):
        wf.Map.from_raster([[2]], PLACE.to_gdal())
    with pytest.raises(wf.Error, match="rotated"):
        wf.Map.from_raster([[2]], Affine(1, 1, 0, 1, -1, 0))
    with pytest.raises(wf.Error, match="may be in degrees"):
        wf.Map.from_raster([[2]], Affine(0.01, 0, 10, 0, -0.01, 60))


def test_classes_and_continuous_fields():
    map = wf.Map.from_raster(np.full((200, 200), 10), PLACE, classes=True)
    field = wf.distance_field(wf.FaceGraph(map, wf.Rules().cost("*", 2)), (0, 0), continuous=True)
    assert field.method == "eikonal"
    assert field.cost((150, 60)) == pytest.approx(60 * math.hypot(150, 60), rel=0.01)


def test_slopes_and_systems_survive_pickles(root):
    stored = pickle.loads((root / "tests/stored/v6/graphs.pickle").read_bytes())
    for graph in hills(), pickle.loads(pickle.dumps(hills())), *stored:
        costs = wf.distance_field(graph, (0, 0)).costs()[0]
        assert costs[1] == pytest.approx(2 * 557.747 * math.exp(350 / 557.747), rel=1e-5)
        assert (costs[2], graph.map.crs) == (math.inf, "EPSG:4326")
