"""The four workloads, each cached as a float32 NPY file."""

import gzip
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]

EPOCHS = 10
FASHION_IMAGES = Path("/usr/share/datasets/fashion-mnist/train-images-idx3-ubyte.gz")
FLIGHT_COLUMNS = (
    "month day dep_time sched_dep_time dep_delay arr_time sched_arr_time arr_delay"
    " air_time distance"
)
RSCRIPT = Path(sys.executable).with_name("Rscript")


def fashion_images() -> Matrix:
    """Fashion-MNIST's training images, from 0 to 1."""
    pixels = np.frombuffer(gzip.decompress(FASHION_IMAGES.read_bytes()), np.uint8, offset=16)
    return (pixels.reshape(-1, 784) / np.float32(255)).astype(np.float32)


def photo_patches() -> Matrix:
    """Every 3 x 3 RGB patch of scikit-learn's two sample photos, from 0 to 1."""
    from sklearn.datasets import load_sample_images
    from sklearn.feature_extraction.image import extract_patches_2d

    patches = [extract_patches_2d(photo, (3, 3)) for photo in load_sample_images().images]
    return (np.concatenate(patches).reshape(-1, 27) / np.float32(255)).astype(np.float32)


def flights() -> Matrix:
    """Ten numeric columns of the complete rows of nycflights13, standardised."""
    script = (
        "table <- na.omit(nycflights13::flights[commandArgs(TRUE)]);"
        "write.table(table, row.names = FALSE, col.names = FALSE)"
    )
    command = [str(RSCRIPT), "-e", script, *FLIGHT_COLUMNS.split()]
    table = np.loadtxt(subprocess.check_output(command, text=True).splitlines())
    return np.asarray((table - table.mean(axis=0)) / table.std(axis=0), np.float32)


def noise() -> Matrix:
    """Uniform rows, which leave nothing to prune."""
    return np.random.default_rng(0).random((200_000, 50), np.float32)


@dataclass(frozen=True)
class Workload:
    """Data, the side of its square map, and the ratio to scikit-learn that a fit must reach."""

    name: str
    make: Callable[[], Matrix]
    side: int
    required: float
    goal: float

    def file(self, folder: Path) -> Path:
        """The data's file, made on first use."""
        path = folder / f"{self.name}.npy"
        if not path.exists():
            folder.mkdir(parents=True, exist_ok=True)
            np.save(path, self.make())
        return path


WORKLOADS = {
    workload.name: workload
    for workload in (
        Workload("wide", fashion_images, side=48, required=4, goal=8),
        Workload("patches", photo_patches, side=48, required=6, goal=10),
        Workload("flights", flights, side=36, required=3, goal=5),
        Workload("noise", noise, side=36, required=1.5, goal=1.8),
    )
}
