"""The PyTorch baselines: chunked addmm, argmin and index_add_, then separable smoothing."""

import json
import sys
from collections.abc import Callable
from functools import partial

import numpy as np
import torch

from contest import CHUNK_SCORES, Array, Contest, Epoch, emit, fastest

PRECISIONS = {"float32": "highest", "tf32": "high"}
# Chunks whose scores stay in the L2 cache may beat fewer and larger ones.
CACHED_SCORES = 1 << 23


def add_chunk(chunk: Array, weights: Array, norms: Array, sums: Array, hits: Array) -> None:
    best = torch.addmm(norms, chunk, weights.T, alpha=-2).argmin(dim=1)
    sums.index_add_(0, best, chunk)
    hits.index_add_(0, best, torch.ones_like(best, dtype=hits.dtype))


def make_epoch(side: int, chunk_rows: int, add: Callable[..., None]) -> Epoch:
    def epoch(rows: Array, weights: Array, radius: float) -> Array:
        weights = weights.clone()
        norms = weights.square().sum(dim=1)
        sums, hits = torch.zeros_like(weights), torch.zeros_like(norms)
        for chunk in rows.split(chunk_rows):
            add(chunk, weights, norms, sums, hits)
        line = torch.arange(side, device=rows.device, dtype=torch.float32)
        bell = torch.exp(-(line[:, None] - line).square() / (2 * radius**2))
        tally = torch.cat((sums, hits[:, None]), dim=1)
        down = bell @ tally.view(side, -1)
        smoothed = (bell @ down.view(side, side, -1)).view(side * side, -1)
        mass = smoothed[:, -1:]
        moved = torch.where(mass > 0, smoothed[:, :-1] / mass, weights)
        finish(moved)
        return moved

    return epoch


def finish(tensor: Array) -> None:
    if tensor.is_cuda:
        torch.cuda.synchronize()


def compiled_epoch(contest: Contest) -> Epoch:
    add = torch.compile(add_chunk, dynamic=False, fullgraph=True)
    return make_epoch(contest.shape.side, contest.chunk_rows(), add)


def plain_epoch(contest: Contest, rows: Array) -> Epoch:
    """With the size of chunk that does the trial faster."""
    epochs = [
        make_epoch(contest.shape.side, contest.chunk_rows(scores), add_chunk)
        for scores in (CACHED_SCORES, CHUNK_SCORES)
    ]
    return min(epochs, key=lambda epoch: fastest(partial(contest.trial, rows, epoch), 2))


def device_of(contest: Contest) -> str:
    return "cpu" if contest.rehearsal else "cuda"


def race(contest: Contest) -> None:
    """The plain forms go first, as they cannot lose time to the compiler."""
    on_device = {
        data: torch.from_numpy(np.load(contest.data_file(data))).to(device_of(contest))
        for data in contest.shape.data
    }
    for form in ("plain", "compiled"):
        for name, precision in PRECISIONS.items():
            torch.set_float32_matmul_precision(precision)
            for data, rows in on_device.items():
                epoch = plain_epoch(contest, rows) if form == "plain" else compiled_epoch(contest)
                contest.race(data, f"torch-{form}-{name}", rows, epoch, lambda w: w.cpu().numpy())


def fill_compiler_cache(contest: Contest) -> None:
    shape = contest.shape
    torch.compiler.reset()
    weights = torch.rand(shape.units, shape.columns, device=device_of(contest))
    rows = torch.rand(2 * contest.chunk_rows(), shape.columns, device=device_of(contest))
    for precision in PRECISIONS.values():
        torch.set_float32_matmul_precision(precision)
        compiled_epoch(contest)(rows, weights, 1)


def measure_upload(contest: Contest) -> None:
    size = 1 << (20 if contest.rehearsal else 29)
    host = torch.ones(size, dtype=torch.uint8, pin_memory=not contest.rehearsal)
    target = torch.empty_like(host, device=device_of(contest))
    seconds = fastest(lambda: finish(target.copy_(host, non_blocking=True)), 5)
    emit(upload_bytes_per_second=size / seconds)


def main(task: str, *contests: str) -> None:
    for contest in (Contest(**json.loads(each)) for each in contests):
        if task == "compile":
            fill_compiler_cache(contest)
            continue
        if contest.shape.streamed:
            measure_upload(contest)
        race(contest)


if __name__ == "__main__":
    main(*sys.argv[1:])
