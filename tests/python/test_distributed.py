"""On a real cluster of two worker processes."""

import os
import signal
import time

import numpy as np
import pytest

import wayfield as wf
from wayfield import distributed


def problem(side, count):
    graph = wf.FaceGraph(wf.generate_terrain((side, side), "hex-odd-r"))
    random = np.random.default_rng(1)
    starts = random.integers(0, side, (count, 2))[random.integers(0, count, 5 * count)]
    return graph, starts, random.integers(0, side, starts.shape)


def test_costs_and_matrices_equal_one_process(client):
    graph, starts, goals = problem(40, 60)
    batch = wf.Batch(graph)
    assert np.array_equal(
        distributed.costs(client, graph, starts, goals, budget=90), batch.costs(starts, goals, budget=90)
    )
    for sources, targets in (starts[:9], goals), (starts, goals[:9]), ([], goals):
        assert np.array_equal(
            distributed.matrix(client, graph, sources, targets), batch.matrix(sources, targets)
        )
    assert distributed.costs(client, graph, [], []).shape == (0,)


def test_a_start_is_in_one_partition(client):
    graph, starts, goals = problem(40, 60)
    frame = distributed.costs_frame(client, graph, starts, goals)
    assert frame.npartitions > 4
    counts = frame.map_partitions(lambda part: len(part.groupby(["from_x", "from_y"]))).compute()
    assert sum(counts) == len(np.unique(starts, axis=0))
    table = frame.compute().sort_index()
    assert np.array_equal(table[["to_x", "to_y"]], goals)
    assert np.array_equal(table["reachable"], wf.Reachability(graph).can_reach(starts, goals))


def test_each_worker_compiles_the_graph_once(client):
    def count_compilations():
        from wayfield import _core

        compile_graph, _core.compilations = _core.compile_graph, []
        _core.compile_graph = lambda *arguments: _core.compilations.append(1) or compile_graph(*arguments)

    client.run(count_compilations)
    distributed.costs(client, *problem(200, 200))
    assert max(client.run(lambda: len(wf._core.compilations)).values()) == 1


def test_checks_come_in_order(client, root, knight):
    island, rules = root / "data/island.txt", root / "data/island.toml"
    found = distributed.check(
        client, [island, island], ["3,10 reaches 20,2 for knight", "3,10 reaches 20,2 for boat"], rules
    )
    assert [[failure.requirement[-4:] for failure in failures] for failures in found] == [["boat"], ["boat"]]
    maze = wf.FaceGraph(wf.generate_maze((9, 9)))
    expected = wf.Requirement("one region").check(wf.Reachability(knight))
    assert distributed.check(client, [maze, knight], ["one region"]) == [[], [expected]]
    assert distributed.check(client, island, "3,10 reaches 20,2 for knight", rules) == [[]]
    with pytest.raises(wf.Error, match="absent.txt"):
        distributed.check(client, [root / "absent.txt"], ["one region"])


def test_a_worker_is_killed_in_the_middle(client):
    graph, starts, goals = problem(400, 900)
    victim = next(iter(client.run(os.getpid).values()))
    future = client.compute(distributed.costs_frame(client, graph, starts, goals))

    def tables_done(dask_scheduler):
        return sum(
            task.state == "memory" and "pair_table" in str(task.key) for task in dask_scheduler.tasks.values()
        )

    while not future.done() and client.run_on_scheduler(tables_done) < 2:
        time.sleep(0.005)
    assert not future.done()
    os.kill(victim, signal.SIGKILL)
    assert np.array_equal(future.result().sort_index()["cost"], wf.Batch(graph).costs(starts, goals))
