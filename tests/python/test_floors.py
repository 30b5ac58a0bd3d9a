import pickle
from pathlib import Path

import numpy as np
import pytest

import wayfield as wf


def house() -> wf.Map:
    stairways = [wf.Stairway((0, 0, 0), (0, 0, 1)), wf.Stairway((2, 0, 0), (2, 0, 1), "ramp", 2)]
    return wf.Map(np.ones((2, 1, 3))).with_stairways(stairways)


def test_arrays_and_positions_have_a_floor() -> None:
    graph = wf.FaceGraph(house())
    assert graph.map.shape == (2, 1, 3)
    assert wf.distance_field(graph, (0, 0, 0)).costs().tolist() == [[[0, 1, 2]], [[1, 2, 3]]]
    assert wf.PathFinder(graph).find((0, 0, 0), (0, 0, 1)).faces.tolist() == [[0, 0, 0], [0, 0, 1]]
    assert graph.map.position(graph.map.pick("face", (1.5, 0.5), floor=1)).tolist() == [1, 0, 1]
    assert set(graph.map.spiral((0, 0, 0), 9)[:, 2]) == {0}
    with pytest.raises(wf.Error, match="col, row, floor"):
        graph.map.face((0, 0))


def test_a_pickle_keeps_stairways_and_the_rules_about_them() -> None:
    cart = pickle.loads(pickle.dumps(wf.FaceGraph(house(), wf.Rules().edge_kind_cost("stairs", np.inf))))
    assert cart.map.stairways == house().stairways
    assert wf.PathFinder(cart).find((0, 0, 0), (0, 0, 1)).cost == 6
    walker = wf.FaceGraph(cart.map, cart.rules.edge_kind_cost("stairs", 0))
    assert wf.PathFinder(walker).find((0, 0, 0), (0, 0, 1)).cost == 1


def test_floors_may_differ_in_size() -> None:
    tower = wf.Map.from_floors([wf.Map([[2, 3]]), wf.Map([[4]], origin=(1, 0))])
    assert wf.FaceGraph(tower).prices().tolist() == [[[2, 3]], [[np.inf, 4]]]
    assert tower.masked([[[0, 1]], [[0, 1]]]).count("face") == 2


def test_floors_are_read_from_files(tmp_path: Path) -> None:
    (tmp_path / "0.txt").write_text("<.\n")
    (tmp_path / "1.txt").write_text(">.\n")
    read = wf.read_map(tmp_path / "0.txt", above=[tmp_path / "1.txt"], stairs=[("lift", "1,0,0", "1,0,1")])
    assert read.stairways == [wf.Stairway((0, 0, 0), (0, 0, 1)), wf.Stairway((1, 0, 0), (1, 0, 1), "lift")]
