import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wayfield import _core
from wayfield._arrays import NO_REALS, Faces, Ids, Reals, reals, require_pairs, require_type, whole_numbers
from wayfield._core import Error
from wayfield._faces import Numbering
from wayfield._optional import optional_module, sparse_matrix
from wayfield._storage import State, map_state, restored_map

if TYPE_CHECKING:
    import affine
    import scipy.sparse

#: A face is a cell, an edge is a side of one, and a vertex is a corner.
PartKind: TypeAlias = Literal["face", "edge", "vertex"]
#: The axes along which a grid's rims are joined.
Wrap: TypeAlias = Literal["none", "x", "y", "xy"]

_LETTERS = ("", "W", "S", "E", "N", "L", "R")  # In the order of C++'s `Letter`.


def _is_binary(numbers: Reals) -> bool:
    """Whether there are only 0, 1 and gaps. On most maps a sample settles it."""
    sample = numbers[:: numbers.size // 1009 + 1]
    return all(
        ((some == 0) | (some == 1) | (some == np.inf) | np.isnan(some)).all() for some in (sample, numbers)
    )


class Outline(NamedTuple):
    """One piece's closed loops of vertex ids. One is outer, unless it reaches round a wrapped map."""

    outer: list[Ids]
    holes: list[Ids]


class Stairway(NamedTuple):
    """Stairs, a ramp, a lift or the like. `Rules.edge_kind_cost` adds to the cost of a kind, or bars it."""

    start: Faces
    end: Faces
    kind: str = "stairs"
    cost: float = 1
    is_one_way: bool = False


class Map:
    """A shape and its terrain. It never changes, and it pickles."""

    def __init__(
        self,
        terrain: ArrayLike,
        grid: str = "square4",
        *,
        names: Sequence[str] | None = None,
        origin: tuple[int, int] = (0, 0),
        wrap: Wrap = "none",
    ) -> None:
        """A lattice from an array of [row, col] or [floor, row, col], as `with_terrain` reads it."""
        if np.ndim(terrain) not in (2, 3):
            raise Error(f"a map needs rows and columns, but the array's shape is {np.shape(terrain)}")
        floors, rows, columns = (1, *np.shape(terrain))[-3:]
        self._faces = Numbering(_core.floors_map((grid, columns, rows, *origin, wrap), floors))
        if floors == 1 and np.ndim(terrain) == 3:
            terrain = np.ma.asarray(terrain)[0]
        self._faces = self.with_terrain(terrain, names)._faces

    @classmethod
    def from_floors(cls, floors: Sequence["Map"]) -> Self:
        """Each map as a floor, from 0 up. They may differ in size, but not in their kind of grid."""
        for floor in floors:
            require_type(floor, Map)
        return cls._of(_core.stacked_map([floor._handle for floor in floors]))

    @classmethod
    def from_raster(
        cls,
        numbers: ArrayLike,
        transform: "affine.Affine",
        crs: object = None,
        *,
        heights: ArrayLike | None = None,
        classes: bool = False,
        geographic: bool | None = None,
        grid: str = "square8",
    ) -> Self:
        """The map that a GeoTIFF of these prices or `classes` would give, from what rasterio reads.

        Masked cells block. `crs` is rasterio's or pyproj's, a text such as "EPSG:32633", or that number. With
        one, steps are in metres, and so are the `heights`.
        """
        array = reals(numbers, "the raster", if_masked=np.inf)
        if array.ndim != 2:
            raise Error(f"a raster needs rows and columns, but the array's shape is {array.shape}")
        if not hasattr(transform, "to_gdal"):
            raise TypeError("the transform must be an Affine; Affine.from_gdal makes one of GDAL's numbers")
        if isinstance(crs, int):
            crs = f"EPSG:{crs}"
        system = crs.to_wkt() if crs and hasattr(crs, "to_wkt") else str(crs or "")
        rows, columns = array.shape
        handle = _core.raster_map(
            array, columns, rows, transform.to_gdal(), system, geographic, grid, classes
        )
        for note in _core.notes_of(handle):
            warnings.warn(f"the array: {note}", stacklevel=2)
        made = cls._of(handle)
        return made if heights is None else made.with_values("face", "height", heights)

    @classmethod
    def from_rows(
        cls, grid: str, rows: Sequence[str], *, origin: tuple[int, int] = (0, 0), wrap: Wrap = "none"
    ) -> Self:
        """A face for each character: `.` costs 1, `#` blocks, 1 to 9 cost themselves; others need a price.

        So does a 1 among only 0 and 1, since either may mean a wall.
        """
        if isinstance(rows, str) or len({len(row) for row in rows}) != 1 or not rows[0]:
            raise Error("the rows must be a list of equally long texts")
        codes = np.frombuffer("".join(rows).encode("utf-32-le"), "<u4")
        characters, ids = np.unique(codes, return_inverse=True)
        names = list(map(chr, characters))
        unpriced = ("0", "1") if names == ["0", "1"] else ("0",)
        named: list[_core._Terrain] = [
            (name, None if name in unpriced else _core.price_of_character(name), [], False) for name in names
        ]
        lattice = _core.lattice_map((grid, len(rows[0]), len(rows), *origin, wrap))
        return cls._of(_core.with_terrain(lattice, ids, NO_REALS, named))

    @classmethod
    def from_polygons(
        cls,
        vertices: ArrayLike,
        faces: Ids | Sequence[Sequence[int]],
        *,
        tolerance: float | None = None,
        split_edges: bool = True,
        geographic: bool = False,
    ) -> Self:
        """Open ground from vertices (x, y) or (x, y, height), and the numbers of each face's corners."""
        points = reals(vertices, "vertices")
        if points.shape[1:] not in ((2,), (3,)):
            raise Error(f"the vertices must have the shape (n, 2) or (n, 3), not {points.shape}")
        if isinstance(faces, np.ndarray) and faces.ndim == 2:
            corners, sizes = faces.ravel(), np.full(len(faces), faces.shape[1])
        else:
            corners, sizes = np.concatenate(faces), np.array([len(face) for face in faces])
        rings = whole_numbers(corners, "corners"), np.cumsum(sizes), np.zeros_like(sizes)
        return cls._of(
            _core.polygon_map(
                (points[:, :2], points[:, 2:], *rings, tolerance, split_edges, geographic, True), False
            )
        )

    def with_terrain(self, terrain: ArrayLike, names: Sequence[str] | None = None) -> Self:
        """The same shape with other terrain: prices, or places in a list of names for rules to price.

        An infinite or masked price blocks. A 0, a negative number or a NaN has no price until a rule gives
        it one. Nor has a 1 among booleans or among only 0 and 1, since either may mean a wall.
        """
        numbers = self._faces.by_face(reals(terrain, "the terrain", if_masked=np.inf), "the terrain")
        is_mask = np.asarray(terrain).dtype == np.bool_ or (_is_binary(numbers) and 0 in numbers)
        return self._with_numbers(numbers, names, is_mask)

    def _with_numbers(self, numbers: Reals, names: Sequence[str] | None, is_mask: bool) -> Self:
        if names is None and is_mask:
            is_nan = np.isnan(numbers)
            names = ("0", "1", "nan") if is_nan.any() else ("0", "1")
            numbers = np.where(is_nan, 2, numbers)
        if names is None:
            return self._of(_core.with_numbers(self._handle, numbers))
        is_missing = numbers == np.inf
        ids = whole_numbers(np.where(is_missing, 0, numbers), "terrains")
        if (unknown := ids[ids >= len(names)]).size:
            raise Error(f"there is no terrain {unknown[0]}; there are {len(names)} names, numbered from 0")
        named: list[_core._Terrain] = [(name, None, [], False) for name in names]
        named.append(("NODATA", np.inf, ["nodata", "inf"], False))
        return self._of(
            _core.with_terrain(self._handle, np.where(is_missing, len(names), ids), NO_REALS, named)
        )

    def with_values(self, kind: PartKind, name: str, values: ArrayLike) -> Self:
        """Adds numbers or texts: for faces in the map's shape, such as "height"; for other parts by id."""
        given = np.ma.asarray(values)
        array: NDArray[Any]
        if given.dtype.kind in "UT" or any(isinstance(first, str) for first in given.compressed()[:1]):
            array = given.filled("").astype(object)
        else:
            array = reals(given, "values")
        array = self._faces.by_face(array, "the values") if kind == "face" else array.ravel()
        is_text = array.dtype != np.float64
        numbers, texts = (NO_REALS, list(map(str, array))) if is_text else (array, [])
        return self._of(_core.with_values(self._handle, kind, name, numbers, texts))

    def with_places(self, places: Mapping[str, Faces]) -> Self:
        """Replaces the names that can stand for positions."""
        return self._of(_core.with_places(self._handle, {name: self.face(at) for name, at in places.items()}))

    def with_stairways(self, stairways: Iterable[Stairway]) -> Self:
        """Replaces the moves that join floors, or any other two faces."""
        face = self._faces.id
        ways = [Stairway(*way) for way in stairways]
        by_ids = [(face(way.start), face(way.end), way.kind, way.cost, way.is_one_way) for way in ways]
        return self._of(_core.with_stairways(self._handle, by_ids))

    def with_layout(
        self,
        origin: ArrayLike | None = None,
        i: ArrayLike | None = None,
        j: ArrayLike | None = None,
        *,
        face_size: ArrayLike | None = None,
        step_length: Literal["unit", "world"] = "unit",
    ) -> Self:
        """Places a lattice in the world at origin + u i + v j, each an (x, y).

        Or `face_size` gives the (width, height) of each face's box, as a sprite has, and the box of position
        (0, 0) starts at the world's origin. With "world", a step is as long as the distance between its
        faces' centres.
        """
        given = [pair for pair in (origin, i, j, face_size) if pair is not None]
        if len(given) != (3 if face_size is None else 1):
            raise Error("a layout needs either all of origin, i and j, or else face_size")
        pairs = [reals(pair, "a layout's vector") for pair in given]
        if any(pair.shape != (2,) for pair in pairs):
            raise Error("the origin, i, j and face_size of a layout must each be a pair of numbers")
        if step_length not in ("unit", "world"):
            raise Error(f"unknown step length {step_length!r}; choose from unit, world")
        numbers, in_world_units = np.ravel(pairs).tolist(), step_length == "world"
        if face_size is None:
            return self._of(_core.with_layout(self._handle, numbers, in_world_units))
        return self._of(_core.with_face_size(self._handle, numbers[0], numbers[1], in_world_units))

    def masked(self, keep: ArrayLike) -> Self:
        """The lattice of only the faces to keep. The others are absent, not blocked."""
        mask = whole_numbers(keep, "the mask") != 0
        self._faces.by_face(mask, "the mask")
        return self._of(_core.masked(self._handle, mask))

    def dual(self) -> Self:
        """The map whose faces are this one's vertices, for routes along edges. Its positions are their ids.

        All parts keep their ids and values. The dual of a dual is the original map, with the dual's values.
        """
        return self._of(_core.dual_of(self._handle))

    @property
    def grid(self) -> str:
        """The kind of lattice, such as "hex-odd-r", or "polygons"."""
        grid = _core.grid_of(self._handle)
        return grid[0] if grid else "polygons"

    @property
    def length_unit(self) -> str | None:
        """What steps are measured in: "metres", "world units", or None where each step is 1 long."""
        return self._faces.length_unit

    @property
    def transform(self) -> "affine.Affine | None":
        """From an array's (col, row) to the world, as rasterio takes it; None if steps are 1 long."""
        numbers = _core.transform_of(self._handle)
        if numbers is None:
            return None
        transform: affine.Affine = optional_module("affine", "transform").Affine.from_gdal(*numbers)
        return transform

    @property
    def crs(self) -> str | None:
        """The coordinate system, as a text that rasterio and pyproj take."""
        return _core.crs_of(self._handle)

    @property
    def shape(self) -> tuple[int, ...]:
        """That of an array with a value for each face: (rows, columns), or (faces,) on polygons and duals.

        With several floors it is (floors, rows, columns).
        """
        return self._faces.shape

    @property
    def origin(self) -> tuple[int, int]:
        """The position at index [0, 0] of such an array."""
        return self._faces.grid[3:5] if self._faces.grid else (0, 0)

    @property
    def bounds(self) -> Reals:
        """The least and the greatest (x, y) in the world."""
        return _core.bounds_of(self._handle).reshape(2, 2)

    @property
    def places(self) -> dict[str, Ids]:
        """Positions by name, such as a Tiled map's objects."""
        return {name: self._faces.positions(ids) for name, ids in _core.places_of(self._handle).items()}

    @property
    def stairways(self) -> list[Stairway]:
        """Sorted by their ends."""
        at = self._faces.position
        return [
            Stairway(at(start), at(end), kind, cost, is_one_way)
            for start, end, kind, cost, is_one_way in _core.stairways_of(self._handle)
        ]

    def terrain(self) -> NDArray[np.str_]:
        """The name of each face's terrain, in the map's shape."""
        ids, numbers, named = _core.terrain_of(self._handle)
        by_value = np.where(
            numbers == np.floor(numbers), np.char.mod("%.17g", numbers), numbers.astype(np.str_)
        )
        names = np.append(by_value, [terrain[0] for terrain in named]).astype(np.str_)
        return self._faces.shaped(names[ids], "")

    def values(self, kind: PartKind) -> dict[str, NDArray[Any]]:
        """All values of one kind of part by name, as `with_values` takes them."""
        found = {name: np.asarray(each) for name, each in _core.values_of(self._handle, kind).items()}
        if kind != "face":
            return found
        return {
            name: self._faces.shaped(each, np.nan if each.dtype == np.float64 else "")
            for name, each in found.items()
        }

    def count(self, kind: PartKind) -> int:
        """How many faces, edges or vertices there are. Their ids count from 0."""
        return _core.count_parts(self._handle, kind)

    def face(self, positions: Faces) -> Ids:
        """The ids of faces, by which relations and sparse matrices know them."""
        return self._faces.ids(positions)

    def position(self, ids: ArrayLike) -> Ids:
        """The positions of faces with these ids."""
        numbers = whole_numbers(ids, "ids")
        return self._faces.positions(numbers) if self._faces.grid else self._faces.ids(numbers)

    def _part_ids(self, kind: str, ids: ArrayLike) -> Ids:
        parts = whole_numbers(ids, "ids")
        if (
            kind == "face"
            and self._faces.grid
            and isinstance(ids, tuple)
            and parts.shape == (len(self.shape),)
        ):
            raise Error(f"ids are needed, but {ids} looks like a position; give its face(), or a list of ids")
        return parts

    def center(self, kind: PartKind, ids: ArrayLike) -> Reals:
        """The (x, y) in the world of faces' centres, edges' midpoints or vertices."""
        parts = self._part_ids(kind, ids)
        return _core.centers_of(self._handle, kind, parts).reshape(*parts.shape, 2)

    def pick(self, kind: PartKind, points: ArrayLike, floor: int | None = None) -> Ids:
        """The ids of the faces under points, or of the nearest edges or vertices; -1 off the map.

        Without a `floor`, it takes the lowest that has a face there.
        """
        array = reals(points, "points")
        require_pairs(array, "points")
        if np.isnan(array).any():
            raise Error("a point has a NaN")
        return _core.pick_parts(self._handle, kind, array, floor).reshape(array.shape[:-1])

    def relation(self, relationship: str, ids: ArrayLike | None = None) -> Ids:
        """Rows of (id, related id), for these parts or for all.

        Faces have "neighbors", "borders" and "corners"; edges "joins", "continues" and "endpoints"; vertices
        "touches", "protrudes" and "adjacent". Looser ones are "connects", "neighbors-with-diagonals" and
        "adjacent-with-diagonals".
        """
        kind, _ = _core.relationship_kinds(relationship)
        parts = np.arange(_core.count_parts(self._handle, kind)) if ids is None else whole_numbers(ids, "ids")
        return _core.relation_rows(self._handle, relationship, parts).reshape(-1, 2)

    def to_scipy(self, relationship: str) -> "scipy.sparse.csr_array":
        """A `relation` as a sparse matrix, with 1 at each (id, related id)."""
        rows, columns = (
            _core.count_parts(self._handle, kind) for kind in _core.relationship_kinds(relationship)
        )
        parts, related = self.relation(relationship).T
        return sparse_matrix(np.ones(len(parts)), parts, related, (rows, columns))

    def neighbors(self, face: Faces) -> Ids:
        """The positions of the faces that share an edge with one."""
        return self.position(self.relation("neighbors", self._faces.id(face))[:, 1])

    def ring(self, center: Faces, radius: int) -> Ids:
        """The positions so many steps from a lattice's face, in order round it, if the map has them."""
        return self._figure("ring", center, (), radius)

    def spiral(self, center: Faces, radius: int) -> Ids:
        """The centre, and then each ring out to the radius. No position comes twice."""
        return self._figure("spiral", center, (), radius)

    def line(self, start: Faces, end: Faces) -> Ids:
        """A shortest chain of neighbours that keeps near the straight line on a lattice, ends included."""
        return self._figure("line", start, self._faces.position(self._faces.id(end)), 0)

    def rotated(self, faces: Faces, center: Faces, turns: int = 1) -> Ids:
        """The images that the map has. A turn is 90 degrees on squares, 60 on hexes and 120 on triangles."""
        return self._figure("rotated", center, faces, turns)

    def reflected(self, faces: Faces, center: Faces, axis: int = 0) -> Ids:
        """The mirror images that the map has. Axis 0 swaps u and v; each next lies half a turn further on."""
        return self._figure("reflected", center, faces, axis)

    def edge_between(self, a: Faces, b: Faces) -> Ids:
        """For each pair of faces, the id of the edge that they share, or -1; the two broadcast."""
        first, second = self._faces.pairs(a, b)
        return _core.edges_between(self._handle, first, second).reshape(first.shape)[()]

    def outline(self, face: Faces) -> list[Reals]:
        """The (x, y) of a face's corners, ring by ring. Only polygons with holes or parts have several."""
        return [ring.reshape(-1, 2) for ring in _core.rings_of(self._handle, self._faces.id(face))]

    def coordinate(self, kind: PartKind, ids: ArrayLike) -> tuple[Ids, Ids, NDArray[np.str_]]:
        """The u, v and letter of a lattice's parts in the endless tiling. The letter may be ""."""
        parts = self._part_ids(kind, ids)
        u, v, letter = np.moveaxis(
            _core.coordinates_of(self._handle, kind, parts).reshape(*parts.shape, 3), -1, 0
        )
        return u, v, np.array(_LETTERS)[letter]

    def find(self, kind: PartKind, u: ArrayLike, v: ArrayLike, letter: ArrayLike = "") -> Ids:
        """The ids of the parts at these coordinates, which broadcast; -1 off the map."""
        is_letter = np.asarray(letter, np.str_)[..., None] == _LETTERS
        if not is_letter.any(axis=-1).all():
            raise Error(f"a letter must be one of {_LETTERS}, not {letter!r}")
        axes = np.broadcast_arrays(whole_numbers(u, "u"), whole_numbers(v, "v"), is_letter.argmax(axis=-1))
        return _core.parts_at(self._handle, kind, np.stack(axes, axis=-1)).reshape(axes[0].shape)[()]

    def outlines(self, faces: Faces) -> list[Outline]:
        """The outline of each piece of a set of faces, which hangs together by edges."""
        return [Outline(*loops) for loops in _core.outlines_of(self._handle, self._faces.ids(faces))]

    def __repr__(self) -> str:
        return f"<wayfield.Map {self.grid} of shape {self.shape}>"

    def __getstate__(self) -> State:
        return map_state(self._handle)

    def __setstate__(self, state: State) -> None:
        self._faces = Numbering(restored_map(state))

    def _figure(self, name: str, center: Faces, others: Faces, amount: int) -> Ids:
        ids = self._faces.id(center), self._faces.ids(others)
        return self.position(_core.figure_of(self._handle, name, *ids, amount))

    @property
    def _handle(self) -> _core.Map:
        return self._faces.map

    @classmethod
    def _of(cls, handle: _core.Map) -> Self:
        made = cls.__new__(cls)
        made._faces = Numbering(handle)
        return made
