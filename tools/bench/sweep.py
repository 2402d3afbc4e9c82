#!/usr/bin/env python3
"""Times every command on a small and a large input: from the shell, Python and C++, and in bgolly.

Run tests/run first, keep the machine quiet, and then:
PYTHONPATH=build/python /usr/bin/python3 tools/bench/sweep.py [VERB...]

The shell and bgolly are timed as whole processes, and Python and C++ from loading to the answer.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from run import PROGRAM, golly_file, print_row, timed

import lifefate
from lifefate import load

LIBRARY_JOB = str(Path(PROGRAM).with_name("library_job"))


def step_through(source: str, generations: str) -> int:
    pattern, most = load(source), 0
    for _ in range(int(generations)):
        pattern = pattern[1]
        most = max(most, pattern.population)
    return most


@dataclass(frozen=True)
class Verb:
    """In the command lines, {0} is the input and {1} the job's argument."""

    shell: str
    python: Callable[[str, str], object] | None = None
    is_in_library: bool = False
    bgolly: str | None = None


VERBS = {
    "run": Verb(
        "run {0} -g {1}", lambda p, n: load(p)[int(n)].population, True, "-m {1} -i {1} -q -q {0}"
    ),
    "trace": Verb("trace {0} -g {1} --every 1", step_through, True, "-m {1} -i 1 {0}"),
    "convert": Verb(
        "convert {0} -o {1}", lambda p, to: load(p).save(to), True, "-m 0 -q -q -o {1} {0}"
    ),
    "classify": Verb("classify {0}", lambda p, _: load(p).classify(), True),
    "stats": Verb("classify {0} --stats", lambda p, _: load(p).classify(stats=True), True),
    "verify": Verb("verify {0}", lambda p, _: lifefate.verify(p)),
    "find": Verb("find {1} {0}", lambda p, part: load(p).find(load(part)), True),
    "rewind": Verb("rewind {0} -g {1}", lambda p, n: load(p).rewind(int(n)), True),
    "compare": Verb("compare {0} {1}", lambda p, other: load(p) == load(other), True),
    "render": Verb("render {0} -o {1}", lambda p, to: load(p).save(to)),
    "search": Verb(
        "search --seed b --rule {0} --soups {1}",
        lambda rule, n: lifefate.search(int(n), "b", rule=rule, threads=1),
    ),
    "sweep": Verb(
        "classify {0} --rules {1} --max-population 500 --max-generations 200",
        lambda p, rules: list(
            load(p).sweep(rules, max_population=500, max_generations=200, threads=1)
        ),
    ),
    "random": Verb("random {0}"),
}

# Each makes an input in the scratch folder.
PREPARATIONS = [
    "convert iwona.rle -o small.rle",
    "random 2500x2500 --seed 2 -o soup.rle",
    "random 700x700 --seed 2 -o medium.rle",
    "run soup.rle -g 3000 -o ash.rle",
    "random 600x600 --seed 2 --rule B3/S23:K600*,600 -o klein.rle",
    "random 400x400 --seed 2 --rule B2n3/S23-q -o leap.rle",
    "random 900x900 --seed 2 --rule B3678/S34678:P900,900 -o box.rle",
    "run gosper-gun -g 30000 -o fleet.rle",
    "find gosper-gun fleet.rle --erase -o fleet.rle",
    "classify gosper-gun --certificate small.json",
    "classify medium.rle --certificate large.json",
]
GOLLY_FILES = [
    "iwona.rle",
    "p46racetrack.rle",
    "c4-diag-switch-engines.rle",
    "pi-blink-breeder1.rle",
]

JOBS = [
    ("run", "small.rle", "30000"),
    ("run", "soup.rle", "1000"),
    ("run", "klein.rle", "5000"),
    ("run", "box.rle", "3000"),
    ("trace", "small.rle", "20000"),
    ("trace", "medium.rle", "5000"),
    ("trace", "leap.rle", "5000"),
    ("trace", "klein.rle", "3000"),
    ("trace", "pi-blink-breeder1.rle", "5000"),
    ("convert", "small.rle", "out.rle"),
    ("convert", "soup.rle", "out.rle"),
    ("classify", "small.rle", ""),
    ("classify", "medium.rle", ""),
    ("classify", "leap.rle", ""),
    ("classify", "c4-diag-switch-engines.rle", ""),
    ("stats", "copperhead", ""),
    ("stats", "p46racetrack.rle", ""),
    ("verify", "small.json", ""),
    ("verify", "large.json", ""),
    ("find", "gosper-gun", "block"),
    ("find", "ash.rle", "beehive"),
    ("rewind", "glider", "1000"),
    ("rewind", "fleet.rle", "1000"),
    ("compare", "small.rle", "small.rle"),
    ("compare", "ash.rle", "ash.rle"),
    ("render", "copperhead", "out.gif"),
    ("render", "medium.rle", "out.gif"),
    ("search", "B3/S23", "100"),
    ("search", "B38/S23", "10000"),
    ("sweep", "glider", "B3/S23..B3678/S2378"),
    ("sweep", "lwss", "B3/S..B345678/S012345678"),
    ("random", "100x100", ""),
    ("random", "5000x5000", ""),
]


def shell_seconds(line: str) -> float:
    # A sweep exits with 4 if any rule is left unknown.
    return timed([PROGRAM, *line.split(), "--threads", "1"], allowed=(0, 4)).seconds


def seconds_of(name: str, source: str, argument: str) -> list[float | None]:
    verb = VERBS[name]
    seconds: list[float | None] = [shell_seconds(verb.shell.format(source, argument)), *[None] * 3]
    if verb.python:
        lifefate.clear_cache()
        start = time.perf_counter()
        verb.python(source, argument)
        seconds[1] = time.perf_counter() - start
    if verb.is_in_library:
        seconds[2] = float(subprocess.check_output([LIBRARY_JOB, name, source, argument]))
    if verb.bgolly:
        seconds[3] = timed(["bgolly", *verb.bgolly.format(source, argument).split()]).seconds
    return seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in GOLLY_FILES:
            Path(name).symlink_to(golly_file(name))
        for line in PREPARATIONS:
            shell_seconds(line)
        print_row("Job", "Shell", "Python", "C++", "bgolly")
        print_row(*["---"] * 5)
        for job in JOBS:
            if job[0] in (sys.argv[1:] or VERBS):
                cells = ("" if each is None else f"{each:.3f}" for each in seconds_of(*job))
                print_row(" ".join(job).strip(), *cells)


if __name__ == "__main__":
    main()
