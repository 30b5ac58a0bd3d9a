import copy
import warnings
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np

from wayfield import _core
from wayfield._arrays import Faces, Ids, Reals, require_type
from wayfield._faces import Numbering
from wayfield._map import Map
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


class FaceGraph:
    """The moves that one traveller can make on a map. Any number of threads may query it, and it pickles."""

    _refused: Refused | None = None

    def __init__(self, map: Map, rules: Rules | None = None) -> None:
        """Raises `UnpricedTerrain` if a terrain has no price, and warns of a price that fits no terrain."""
        self._compile(map, rules)
        self._warn_of_unused_prices()

    @property
    def map(self) -> Map:
        """With the edits so far."""
        return self._refused.map if self._refused else Map._of(_core.map_of(self._handle))

    @property
    def rules(self) -> Rules:
        """A copy, with the edits so far."""
        if self._refused:
            return copy.copy(self._refused.rules)
        rules = Rules()
        for function, text, faces, numbers in _core.rules_of(self._handle):
            rules._add(function, *numbers, text=text, faces=tuple(map(self._faces.position, faces)))
        return rules

    @property
    def open_face_count(self) -> int:
        """How many faces are not blocked."""
        return _core.graph_counts(self._handle)[0]

    @property
    def move_count(self) -> int:
        """Each direction counts."""
        return _core.graph_counts(self._handle)[1]

    @property
    def revision(self) -> int:
        """How often `apply` has been called."""
        return _core.graph_counts(self._handle)[2]

    def prices(self) -> Reals:
        """In the map's shape; infinite where blocked."""
        return self._faces.shaped(_core.prices_of(self._handle), np.inf)

    def route_cost(self, route: Faces) -> float:
        """Infinite if a face is blocked or a step is no move."""
        return _core.route_cost(self._handle, self._faces.ids(route))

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

    def to_scipy(self) -> "scipy.sparse.csr_array":
        """The cheapest move between each two faces, by face id. A free move is a stored 0."""
        import scipy.sparse

        starts, ends, costs = self._cheapest_moves()
        count = _core.count_parts(self._faces.map, "face")
        return scipy.sparse.csr_array(
            (costs, (starts.astype(np.int32), ends.astype(np.int32))), (count, count)
        )

    def to_networkx(self) -> "networkx.DiGraph":
        """The open faces by position, with the cheapest move's cost as each edge's "weight"."""
        import networkx

        def nodes(ids: Ids) -> list[object]:
            positions = self._faces.positions(ids).tolist()
            return list(map(tuple, positions) if self._faces.grid else positions)

        starts, ends, costs = self._cheapest_moves()
        graph = networkx.DiGraph()
        graph.add_nodes_from(nodes(np.flatnonzero(np.isfinite(_core.prices_of(self._handle)))))
        graph.add_weighted_edges_from(zip(nodes(starts), nodes(ends), costs.tolist(), strict=True))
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
