"""Runs each step as a process with a time limit, so that none can take the others with it."""

import json
import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

Record = dict[str, Any]

SECONDS_TO_DIE = 3


@dataclass(frozen=True)
class Step:
    """What a process printed, even if it was stopped. `failure` is empty if it ended well."""

    name: str
    seconds: float
    out: str
    err: str
    failure: str

    def records(self) -> list[Record]:
        """The lines of its output that are whole JSON objects."""
        records = []
        for line in self.out.splitlines():
            with suppress(json.JSONDecodeError):
                records.append(json.loads(line))
        return [record for record in records if isinstance(record, dict)]


def run(name: str, command: Sequence[object], seconds: float, env: Mapping[str, str]) -> Step:
    if seconds <= 0:
        return Step(name, 0, "", "", "no time was left")
    start = time.monotonic()
    with (
        tempfile.TemporaryFile("w+", errors="replace") as out,
        tempfile.TemporaryFile("w+", errors="replace") as err,
    ):
        parts = [str(part) for part in command]
        try:
            process = subprocess.Popen(
                parts, stdin=subprocess.DEVNULL, stdout=out, stderr=err, env=env, process_group=0
            )
        except OSError as error:
            return Step(name, 0, "", "", str(error))
        status = wait_or_kill(process, seconds)
        out.seek(0)
        err.seek(0)
        printed, said = out.read(), err.read()
    if status is None:
        failure = f"stopped at its limit of {seconds:.0f} s"
    else:
        failure = f"exit status {status}: {last_words(said, printed)}" if status else ""
    return Step(name, time.monotonic() - start, printed, said, failure)


def last_words(said: str, printed: str) -> str:
    """The last line that is not indented, as those of a stack trace are."""
    lines = f"{printed}\n{said}".splitlines()
    return next((line for line in reversed(lines) if line[:1].strip()), "")


def wait_or_kill(process: subprocess.Popen[bytes], seconds: float) -> int | None:
    try:
        return process.wait(seconds)
    except subprocess.TimeoutExpired:
        return None
    finally:
        if process.returncode is None:
            os.killpg(process.pid, signal.SIGKILL)
            # A process that is stuck in the driver may never end.
            with suppress(subprocess.TimeoutExpired):
                process.wait(SECONDS_TO_DIE)


class Budget:
    """Shares the time among steps by their weights. What one leaves goes to the rest."""

    def __init__(self, deadline: float, weights: float) -> None:
        self.deadline = deadline
        self.weights = weights

    def take(self, weight: float) -> float:
        """Up to twice the step's share, since most steps leave some of theirs."""
        left = self.deadline - time.monotonic()
        share = min(1, 2 * weight / self.weights)
        self.weights -= weight
        return left * share
