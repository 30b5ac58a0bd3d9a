"""Tables of what lies within budgets of sources."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from wayfield import _core
from wayfield._arrays import NO_REALS, Ids, Reals, reals
from wayfield._faces import Numbering


@dataclass(frozen=True, eq=False)
class Coverage:
    """What each source has within each budget, by [source, budget], or by [source] for a single number."""

    faces: Ids  #: How many faces lie within the budget.
    weight: Reals  #: The sum of those faces' weights; 0 if none were given.
    targets: Ids  #: How many targets do.
    hits: (
        Ids  #: For each of those, a row of the source's, the budget's and the target's place in their lists.
    )


def face_weights(weights: ArrayLike | None, faces: Numbering) -> Reals:
    if weights is None:
        return NO_REALS
    by_face = faces.by_face(reals(weights, "the weights", if_masked=0), "the weights")
    for face in np.flatnonzero(~np.isfinite(by_face))[:1]:
        raise _core.Error(
            f"the weight of {faces.position(face)} is {by_face[face]}; mask it to count it as 0"
        )
    return by_face


def budget_array(budgets: ArrayLike) -> Reals:
    array = reals(budgets, "the budgets")
    if np.isnan(array).any():
        raise _core.Error("a budget is NaN")
    return array


def tabulated(answer: "_core._Coverage", shape: tuple[int, ...], budget_count: int) -> Coverage:
    faces, weight, counts, targets = answer
    sources, budgets = np.divmod(np.repeat(np.arange(len(counts)), counts), max(budget_count, 1))
    hits = np.column_stack([sources, budgets, targets])
    return Coverage(faces.reshape(shape), weight.reshape(shape), counts.reshape(shape), hits)
