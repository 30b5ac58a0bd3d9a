from wayfield import _core
from wayfield._arrays import FilePath, require_type
from wayfield._graph import FaceGraph


class SearchIndex:
    """Preparation that makes optimal queries many times faster. After an edit it must be made anew."""

    def __init__(self, graph: FaceGraph) -> None:
        """Prepares it in parallel."""
        require_type(graph, FaceGraph)
        self._handle = _core.make_index(graph._handle)


def read_index(path: FilePath, graph: FaceGraph) -> SearchIndex:
    """Raises `Error` for a file that is cut off, corrupt, or made for another map or other rules."""
    require_type(graph, FaceGraph)
    index = SearchIndex.__new__(SearchIndex)
    index._handle = _core.read_index(path, graph._handle)
    return index


def write_index(index: SearchIndex, path: FilePath) -> int:
    """Returns the file's size. The file appears whole or not at all."""
    require_type(index, SearchIndex)
    return _core.write_index(index._handle, path)
