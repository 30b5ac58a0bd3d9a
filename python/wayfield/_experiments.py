import os
import pathlib
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, TypeAlias, Unpack

import numpy as np
from numpy.typing import NDArray

from wayfield import _core
from wayfield._arrays import FilePath, checked_seed, name_list, reals
from wayfield._files import ReadOptions, read_graph
from wayfield._graph import FaceGraph
from wayfield._heuristics import DEFAULT_LANDMARKS, HeuristicLike, packed_heuristic
from wayfield._rules import Rules
from wayfield._scenarios import Scenario, checked_count, read_scenario, scenario_of

#: A .scen file or a scenario, or a map's file or a graph, which gets seeded trips.
Ground: TypeAlias = FilePath | Scenario | FaceGraph
#: What a summary keeps apart, besides the contenders.
Grouping: TypeAlias = Literal["contender", "grid", "map"]
#: A table as columns by name, which `pandas.DataFrame` takes.
Columns: TypeAlias = dict[str, NDArray[Any]]


class Plot:
    """A plot of an experiment, which a notebook shows. `Experiment.plot` makes it."""

    def __init__(self, _results: _core.Experiment, _settings: "_core._Plot", /) -> None:
        self._results = _results
        self._settings = _settings
        self._svg = _core.plot_svg(_results, _settings)

    def write(self, path: FilePath) -> None:
        """As .svg, or as .png with enough dots for print. The file appears whole or not at all."""
        _core.draw_plot(self._results, self._settings, path)

    def _repr_svg_(self) -> str:
        return self._svg


class Experiment:
    """What `compare` has measured. Its tables are columns by name, which `pandas.DataFrame` takes."""

    def __init__(self, _results: _core.Experiment, /) -> None:
        self._results = _results

    def rows(self) -> Columns:
        """A row for each query and contender. A number that is missing is NaN."""
        return _arrays_of(_core.experiment_rows(self._results))

    def summary(self, by: Grouping = "contender") -> Columns:
        """Totals, means and spreads for each contender, over all maps or for each grid or map apart."""
        return _arrays_of(_core.experiment_summary(self._results, by))

    def write_rows(self, path: FilePath) -> None:
        """As .csv."""
        _core.write_rows(self._results, path)

    def write_summary(self, path: FilePath, by: Grouping = "contender") -> None:
        """As .csv, as a LaTeX table in .tex, or as bars of expansions in .svg or .png."""
        _core.write_summary(self._results, by, path)

    def select(
        self,
        *,
        map: str | Iterable[str] | None = None,
        grid: str | Iterable[str] | None = None,
        contender: str | Iterable[str] | None = None,
    ) -> "Experiment":
        """The part of the results that has these names, for a table or a plot of its own."""
        series = _core.experiment_series(self._results)
        kept = list(range(len(series)))
        for column, (what, given) in enumerate([("map", map), ("grid", grid), ("contender", contender)]):
            known = dict.fromkeys(each[column] for each in series)
            wanted = list(known) if given is None else name_list(given)
            if unknown := [name for name in wanted if name not in known]:
                raise _core.Error(f"there is no {what} {unknown[0]!r}; choose from {list(known)}")
            kept = [place for place in kept if series[place][column] in wanted]
        if not kept:
            raise _core.Error("no results have all of these names")
        return Experiment(_core.select_series(self._results, kept))

    def plot(
        self,
        kind: Literal["length", "versus", "solved"],
        contenders: str | Iterable[str] = (),
        *,
        measure: Literal["expanded", "seconds"] | None = None,
        title: str = "",
        by: Grouping = "contender",
    ) -> Plot:
        """Expansions against path `length`, one contender `versus` another, or the share `solved` in a time.

        By default it shows all contenders, or the first two against each other. With `by`, each grid or map
        gets a panel.
        """
        return Plot(self._results, (kind, measure, name_list(contenders), title, by))

    def __repr__(self) -> str:
        series = _core.experiment_series(self._results)
        contenders = list(dict.fromkeys(contender for _, _, contender, _ in series))
        return f"<wayfield.Experiment of {sum(runs for *_, runs in series)} rows for {contenders}>"


def _arrays_of(lists: dict[str, list[Any]]) -> Columns:
    return {name: np.array(values) for name, values in lists.items()}


def _named_grounds(maps: Ground | Iterable[Ground] | Mapping[str, Ground]) -> list[tuple[str, Ground]]:
    if isinstance(maps, Mapping):
        return list(maps.items())
    if isinstance(maps, str | os.PathLike | Scenario | FaceGraph):
        return [("", maps)]
    if not isinstance(maps, Iterable):
        raise TypeError(f"expected files, graphs or scenarios, not {type(maps).__name__}")
    return [("", each) for each in maps]


def _named_heuristics(
    heuristics: HeuristicLike | Sequence[HeuristicLike] | Mapping[str, HeuristicLike],
) -> list[tuple[str, HeuristicLike]]:
    if isinstance(heuristics, Mapping):
        return list(heuristics.items())
    listed: list[Any] = list(heuristics) if isinstance(heuristics, list | tuple) else [heuristics]
    if not all(isinstance(each, str) or hasattr(each, "__name__") for each in listed):
        raise _core.Error('an array needs a name; give the heuristics as a dict, such as {"mine": array}')
    return [(each if isinstance(each, str) else each.__name__, each) for each in listed]


def _is_file(ground: Ground) -> bool:
    return isinstance(ground, str | os.PathLike)


def _is_scenario_file(ground: Ground) -> bool:
    return isinstance(ground, str | os.PathLike) and pathlib.PurePath(ground).suffix.lower() == ".scen"


def _refuse_idle(is_idle: bool, what: str, why: str) -> None:
    if is_idle:
        raise _core.Error(f"{what} can have no effect {why}")


def _warn_of_lost_trips(results: _core.Experiment, testbeds: "list[_core._Testbed]") -> None:
    series = _core.experiment_series(results)
    firsts = series[:: len(series) // len(testbeds)]
    for (_, (starts, _, _), map, file, _), (*_, ran) in zip(testbeds, firsts, strict=True):
        if ran == 0:
            raise _core.Error(f"{file or map}: no query has a route")
        if ran < starts.size:
            warnings.warn(
                f"{file or map}: {starts.size - ran} queries have no route, and are left out", stacklevel=3
            )


def compare(
    maps: Ground | Iterable[Ground] | Mapping[str, Ground],
    heuristics: HeuristicLike | Sequence[HeuristicLike] | Mapping[str, HeuristicLike] | None = None,
    *,
    algorithms: str | Iterable[str] = (),
    weights: float | Sequence[float] = 1,
    landmarks: int = DEFAULT_LANDMARKS,
    queries: int | None = None,
    seed: int = 1,
    ignore_lengths: bool = False,
    rules: FilePath | Rules | None = None,
    **options: Unpack[ReadOptions],
) -> Experiment:
    """Times each algorithm, and A* under each heuristic and weight, on the same trips of each map.

    A graph or a map's file gets so many seeded `queries`, by default 100. A .scen file gives all of its own,
    or so many. A dict names the maps, or the heuristics. Without contenders, it tries "exact", "landmarks"
    and "zero". `rules` and the other options say how files are read.
    """
    grounds = _named_grounds(maps)
    methods = name_list(algorithms)
    usual = [] if methods else ["exact", "landmarks", "zero"]
    named = _named_heuristics(usual if heuristics is None else heuristics)
    factors = reals(weights, "weights").ravel().tolist()
    given = [ground for _, ground in grounds]
    all_listed = bool(given) and all(isinstance(each, Scenario) for each in given)
    _refuse_idle(factors != [1] and not named, "weights", "without a heuristic")
    _refuse_idle(
        (rules is not None or bool(options)) and not any(map(_is_file, given)),
        "rules and options for reading",
        "without a file",
    )
    _refuse_idle(
        ignore_lengths and not any(map(_is_scenario_file, given)), "ignore_lengths", "without a .scen file"
    )
    _refuse_idle(
        all_listed and (queries is not None or seed != 1),
        "queries and seed",
        "on scenarios, which hold their trips",
    )

    def scenario_for(ground: Ground) -> Scenario:
        if isinstance(ground, Scenario):
            return ground
        if isinstance(ground, FaceGraph):
            count = checked_count(100 if queries is None else queries, "queries")
            return scenario_of(
                ground, _core.seeded_trips(ground._handle, count, checked_seed(seed)), seed=seed
            )
        if _is_scenario_file(ground):
            return read_scenario(
                ground, queries=queries, ignore_lengths=ignore_lengths, rules=rules, **options
            )
        if not _is_file(ground):
            raise TypeError(f"expected a file, a FaceGraph or a Scenario, not {type(ground).__name__}")
        return replace(scenario_for(read_graph(ground, rules, **options)), map=os.fspath(ground))

    scenarios = []
    for number, (name, ground) in enumerate(grounds):
        scenario = scenario_for(ground)
        scenarios.append(replace(scenario, map=name or scenario.map or f"map {number}"))
    testbeds = [scenario._packed() for scenario in scenarios]
    packed = [
        (name, [packed_heuristic(scenario.graph, heuristic, landmarks) for scenario in scenarios])
        for name, heuristic in named
    ]
    results = _core.run_experiment(testbeds, methods, packed, factors)
    _warn_of_lost_trips(results, testbeds)
    return Experiment(results)
