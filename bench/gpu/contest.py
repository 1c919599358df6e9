"""What every contender is given, and how the baselines are timed."""

import json
import math
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from shapes import SHAPES, Floats, Shape

# Of PyTorch, CuPy or NumPy.
Array = Any
# Takes the rows, the weights and the radius, and gives the new weights once the device has them.
Epoch = Callable[[Array, Array, float], Array]

CHUNK_SCORES = 1 << 28


@dataclass(frozen=True)
class Contest:
    """One shape. `folder` holds its data and each contender's weights after the trial epoch."""

    shape_name: str
    folder: str
    rehearsal: bool

    @property
    def shape(self) -> Shape:
        shape = SHAPES[self.shape_name]
        return shape.shrunk() if self.rehearsal else shape

    @property
    def patience(self) -> float:
        """The seconds after which a contender, but for Kohort's default, starts no more epochs."""
        return 60 if self.rehearsal else 1

    def data_file(self, data: str) -> Path:
        return Path(self.folder, f"{data}.npy")

    def trial_file(self, data: str, who: str) -> Path:
        return Path(self.folder, f"{data}.npy.{who}")

    def chunk_rows(self, scores: int = CHUNK_SCORES) -> int:
        """It divides the rows, so that compiled code meets one size only."""
        most = max(1, scores // self.shape.units)
        rows = self.shape.trial_rows
        return next(size for size in range(min(most, rows), 0, -1) if rows % size == 0)

    def trial(self, rows: Array, epoch: Epoch) -> Array:
        shape = self.shape
        return epoch(rows[: shape.trial_rows], rows[-shape.units :], shape.radii()[0])

    def race(
        self, data: str, who: str, rows: Array, epoch: Epoch, to_host: Callable[[Array], Floats]
    ) -> None:
        """Prints a baseline's fastest epoch, so that stopping it early cannot count against it."""
        try:
            trial = to_host(self.trial(rows, epoch))
            trial.astype("<f4").tofile(self.trial_file(data, who))
            weights = rows[-self.shape.units :]
            seconds: list[float] = []
            for radius in self.shape.radii():
                start = time.perf_counter()
                weights = epoch(rows, weights, radius)
                seconds.append(time.perf_counter() - start)
                if sum(seconds) > self.patience:
                    break
            emit(data=data, who=who, seconds=min(seconds), epochs=len(seconds))
        except Exception as error:
            traceback.print_exc()
            emit(data=data, who=who, failed=repr(error))

    def trial_error(self, data: str, who: str, expected_of: str) -> float:
        """The distance between two trials' weights, as a share of their spread over the units."""
        found, expected = (
            np.fromfile(self.trial_file(data, each), "<f4").reshape(self.shape.units, -1)
            for each in (who, expected_of)
        )
        spread = expected - expected.mean(axis=0, dtype=np.float64).astype(np.float32)
        return math.sqrt(float(np.square(found - expected).sum() / np.square(spread).sum()))


def fastest(action: Callable[[], object], repeats: int) -> float:
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        seconds.append(time.perf_counter() - start)
    return min(seconds)


def emit(**fields: object) -> None:
    print(json.dumps(fields), flush=True)
