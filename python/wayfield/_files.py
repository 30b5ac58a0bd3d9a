import os
import warnings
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


def _warn(path: FilePath, notes: list[str]) -> None:
    for note in notes:
        warnings.warn(f"{os.fspath(path)}: {note}", stacklevel=3)


def read_map(path: FilePath, **options: Unpack[ReadOptions]) -> Map:
    """Reads a map in any format. A reading that the file's author may not expect gives a warning."""
    handle, notes = _core.read_map_with_notes(path, options)
    _warn(path, notes)
    return Map._of(handle)


def read_graph(
    path: FilePath, rules: FilePath, traveller: str = "", **options: Unpack[ReadOptions]
) -> FaceGraph:
    """Reads a map and a TOML file of rules, which may also give the grid and the wrap."""
    handle, notes = _core.read_graph_with_notes(path, options, rules, traveller)
    _warn(path, notes)
    graph = FaceGraph._of(handle)
    graph._warn_of_unused_prices()
    return graph
