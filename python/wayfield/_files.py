import os
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import BinaryIO, Literal, TypedDict, Unpack

from wayfield import _core
from wayfield._arrays import FilePath, require_type
from wayfield._field import Field
from wayfield._graph import FaceGraph
from wayfield._map import Map, Wrap
from wayfield._rules import Rules


class ReadOptions(TypedDict, total=False):
    """The keywords of `read_map` and `read_graph`, which mean what the flags in docs/command-line.md do."""

    grid: str
    wrap: Wrap
    origin: tuple[int, int]
    format: str
    header: bool
    terrain: str
    layers: list[str]
    pixels: Literal["dark", "grey", "colours"]
    heights: bool
    heights_from: FilePath
    tolerance: float
    split_edges: bool
    geographic: bool
    z_up: bool
    level: str
    project: FilePath
    above: Sequence[FilePath]
    floors: Sequence[str | Sequence[str]]
    stairs: Sequence[tuple[str, str, str]]
    crs: str
    classes: bool
    resample: Literal["nearest", "bilinear", "cubic", "average"]
    voids: Literal["block", "fill"]
    height_unit: Literal["metres", "feet"]
    burn: Sequence[tuple[str, FilePath]]


def _warn(path: FilePath, map: Map) -> None:
    for note in _core.notes_of(map._handle):
        warnings.warn(f"{os.fspath(path)}: {note}", stacklevel=3)


def read_map(
    path: FilePath,
    *,
    read: Callable[[Path], bytes | None] | None = None,
    list_folder: Callable[[Path], list[str]] | None = None,
    **options: Unpack[ReadOptions],
) -> Map:
    """Reads a map in any format. A reading that the file's author may not expect gives a warning.

    `read` stands in for the disk: it gives the bytes of the map and of each file that the map names, or None
    if there is none. `list_folder` then gives the names in a folder, which only Tiled's projects and the
    patterns of its worlds need.
    """
    map = Map._of(_core.read_map(path, options, read, list_folder))
    _warn(path, map)
    return map


def read_graph(
    path: FilePath,
    rules: FilePath | Rules | None = None,
    traveller: str = "",
    *,
    read: Callable[[Path], bytes | None] | None = None,
    list_folder: Callable[[Path], list[str]] | None = None,
    **options: Unpack[ReadOptions],
) -> FaceGraph:
    """Reads a map as `read_map` does, under the rules that were saved with it, if any.

    `rules` go on top of those. They may be a TOML file on the disk, which may also give the grid and wrap.
    """
    if traveller and (rules is None or isinstance(rules, Rules)):
        raise _core.Error(f"the traveller '{traveller}' needs a rules file")
    if isinstance(rules, Rules):
        map = Map._of(_core.read_map(path, options, read, list_folder))
        if _core.leaves_out_rules(map._handle):
            saved = FaceGraph._of(_core.read_graph(path, options, None, "", read, list_folder))
            map, rules = saved.map, saved.rules._followed_by(rules)
        graph = FaceGraph._of(_core.compile_graph(map._handle, rules._on(map._faces)))
    else:
        graph = FaceGraph._of(_core.read_graph(path, options, rules, traveller, read, list_folder))
    _warn(path, graph.map)
    graph._warn_of_unused_prices()
    return graph


def write_map(map: Map, file: FilePath | BinaryIO) -> None:
    """Saves all that a map holds, for `read_map`. A file given by its path appears whole or not at all."""
    require_type(map, Map)
    if isinstance(file, str | os.PathLike):
        _core.write_map(map._handle, file, False)
    else:
        file.write(_core.map_to_bytes(map._handle))


def write_text_map(map: Map, path: FilePath) -> None:
    """Writes a character for each face. Raises `Error` for a map that would not read back the same."""
    require_type(map, Map)
    _core.write_map(map._handle, path, True)


def write_graph(graph: FaceGraph, file: FilePath | BinaryIO) -> None:
    """Saves a graph's map and rules, and so its edits, for `read_graph`."""
    require_type(graph, FaceGraph)
    if isinstance(file, str | os.PathLike):
        _core.write_graph(graph._handle, file)
    else:
        file.write(_core.graph_to_bytes(graph._handle))


def write_field(field: Field, path: FilePath) -> None:
    """Writes the costs as .tif, .asc, .npy or .csv. The first two lie exactly on the map."""
    require_type(field, Field)
    _core.write_field(field._handle, path)


def write_nearest(field: Field, path: FilePath) -> None:
    """The same for the number of each face's nearest source."""
    require_type(field, Field)
    _core.write_nearest(field._handle, path)


def write_isochrones(field: Field, costs: Sequence[float], path: FilePath) -> None:
    """Writes a multipolygon of the faces within each cost, as .gpkg or .geojson."""
    require_type(field, Field)
    _core.write_isochrones(field._handle, list(costs), path)
