import os
from dataclasses import KW_ONLY, dataclass
from operator import index
from typing import Unpack

from numpy.typing import ArrayLike

from wayfield import _core
from wayfield._arrays import NO_IDS, Faces, FilePath, checked_seed, require_type, whole_numbers
from wayfield._files import ReadOptions, read_graph
from wayfield._graph import FaceGraph
from wayfield._rules import Rules


@dataclass(frozen=True, eq=False)
class Scenario:
    """A graph and the trips to try on it, for `compare`. Starts and goals are broadcast together."""

    graph: FaceGraph
    starts: Faces
    goals: Faces
    _: KW_ONLY
    buckets: ArrayLike | None = None  #: A whole number for each trip.
    map: str = ""  #: What the results call the map.
    file: str = ""  #: The file that listed the trips.
    seed: int | None = None  #: The seed that drew them.

    def _packed(self) -> "_core._Testbed":
        require_type(self.graph, FaceGraph)
        starts, goals = self.graph._faces.pairs(self.starts, self.goals)
        buckets = NO_IDS if self.buckets is None else whole_numbers(self.buckets, "buckets")
        if self.buckets is not None and buckets.size != starts.size:
            raise _core.Error(f"there are {starts.size} trips, but buckets for {buckets.size}")
        seed = None if self.seed is None else checked_seed(self.seed)
        return self.graph._handle, (starts.ravel(), goals.ravel(), buckets.ravel()), self.map, self.file, seed


def checked_count(count: int, what: str) -> int:
    most = 10_000_000
    if not 1 <= index(count) <= most:
        raise _core.Error(f"there must be from 1 to {most} {what}, not {count}")
    return count


def scenario_of(
    graph: FaceGraph, trips: "_core._Trips", map: str = "", file: str = "", seed: int | None = None
) -> Scenario:
    starts, goals, buckets = trips
    ends = graph._faces.positions(starts), graph._faces.positions(goals)
    return Scenario(graph, *ends, buckets=buckets if buckets.size else None, map=map, file=file, seed=seed)


def generate_scenario(
    graph: FaceGraph,
    *,
    buckets: int | None = None,
    bucket_width: float | None = None,
    per_bucket: int = 10,
    seed: int = 1,
) -> Scenario:
    """Different seeded trips, in buckets by their cost. A bucket whose costs are rare may get fewer.

    So many `buckets`, by default 10, reach to about the longest trip, unless a `bucket_width` is given.
    """
    require_type(graph, FaceGraph)
    if buckets is not None and bucket_width is not None:
        raise _core.Error("give either the number of buckets or their width")
    count = checked_count(10 if buckets is None else buckets, "buckets")
    each = checked_count(per_bucket, "trips in a bucket")
    trips = _core.bucketed_trips(graph._handle, count, bucket_width, each, checked_seed(seed))
    return scenario_of(graph, trips, seed=seed)


def read_scenario(
    path: FilePath,
    graph: FaceGraph | None = None,
    *,
    queries: int | None = None,
    ignore_lengths: bool = False,
    rules: FilePath | Rules | None = None,
    **options: Unpack[ReadOptions],
) -> Scenario:
    """Reads a .scen file, or so many `queries` of it, evenly spaced. Without a graph, it reads the map too.

    Raises `Error` if a listed length is not the true optimum, and names the grid on which it would be.
    """
    most = None if queries is None else checked_count(queries, "queries")
    listed = _core.read_scenario(path)
    if graph is None:
        graph = read_graph(_core.scenario_map(listed), rules, **options)
    elif rules is not None or options:
        raise _core.Error("rules and options for reading have no effect on a graph that is given")
    require_type(graph, FaceGraph)
    trips, map = _core.scenario_trips(listed, graph._handle, most, ignore_lengths)
    return scenario_of(graph, trips, map, os.fspath(path))


def write_scenario(scenario: Scenario, path: FilePath, map_path: FilePath) -> None:
    """Writes a .scen file with the true lengths. It names the map's file, which `write_graph` can write."""
    require_type(scenario, Scenario)
    _core.write_scenario(scenario._packed(), path, map_path)
