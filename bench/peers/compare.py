"""Runs the workloads beside the peers, prints the ratios, and fails if a target is missed."""

import argparse
import os
import sys
from dataclasses import dataclass
from statistics import median

import numpy as np

import kohort
import others
from workloads import WORKLOADS, Workload

DATA_FOLDER = kohort.ROOT / "datasets/large"
MAX_COMMAND_SHARE = 0.5
COMMAND_TARGET_WORKLOADS = ("wide", "patches")
MAX_IRIS_SECONDS = 1.0


@dataclass(frozen=True)
class Result:
    """A workload's figures by heading, and the targets that it missed."""

    figures: dict[str, str]
    misses: list[str]


def measure(workload: Workload, threads: int, repeats: int, all_peers: bool) -> Result:
    """Takes turns between the peer and Kohort, so that a noisy spell slows both."""
    data = workload.file(DATA_FOLDER)
    rows = np.load(data)
    start = rows[np.random.default_rng(0).choice(len(rows), workload.side**2, replace=False)]
    start_file = data.with_suffix(".start.npy")
    np.save(start_file, start)

    peer_runs, runs, pca_runs = [], [], []
    for _ in range(repeats):
        peer_runs.append(others.scikit_learn(rows, start, threads))
        runs.append(kohort.command_line(workload, data, start_file, threads))
        pca_runs.append(kohort.command_line(workload, data, "pca", threads))
    peer = median(peer_runs)
    fits = {
        "Kohort, new JVM, same start": median(run.train_seconds for run in runs),
        "Kohort, new JVM, PCA start": median(run.train_seconds for run in pca_runs),
        "Kohort, warm JVM, same start": kohort.warm_api(workload, data, start_file, threads),
    }
    wall = median(run.wall_seconds for run in runs)
    peak = max(run.peak_megabytes for run in runs + pca_runs)
    peak_limit = 1.5 * rows.nbytes / 1e6 + 300

    figures = {"scikit-learn": f"{peer:.2f} s"}
    figures |= {name: f"{fit:.2f} s, **{peer / fit:.1f}x**" for name, fit in fits.items()}
    figures["Required (goal)"] = f"{workload.required:g}x ({workload.goal:g}x)"
    figures["Whole command, share of scikit-learn's fit"] = f"{wall:.2f} s, {wall / peer:.2f}"
    figures["Peak memory (limit)"] = f"{peak:.0f} MB ({peak_limit:.0f})"
    if all_peers:
        figures["FAISS"] = f"{others.faiss_kmeans(rows, start, threads):.1f} s"
        figures["R kohonen, scaled up"] = (
            f"{others.r_kohonen(workload, rows, start, threads):.0f} s"
        )
        figures["MiniSom, scaled up"] = f"{others.minisom(workload, rows, start):.0f} s"

    misses = [name for name, fit in fits.items() if peer / fit < workload.required]
    if workload.name in COMMAND_TARGET_WORKLOADS and wall >= MAX_COMMAND_SHARE * peer:
        misses.append("whole command")
    if peak > peak_limit:
        misses.append("peak memory")
    return Result(figures, [f"{workload.name}: {miss}" for miss in misses])


def print_table(results: dict[str, Result]) -> None:
    """Prints Markdown, with a column for each workload."""
    print("| | " + " | ".join(results) + " |")
    print("|---" * (len(results) + 1) + "|")
    for heading in next(iter(results.values())).figures:
        cells = (result.figures[heading] for result in results.values())
        print(f"| {heading} | " + " | ".join(cells) + " |")


def main() -> int:
    """Returns the exit status."""
    parser = argparse.ArgumentParser(prog="bench/compare", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=WORKLOADS, default=list(WORKLOADS))
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--repeats", type=int, default=5, help="the median is reported")
    parser.add_argument("--quick", action="store_true", help="scikit-learn is the only peer")
    options = parser.parse_args()

    iris = (kohort.ROOT / "datasets/iris.csv", "--label", "species")
    kohort.train(*iris)  # The first run may build.
    iris_seconds = median(kohort.train(*iris).wall_seconds for _ in range(options.repeats))
    results = {}
    for name in options.only:
        print(f"measuring {name} on {options.threads} threads", file=sys.stderr)
        results[name] = measure(
            WORKLOADS[name], options.threads, options.repeats, not options.quick
        )

    print_table(results)
    print(f"\nIris, start to exit: {iris_seconds:.2f} s")
    misses = [miss for result in results.values() for miss in result.misses]
    if iris_seconds >= MAX_IRIS_SECONDS:
        misses.append("iris")
    print("Missed: " + "; ".join(misses) if misses else "Every required target is met.")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
