"""The batch SOM of two matrix products: one for the distances, one for the weighted sums."""

import importlib
import json
import sys
from functools import partial
from types import ModuleType

import numpy as np

from contest import Array, Contest


def epoch(xp: ModuleType, contest: Contest, rows: Array, weights: Array, radius: float) -> Array:
    side, chunk_rows = contest.shape.side, contest.chunk_rows()
    line = xp.arange(side, dtype=xp.float32)
    bell = xp.exp(-xp.square(line[:, None] - line) / (2 * radius**2))
    norms = xp.square(weights).sum(axis=1)
    doubled = -2 * weights.T
    sums, mass = xp.zeros_like(weights), xp.zeros_like(norms)
    for first in range(0, len(rows), chunk_rows):
        chunk = rows[first : first + chunk_rows]
        scores = chunk @ doubled
        scores += norms
        best = scores.argmin(axis=1)
        shares = bell[best // side][:, :, None] * bell[best % side][:, None, :]
        shares = shares.reshape(len(chunk), -1)
        sums += shares.T @ chunk
        mass += shares.sum(axis=0)
    moved = xp.where(mass[:, None] > 0, sums / mass[:, None], weights)
    float(moved[0, 0])  # Waits for the device.
    return moved


def main(contest: Contest) -> None:
    xp = importlib.import_module("numpy" if contest.rehearsal else "cupy")
    to_host = np.asarray if contest.rehearsal else xp.asnumpy
    for data in contest.shape.data:
        rows = xp.asarray(np.load(contest.data_file(data)))
        contest.race(data, "cupy", rows, partial(epoch, xp, contest), to_host)


if __name__ == "__main__":
    main(Contest(**json.loads(sys.argv[1])))
