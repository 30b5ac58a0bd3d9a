import contextlib
import sqlite3

import networkx as nx
import numpy as np
import pytest

import wayfield as wf


def test_the_tables_hold_the_graph_and_follow_its_edits(rough):
    database, expected = wf.Database(rough), rough.to_scipy().toarray()
    moves = database.query("SELECT from_face, to_face, cost FROM moves")
    assert moves.columns == ["from_face", "to_face", "cost"] and len(moves) == rough.move_count
    assert np.array_equal(expected[moves.column("from_face"), moves.column("to_face")], moves.column("cost"))
    rough.apply(wf.Edits().value("face", (1, 0), "owner", "Zoë"))
    assert list(database.query("SELECT col, row, owner FROM faces WHERE owner <> ''")) == [(1, 0, "Zoë")]


def test_values_and_columns(knight):
    result = wf.Database(knight).query("VALUES (1, 1.5, 'a', 'b', x'ff'), (NULL, 2, 'c', NULL, x'41')")
    assert result.rows == [(1, 1.5, "a", "b", "\udcff"), (None, 2, "c", None, "A")]
    assert [result.column(name).dtype.kind for name in result.columns] == ["f", "f", "U", "O", "U"]
    np.testing.assert_equal(result.column("column1"), [1, np.nan])
    with pytest.raises(wf.Error, match="no column 'x'; the columns are column1"):
        result.column("x")


@pytest.mark.parametrize(
    ("sql", "message"),
    [("SELECT nothing_ FROM faces", "no such column"), ("SELECT 1\0 + 1", "byte 9 is a null character")],
)
def test_bad_sql(knight, sql, message):
    with pytest.raises(wf.Error, match=message):
        wf.Database(knight).query(sql)


def test_exports_open_elsewhere(rough, tmp_path):
    expected = rough.to_scipy().tocoo()
    moves = sorted(zip(expected.row.tolist(), expected.col.tolist(), expected.data.tolist(), strict=True))
    for name in "graph.sqlite", "graph.graphml", "moves.csv":
        wf.export_graph(rough, tmp_path / name)
    with contextlib.closing(sqlite3.connect(tmp_path / "graph.sqlite")) as file:
        assert sorted(file.execute("SELECT * FROM moves")) == moves
    assert sorted(nx.read_graphml(tmp_path / "graph.graphml", int).edges(data="cost")) == moves
    assert sorted(map(tuple, np.loadtxt(tmp_path / "moves.csv", delimiter=",", skiprows=1))) == moves
    wf.export_graph(rough, tmp_path / "pairs.csv", "face_face")
    assert (tmp_path / "pairs.csv").read_text().startswith("face,other\n")
    with pytest.warns(UserWarning, match="leaves out the places"):
        wf.export_graph(wf.FaceGraph(rough.map.with_places({"home": (0, 0)})), tmp_path / "graph.dot")
