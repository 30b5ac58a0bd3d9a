from wayfield import _core
from wayfield._arrays import Faces, Ids, Reals, amount, require_type
from wayfield._graph import FaceGraph


class Landmarks:
    """A consistent heuristic from the true costs of a few faces far apart, for where geometry says little.

    Hand it to `PathFinder.use`, or call it. After an edit it raises `OutOfDate` until `update()`.
    """

    def __init__(self, graph: FaceGraph, count: int = 16) -> None:
        """Each region of 16 faces or more gets so many, and so does the largest."""
        require_type(graph, FaceGraph)
        self._faces = graph._faces
        self._handle = _core.make_landmarks(graph._handle, amount(count, "the number of landmarks"))

    @property
    def faces(self) -> Ids:
        """The positions of those of the largest region."""
        return self._faces.positions(_core.landmark_faces(self._handle))

    def __call__(self, starts: Faces, goals: Faces) -> Reals:
        """For each pair, a cost that no route between them is below; the two broadcast."""
        first, second = self._faces.pairs(starts, goals)
        return _core.landmark_bounds(self._handle, first, second).reshape(first.shape)[()]

    def update(self) -> None:
        """Catches up with the graph's edits, and so do the finders that use it."""
        _core.update_landmarks(self._handle)
