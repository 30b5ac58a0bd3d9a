import csv
import re
import signal
import subprocess
import sys

import numpy as np
import pytest

import wayfield as wf


def rooms(grid):
    return wf.FaceGraph(wf.generate_rooms((20, 20), grid, room_size=5))


def test_rows_agree_with_searches_and_with_their_summary_and_file(tmp_path):
    graphs = {"hexes": rooms("hex-odd-r"), "triangles": rooms("triangle")}
    study = wf.compare(graphs, "exact", algorithms="dijkstra", weights=[1, 3], queries=5, seed=4)
    rows = study.rows()
    assert {column.shape for column in rows.values()} == {(30,)}
    assert set(rows["seed"]) == {4}
    for map, start, goal, optimum in zip(
        rows["map"], rows["start"], rows["goal"], rows["optimum"], strict=True
    ):
        assert wf.PathFinder(graphs[map]).find(start, goal).cost == optimum

    own = rows["expanded"][(rows["grid"] == "triangle") & (rows["contender"] == "exact (w=3)")]
    summary = study.summary("grid")
    assert summary["expanded_mean"][5] == pytest.approx(own.mean())
    assert summary["expanded_sd"][5] == pytest.approx(own.std(ddof=1))
    assert study.select(map="triangles", contender="exact (w=3)").rows()["expanded"].tolist() == own.tolist()

    study.write_rows(tmp_path / "rows.csv")
    with (tmp_path / "rows.csv").open() as file:
        assert [float(row["seconds"]) for row in csv.DictReader(file)] == rows["seconds"].tolist()


def test_a_formula_a_function_and_a_table_search_alike():
    graph = rooms("square4")
    calls = []

    def steps(starts, goal):
        calls.append(len(starts))
        return np.abs(starts - goal).sum(axis=1)

    places = graph.map.position(np.arange(400))
    table = np.abs(places[:, None] - places).sum(axis=2)
    study = wf.compare(graph, {"text": "abs(dx) + abs(dy)", "function": steps, "table": table}, queries=8)
    expanded = study.summary()["expanded"]
    assert len(set(expanded)) == 1
    assert len(calls) < expanded[0] / 4


def test_a_scenario_of_polygons_reads_back(root, tmp_path):
    graph = wf.read_graph(root / "data/loft.obj")
    made = wf.generate_scenario(graph, buckets=2, per_bucket=2, seed=3)
    wf.write_graph(graph, tmp_path / "loft.wayfield")
    wf.write_scenario(made, tmp_path / "loft.scen", tmp_path / "loft.wayfield")
    read = wf.read_scenario(tmp_path / "loft.scen")
    assert np.array_equal([read.starts, read.goals, read.buckets], [made.starts, made.goals, made.buckets])
    assert wf.compare(tmp_path / "loft.scen", "zero").rows()["bucket"].tolist() == [0, 0, 1, 1]


def test_wrong_lengths_name_the_line_and_the_grid(tmp_path):
    (tmp_path / "m.txt").write_text("..\n..\n")
    (tmp_path / "a.scen").write_text("version 1\n0 m.txt 2 2 0 0 1 1 1.414\n")
    with pytest.raises(wf.Error, match=r"a\.scen:2: .* right on the grid square8"):
        wf.compare(tmp_path / "a.scen")
    assert wf.compare(tmp_path / "a.scen", grid="square8").rows()["optimum"][0] == pytest.approx(2**0.5)
    assert wf.compare(tmp_path / "a.scen", ignore_lengths=True).rows()["optimum"][0] == 2


def test_a_plot_has_a_panel_for_each_map(tmp_path):
    graphs = {name: wf.FaceGraph(wf.Map(np.ones((4, 4)))) for name in ("meadow", "moor")}
    study = wf.compare(graphs, "zero", queries=3)
    for by, panels in ("contender", 0), ("map", 1):
        study.plot("length", by=by).write(tmp_path / "plot.svg")
        assert (tmp_path / "plot.svg").read_text().count(">moor (square4)<") == panels


def test_trips_without_a_route_are_left_out_with_a_warning():
    graph = wf.FaceGraph(wf.Map(np.array([[1, 1, np.inf, 1]])))
    with pytest.warns(match="1 queries have no route"):
        study = wf.compare(wf.Scenario(graph, (0, 0), [(3, 0), (1, 0)]), "zero")
    assert study.rows()["query"].tolist() == [1]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda graph: wf.compare([]), "needs a map"),
        (lambda graph: wf.compare(graph, algorithms="best"), "unknown algorithm"),
        (lambda graph: wf.compare(graph, algorithms="bfs", weights=2), "no effect"),
        (lambda graph: wf.compare(graph, grid="triangle"), "no effect"),
        (lambda graph: wf.compare(graph, np.zeros((400, 400))), "needs a name"),
        (lambda graph: wf.compare(graph, {"one": np.zeros((20, 20))}), "one goal"),
        (lambda graph: wf.compare(graph, queries=0), "from 1 to"),
        (lambda graph: wf.compare(graph, queries=1).select(grid="triangle"), "no grid 'triangle'"),
        (lambda graph: wf.compare(graph, queries=1).plot("pie"), "unknown plot"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(wf.Error, match=message):
        call(rooms("square4"))


def test_a_heuristic_cannot_edit_the_graph_under_the_experiment():
    graph = rooms("square4")
    with pytest.raises(wf.Error, match="in use"):
        wf.compare(graph, lambda starts, goal: graph.apply(wf.Edits().price((1, 1), 2)))


def test_a_signal_ends_an_experiment():
    def interrupt(*_):
        raise KeyboardInterrupt

    graph = wf.FaceGraph(wf.generate_terrain((200, 200), blocked=0))
    endless = wf.Scenario(graph, (0, 0), [(199, 199)] * 10_000)
    before = signal.signal(signal.SIGALRM, interrupt)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.3)
            wf.compare(endless, "zero", weights=range(100))
    finally:
        signal.signal(signal.SIGALRM, before)


def test_the_guide_runs(root, tmp_path):
    code = "".join(re.findall(r"```python\n(.*?)```", (root / "docs/experiments.md").read_text(), re.DOTALL))
    subprocess.run([sys.executable, "-c", code], check=True, cwd=tmp_path)
    assert "Queries solved" in (tmp_path / "solved.svg").read_text()
