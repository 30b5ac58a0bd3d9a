"""What a field was made from. Its pickle holds this, and computes the field again."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np

from wayfield import _core
from wayfield._arrays import Ids, Reals

if TYPE_CHECKING:
    from wayfield._field import Field

#: Whether costs are those of travel from the sources, or toward them.
Direction = Literal["from", "toward"]
UNUSED = -1


@dataclass
class Spread:
    """By source number, the face or `UNUSED`, and the starting cost."""

    faces: Ids
    costs: Reals
    direction: Direction
    budget: float
    nearest: bool
    obstacles: "_core._Obstacles"
    continuous: bool

    def set_source(self, number: int, face: int, cost: float) -> None:
        if number == len(self.faces):
            self.faces, self.costs = np.append(self.faces, face), np.append(self.costs, cost)
        self.faces[number], self.costs[number] = face, cost

    def compute(self, graph: _core.Graph) -> _core.Field:
        used = self.faces != UNUSED
        count = int(np.flatnonzero(used).max(initial=-1)) + 1
        faces, costs = self.faces[:count].copy(), self.costs[:count].copy()
        gaps = np.flatnonzero(~used[:count])
        if gaps.size:
            # A stand-in holds each unused number. A real source on its face beats it, so it goes cheaply.
            faces[gaps], costs[gaps] = faces[-1], np.floor(costs[-1]) + 1
        options = self.direction, self.budget, self.nearest, self.obstacles, self.continuous
        (field,) = _core.make_fields(graph, faces, costs, np.array([count]), *options)
        for number in gaps.tolist():
            _core.remove_source(field, number)
        return field


@dataclass
class Sum:
    fields: list["Field"]
    weights: list[float]

    def compute(self, graph: _core.Graph) -> _core.Field:
        return _core.weighted_sum([field._handle for field in self.fields], self.weights)


@dataclass
class Flight:
    threat: "Field"
    daring: float
    obstacles: "_core._Obstacles | None"

    def compute(self, graph: _core.Graph) -> _core.Field:
        return _core.flee_field(self.threat._handle, self.daring, self.obstacles)


Recipe = Spread | Sum | Flight
#: Pickles hold these names, and those of the recipes' members.
RECIPES: dict[str, type[Recipe]] = {"spread": Spread, "sum": Sum, "flight": Flight}


def ingredients(recipe: Recipe) -> list["Field"]:
    return recipe.fields if isinstance(recipe, Sum) else [recipe.threat] if isinstance(recipe, Flight) else []
