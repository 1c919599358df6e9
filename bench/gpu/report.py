"""Gathers the results, and rewrites the report after each step."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from shapes import EPOCHS, Shape
from steps import Record, Step

KOHORT = "kohort"
COUNTED = "kohort-counted"
STREAMED = "kohort-streamed"
TORCH_TARGET = 2
CUPY_TARGET = 10
HEADLINE_ROWS_PER_SECOND = 500e6
STREAMED_SHARE = 0.8
LONGEST_NOTE = 300


class Report:
    def __init__(self, folder: Path, shapes: Sequence[Shape], rehearsal: bool) -> None:
        self.folder = folder
        self.shapes = shapes
        self.rehearsal = rehearsal
        self.device = "an unknown device"
        self.upload_rate: float | None = None
        self.checks: dict[str, str] = {}
        self.verify_table = ""
        self.timings: list[Record] = []
        self.failures: list[str] = []
        self.notes: list[str] = []
        self.too_slow: list[str] = []
        (folder / "log.txt").write_text("")

    def log(self, step: Step, required: bool = True) -> None:
        line = f"{step.name}: {step.failure or 'done'} ({step.seconds:.0f} s)"
        print(line)
        with (self.folder / "log.txt").open("a") as log:
            log.write(f"==== {line}\n{step.out}{step.err}\n")
        if step.failure and required:
            self.failures.append(f"{step.name}: {step.failure}")

    def save(self) -> None:
        (self.folder / "report.md").write_text(self.summary())
        (self.folder / "contenders.md").write_text(self.title() + self.contenders())
        results = {"device": self.device, "rehearsal": self.rehearsal, "checks": self.checks}
        results |= {"upload_bytes_per_second": self.upload_rate, "timings": self.timings}
        (self.folder / "results.json").write_text(json.dumps(results, indent=1))

    def title(self) -> str:
        if self.rehearsal:
            return f"# NOT A GPU RUN: a rehearsal at a tiny scale on {self.device}\n\n"
        return f"# Kohort on {self.device}\n\n"

    def summary(self) -> str:
        text = self.title() + bullets(f"{name}: {found}" for name, found in self.checks.items())
        text += self.verify_table and f"```\n{self.verify_table}\n```\n\n"
        headings = ["Shape", "Data", "Search", "ms an epoch", "M rows/s", "TFLOP/s", "GB/s"]
        headings += ["Rechecked (worst epoch)", f"x PyTorch ({TORCH_TARGET})"]
        headings += [f"x CuPy ({CUPY_TARGET})"]
        runs = [(shape, data) for shape in self.shapes for data in shape.data]
        text += table(headings, [self.summary_row(shape, data) for shape, data in runs])
        text += bullets(line for shape, data in runs for line in self.other_targets(shape, data))
        text += "TFLOP/s counts all distances, pruned or not, and GB/s the rows read once.\n\n"
        return text + bullets(self.notes) + bullets(f"FAILED {each}" for each in self.failures)

    def timed(self, shape: Shape, data: str) -> dict[str, Record]:
        return {
            timing["who"]: timing
            for timing in self.timings
            if (timing["shape"], timing["data"]) == (shape.name, data) and "seconds" in timing
        }

    def summary_row(self, shape: Shape, data: str) -> list[str]:
        timed = self.timed(shape, data)
        if KOHORT not in timed:
            return [str(shape), data, "not timed"] + ["-"] * 7
        seconds = timed[KOHORT]["seconds"]
        chosen = timed.get(COUNTED, {})
        cells = [str(shape), data, chosen.get("kind", "-"), *rates(shape, timed[KOHORT])]
        cells.append(rechecked(chosen))
        for prefix, target in (("torch", TORCH_TARGET), ("cupy", CUPY_TARGET)):
            peers = [each["seconds"] for who, each in timed.items() if who.startswith(prefix)]
            if not peers:
                cells.append("-")
                continue
            ratio = min(peers) / seconds
            partial = f", best of {len(peers)} only" if prefix == "torch" and len(peers) < 4 else ""
            cells.append(figure(ratio) + self.verdict(shape, ratio, target) + partial)
        return cells

    def verdict(self, shape: Shape, reached: float, target: float) -> str:
        if self.rehearsal or not shape.has_targets:
            return ""
        return " met" if reached >= target else " MISSED"

    def other_targets(self, shape: Shape, data: str) -> Iterable[str]:
        timed = self.timed(shape, data)
        if shape.name == "headline" and KOHORT in timed:
            rate = shape.rows / timed[KOHORT]["seconds"]
            target = HEADLINE_ROWS_PER_SECOND
            verdict = self.verdict(shape, rate, target) if "H100" in self.device else ""
            yield (
                f"{shape}, {data}, resident: {figure(rate / 1e6)}M rows/s"
                f" ({target / 1e6:.0f}M on an H100){verdict}"
            )
        if STREAMED in timed:
            rate = shape.data_bytes / timed[STREAMED]["seconds"]
            line = f"{shape}, {data}, streamed: {figure(rate / 1e9)} GB/s"
            if self.upload_rate:
                share = rate / self.upload_rate
                line += f", {share:.0%} of the {figure(self.upload_rate / 1e9)} GB/s measured from"
                line += f" host to device ({STREAMED_SHARE:.0%})"
                line += self.verdict(shape, share, STREAMED_SHARE)
            yield line

    def contenders(self) -> str:
        headings = ["Shape", "Data", "Contender", "ms an epoch", "M rows/s", "TFLOP/s", "GB/s"]
        headings += ["Rechecked (worst epoch)", "Trial's error"]
        rows = [
            [str(shape), data, who, *rates(shape, each), rechecked(each)]
            + [figure(each["trial_error"]) if "trial_error" in each else "-"]
            for shape in self.shapes
            for data in shape.data
            for who, each in self.timed(shape, data).items()
        ]
        return table(headings, rows) + bullets(
            f"Too slow to time: {each}" for each in self.too_slow
        )


def rates(shape: Shape, timing: Record) -> list[str]:
    seconds, epochs = timing["seconds"], timing["epochs"]
    cut_short = f" ({epochs} of {EPOCHS} epochs)" if epochs < EPOCHS else ""
    amounts = (shape.rows / 1e6, shape.search_flop / 1e12, shape.data_bytes / 1e9)
    return [figure(seconds * 1e3) + cut_short, *(figure(each / seconds) for each in amounts)]


def rechecked(timing: Record) -> str:
    shares = timing.get("rechecked")
    return f"{sum(shares) / len(shares):.2%} ({max(shares):.2%})" if shares else "-"


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join("| " + " | ".join(line) + " |\n" for line in lines) + "\n"


def bullets(lines: Iterable[str]) -> str:
    text = "".join(f"- {line[:LONGEST_NOTE]}\n" for line in lines)
    return text and text + "\n"
