from wayfield import _core
from wayfield._arrays import FilePath, require_type
from wayfield._graph import FaceGraph


class SearchIndex:
    """Preparation that makes optimal queries many times faster. After an edit it needs `update()`."""

    def __init__(self, graph: FaceGraph) -> None:
        """Prepares it in parallel."""
        require_type(graph, FaceGraph)
        self._handle = _core.make_index(graph._handle)
        self._graph = graph

    @property
    def graph(self) -> FaceGraph:
        """The graph that it answers for."""
        return self._graph

    def update(self) -> None:
        """Catches up with the graph's edits, and so do the finders and batches that use it."""
        _core.update_index(self._handle)

    def snapshot(self) -> "SearchIndex":
        """An index of its own, for a snapshot of the graph. Threads may use it while this one is updated."""
        made = SearchIndex.__new__(SearchIndex)
        made._handle, graph = _core.index_snapshot(self._handle)
        made._graph = self._graph._adopt_snapshot(graph)
        return made


def read_index(path: FilePath, graph: FaceGraph) -> SearchIndex:
    """Reads an index. Raises `Error` if it is cut off, corrupt, or made for another map or other rules."""
    require_type(graph, FaceGraph)
    index = SearchIndex.__new__(SearchIndex)
    index._handle = _core.read_index(path, graph._handle)
    index._graph = graph
    return index


def write_index(index: SearchIndex, path: FilePath) -> int:
    """Stores an index, and returns the file's size. The file appears whole or not at all."""
    require_type(index, SearchIndex)
    return _core.write_index(index._handle, path)
