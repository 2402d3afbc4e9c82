#!/usr/bin/env python3
"""Prints the Python package's figures for docs/performance.md.

Run tests/run first, keep the machine quiet, and then:
PYTHONPATH=build/python /usr/bin/python3 tools/bench/python.py
"""

import subprocess
import time
from collections.abc import Callable

from distributed import Client, LocalCluster
from run import PROGRAM

import lifefate

SEARCH_SECONDS = 60


def seconds_for(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def compare_loops(name: str, inputs: list[str]) -> None:
    command = [PROGRAM, "classify", "--lines", "-", "--json"]
    lines = "\n".join(inputs).encode()

    def by_command() -> None:
        subprocess.run(command, input=lines, stdout=subprocess.DEVNULL, check=True)

    def by_loop() -> list[str]:
        return [lifefate.load(text).classify().kind for text in inputs]

    rounds = [(seconds_for(by_command), seconds_for(by_loop)) for _ in range(3)]
    theirs, ours = (len(inputs) / min(times) for times in zip(*rounds, strict=True))
    print(f"{name}: {ours:,.0f} a second in a loop, {theirs:,.0f} by classify --lines")


def compare_searches() -> None:
    soups = int(SEARCH_SECONDS * 8000 / seconds_for(lambda: lifefate.search(8000, "w", threads=2)))
    local = seconds_for(lambda: lifefate.search(soups, "a", threads=2))
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address="127.0.0.1:0")
    with cluster, Client(cluster) as client:
        busy = sum(client.run(time.process_time).values())
        spread = seconds_for(lambda: lifefate.search(soups, "a", client=client))
        busy = sum(client.run(time.process_time).values()) - busy
    print(f"{soups:,} soups: {local:.1f} s on two threads, {spread:.1f} s on two Dask workers")
    print(f"the workers had the cores for {busy / spread / 2:.1%} of that time")


if __name__ == "__main__":
    compare_loops("settled objects", ["block", "blinker", "glider", "lwss", "pulsar"] * 1000)
    compare_loops("16x16 soups", [f"soup:b{number}" for number in range(500)])
    compare_searches()
