import os
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypedDict, Unpack

from wayfield import _core
from wayfield._arrays import FilePath
from wayfield._graph import FaceGraph
from wayfield._map import Map, Wrap


class ReadOptions(TypedDict, total=False):
    """The keywords of `read_map` and `read_graph`, which mean what the command line's flags do."""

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
    path: FilePath, rules: FilePath, traveller: str = "", **options: Unpack[ReadOptions]
) -> FaceGraph:
    """Reads a map and a TOML file of rules, which may also give the grid and the wrap."""
    graph = FaceGraph._of(_core.read_graph(path, options, rules, traveller))
    _warn(path, graph.map)
    graph._warn_of_unused_prices()
    return graph
