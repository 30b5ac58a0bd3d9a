import pathlib

import numpy as np
import pytest

import wayfield as wf

ROOT = pathlib.Path(__file__).parents[2]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def knight():
    return wf.read_graph(ROOT / "data/island.txt", ROOT / "data/island.toml", "knight")


@pytest.fixture
def prices():
    random = np.random.default_rng(1)
    array = random.integers(1, 10, (13, 17)).astype(float)
    array[random.random(array.shape) < 0.2] = np.inf
    array[0, 0] = 1
    return array
