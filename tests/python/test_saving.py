import io
import pickle

import numpy as np
import pytest

import wayfield as wf


def saved(graph):
    file = io.BytesIO()
    wf.write_graph(graph, file)
    return file.getvalue()


@pytest.fixture
def board(root):
    return root / "tests/stored/v1/board.wayfield"


def test_a_graph_returns_from_a_file_or_from_memory(knight, tmp_path):
    graph = knight.snapshot()
    graph.apply(wf.Edits().block((3, 10)).portal((20, 2), (4, 4), 2))
    wf.write_graph(graph, tmp_path / "a.wayfield")
    assert (tmp_path / "a.wayfield").read_bytes() == saved(graph)
    for back in wf.read_graph(tmp_path / "a.wayfield"), wf.read_graph("a", read=lambda _: saved(graph)):
        assert np.array_equal(back.to_scipy().toarray(), graph.to_scipy().toarray())
        assert saved(back) == saved(graph)
    with pytest.raises(wf.Error, match="cut off"):
        wf.read_graph("a", read=lambda _: saved(graph)[:-1])


def test_rules_go_on_top_of_the_saved_ones(board, tmp_path):
    (tmp_path / "r.toml").write_text("[cost]\nf = 9\n")
    for rules in tmp_path / "r.toml", wf.Rules().cost("f", 9):
        graph = wf.read_graph(board, rules)
        assert graph.prices()[0, 1] == 9
        assert graph.route_cost([(-1, 2), (0, 2)]) == np.inf


def test_a_map_alone_warns_of_the_rules(board, tmp_path):
    with pytest.warns(UserWarning, match="read_graph"):
        map = wf.read_map(board)
    wf.write_map(map, tmp_path / "a.wayfield")
    np.testing.assert_equal(wf.read_map(tmp_path / "a.wayfield").values("vertex"), map.values("vertex"))


def test_pickles_of_version_4_hold_saved_maps(root, board):
    graph = wf.read_graph(board)
    stored, dual = pickle.loads((root / "tests/stored/v4/graphs.pickle").read_bytes())
    assert np.array_equal(stored.to_scipy().toarray(), graph.to_scipy().toarray())
    assert saved(dual) == saved(wf.FaceGraph(graph.map.dual()))


def test_a_picture_shows_values(board, tmp_path):
    wf.draw(wf.Picture(wf.read_graph(board), edge_values="kind", vertex_values="town"), tmp_path / "a.svg")
    text = (tmp_path / "a.svg").read_text()
    assert ">road<" in text
    assert ">vertices: town<" in text
