"""The shapes of the GPU comparison and their data. Run by itself, it prints their counts."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

EPOCHS = 10
CLUSTERS = 100
CLUSTER_SPREAD = 0.3
BLOCK_VALUES = 1 << 22

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Shape:
    """Rows on a square rectangular map."""

    name: str
    rows: int
    columns: int
    side: int
    data: tuple[str, ...] = ("clustered", "uniform")
    has_targets: bool = True
    streamed: bool = False

    @property
    def units(self) -> int:
        return self.side**2

    @property
    def trial_rows(self) -> int:
        """One epoch on these first rows warms a contender up, and shows what it computes."""
        return self.rows // 10

    @property
    def search_flop(self) -> int:
        """Of all distances, as one multiplication and one addition a column."""
        return 2 * self.rows * self.units * self.columns

    @property
    def data_bytes(self) -> int:
        return 4 * self.rows * self.columns

    def radii(self) -> list[float]:
        return [float(radius) for radius in np.linspace(self.side / 4, 1, EPOCHS)]

    def shrunk(self) -> "Shape":
        """Small enough for the stand-in driver."""
        side = min(self.side, 4 + self.side // 8, 12)
        return replace(self, rows=1000 if self.columns < 500 else 200, side=side)

    def __str__(self) -> str:
        return f"{self.rows:,} x {self.columns:,} on {self.side} x {self.side}"


SHAPES = {
    shape.name: shape
    for shape in (
        Shape("headline", 10_000_000, 50, 32, streamed=True),
        Shape("medium", 1_000_000, 128, 100),
        Shape("wide", 1_000_000, 784, 64),
        Shape("narrow", 50_000_000, 16, 40),
        Shape("large-map", 1_000_000, 64, 512),
        Shape("very-wide", 20_000, 20_000, 5, data=("clustered",), has_targets=False),
    )
}


def write_data(shape: Shape, kind: str, path: Path) -> None:
    """Writes an NPY file. The rows are in random order and about zero, which suits float32."""
    centres = np.random.default_rng(0).standard_normal((CLUSTERS, shape.columns), np.float32)
    block_rows = max(1, BLOCK_VALUES // shape.columns)

    def block(first: int) -> Floats:
        random = np.random.default_rng([1, first])
        size = (min(block_rows, shape.rows - first), shape.columns)
        if kind == "uniform":
            return np.asarray(2 * random.random(size, np.float32) - 1, np.float32)
        noise = CLUSTER_SPREAD * random.standard_normal(size, np.float32)
        return np.asarray(centres[random.integers(CLUSTERS, size=size[0])] + noise, np.float32)

    header = {"descr": "<f4", "fortran_order": False, "shape": (shape.rows, shape.columns)}
    with path.open("wb") as file, ThreadPoolExecutor() as pool:
        np.lib.format.write_array_header_1_0(file, header)
        for values in pool.map(block, range(0, shape.rows, block_rows)):
            file.write(values.data)


def print_counts() -> None:
    print(
        "| Shape | Rows x columns on map | Search, TFLOP | Smoothing, GFLOP | Rows, GB "
        "| Codebook, MB | All distances, GB | FLOP a byte of rows |"
    )
    print("|---" * 8 + "|")
    for shape in SHAPES.values():
        smoothing_flop = 2 * shape.units * (shape.columns + 1) * 2 * shape.side
        figures = (
            shape.search_flop / 1e12,
            smoothing_flop / 1e9,
            shape.data_bytes / 1e9,
            4 * shape.units * shape.columns / 1e6,
            4 * shape.rows * shape.units / 1e9,
            shape.search_flop / shape.data_bytes,
        )
        cells = (f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}" for figure in figures)
        print(f"| {shape.name} | {shape} | " + " | ".join(cells) + " |")


if __name__ == "__main__":
    print_counts()
