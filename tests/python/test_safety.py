"""Threads, Ctrl-C, lifetimes and nonsense."""

import contextlib
import gc
import inspect
import os
import pickle
import random
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import wayfield as wf
from wayfield import _core


def test_a_wrong_object_is_named(knight):
    classes = wf.PathFinder, wf.Reachability, wf.Batch, wf.SearchIndex, wf.Landmarks, wf.Walker, wf.Sight
    functions = wf.clearance, wf.chokepoints, wf.traps, wf.diameter, wf.traffic
    for takes_a_graph in *classes, wf.Crowd, wf.Database, *functions:
        with pytest.raises(TypeError, match="FaceGraph, not Map"):
            takes_a_graph(knight.map)
    with pytest.raises(TypeError, match="Obstacles, not list"):
        wf.PathFinder(knight).find((3, 10), (20, 2), obstacles=[(1, 1)])


def test_a_mistyped_terrain_is_refused_and_an_absent_one_gives_a_warning():
    map = wf.Map.from_rows("square4", [".T."])
    with pytest.raises(wf.Error, match="no terrain 't'; did you mean 'T'"):
        wf.FaceGraph(map, wf.Rules().cost("*", 1).block("t"))
    with pytest.warns(UserWarning, match="no terrain 'w'"):
        wf.FaceGraph(map, wf.Rules().cost("*", 1).block("w"))


@pytest.mark.parametrize("gap", ["NODATA", "nodata", np.inf])
def test_a_gap_among_zeros_and_ones_can_be_priced(gap):
    assert wf.FaceGraph(wf.Map([[0, 1, np.inf]]), wf.Rules().cost("*", 1).cost(gap, 5)).prices()[0, 2] == 5


def test_objects_outlive_what_they_were_made_from():
    prices = np.full((4, 4), 2.0)
    graph = wf.FaceGraph(wf.Map(prices))
    finder, field, batch = wf.PathFinder(graph), wf.distance_field(graph, (0, 0)), wf.Batch(graph)
    finder.use(wf.SearchIndex(graph))
    prices[:] = 9
    del graph, prices
    gc.collect()
    assert finder.find((0, 0), (3, 3)).cost == field.cost((3, 3)) == batch.costs((0, 0), (3, 3)) == 12


def test_a_callback_cannot_edit_the_graph_and_its_exception_arrives(knight):
    with pytest.raises(wf.Error, match="in use"):
        wf.audit(knight, lambda starts, goal: knight.apply(wf.Edits().block((3, 10))))
    with pytest.raises(ZeroDivisionError):
        wf.audit(knight, lambda starts, goal: 1 / 0)
    knight.apply(wf.Edits().block((3, 10)))
    assert knight.revision == 1


def test_threads_get_an_answer_or_an_error():
    graph = wf.FaceGraph(wf.Map(np.full((200, 200), 2)))
    finder = wf.PathFinder(graph)

    def work(number):
        try:
            if number % 3 == 0:
                return graph.apply(wf.Edits().price((199, 0), 3 + number))
            return finder.find((0, 0), (0, 199), algorithm="dijkstra").cost
        except wf.Error as error:
            assert "in use" in str(error)

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(work, range(300))) == {None, 398}


EVERYWHERE = np.argwhere(np.ones((700, 700)))


def index_over_free_ground(graph):
    """Cells would be ready too soon."""
    graph.apply(wf.Edits().price((1, 1), 0))
    wf.SearchIndex(graph)


@pytest.mark.parametrize(
    "work",
    [
        index_over_free_ground,
        lambda graph: wf.audit(graph, "zero"),
        lambda graph: wf.Batch(graph).matrix(*[np.argwhere(np.ones((50, 50))) * 9] * 2),
        lambda graph: wf.Batch(graph).coverage(EVERYWHERE, np.inf),
        lambda graph: wf.distance_fields(graph, np.tile(EVERYWHERE[:1], (200, 1)), continuous=True),
        lambda graph: wf.Landmarks(graph, 256),
        wf.traffic,
        lambda graph: wf.Sight(graph).view_counts(EVERYWHERE),
        lambda graph: wf.Sight(graph).attacks(wf.PathFinder(graph).range((350, 350), 500), np.inf),
        lambda graph: wf.Crowd(graph, (0, 0), (5, 5)).step(10**12),
        lambda graph: wf.Database(graph).query("SELECT count(*) FROM faces a, faces b, faces c"),
    ],
)
def test_ctrl_c_from_another_thread_interrupts(work):
    """The timer can run only if the lock is released."""
    graph = wf.FaceGraph(wf.generate_terrain((700, 700), "square8", blocked=0))
    # A background job starts with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        work(graph)
    graph.apply(wf.Edits().block((0, 0)))


def test_scratch_objects_refuse_to_pickle(knight):
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        with pytest.raises(TypeError, match="only maps, rules, graphs"):
            pickle.dumps(wf.PathFinder(knight), protocol)


@pytest.mark.parametrize(
    "work", ["wf.distance_field(graph, (0, 0))", "wf.audit(graph, lambda starts, goal: starts[:, 0])"]
)
def test_a_daemon_thread_may_be_at_work_on_exit(work):
    program = f"""
import threading, time, wayfield as wf
graph = wf.FaceGraph(wf.generate_terrain((100, 100), blocked=0))
def loop():
    while True: {work}
threading.Thread(target=loop, daemon=True).start()
time.sleep(0.2)
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_the_children_of_a_fork_work_on_one_thread():
    program = """
import multiprocessing, os, wayfield as wf
graph = wf.FaceGraph(wf.generate_terrain((40, 40), blocked=0))
def work(threads):
    wf.limit_threads(threads)
    return wf.traffic(graph, samples=8).tolist(), len(os.listdir("/proc/self/task"))
expected, _ = work(None)
with multiprocessing.get_context("fork").Pool(2) as pool:
    assert pool.map(work, [None, 2, 1, None]) == [(expected, 1)] * 4
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60)


def test_the_module_survives_nonsense(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chance = random.Random(1)
    graphs = [
        wf.FaceGraph(wf.Map([[1, 2], [3, np.inf]])),
        wf.FaceGraph(wf.Map.from_polygons([(0, 0), (1, 0), (0, 1)], [[0, 1, 2]])),
    ]
    pool = [
        None,
        -1,
        0,
        1,
        2,
        2**31,
        np.nan,
        np.inf,
        "",
        "face",
        "from",
        "auto",
        "joins",
        "mean",
        [],
        {},
        [0],
        [1, 0],
        [[-1, 2**40]],
        [np.nan] * 6,
        np.zeros((0, 2)),
        ([], [0], [9]),
        ("hex-odd-r", 2, 2, 0, 0, "x"),
        [("portal", "", [0], [])],
        [("price", "", [0], [5.0])],
        *(graph._handle for graph in graphs),
        *(graph.map._handle for graph in graphs),
        wf.distance_field(graphs[0], (0, 0), nearest=True)._handle,
        wf.Crowd(graphs[0], (0, 0), (1, 0))._handle,
        *(make(graphs[0])._handle for make in (wf.Reachability, wf.Sight, wf.Landmarks)),
    ]
    functions = [
        function for name, function in inspect.getmembers(_core, inspect.isbuiltin) if name != "limit_threads"
    ]
    answered = set()
    for _ in range(400):
        for function in functions:
            kinds = function.__doc__.split("\n")[0].rsplit("->")[0].split("arg")[1:]
            fitting = [
                [each for each in pool if f"_core.{type(each).__name__}" in kind] or pool for kind in kinds
            ]
            with contextlib.suppress(Exception):
                answer = function(*map(chance.choice, fitting))
                if type(answer).__module__ == _core.__name__ and function not in answered:
                    pool.append(answer)
                answered.add(function)
    assert len(answered) > len(functions) / 2
    for handle in (
        _core.Map,
        _core.Graph,
        _core.Field,
        _core.Finder,
        _core.Range,
        _core.Index,
        _core.Regions,
        _core.Batch,
        _core.Landmarks,
        _core.Walker,
        _core.Sight,
        _core.Crowd,
        _core.Database,
        _core.Chunk,
        _core.Experiment,
        _core.Heuristic,
        _core.ScenarioFile,
    ):
        for make in handle, handle.__base__.__new__:
            with pytest.raises(TypeError):
                make(handle)


def test_threads_search_snapshots_while_the_graph_is_edited():
    graph = wf.FaceGraph(wf.Map(np.ones((1, 2000))))
    finder = wf.PathFinder(graph)

    def cost_on(frame):
        finder.use(frame)
        return finder.find((0, 0), (1999, 0)).cost

    with ThreadPoolExecutor(1) as pool:
        costs = []
        for col in range(1, 200):
            graph.apply(wf.Edits().price((col, 0), 2))
            costs.append(pool.submit(cost_on, graph.snapshot()))
    assert [cost.result() for cost in costs] == list(range(2000, 2199))


def test_threads_use_snapshots_of_an_index_while_it_is_updated():
    graph = wf.FaceGraph(wf.Map(np.ones((3, 100))))
    index, finder, worker = wf.SearchIndex(graph), wf.PathFinder(graph), wf.PathFinder(graph)
    assert index.graph is graph
    finder.use(index)

    def cost_on(frozen):
        worker.use(frozen.graph)
        worker.use(frozen)
        return worker.find((0, 0), (99, 0)).cost

    with ThreadPoolExecutor(1) as pool:
        costs = []
        for col in range(1, 50):
            graph.apply(wf.Edits().price((col, 0), 2).price((col, 1), 2).price((col, 2), 2))
            with pytest.raises(wf.OutOfDate):
                index.snapshot()
            index.update()
            path = finder.find((0, 0), (99, 0))
            assert (path.cost, path.method) == (99 + col, "index")
            costs.append(pool.submit(cost_on, index.snapshot()))
    assert [cost.result() for cost in costs] == list(range(100, 149))
    with pytest.raises(wf.Error, match="in use"):
        wf.audit(graph, lambda starts, goal: index.update())
