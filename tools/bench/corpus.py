"""Measures the share of a collection of pattern files whose fate is proved in time.

    python3 tools/bench/corpus.py FILE... [--seconds 5] [--verify [ENGINE]] [--log FILE]

Each file gets a process and one thread of its own.
"""

import argparse
import json
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

PROGRAM = Path(__file__).resolve().parents[2] / "build/lifefate"


def timed(program: Path, *words: str | Path) -> tuple[float, dict[str, Any]]:
    start = time.perf_counter()
    done = subprocess.run(
        [program, *words, "--json", "--threads", "1"], capture_output=True, check=False
    )
    return time.perf_counter() - start, json.loads(done.stdout)


def measure(file: Path, options: argparse.Namespace, certificate: Path) -> dict[str, Any]:
    words: list[str | Path] = ["classify", file, "--timeout", options.seconds]
    if options.verify:
        words += ["--certificate", certificate]
    seconds, fate = timed(options.program, *words)
    row = {"file": str(file), "seconds": seconds, "class": fate.get("class", "error"), "fate": fate}
    if options.verify and row["class"] not in ("unknown", "error"):
        check = "verify", "--engine", options.verify, "--timeout", "10"
        row["verify_seconds"], verified = timed(options.program, *check, certificate, file)
        row["verified"] = verified.get("class") == row["class"]
        row["verify_error"] = verified.get("error")
    return row


def report(rows: list[dict[str, Any]]) -> None:
    classes = Counter(row["class"] for row in rows)
    proved = len(rows) - classes["unknown"] - classes["error"]
    print(f"{proved} of {len(rows)} proved: {proved / len(rows):.2%}")
    print(", ".join(f"{count} {name}" for name, count in classes.most_common()))
    if checked := [row for row in rows if "verified" in row]:
        print(
            f"{sum(row['verified'] for row in checked)} of {len(checked)} certificates accepted,"
            f" in {sum(row['verify_seconds'] for row in checked):.1f} s;"
            f" finding them took {sum(row['seconds'] for row in checked):.1f} s"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--seconds", default="5", help="for each file")
    parser.add_argument(
        "--verify", nargs="?", const="auto", help="check each certificate too, in 10 s"
    )
    parser.add_argument("--log", default="/dev/null", help="gets a line of JSON for each file")
    parser.add_argument("--program", type=Path, default=PROGRAM)
    options = parser.parse_args()
    rows = []
    with tempfile.TemporaryDirectory() as folder, Path(options.log).open("w") as log:
        for file in options.files:
            rows.append(measure(file, options, Path(folder) / "certificate.json"))
            print(json.dumps(rows[-1]), file=log, flush=True)
    report(rows)


if __name__ == "__main__":
    main()
