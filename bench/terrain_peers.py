"""Times the program on GeoTIFF files beside GRASS and scikit-fmm, and checks that their fields agree.

Usage: terrain_peers.py PROGRAM. It prints two tables for docs/performance.md. It needs GRASS,
rasterio, scikit-fmm, 12 GB of memory and 4 GB for temporary files.
"""

import contextlib
import json
import os
import pty
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

import numpy as np
import rasterio
import skfmm
from numpy.typing import NDArray

Array = NDArray[np.float64]
SIDE = 4096
CELL = 30
PLACE = rasterio.Affine(CELL, 0, 400_000, 0, -CELL, 5_200_000)
SOURCE = SIDE // 2, SIDE // 2
START = "start_coordinates={},{}".format(*(PLACE * (SOURCE[0] + 0.5, SOURCE[1] + 0.5)))


def noise(seed: int, smoothness: float) -> Array:
    """From 0 to 1, and repeating across its sides."""
    spectrum = np.fft.rfft2(np.random.default_rng(seed).standard_normal((SIDE, SIDE)))
    waves = np.maximum(np.hypot(np.fft.fftfreq(SIDE)[:, None], np.fft.rfftfreq(SIDE)), 1 / 256)
    values = np.fft.irfft2(spectrum / waves**smoothness)
    scaled: Array = (values - values.min()) / np.ptp(values)
    return scaled


def save(path: str, values: Array, side: int = SIDE) -> None:
    form = {"compress": "deflate", "predictor": 3, "tiled": True, "bigtiff": "if_safer", "num_threads": 2}
    with rasterio.open(path, "w", "GTiff", side, side, 1, "EPSG:32633", PLACE, "float32", **form) as file:
        strip = np.tile(values.astype(np.float32), side // SIDE + 1)[:, :side]
        for row in range(0, side, SIDE):
            file.write(strip[: side - row], 1, window=((row, min(side, row + SIDE)), (0, side)))


def load(path: str) -> Array:
    with rasterio.open(path) as file:
        values: Array = file.read(1, out_dtype=np.float64)
    return values


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def field(program: str, *flags: str) -> float:
    """Returns the time of the computation alone."""
    command = [program, "field", "friction.tif", "--from", "{},{}".format(*SOURCE), "--json", *flags]
    return float(json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["seconds"])


def grass(*commands: str) -> float:
    """Imports, computes in memory and exports, without the time that GRASS takes to start."""
    form = "TILED=YES,COMPRESS=ZSTD,ZSTD_LEVEL=1,PREDICTOR=2,NUM_THREADS=2"
    export = f"r.out.gdal -c input=cost output=theirs.tif createopt={form} --overwrite"
    steps = ["r.in.gdal friction.tif output=friction", "g.region raster=friction", *commands, export]

    def session(script: str) -> float:
        command = ["grass", "--tmp-location", "EPSG:32633", "--exec", "bash", "-ec", script]
        return seconds_of(lambda: subprocess.run(command, check=True, capture_output=True))

    return session("; ".join(steps)) - session("true")


def print_row(name: str, ours: float, theirs: float, difference: float) -> None:
    print(f"| {name} | {1000 * ours:.0f} | {1000 * theirs:.0f} | {theirs / ours:.3g} | {difference:.1e} |")


def against_grass(program: str, name: str, flags: list[str], commands: list[str], unit: int = 1) -> None:
    times = [seconds_of(lambda: field(program, "-o", "ours.tif", *flags)) for _ in range(5)]
    theirs = grass(*commands)
    ours, expected = load("ours.tif"), unit * load("theirs.tif")
    difference = float(np.max(np.abs(ours - expected) / np.maximum(expected, 1)))
    assert difference < 1e-6, f"{name} differs by {difference}"
    print_row(name, statistics.median(times), theirs, difference)


def against_fast_marching(program: str) -> None:
    ours = statistics.median(field(program, "--continuous", "-o", "ours.tif") for _ in range(5))
    front, speeds = np.ones((SIDE, SIDE)), 1 / load("friction.tif")
    front[SOURCE] = 0
    start = time.perf_counter()
    expected = skfmm.travel_time(front, speeds, dx=CELL)
    theirs = time.perf_counter() - start
    is_far = np.hypot(*np.ogrid[-SOURCE[1] : SIDE - SOURCE[1], -SOURCE[0] : SIDE - SOURCE[0]]) > 100
    difference = float(np.max(np.abs(load("ours.tif")[is_far] / expected[is_far] - 1)))
    assert difference < 0.02, f"the continuous field differs by {difference}"
    print_row("continuous", ours, theirs, difference)


def largest(program: str, name: str, *arguments: str) -> None:
    """On a terminal, where the program must show its progress."""
    screen, terminal = pty.openpty()
    start = time.perf_counter()
    command = [program, "field", *arguments, "--from", "10000,10000", "-o", "ours.tif"]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal)
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError):  # Linux ends a terminal's output with an error.
        while more := os.read(screen, 4096):
            shown += more
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0 and all(task in shown for task in (b"reading [#", b"computing [#", b"writing [#"))
    print(f"| {name} | {1000 * (time.perf_counter() - start):.0f} | {usage.ru_maxrss * 1024 / 1e9:.3g} |")


def main() -> None:
    program = os.path.abspath(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        friction, heights = 1 + 8 * noise(1, 1.5), 2500 * noise(2, 2)
        save("friction.tif", friction)
        save("heights.tif", heights)
        print("| gis | ms | baseline_ms | ratio | difference |\n|---|--:|--:|--:|--:|")
        # r.cost counts a step in cells, not in metres.
        against_grass(program, "r_cost", [], [f"r.cost friction output=cost {START} memory=8000"], CELL)
        r_walk = f"r.walk elevation=heights friction=friction output=cost {START} memory=8000"
        walking = ["--heights-from", "heights.tif", "--slope", "r.walk"]
        against_grass(program, "r_walk", walking, ["r.in.gdal heights.tif output=heights", r_walk])
        against_fast_marching(program)
        print("\n| 20000x20000 | ms | peak_gb |\n|---|--:|--:|")
        save("large.tif", friction, 20_000)
        largest(program, "prices", "large.tif")
        save("large.tif", heights, 20_000)
        largest(program, "heights_tobler", "large.tif", "--heights", "--slope", "tobler")


if __name__ == "__main__":
    main()
