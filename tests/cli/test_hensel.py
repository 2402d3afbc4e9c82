"""Hensel's letters mean to us what they mean to Golly."""

import subprocess
from pathlib import Path

import pytest

LETTERS = ["ce", "aceikn", "aceijknqry", "aceijknqrtwyz"]
CONDITIONS = [f"{n}{letter}" for n in range(1, 8) for letter in LETTERS[min(n, 8 - n) - 1]]


def every_neighbourhood(rule):
    """The 512 squares of 3x3 cells in a row, too far apart to meet in a generation."""
    rows = (
        "3b".join(
            "".join("bo"[bits >> (3 * y + x) & 1] for x in range(3)) + "\n" for bits in range(512)
        )
        for y in range(3)
    )
    return f"x = 0, y = 0, rule = {rule}\n{'$'.join(rows)}!\n"


@pytest.mark.parametrize("condition", CONDITIONS)
def test_a_letter_selects_the_neighbourhoods_that_bgolly_does(lifefate, condition):
    Path("start.rle").write_text(every_neighbourhood(f"B{condition}/S{condition}"))
    peer = ["bgolly", "-q", "-q", "-a", "HashLife", "-m", "1", "-o", "theirs.mc", "start.rle"]
    subprocess.run(peer, check=True, capture_output=True, timeout=60)
    assert int(lifefate.json("run", "start.rle", "-g", "1", "-o", "ours.mc")["population"]) > 0
    lifefate("compare", "ours.mc", "theirs.mc")
