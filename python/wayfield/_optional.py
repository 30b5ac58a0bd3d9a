"""SciPy, NetworkX and affine, which only the conversions to them need."""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

import numpy as np

from wayfield._arrays import Ids, Reals

if TYPE_CHECKING:
    import scipy.sparse


def optional_module(name: str, user: str) -> ModuleType:
    package = name.partition(".")[0]
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(f"{user} needs {package}: pip install {package}", name=package) from error


def sparse_matrix(values: Reals, rows: Ids, columns: Ids, shape: tuple[int, int]) -> "scipy.sparse.csr_array":
    """Values at one place are added. Indices have 32 bits where they fit, as SciPy's searches need."""
    index = np.int32 if max(shape) <= np.iinfo(np.int32).max else np.int64
    places = rows.astype(index), columns.astype(index)
    return optional_module("scipy.sparse", "to_scipy").csr_array((values, places), shape)
