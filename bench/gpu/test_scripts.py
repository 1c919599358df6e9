"""What a rehearsal cannot show: steps that go wrong, and the verdicts on a real card's times."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from dataclasses import replace
from pathlib import Path

import numpy as np

import cublas_shim
import steps
from contest import Contest
from main import Run
from report import Report
from shapes import SHAPES

ON_X86_LINUX = sys.platform == "linux" and os.uname().machine == "x86_64"
HEADLINE = SHAPES["headline"]


def run_python(code: str, seconds: float) -> steps.Step:
    return steps.run("step", [sys.executable, "-u", "-c", code], seconds, os.environ)


class StepsTest(unittest.TestCase):
    def test_a_slow_step_is_stopped_and_keeps_its_whole_records(self) -> None:
        step = run_python("""import time; print('{"a": 1}\\n{"b":'); time.sleep(60)""", 2)
        self.assertEqual("stopped at its limit of 2 s", step.failure)
        self.assertEqual([{"a": 1}], step.records())
        self.assertLess(step.seconds, 30)

    def test_a_failure_is_told_by_its_last_line(self) -> None:
        self.assertEqual("exit status 1: KeyError: 7", run_python("{}[7]", 60).failure)
        self.assertIn("No such file", steps.run("step", ["/no/program"], 1, {}).failure)
        self.assertEqual("no time was left", run_python("", 0).failure)

    def test_a_step_cannot_take_the_time_of_the_rest(self) -> None:
        budget = steps.Budget(time.monotonic() + 1000, weights=10)
        self.assertAlmostEqual(200, budget.take(1), delta=10)
        self.assertAlmostEqual(1000, budget.take(9), delta=10)


class ShimTest(unittest.TestCase):
    @unittest.skipUnless(shutil.which("cc") and ON_X86_LINUX, "needs cc on x86-64 Linux")
    def test_a_call_under_the_old_version_reaches_the_new_library(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        new = cublas_shim.NEW
        (folder / "new.c").write_text("int cublasGetProperty(int t, int *v) { return *v = 99; }")
        (folder / "new.map").write_text(new + " { global: *; };")
        command = f"cc -shared -fPIC -Wl,-soname,{new},--version-script,new.map new.c -o {new}"
        subprocess.run(command.split(), cwd=folder, check=True)
        cublas_shim.build(folder / new, folder)
        self.assertEqual(99, cublas_shim.major_version(folder / cublas_shim.OLD))


class ReportTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def summary(self, rehearsal: bool) -> str:
        """Of made-up times."""
        report = Report(self.folder, [replace(HEADLINE, data=("uniform",))], rehearsal)
        report.device, report.upload_rate = "an H100", 50e9
        times = {"kohort": 0.01, "kohort-streamed": 0.1, "cupy": 0.2}
        times |= {f"torch-{form}": 0.015 * form for form in (4, 1, 2, 3)}
        run = {"shape": "headline", "data": "uniform", "epochs": 10}
        report.timings = [run | {"who": who, "seconds": each} for who, each in times.items()]
        return report.summary()

    def test_ratios_are_to_the_best_baseline_and_judged(self) -> None:
        summary = self.summary(rehearsal=False)
        self.assertIn("| 10 | 1,000 | 102 | 200 | - | 1.5 MISSED | 20 met |", summary)
        self.assertIn("1,000M rows/s (500M on an H100) met", summary)
        self.assertRegex(summary, "20 GB/s, 40% of the 50 GB/s .* MISSED")

    def test_a_rehearsal_says_so_and_judges_nothing(self) -> None:
        summary = self.summary(rehearsal=True)
        self.assertTrue(summary.startswith("# NOT A GPU RUN"))
        self.assertNotRegex(summary, r"\bmet\b|MISSED")

    def test_a_contender_that_computes_something_else_fails(self) -> None:
        contest = Contest("headline", str(self.folder), rehearsal=True)
        report = Report(self.folder, [contest.shape], rehearsal=True)
        run = Run(report, [contest], self.folder, 1)
        weights = np.random.default_rng(0).standard_normal(contest.shape.units * 50, np.float32)
        factors = {"kohort": 1, "close": 1.01, "far": 1.1, "nan": np.nan, "kohort-kind": 1.0001}
        for who, factor in factors.items():
            (weights * np.float32(factor)).tofile(contest.trial_file("uniform", who))
            timing = {"shape": "headline", "data": "uniform", "who": who, "seconds": 1}
            run.record_timing(contest, timing)
        blamed = [failure.split(":")[0].split()[-1] for failure in report.failures]
        self.assertEqual(["far", "nan", "kohort-kind"], blamed)
