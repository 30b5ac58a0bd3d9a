"""A `pathlib.Path` names any file that text does."""

import shutil

import numpy as np
import pytest

import wayfield as wf


@pytest.fixture(params=[str, lambda path: path], ids=["text", "Path"])
def file(request, tmp_path):
    return lambda name: request.param(tmp_path / name)


def test_what_is_written_is_read(file, tmp_path):
    graph = wf.FaceGraph(wf.Map.from_rows("square4", [".3", "#."]))
    field = wf.distance_field(graph, (0, 0), nearest=True)
    wf.write_map(graph.map, file("map.wayfield"))
    wf.write_text_map(graph.map, file("map.txt"))
    wf.write_graph(graph, file("graph.wayfield"))
    for name in "map.wayfield", "map.txt", "graph.wayfield":
        assert np.array_equal(wf.read_map(file(name)).terrain(), graph.map.terrain())
        assert np.array_equal(wf.read_graph(file(name)).prices(), graph.prices())
    wf.write_index(wf.SearchIndex(graph), file("graph.index"))
    assert wf.read_index(file("graph.index"), graph).graph is graph
    wf.write_field(field, file("costs.npy"))
    wf.write_nearest(field, file("nearest.npy"))
    assert np.array_equal(np.load(tmp_path / "costs.npy"), field.costs())
    assert np.array_equal(np.load(tmp_path / "nearest.npy"), field.nearest())
    wf.write_isochrones(field, [3], file("within.geojson"))
    wf.export_graph(graph, file("graph.dot"))
    wf.draw(wf.Picture(graph), file("graph.svg"))
    assert all((tmp_path / name).stat().st_size for name in ("within.geojson", "graph.dot", "graph.svg"))


def test_options_name_files(file, tmp_path, root):
    for name in "island.txt", "island.toml":
        shutil.copy(root / "data" / name, tmp_path)
    assert wf.read_graph(file("island.txt"), file("island.toml"), "knight").map.grid == "hex-odd-r"
    (tmp_path / "floor.txt").write_text("..\n")
    assert wf.read_map(file("floor.txt"), above=[file("floor.txt")]).shape == (2, 1, 2)
    (tmp_path / "hill.asc").write_text("ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n5 7\n")
    hill = wf.read_map(file("hill.asc"), heights_from=file("hill.asc"))
    assert hill.values("face")["height"].tolist() == [[5, 7]]


def test_a_missing_file_is_named(file, root):
    raster, tiled = root / "data/valley/heights.tif", root / "tests/fuzz/samples/tiled/hex.tmx"
    with pytest.raises(wf.Error, match="absent"):
        wf.read_map(raster, heights=True, burn=[("road", file("absent.geojson"))])
    with pytest.raises(wf.Error, match="absent"):
        wf.read_map(tiled, project=file("absent.tiled-project"))
