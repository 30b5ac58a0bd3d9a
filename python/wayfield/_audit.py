from dataclasses import dataclass

from wayfield import _core
from wayfield._arrays import NO_IDS, Faces, Ids, Position, require_type
from wayfield._graph import FaceGraph
from wayfield._heuristics import DEFAULT_LANDMARKS, HeuristicLike, packed_heuristic
from wayfield._map import Map


@dataclass(frozen=True, eq=False)
class Witness:
    """A pair that shows a fault, with a cheapest path."""

    start: Position
    goal: Position
    claimed: float
    actual: float
    path: Ids


@dataclass(frozen=True, eq=False)
class Faults:
    """How many there are, the one with the least true cost, and the one with the greatest error."""

    count: int
    smallest: Witness | None
    worst: Witness | None


@dataclass(frozen=True, eq=False)
class Audit:
    """How a heuristic compares with the true costs. Ratios are of the estimate to the true cost."""

    pairs: int  #: Ordered and reachable, a face with itself included.
    sampled: bool  #: A sample can show a fault, but proves nothing.
    overestimates: Faults
    underestimates: Faults
    inconsistencies: Faults
    nonzero_at_goal: Faults
    mean_ratio: float
    min_ratio: float
    max_ratio: float
    least_factor: float  #: The least that it is within: 1 if it is admissible, and infinite if there is none.
    beyond_factor: Faults  #: Estimates above `factor` times the true cost. The worst has the greatest ratio.

    @property
    def within_factor(self) -> bool:
        """Whether no estimate is above the audit's `factor` times the true cost."""
        return self.beyond_factor.count == 0

    @property
    def admissible(self) -> bool:
        """Whether it never overestimates."""
        return self.overestimates.count == 0

    @property
    def consistent(self) -> bool:
        """Whether it is 0 at the goal, and no move lowers it by more than the move costs."""
        return self.inconsistencies.count == 0 and self.nonzero_at_goal.count == 0

    @property
    def exact(self) -> bool:
        """Whether it always equals the true cost."""
        return self.admissible and self.underestimates.count == 0


def heuristic_names() -> list[str]:
    """The catalogue's heuristics. Each is a heuristic by itself, and a name in formulas."""
    return _core.heuristic_names()


def endless_window(
    grid: str, first: tuple[int, int], last: tuple[int, int], unit_size: int = 1
) -> tuple[Map, Ids]:
    """A map that stands in for an endless grid, and the positions from `first` to `last` to audit `among`.

    The map has a margin, so that its rim changes no cost among those positions for a unit of this size.
    """
    handle, ids = _core.endless_window(grid, first, last, unit_size)
    ground = Map._of(handle)
    return ground, ground.position(ids)


def audit(
    graph: FaceGraph,
    heuristic: HeuristicLike,
    *,
    relative_tolerance: float = 1e-7,
    samples: int | None = None,
    seed: int = 1,
    among: Faces | None = None,
    factor: float = 1,
    goals: Faces | None = None,
    landmarks: int = DEFAULT_LANDMARKS,
) -> Audit:
    """Holds a heuristic against the true cost of every pair, or of all starts and so many `samples` of goals.

    The heuristic is a name, a formula, an array, or a function of an array of positions and one goal that
    gives an estimate for each. Several threads may call it. An array has an estimate for each pair of faces,
    or else has the map's shape and is for the one goal in `goals`.

    With `among`, only those faces are starts and goals, and with `goals` only those are goals. The answer's
    `within_factor` tells whether no estimate is above `factor` times the true cost. `landmarks` is how many
    the heuristic of that name has.
    """
    require_type(graph, FaceGraph)
    faces = graph._faces

    def witness(found: "_core._Witness | None") -> Witness | None:
        if found is None:
            return None
        start, goal, claimed, actual, path = found
        return Witness(faces.position(start), faces.position(goal), claimed, actual, faces.positions(path))

    chosen = NO_IDS if among is None else faces.ids(among)
    if among is not None and chosen.size == 0:
        raise _core.Error("there are no faces to audit among")
    ends = NO_IDS if goals is None else faces.ids(goals)
    if goals is not None and ends.size == 0:
        raise _core.Error("there are no goals to audit")
    packed = packed_heuristic(graph, heuristic, landmarks, has_one_goal=ends.size == 1)
    pairs, sampled, found, ratios = _core.run_audit(
        graph._handle, packed, relative_tolerance, samples, seed, chosen, factor, ends
    )
    over, under, jumps, at_goal, beyond = (
        Faults(count, witness(smallest), witness(worst)) for count, smallest, worst in found
    )
    mean, lowest, highest, least_factor = ratios
    return Audit(pairs, sampled, over, under, jumps, at_goal, mean, lowest, highest, least_factor, beyond)
