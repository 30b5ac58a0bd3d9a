"""Turns what users pass into the arrays that the module takes."""

import operator
from collections.abc import Iterable
from os import PathLike
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wayfield._core import Error

#: Whole numbers: ids, or positions along the last axis.
Ids: TypeAlias = NDArray[np.int64]
#: Numbers such as costs, or coordinates along the last axis.
Reals: TypeAlias = NDArray[np.float64]
#: The name of a file.
FilePath: TypeAlias = str | PathLike[str]
#: One position, an array of them, or text as the command line takes it, such as "spawn" or "@3.5,2".
Faces: TypeAlias = ArrayLike
#: One face: (col, row), (col, row, floor), or the number of a polygon.
Position: TypeAlias = tuple[int, ...] | int

NO_IDS: Ids = np.empty(0, np.int64)
NO_REALS: Reals = np.empty(0)


def require_type(value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"expected a wayfield.{kind.__name__}, not {type(value).__name__}")


def amount(number: int, what: str) -> int:
    whole = operator.index(number)
    if whole < 0:
        raise Error(f"{what} is {whole}; it must be 0 or more")
    return whole


def checked_seed(seed: int) -> int:
    if not 0 <= operator.index(seed) <= np.iinfo(np.uint64).max:
        raise Error(f"a seed must be from 0 to 2**64 - 1, not {seed}")
    return seed


def name_list(names: str | Iterable[str]) -> list[str]:
    """A text alone is one name, and not a list of letters."""
    if isinstance(names, str):
        return [names]
    listed = sorted(names) if isinstance(names, set | frozenset) else list(names)
    if not all(isinstance(name, str) for name in listed):
        raise TypeError(f"names must be texts, not {listed!r}")
    return listed


def real_array(values: ArrayLike, what: str) -> NDArray[Any]:
    array = np.asarray(values)
    if array.dtype.kind == "c" and not array.imag.any():
        return array.real
    if array.dtype.kind == "O":
        try:
            return array.astype(np.float64)
        except (OverflowError, TypeError) as error:
            raise Error(f"{what} must be real numbers: {error}") from None
    if array.dtype.kind not in "biuf":
        raise Error(f"{what} must be real numbers, not {array.dtype}")
    return array


def reals(values: ArrayLike, what: str, if_masked: float = np.nan) -> Reals:
    with_mask = np.ma.asarray(values)
    array = np.require(real_array(with_mask.data, what), np.float64, ["C", "A"])
    return np.where(with_mask.mask, if_masked, array) if np.ma.is_masked(with_mask) else array


def whole_numbers(values: ArrayLike, what: str) -> Ids:
    array = real_array(values, what)
    if np.ma.is_masked(values):
        raise Error(f"{what} must have no masked entries")
    with np.errstate(invalid="ignore"):
        whole = np.require(array, np.int64, ["C", "A"])
    if array.dtype != np.int64 and (wrong := array[whole != array]).size:
        raise Error(f"{what} must be whole numbers, not {wrong[0]}")
    return whole


def broadcast_pair(first: Ids, second: Ids, what: str) -> tuple[Ids, Ids]:
    try:
        first, second = np.broadcast_arrays(first, second)
    except ValueError:
        raise Error(f"{what} must pair up, but come in the shapes {first.shape} and {second.shape}") from None
    return first, second


def require_pairs(array: NDArray[Any], what: str) -> None:
    if array.shape[-1:] != (2,):
        raise Error(f"{what} must have two numbers in the last axis, but the shape is {array.shape}")
