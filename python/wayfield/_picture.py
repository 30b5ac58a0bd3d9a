import math
import pathlib
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Literal

from numpy.typing import ArrayLike

from wayfield import _core
from wayfield._arrays import NO_REALS, Faces, FilePath, Reals, name_list, reals, require_pairs, require_type

if TYPE_CHECKING:
    from wayfield._field import Field
    from wayfield._graph import FaceGraph
    from wayfield._map import PartKind
    from wayfield._obstacles import Obstacles
    from wayfield._paths import Path
    from wayfield._walks import SmoothPath


@dataclass(frozen=True, eq=False)
class Shading:
    """Numbers in the map's shape, as colour. A NaN, infinite or masked one shows as grey, or as blocked."""

    values: ArrayLike
    title: str = "value"  #: Of the legend.
    _: KW_ONLY
    #: By default "categories" if any are named, "diverging" if a value is below 0, and otherwise "bands".
    scale: Literal["bands", "diverging", "categories"] | None = None
    categories: Sequence[str] = ()  #: The legend's names for 0, 1, 2... Colours repeat after eight.


@dataclass(frozen=True, eq=False)
class Picture:
    """A traveller's view of a map with answers laid over it. A notebook shows it, and `draw` writes it."""

    graph: "FaceGraph"
    _: KW_ONLY
    field: "Field | None" = None
    shading: Shading | ArrayLike | None = None  #: Instead of the field's or the terrain's colours.
    path: Faces = ()
    starts: Faces = ()
    goals: Faces = ()
    title: str = ""
    edge_values: str = ""  #: The name of values to show: texts as categories, and numbers as a scale.
    vertex_values: str = ""
    walk: ArrayLike = ()  #: Points of the world, such as a walk's, drawn instead of the path.
    smooth: "SmoothPath | None" = None  #: Drawn instead of either.
    marked: Faces = ()  #: Crossed out.
    marked_name: str = "marked"  #: What the legend calls the `marked` faces.
    labels: "PartKind | Iterable[PartKind]" = ()  #: The parts to label. Only small maps have room.
    answer: "Path | None" = (
        None  #: Drawn with its turns and facings. The caption says its cost, or "no route".
    )
    obstacles: "Obstacles | None" = None  #: Those of the search or the field.
    enemies: Faces = ()  #: Marked as such, and not as blocked faces.
    budget: float = math.inf  #: That of the search or the field.
    unit: str = ""  #: Of costs, such as "seconds". By default it follows from the map's.
    caption: str = ""  #: Instead of the one that states the answer.

    def _repr_png_(self) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            file = pathlib.Path(folder, "picture.png")
            draw(self, file)
            return file.read_bytes()


def _points(points: ArrayLike, what: str) -> Reals:
    array = reals(points, what)
    if array.size:
        require_pairs(array, what)
    return array


def _packed_answer(path: "Path", graph: "FaceGraph") -> "_core._DrawnAnswer":
    turns = [int(turn) for turn in path.turns]
    return path.status, path.cost, graph._faces.ids(path.faces), turns, path.bound, list(path.facings)


def _packed(picture: Picture) -> "_core._Picture":
    # These show themselves as pictures, and so import this module first.
    from wayfield import FaceGraph, Field, Path, SmoothPath
    from wayfield._obstacles import packed

    require_type(picture, Picture)
    require_type(picture.graph, FaceGraph)
    for answer, kind in (picture.field, Field), (picture.smooth, SmoothPath), (picture.answer, Path):
        if answer is not None:
            require_type(answer, kind)
    faces, smooth, given = picture.graph._faces, picture.smooth, picture.shading
    shading = given if isinstance(given, Shading) else Shading(() if given is None else given)
    values = NO_REALS if given is None else faces.by_face(reals(shading.values, "shading"), "the shading")
    categories = name_list(shading.categories)
    scale = shading.scale or ("categories" if categories else "diverging" if (values < 0).any() else "bands")
    corners = smooth.corners if smooth else ()
    marks = picture.path, picture.starts, picture.goals, picture.marked, corners, picture.enemies
    return (
        picture.graph._handle,
        picture.field._handle if picture.field else None,
        list(map(faces.ids, marks)),
        [values, _points(picture.walk, "the walk"), _points(smooth.lines if smooth else (), "the lines")],
        [
            picture.title,
            picture.marked_name,
            picture.edge_values,
            picture.vertex_values,
            shading.title,
            scale,
            picture.unit,
            picture.caption,
        ],
        categories,
        name_list(picture.labels),
        None if picture.answer is None else _packed_answer(picture.answer, picture.graph),
        packed(picture.obstacles, faces),
        picture.budget,
        smooth.cost if smooth else math.inf,
    )


def draw(picture: Picture | Sequence[Picture], path: FilePath) -> None:
    """Writes .svg, .png, or an .html page with pan and zoom. The file appears whole or not at all.

    Several pictures go side by side, as .svg or .png.
    """
    _core.draw_pictures(list(map(_packed, picture if isinstance(picture, Sequence) else [picture])), path)
