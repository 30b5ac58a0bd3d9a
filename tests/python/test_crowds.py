import networkx as nx
import numpy as np
import pytest

import wayfield as wf


@pytest.mark.parametrize("grid", ["square4", "hex-odd-r", "triangle"])
def test_a_plan_keeps_the_rules_of_the_road(grid):
    graph = wf.FaceGraph(wf.generate_rooms((14, 14), grid, room_size=6))
    network = graph.to_networkx()
    starts, goals = np.random.default_rng(6).permutation(list(network))[:16].reshape(2, 8, 2)
    plan = wf.plan_crowd(graph, starts, goals, seed=3)
    assert np.array_equal(plan.ticks[[0, -1]], [starts, goals]) and plan.stragglers.size == 0
    ticks = [list(map(tuple, tick)) for tick in plan.ticks.tolist()]
    for before, after in zip(ticks, ticks[1:], strict=False):
        moves = {(a, b) for a, b in zip(before, after, strict=True) if a != b}
        assert len(set(after)) == 8
        assert all(network.has_edge(a, b) and (b, a) not in moves for a, b in moves)
    is_away = (plan.ticks != goals).any(axis=2)
    assert plan.sum_of_costs == sum(np.flatnonzero(agent)[-1] + 1 for agent in is_away.T)
    fewest = [nx.shortest_path_length(network, *trip) for trip in zip(ticks[0], ticks[-1], strict=True)]
    assert plan.lower_bound == sum(fewest)

    crowd = wf.Crowd(graph, starts, goals, seed=3)
    crowd.step(4)
    assert np.array_equal(crowd.positions, plan.ticks[4]) and not crowd.is_settled
    assert np.array_equal(crowd.stragglers, np.flatnonzero(is_away[4]))
    assert np.array_equal(wf.plan_crowd(graph, starts, goals, seed=3, max_ticks=2).ticks, plan.ticks[:3])


def test_agents_come_go_and_follow_edits():
    graph = wf.FaceGraph(wf.Map(np.full((3, 6), 2)))
    crowd = wf.Crowd(graph, obstacles=wf.Obstacles(blocked=[(3, 0)]))
    assert crowd.add([(0, 0), (0, 1), (0, 2)], (5, 1)).tolist() == [0, 1, 2]
    crowd.remove([1, 1])
    crowd.set_goal([0, 2], [(5, 0), (5, 2)])
    graph.apply(wf.Edits().block((3, 1)).block((3, 2)))
    crowd.step(20)
    assert crowd.is_settled and crowd.agents.tolist() == crowd.stragglers.tolist() == [0, 2]
    graph.apply(wf.Edits().price((3, 2), 2))
    crowd.step(20)
    assert crowd.positions.tolist() == [[5, 0], [5, 2]]
    assert crowd.add((0, 0), (0, 0)) == 1


def test_a_refused_change_changes_nothing():
    crowd = wf.Crowd(wf.FaceGraph(wf.Map(np.full((3, 6), 2))), (0, 0), (0, 0))
    with pytest.raises(wf.Error, match="both start at 0,0"):
        crowd.add([(1, 1), (0, 0)], (2, 2))
    for unknown in -1, 1, 9:
        with pytest.raises(wf.Error, match=f"no agent number {unknown}"):
            crowd.set_goal([0, unknown], (2, 2))
        with pytest.raises(wf.Error, match=f"no agent number {unknown}"):
            crowd.remove([0, unknown])
    with pytest.raises(wf.Error, match="must pair up"):
        crowd.add([(1, 1), (2, 1)], [(1, 1)] * 3)
    assert crowd.agents.tolist() == [0] and crowd.is_settled


def test_a_plan_takes_obstacles():
    graph = wf.FaceGraph(wf.Map(np.ones((2, 5))), wf.Rules().lock((0, 0), (3, 0)))
    with pytest.raises(wf.Error, match="takes_keys"):
        wf.plan_crowd(graph, (2, 0), (4, 0))
    plan = wf.plan_crowd(graph, (2, 0), (4, 0), obstacles=wf.Obstacles(takes_keys=False))
    assert (plan.sum_of_costs, plan.lower_bound) == (4, 4)
