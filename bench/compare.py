#!/usr/bin/env python3
"""Compares two builds of tilecost_bench, job by job. Needs Linux.

Both builds run a job at the same time on the same core. Whatever else slows the machine then slows both, so
the ratio of their CPU times is much steadier than that of two runs in turn.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial

SECONDS_IN = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1.0}


def output_of(program: str, *options: str) -> str:
    with tempfile.TemporaryDirectory() as own_folder:
        return subprocess.run([program, *options], env={**os.environ, "TMPDIR": own_folder},
                              check=True, capture_output=True, text=True).stdout


def cpu_seconds(job: str, program: str) -> float:
    """0 for a job that was skipped, such as one without its reference data."""
    exactly = "^" + re.sub(r"[][.*+?(){}|^$\\]", r"\\\g<0>", job) + "$"
    report = output_of(program, f"--benchmark_filter={exactly}", "--benchmark_format=json",
                       "--benchmark_min_time=0.15")
    result = json.loads(report)["benchmarks"][0]
    return 0.0 if result.get("error_occurred") else float(result["cpu_time"]) * SECONDS_IN[result["time_unit"]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", help="the earlier tilecost_bench")
    parser.add_argument("new", help="the later one")
    parser.add_argument("--filter", default=".", help="a regular expression for the jobs")
    parser.add_argument("--rounds", type=int, default=3, help="how often each job runs; the median is shown")
    args = parser.parse_args()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    in_new = set(output_of(args.new, "--benchmark_list_tests").splitlines())
    with ThreadPoolExecutor(2) as pool:
        for job in output_of(args.old, "--benchmark_list_tests").splitlines():
            if job not in in_new or not re.search(args.filter, job):
                continue
            rounds = [tuple(pool.map(partial(cpu_seconds, job), (args.old, args.new))) for _ in range(args.rounds)]
            ratios = [new / old for old, new in rounds if old and new]
            print(f"{job:60}", f"{statistics.median(ratios):.2f}" if ratios else "skipped", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
