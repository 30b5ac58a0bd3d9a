import pathlib
import tempfile
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from wayfield import _core
from wayfield._arrays import Faces, FilePath, reals

if TYPE_CHECKING:
    from wayfield._field import Field
    from wayfield._graph import FaceGraph


@dataclass(frozen=True, eq=False)
class Picture:
    """A traveller's view of a map with answers laid over it. A notebook shows it, and `draw` writes it."""

    graph: "FaceGraph"
    _: KW_ONLY
    field: "Field | None" = None
    shading: ArrayLike | None = None  #: Numbers in the map's shape, shown as colour.
    path: Faces = ()
    starts: Faces = ()
    goals: Faces = ()
    title: str = ""
    edge_values: str = ""  #: The name of values to show: texts as categories, and numbers as a scale.
    vertex_values: str = ""

    def _repr_png_(self) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            file = pathlib.Path(folder, "picture.png")
            draw(self, file)
            return file.read_bytes()


def draw(picture: Picture, path: FilePath) -> None:
    """Writes .svg, .png, or an .html page with pan and zoom. The file appears whole or not at all."""
    faces = picture.graph._faces
    shading = (
        None if picture.shading is None else faces.by_face(reals(picture.shading, "shading"), "the shading")
    )
    marks = faces.ids(picture.path), faces.ids(picture.starts), faces.ids(picture.goals)
    field = picture.field._handle if picture.field else None
    values = picture.edge_values, picture.vertex_values
    _core.draw_picture(picture.graph._handle, field, shading, marks, picture.title, values, path)
