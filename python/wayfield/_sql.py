"""A graph and its map as SQL tables."""

import os
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wayfield import _core
from wayfield._arrays import FilePath, require_type
from wayfield._graph import FaceGraph

#: One row of a result. NULL is None.
Row = tuple[int | float | str | None, ...]


@dataclass(frozen=True)
class SqlResult:
    """The answer to `Database.query`. Iterating over it gives its rows."""

    columns: list[str]
    rows: list[Row]  #: NULL is None.

    def column(self, name: str) -> NDArray[Any]:
        """The first column of this name. NULL is NaN among numbers, and any other mix gives objects."""
        if name not in self.columns:
            raise _core.Error(f"there is no column {name!r}; the columns are {', '.join(self.columns)}")
        place = self.columns.index(name)
        values = [row[place] for row in self.rows]
        kinds = set(map(type, values))
        if kinds <= {int}:
            return np.array(values, np.int64)
        return np.array(values, np.str_ if kinds == {str} else object if str in kinds else np.float64)

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)


class Database:
    """SQLite over a graph's tables, which follow its edits. Keep one for each thread."""

    def __init__(self, graph: FaceGraph) -> None:
        require_type(graph, FaceGraph)
        self._handle = _core.make_database(graph._handle)

    def query(self, sql: str) -> SqlResult:
        """Runs one or more statements, and gives the last one's rows. It cannot attach or write files."""
        return SqlResult(*_core.run_query(self._handle, sql))


def export_graph(graph: FaceGraph, path: FilePath, table: str = "moves") -> None:
    """Writes every table (.sqlite), the open faces and their moves (.graphml, .dot), or one `table` (.csv).

    It warns of the values and places that the format has no room for. The file appears whole or not at all.
    """
    require_type(graph, FaceGraph)
    if left_out := _core.export_graph(graph._handle, path, table):
        warnings.warn(f"{os.fspath(path)} leaves out {', '.join(left_out)}", stacklevel=2)
