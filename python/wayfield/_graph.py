import copy
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from wayfield import _core
from wayfield._arrays import Faces, Ids, Position, Reals, reals, require_type
from wayfield._faces import Numbering, Point, spelled
from wayfield._map import Map
from wayfield._optional import optional_module, sparse_matrix
from wayfield._picture import Picture
from wayfield._rules import Edits, Rules
from wayfield._storage import VERSION, State, opened

if TYPE_CHECKING:
    import networkx
    import scipy.sparse


class Refused(NamedTuple):
    map: Map
    rules: Rules
    reason: str


class FacePoint(NamedTuple):
    """A point of the world on one face, and how far it was moved to get there."""

    face: Position
    point: tuple[float, float]
    moved: float


class FaceGraph:
    """The moves that one traveller can make on a map. Any number of threads may query it, and it pickles."""

    _refused: Refused | None = None

    def __init__(self, map: Map, rules: Rules | None = None) -> None:
        """Raises `UnpricedTerrain` if a terrain has no price, and warns of a price that fits no terrain."""
        self._compile(map, rules)
        self._warn_of_unused_prices()

    @property
    def map(self) -> Map:
        """The map, with the edits so far."""
        return self._refused.map if self._refused else Map._of(_core.map_of(self._handle))

    @property
    def rules(self) -> Rules:
        """A copy of the rules, with the edits so far."""
        if self._refused:
            return copy.copy(self._refused.rules)
        rules = Rules()
        for function, texts, faces, numbers in _core.rules_of(self._handle):
            rules._add(function, *numbers, texts=texts, faces=tuple(map(self._faces.position, faces)))
        return rules

    @property
    def open_face_count(self) -> int:
        """How many faces are not blocked."""
        return _core.graph_counts(self._handle)[0]

    @property
    def move_count(self) -> int:
        """How many moves there are. A move and the move back count as two."""
        return _core.graph_counts(self._handle)[1]

    @property
    def revision(self) -> int:
        """How often `apply` has been called."""
        return _core.graph_counts(self._handle)[2]

    def prices(self) -> Reals:
        """Each face's price for this traveller, in the map's shape; infinite where blocked."""
        return self._faces.shaped(_core.prices_of(self._handle), np.inf)

    def route_cost(self, route: Faces) -> float:
        """The cost of going through these positions. Infinite if a face is blocked or a step is no move."""
        return _core.route_cost(self._handle, self._faces.ids(route))

    def snap(self, position: Faces, within: float) -> FacePoint | None:
        """The nearest open point within this distance of a face's centre, or of "@X,Y" or "@X,Y,Z"."""
        position = spelled(position) if isinstance(position, Point) else position
        point = position if isinstance(position, str) and position.lstrip().startswith("@") else ""
        found = _core.snap_of(self._handle, 0 if point else self._faces.id(position), point, within)
        if found is None:
            return None
        face, x, y, moved = found
        return FacePoint(self._faces.position(face), (x, y), moved)

    def apply(self, edits: Edits) -> None:
        """Changes this graph alone. Raises `Error`, and changes nothing, if another thread is using it."""
        if not isinstance(edits, Edits):
            raise TypeError("apply takes wayfield.Edits; for other rules, make a new graph")
        _core.apply_edits(self._handle, edits._on(self._faces))

    def snapshot(self) -> Self:
        """A graph of its own, as this one is now. Threads may search it while this one is edited."""
        return self._adopt_snapshot(_core.snapshot_of(self._handle))

    def _adopt_snapshot(self, handle: _core.Graph) -> Self:
        made = type(self).__new__(type(self))
        made._handle = handle
        made._faces = Numbering(self._faces.map, made._handle)
        return made

    def to_scipy(
        self,
        matrix: Literal["adjacency", "laplacian", "incidence"] = "adjacency",
        weigh: Callable[[Ids, Ids, Reals], ArrayLike] | None = None,
    ) -> "scipy.sparse.csr_array":
        """A sparse matrix with a row for each face id.

        The adjacency matrix has the cheapest move between each two faces; a free move is a stored 0. With
        `weigh(starts, ends, costs)` it has the sum of their moves' weights instead. The Laplacian is the row
        sums of that on the diagonal, less that. The incidence matrix has a column for each move, with -1
        where it starts and 1 where it ends.
        """
        count = _core.count_parts(self._faces.map, "face")
        if matrix == "incidence":
            if weigh:
                raise _core.Error("the incidence matrix has no weights")
            starts, ends, _ = _core.moves_of(self._handle)
            moves = np.arange(len(starts))
            signs = np.repeat([-1.0, 1.0], len(moves))
            return sparse_matrix(signs, np.r_[starts, ends], np.r_[moves, moves], (count, len(moves)))
        if matrix not in ("adjacency", "laplacian"):
            raise _core.Error(
                f"unknown matrix {matrix!r}; the choices are adjacency, laplacian and incidence"
            )
        starts, ends, values = self._weighed_moves(weigh) if weigh else self._cheapest_moves()
        if matrix == "laplacian":
            starts, ends, values = np.r_[starts, starts], np.r_[starts, ends], np.r_[values, -values]
        return sparse_matrix(values, starts, ends, (count, count))

    def to_networkx(self) -> "networkx.DiGraph":
        """The open faces by position, with the cheapest move's cost as each edge's "weight".

        Weights are within 1e-9 of the costs, and chosen so that equally cheap routes have equal sums.
        """
        networkx = optional_module("networkx", "to_networkx")

        def nodes(ids: Ids) -> list[object]:
            positions = self._faces.positions(ids).tolist()
            return list(map(tuple, positions) if self._faces.grid else positions)

        starts, ends, costs = self._cheapest_moves()
        graph = networkx.DiGraph()
        graph.add_nodes_from(nodes(np.flatnonzero(np.isfinite(_core.prices_of(self._handle)))))
        weights = _core.tying_weights(self._handle, costs).tolist()
        graph.add_weighted_edges_from(zip(nodes(starts), nodes(ends), weights, strict=True))
        return graph

    def __repr__(self) -> str:
        return f"<wayfield.FaceGraph of {self.open_face_count} open faces and {self.move_count} moves>"

    def __getstate__(self) -> State:
        return VERSION, {"map": self.map, "rules": self.rules}

    def __setstate__(self, state: State) -> None:
        content = opened(state)
        try:
            self._compile(**content)
        except _core.Error as refusal:
            # An earlier release may have stored rules that gave wrong answers. Nothing of them is lost.
            self._refused = Refused(content["map"], content["rules"], str(refusal))

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            if name in ("_handle", "_faces") and self._refused:
                raise _core.Error(
                    f"{self._refused.reason}; mend this stored graph's map or rules, and make a new one"
                )
            return object.__getattribute__(self, name)

    def _repr_png_(self) -> bytes:
        return Picture(self)._repr_png_()

    def _compile(self, map: Map, rules: Rules | None) -> None:
        rules = Rules() if rules is None else rules
        require_type(map, Map)
        require_type(rules, Rules)
        self._handle = _core.compile_graph(map._handle, rules._on(map._faces))
        self._faces = Numbering(map._handle, self._handle)

    def _warn_of_unused_prices(self) -> None:
        if unused := _core.unused_terrains(self._handle):
            warnings.warn(f"the map has no terrain {', '.join(map(repr, unused))}", stacklevel=3)

    def _weighed_moves(self, weigh: Callable[[Ids, Ids, Reals], ArrayLike]) -> tuple[Ids, Ids, Reals]:
        starts, ends, costs = _core.moves_of(self._handle)
        weights = reals(weigh(starts.copy(), ends.copy(), costs), "the weights")
        if weights.size != 1 and weights.shape != starts.shape:
            raise _core.Error(f"there are {len(starts)} moves, but the weights' shape is {weights.shape}")
        weights = np.broadcast_to(weights.ravel(), starts.shape)
        for move in np.flatnonzero(~np.isfinite(weights))[:1]:
            start, end = self._faces.position(starts[move]), self._faces.position(ends[move])
            raise _core.Error(f"the move from {start} to {end} weighs {weights[move]}; it must be finite")
        return starts, ends, weights

    def _cheapest_moves(self) -> tuple[Ids, Ids, Reals]:
        """A portal or a seam may join two faces a second time, and SciPy would add the two costs."""
        starts, ends, costs = _core.moves_of(self._handle)
        pairs = starts << 32 | ends
        order = np.lexsort((costs, pairs))
        kept = order[np.diff(pairs[order], prepend=-1) != 0]
        return starts[kept], ends[kept], costs[kept]

    @classmethod
    def _of(cls, handle: _core.Graph) -> Self:
        made = cls.__new__(cls)
        made._handle = handle
        made._faces = Numbering(_core.map_of(handle), handle)
        return made
