"""A limit is the one in the manual, and the message past it says so."""

import gzip
import re
from pathlib import Path

import pytest
from conftest import ROOT

WORDS = b"Some words about it\n"


def layers_of_gzip(count):
    return gzip.compress(layers_of_gzip(count - 1)) if count else b"3o!"


@pytest.mark.parametrize(
    ("row", "file_with"),
    [
        ("Layers of gzip", layers_of_gzip),
        ("Lines of text above", lambda count: WORDS * count + b"x = 3, y = 1\n3o!"),
        ("Lines of text above", lambda count: WORDS * count + b"OOO"),
        ("Digits in a generation", lambda count: b"#CXRLE Gen=" + b"9" * count + b"\n3o!"),
    ],
)
def test_a_file_opens_at_the_limit_and_not_past_it(lifefate, row, file_with):
    manual = (ROOT / "docs/limits.md").read_text()
    written = re.search(rf"^\| {row}[^|]*\| ([\d,]+) \|", manual, re.MULTILINE)[1]
    most = int(written.replace(",", ""))
    Path("a").write_bytes(file_with(most))
    assert lifefate.json("run", "a")["population"] == "3"
    Path("a").write_bytes(file_with(most + 1))
    assert re.search(rf"the limit is {written}\b", lifefate("run", "a", exits=3).stderr)
