import copy
import threading
from collections.abc import Iterable
from math import inf

import numpy as np
from numpy.typing import ArrayLike

from wayfield import _core
from wayfield._arrays import NO_IDS, NO_REALS, Faces, Ids, Position, Reals, reals, require_type
from wayfield._coverage import Coverage, budget_array, face_weights, tabulated
from wayfield._field_recipes import RECIPES, UNUSED, Direction, Flight, Recipe, Spread, Sum, ingredients
from wayfield._graph import FaceGraph
from wayfield._obstacles import Obstacles, packed
from wayfield._picture import Picture
from wayfield._storage import VERSION, State, opened

# C++ reads and frees a field's terms by recursion.
_DEEPEST = 100


class Field:
    """The least cost between each face and the nearest source, from `distance_field`. It pickles."""

    def __init__(self, _graph: FaceGraph, _recipe: Recipe, _handle: _core.Field | None = None, /) -> None:
        self._depth: int = max((field._depth + 1 for field in ingredients(_recipe)), default=0)
        if self._depth > _DEEPEST:
            raise _core.Error(f"fields can be nested {_DEEPEST} deep; put the terms into one sum")
        self._graph, self._faces, self._recipe = _graph, _graph._faces, _recipe
        self._changes = 0
        self._changes_seen = self._change_count()
        # It keeps the recipe in step with the sources.
        self._changing = threading.RLock()
        self._handle: _core.Field = _handle or _recipe.compute(_graph._handle)

    @property
    def graph(self) -> FaceGraph:
        """The graph that it answers for. A field from a pickle has a graph from that pickle."""
        return self._graph

    @property
    def direction(self) -> Direction:
        """Whether travel is "from" the sources or "toward" them."""
        return self._recipe.direction if isinstance(self._recipe, Spread) else "toward"

    @property
    def sources(self) -> dict[int, tuple[Position, float]]:
        """By number, each one's position and starting cost. A sum and a field for fleeing have none."""
        if not isinstance(self._recipe, Spread):
            return {}
        with self._changing:
            faces, costs = self._recipe.faces.tolist(), self._recipe.costs.tolist()
        return {
            number: (self._faces.position(face), costs[number])
            for number, face in enumerate(faces)
            if face != UNUSED
        }

    @property
    def method(self) -> str:
        """What last computed it whole: "sweeps", "dijkstra" or "eikonal"."""
        return _core.field_method(self._handle)

    def costs(self) -> Reals:
        """Every face's cost, as a new array in the map's shape; infinite where unreached."""
        return self._faces.shaped(_core.field_costs(self._handle), inf)

    def cost(self, faces: Faces) -> Reals:
        """The cost at one position, or at each of many."""
        ids = self._faces.ids(faces)
        return _core.field_costs_at(self._handle, ids).reshape(ids.shape)[()]

    def nearest(self) -> Ids:
        """In the map's shape: the nearest source's number, or -1. It needs `nearest=True`."""
        return self._faces.shaped(_core.field_nearest(self._handle), -1)

    def next(self, faces: Faces) -> Ids:
        """For each position, the one a step nearer to the source; itself at the source, or if unreached."""
        ids = self._faces.ids(faces)
        return self._faces.positions(_core.field_next(self._handle, ids).reshape(ids.shape))

    def route(self, face: Faces) -> Ids:
        """The positions between a face and its source, in the order of travel. Empty if unreached."""
        return self._faces.positions(_core.field_route(self._handle, self._faces.id(face)))

    def catchments(self, within: ArrayLike = inf, weights: ArrayLike | None = None) -> Coverage:
        """By source number, what is nearest to it and `within` each cost. It needs `nearest=True`.

        `weights`, such as people, have the map's shape.
        """
        limits, by_face = budget_array(within), face_weights(weights, self._faces)
        with self._changing:
            sources = self._recipe.faces if isinstance(self._recipe, Spread) else NO_IDS
            answer = _core.field_catchments(self._handle, sources, limits, by_face)
        return tabulated(answer, (len(sources), *limits.shape), limits.size)

    def update(self) -> None:
        """Catches up with the graph's edits. Until then, questions raise `OutOfDate`."""
        _core.update_field(self._handle)
        self._note_update()

    def add_source(self, face: Faces, cost: float = 0) -> int:
        """Adds a source, and returns its number: the lowest that is not in use."""
        id = self._faces.id(face)
        with self._changing:
            number = _core.add_source(self._handle, id, cost)
            self._note_source(number, id, cost)
        return number

    def move_source(self, source: int, to: Faces, cost: float | None = None) -> None:
        """Moves the source with this number. It keeps its starting cost unless another is given."""
        id = self._faces.id(to)
        with self._changing:
            _core.move_source(self._handle, source, id, cost)
            self._note_source(int(source), id, cost)

    def remove_source(self, source: int) -> None:
        """Removes the source with this number. The others keep their numbers."""
        with self._changing:
            _core.remove_source(self._handle, source)
            self._note_source(int(source), UNUSED, 0)

    def __getstate__(self) -> State:
        # A field that is out of date could not be computed again as it is. Any question raises that.
        _core.field_costs_at(self._handle, np.zeros(1, np.int64))
        if self._is_behind_its_threat():
            raise _core.OutOfDate("the threat's sources have changed; update the field before it is pickled")
        (kind,) = (name for name, each in RECIPES.items() if isinstance(self._recipe, each))
        with self._changing:
            members = {
                name: member.copy() if isinstance(member, np.ndarray) else member
                for name, member in vars(self._recipe).items()
            }
        return VERSION, {"graph": self._graph, "kind": kind, "recipe": members}

    def __setstate__(self, state: State) -> None:
        content = opened(state)
        Field.__init__(self, content["graph"], RECIPES[content["kind"]](**content["recipe"]))

    def _repr_png_(self) -> bytes:
        return Picture(self._graph, field=self)._repr_png_()

    def _note_source(self, number: int, face: int, cost: float | None) -> None:
        assert isinstance(self._recipe, Spread)
        self._recipe.set_source(number, face, self._recipe.costs[number] if cost is None else cost)
        self._changes += 1

    def _change_count(self) -> int:
        """It grows whenever the sources change, or those of a field that this one is made from."""
        return self._changes + sum(field._change_count() for field in ingredients(self._recipe))

    def _is_behind_its_threat(self) -> bool:
        return isinstance(self._recipe, Flight) and self._changes_seen != self._change_count()

    def _note_update(self) -> None:
        for field in ingredients(self._recipe):
            field._note_update()
        if self._is_behind_its_threat():
            self._changes += 1
        self._changes_seen = self._change_count()


def _kept(obstacles: Obstacles | None, graph: FaceGraph) -> "_core._Obstacles":
    """A recipe must not share the caller's arrays."""
    return copy.deepcopy(packed(obstacles, graph._faces))


def distance_field(
    graph: FaceGraph,
    sources: Faces,
    *,
    costs: ArrayLike = 0,
    direction: Direction = "from",
    budget: float = inf,
    nearest: bool = False,
    obstacles: Obstacles | None = None,
    continuous: bool = False,
) -> Field:
    """Computes a field in parallel. Sources start at `costs`, even below 0, and the budget stops the work.

    A `continuous` field approximates travel in any direction across a grid of squares.
    """
    (field,) = distance_fields(
        graph,
        [sources],
        costs=[costs],
        direction=direction,
        budget=budget,
        nearest=nearest,
        obstacles=obstacles,
        continuous=continuous,
    )
    return field


def distance_fields(
    graph: FaceGraph,
    source_lists: Iterable[Faces],
    *,
    costs: Iterable[ArrayLike] | None = None,
    direction: Direction = "from",
    budget: float = inf,
    nearest: bool = False,
    obstacles: Obstacles | None = None,
    continuous: bool = False,
) -> list[Field]:
    """A `distance_field` for each position or list of them, in parallel. `costs` has an entry for each."""
    require_type(graph, FaceGraph)
    if isinstance(source_lists, str):
        raise TypeError(f"each field needs its own sources; for one field, pass [{source_lists!r}]")
    lists = [graph._faces.ids(sources, as_sources=True) for sources in source_lists]
    given = [0] * len(lists) if costs is None else list(costs)
    if len(given) != len(lists):
        raise _core.Error(f"there are {len(lists)} lists of sources, but {len(given)} of costs")
    options = direction, budget, nearest, _kept(obstacles, graph), continuous
    recipes = [
        Spread(ids.flatten(), np.broadcast_to(reals(starts, "costs"), ids.shape or (1,)).flatten(), *options)
        for ids, starts in zip(lists, given, strict=True)
    ]
    handles = _core.make_fields(
        graph._handle,
        np.concatenate([NO_IDS, *(recipe.faces for recipe in recipes)]),
        np.concatenate([NO_REALS, *(recipe.costs for recipe in recipes)]),
        np.array([ids.size for ids in lists], np.int64),
        *options,
    )
    return [Field(graph, recipe, handle) for recipe, handle in zip(recipes, handles, strict=True)]


def weighted_sum(terms: Iterable[tuple[Field, float]]) -> Field:
    """A view of (field, weight) pairs that follows their changes. Its `next` goes down most steeply."""
    pairs = list(terms)
    for field, _ in pairs:
        require_type(field, Field)
    handle = _core.weighted_sum([field._handle for field, _ in pairs], [weight for _, weight in pairs])
    fields, weights = zip(*((field, float(weight)) for field, weight in pairs if weight != 0), strict=True)
    return Field(fields[0]._graph, Sum(list(fields), list(weights)), handle)


def flee_field(threat: Field, daring: float = 1.2, obstacles: Obstacles | None = None) -> Field:
    """A field toward safety from `threat`, whose obstacles are the default. `update` catches up with it."""
    require_type(threat, Field)
    unit = None if obstacles is None else _kept(obstacles, threat._graph)
    return Field(threat._graph, Flight(threat, daring, unit))
