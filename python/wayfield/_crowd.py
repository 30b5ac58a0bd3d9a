"""Agents that move together."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from wayfield import _core
from wayfield._arrays import Faces, Ids, amount, broadcast_pair, checked_seed, require_type, whole_numbers
from wayfield._graph import FaceGraph
from wayfield._obstacles import Obstacles, packed


class Crowd:
    """Agents that each make one move or wait in each tick, and never share a face, swap or cross diagonals.

    They follow the cheapest ways to their goals, and push each other aside. That is not optimal, and in tight
    places some may never arrive. Between ticks, the agents may change and the graph may be edited.
    """

    def __init__(
        self,
        graph: FaceGraph,
        starts: Faces = (),
        goals: Faces = (),
        *,
        seed: int = 1,
        obstacles: Obstacles | None = None,
    ) -> None:
        """An agent for each start and goal, which broadcast, numbered from 0. The obstacles hold for all."""
        require_type(graph, FaceGraph)
        self._faces = graph._faces
        trips, unit = self._faces.pairs(starts, goals), packed(obstacles, self._faces)
        self._handle = _core.make_crowd(graph._handle, *trips, checked_seed(seed), unit)

    @property
    def agents(self) -> Ids:
        """The numbers that are in use, rising."""
        return np.flatnonzero(_core.crowd_faces(self._handle) >= 0)

    @property
    def positions(self) -> Ids:
        """Where each of the `agents` stands, in their order."""
        faces = _core.crowd_faces(self._handle)
        return self._faces.positions(faces[faces >= 0])

    @property
    def stragglers(self) -> Ids:
        """The numbers of the agents that are not on their goals, such as those beside a shared one."""
        return _core.crowd_stragglers(self._handle)

    @property
    def is_settled(self) -> bool:
        """Whether every agent that has a route to its goal is there, or as near as the others let it be."""
        return _core.is_crowd_settled(self._handle)

    def step(self, ticks: int = 1) -> None:
        """Catches up with all changes, and moves the agents so many times."""
        for _ in range(amount(ticks, "the number of ticks")):
            _core.step_crowd(self._handle)

    def add(self, starts: Faces, goals: Faces) -> Ids:
        """Adds agents, and gives their numbers: the lowest not in use. If one is refused, none is added."""
        first, second = self._faces.pairs(starts, goals)
        return _core.add_agents(self._handle, first, second).reshape(first.shape)[()]

    def remove(self, agents: ArrayLike) -> None:
        """Removes the agents with these numbers. The others keep their numbers."""
        _core.remove_agents(self._handle, np.unique(whole_numbers(agents, "the agents' numbers")))

    def set_goal(self, agents: ArrayLike, goals: Faces) -> None:
        """Sends each of these agents to a new goal; the two broadcast."""
        numbers = whole_numbers(agents, "the agents' numbers")
        _core.set_goals(self._handle, *broadcast_pair(numbers, self._faces.ids(goals), "agents and goals"))


@dataclass(frozen=True, eq=False)
class CrowdPlan:
    """The answer of `plan_crowd`."""

    ticks: Ids  #: Positions by [tick, agent]: at the start, and after each step.
    stragglers: Ids  #: The numbers of the agents that end off their goals.
    sum_of_costs: int  #: Over the others: the sum of the ticks after which each stays on its goal.
    lower_bound: int  #: Over the same agents: the sum of the fewest moves that each would need alone.


def plan_crowd(
    graph: FaceGraph,
    starts: Faces,
    goals: Faces,
    *,
    max_ticks: int = 5000,
    seed: int = 1,
    obstacles: Obstacles | None = None,
) -> CrowdPlan:
    """Steps a `Crowd` until it is settled, or for at most so many ticks. The obstacles hold for all."""
    require_type(graph, FaceGraph)
    first, second = graph._faces.pairs(starts, goals)
    limits = amount(max_ticks, "max_ticks"), checked_seed(seed)
    unit = packed(obstacles, graph._faces)
    faces, ticks, stragglers, paid, least = _core.plan_crowd(graph._handle, first, second, *limits, unit)
    return CrowdPlan(graph._faces.positions(faces.reshape(ticks, first.size)), stragglers, paid, least)
