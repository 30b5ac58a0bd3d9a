import io
import pathlib
import pickle
import zipfile

import numpy as np
import pytest

import wayfield as wf

LEVEL = """<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="../set.tsx"/>
<layer name="Walls" visible="0"><data encoding="csv">0,0,0,1</data></layer>
<layer name="floor"><data encoding="csv">1,2,1,1</data></layer>
<objectgroup><object name="hall" width="16" height="8"/><object name="key" x="99" y="4"/>
<object class="hedge" x="16"><polyline points="0,0 0,8"/></object></objectgroup></map>"""
TILES = '<tileset><tile id="1"><properties><property name="cost" value="3"/></properties></tile></tileset>'


def level_from_an_archive():
    with zipfile.ZipFile(io.BytesIO(), "w") as archive:
        archive.writestr("maps/a.tmx", LEVEL)
        archive.writestr("set.tsx", TILES)
        with pytest.warns(UserWarning, match="off the map: 'key'"):
            return wf.read_map("maps/a.tmx", read=lambda path: archive.read(path.as_posix()))


def assert_is_the_level(map):
    with pytest.raises(wf.UnpricedTerrain, match="layer:Walls"):
        wf.FaceGraph(map)
    graph = wf.FaceGraph(map, wf.Rules().block("layer:Walls").block("hedge"))
    assert graph.prices().tolist() == [[1, 3, 1, np.inf]]
    assert graph.route_cost([(1, 0), (2, 0)]) == np.inf
    assert map.face("area:hall").tolist() == [0, 1]
    with pytest.raises(wf.Error, match="lies off the map"):
        map.face("key")


def test_a_map_from_bytes_pickles_whole():
    map = level_from_an_archive()
    assert_is_the_level(map)
    assert_is_the_level(pickle.loads(pickle.dumps(map)))


def test_a_field_starts_from_the_open_faces_of_an_area():
    graph = wf.FaceGraph(level_from_an_archive(), wf.Rules().cost("*", 1).block(2))
    assert wf.distance_field(graph, ["area:hall"]).costs().tolist() == [[0, np.inf, np.inf, np.inf]]


def test_a_missing_file_is_named_and_a_callback_may_raise():
    files = {pathlib.Path("maps/a.tmx"): LEVEL.encode()}
    with pytest.raises(wf.Error, match=r"set\.tsx: cannot be opened"):
        wf.read_map("maps/a.tmx", read=files.get)
    with pytest.raises(KeyError):
        wf.read_map("maps/a.tmx", read=files.__getitem__)


def test_version_3_opens(root):
    level, codes = pickle.loads((root / "tests/stored/v3/maps.pickle").read_bytes())
    assert_is_the_level(level)
    with pytest.raises(wf.UnpricedTerrain):
        wf.FaceGraph(codes)
    rules = wf.Rules().cost(0, 4).block(-9).cost(np.nan, 5)
    assert wf.FaceGraph(codes, rules).prices().tolist() == [[2, 4, np.inf, 5]]


def test_an_ldtk_level_is_an_option(root):
    path = root / "tests/fuzz/samples/ldtk/cellar.ldtk"
    assert wf.read_map(path, level="Cellar").places["Hero"].tolist() == [[0, 0]]
    with pytest.raises(wf.Error, match="no level 'Attic'"):
        wf.read_map(path, level="Attic")
