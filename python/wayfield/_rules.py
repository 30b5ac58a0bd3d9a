from collections.abc import Iterable
from math import inf
from typing import Any, Literal, Self

import numpy as np

from wayfield import _core
from wayfield._arrays import Faces, name_list, whole_numbers
from wayfield._faces import Numbering, Point, spelled
from wayfield._map import PartKind
from wayfield._storage import PART_KINDS, VERSION, State, opened

#: A side of a face. North is toward the first row.
_Side = Literal["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]


def terrain_name(terrain: str | float) -> str:
    return terrain if isinstance(terrain, str) else repr(float(terrain)).removesuffix(".0")


def _recorded(face: Faces) -> Any:
    return spelled(face) if isinstance(face, Point) else np.asarray(face).tolist()


class Calls:
    """Records calls, whose positions get their meaning once there is a map."""

    def __init__(self) -> None:
        self._calls: list[tuple[str, list[str], list[Any], list[float]]] = []

    def edge_cost(self, a: Faces, b: Faces, extra: float, back: float | None = None) -> Self:
        """The extra cost of crossing the edge between two neighbours; by default, the same both ways."""
        return self._add("edge_cost", extra, extra if back is None else back, faces=(a, b))

    def wall(self, a: Faces, b: Faces) -> Self:
        """Bars the edge between two neighbours."""
        return self.edge_cost(a, b, inf)

    def portal(self, start: Faces, end: Faces, cost: float) -> Self:
        """A one-way move between any two faces, at this cost alone. It replaces an earlier one."""
        return self._add("portal", cost, faces=(start, end))

    def gate(
        self,
        face: Faces,
        other: Faces | None = None,
        *,
        open_to: str | Iterable[str] = (),
        needs: str | Iterable[str] = (),
        closed_to: str | Iterable[str] = (),
    ) -> Self:
        """Guards a face, or the edge and the portals between two. Without permissions, it removes a gate.

        A traveller needs one of `open_to` if any are listed, all of `needs`, and none of `closed_to`.
        """
        lists = [name_list(open_to), name_list(needs), name_list(closed_to)]
        return self._add(
            "gate",
            *(place for place, names in enumerate(lists) for _ in names),
            texts=[name for names in lists for name in names],
            faces=(face,) if other is None else (face, other),
        )

    def __getstate__(self) -> State:
        return VERSION, {"calls": list(self._calls)}

    def __setstate__(self, state: State) -> None:
        # Before version 5, each call had just one text.
        self._calls = [
            (function, name_list(texts), faces, numbers)
            for function, texts, faces, numbers in opened(state)["calls"]
        ]

    def _add(
        self, function: str, *numbers: float, texts: Iterable[str] = (), faces: tuple[Faces, ...] = ()
    ) -> Self:
        if not all(number >= 0 for number in numbers):
            raise _core.Error(
                f"{function} needs numbers that are 0 or more, not {', '.join(map(str, numbers))}"
            )
        self._calls.append(
            (
                function,
                name_list(texts),
                list(map(_recorded, faces)),
                [float(number) for number in numbers],
            )
        )
        return self

    def _on(self, numbering: Numbering) -> "list[_core._Call]":
        by_id = ("edge value ", "vertex value ")
        return [
            (call, texts, parts if call.startswith(by_id) else list(map(numbering.id, parts)), numbers)
            for call, texts, parts, numbers in self._calls
        ]


class Rules(Calls):
    """What one traveller may do. Setters chain, a later one overrides an earlier one, and rules pickle."""

    def __setstate__(self, state: State) -> None:
        super().__setstate__(state)
        if state[0] == 1:
            # In version 1 the cheapest portal between two faces counted, so it must come last.
            self._calls.sort(key=lambda call: -call[3][0] if call[0] == "portal" else -inf)

    def _followed_by(self, later: "Rules") -> "Rules":
        both = Rules()
        both._calls = self._calls + later._calls
        return both

    def cost(self, terrain: str | float, price: float) -> Self:
        """Prices a terrain by name, number or a pattern with `*`. "*" alone prices all the unpriced."""
        return self._add("cost", price, texts=[terrain_name(terrain)])

    def block(self, terrain: str | float) -> Self:
        """Makes a terrain impassable."""
        return self.cost(terrain, inf)

    def transition_cost(self, start: str | float, end: str | float, extra: float) -> Self:
        """The extra cost of a step from one terrain onto another. "*" stands for any other terrain."""
        return self._add("transition_cost", extra, texts=[terrain_name(start), terrain_name(end)])

    def closed_sides(self, terrain: str | float, sides: _Side | Iterable[_Side]) -> Self:
        """Makes walls of these sides of each face with the terrain. North is toward the first row."""
        return self._add("closed_sides", texts=[terrain_name(terrain), *name_list(sides)])

    def step_cost(self, rule: Literal["enter", "mean"]) -> Self:
        """Whether a step pays the price of the face that it enters, or the mean of both."""
        return self._add("step_cost", texts=[rule])

    def diagonals(self, rule: Literal["no-corner-cutting", "one-open", "always", "never"]) -> Self:
        """What a diagonal move needs of the two faces beside it. It gives a staggered grid diagonal moves."""
        return self._add("diagonal_moves", texts=[rule])

    def diagonal_length(self, length: float) -> Self:
        """The length of a diagonal step, instead of the square root of 2."""
        return self._add("diagonal_length", length)

    def touching(self, counts: bool = True) -> Self:
        """On polygons, also allows moves between faces that touch only at a point."""
        return self._add("touching", counts)

    def unit_size(self, size: int) -> Self:
        """Blocks the positions where a unit of this size does not fit."""
        return self._add("unit_size", size)

    def unit_radius(self, radius: float) -> Self:
        """Blocks the positions about which a disc of this radius, in world units, does not fit."""
        return self._add("unit_radius", radius)

    def climb(self, up: float, down: float = 0) -> Self:
        """The extra cost of each unit of the face value "height" that a step gains, and loses."""
        return self._add("climb", up, down)

    def slope(self, model: str) -> Self:
        """Prices slopes by "tobler", "r.walk", "r.walk:A,B,C,D", or a formula of `s` for a step's factor."""
        return self._add("slope", texts=[model])

    def max_slope(self, slope: float) -> Self:
        """Bars the steps that rise or fall by more than this for each unit of their length."""
        return self._add("max_slope", slope)

    def edge_kind_cost(self, kind: str, extra: float) -> Self:
        """The extra cost of crossing any edge whose value "kind" is this, or fits this pattern."""
        return self._add("edge_kind_cost", extra, texts=[kind])

    def road_cost(self, kind: str, price: float) -> Self:
        """A step across an edge of this kind pays this price in place of the terrain's."""
        return self._add("road_cost", price, texts=[kind])

    def edge_kind(self, a: Faces, b: Faces, kind: str) -> Self:
        """Gives the edge between two neighbours a kind, which a graph writes into its map."""
        return self._add("edge_kind", texts=[kind], faces=(a, b))

    def key(self, face: Faces, permission: str) -> Self:
        """Standing on the face grants the permission for the rest of the route."""
        return self._add("key", texts=[permission], faces=(face,))

    def lock(self, key: Faces, door: Faces) -> Self:
        """Lays a key on one face, and makes the other need it."""
        return self._add("lock", faces=(key, door))

    def one_way(self, start: Faces, end: Faces) -> Self:
        """Bars the move from `end` back to its neighbour `start`."""
        return self._add("one_way", faces=(start, end))


class Edits(Calls):
    """Changes for `FaceGraph.apply`, which take effect in order. Setters chain.

    An edge cost of 0 removes any wall or toll, and a portal of infinite cost removes the portal.
    """

    def value(self, kind: PartKind, part: Faces, name: str, value: float | str) -> Self:
        """Sets a named value of a face by its position, or of an edge or a vertex by its id.

        A new name is added. An edge's "kind" and a face's "height" reprice the moves there.
        """
        if kind not in PART_KINDS:
            raise _core.Error(f"a part is a face, an edge or a vertex, not {kind!r}")
        if kind != "face":
            part = whole_numbers(part, "ids")
            if part.size != 1:
                raise _core.Error(f"one id is needed, not {part.size}")
            part = part.reshape(())
        text, numbers = (value, []) if isinstance(value, str) else ("", [float(value)])
        self._calls.append((f"{kind} value {name}", [text], [_recorded(part)], numbers))
        return self

    def key(self, face: Faces, permissions: str | Iterable[str]) -> Self:
        """Replaces the keys that lie on the face. An empty list removes them."""
        return self._add("key", texts=name_list(permissions), faces=(face,))

    def terrain(self, face: Faces, name: str) -> Self:
        """Gives a face a terrain that the map or the rules price."""
        return self._add("terrain", texts=[name], faces=(face,))

    def price(self, face: Faces, price: float) -> Self:
        """Gives a face this price."""
        return self._add("price", price, faces=(face,))

    def block(self, face: Faces) -> Self:
        """Makes a face impassable."""
        return self.price(face, inf)
