import gzip
from pathlib import Path

import pytest


@pytest.mark.parametrize("extension", ["rle", "cells", "life105", "life106", "mc", "csv"])
def test_the_content_tells_the_format_inside_gzip(lifefate, extension):
    lifefate("convert", "gosper-gun", "-o", f"gun.{extension}.gz")
    packed = Path(f"gun.{extension}.gz").read_bytes()
    Path("plain.dat").write_bytes(gzip.decompress(packed))
    Path("twice.rle").write_bytes(gzip.compress(packed))
    results = lifefate.json_lines("run", "plain.dat", "twice.rle")
    assert [result["population"] for result in results] == ["36", "36"]


def test_a_far_generation_survives_in_macrocell(lifefate):
    saved = lifefate.json("run", "gosper-gun", "-g", "10^30", "-o", "gun.mc")
    assert lifefate.json("run", "gun.mc") == {**saved, "input": "gun.mc"}
    assert ".mc" in lifefate("convert", "gun.mc", "-o", "gun.rle", exits=3).stderr
    assert not Path("gun.rle").exists()


def test_a_file_past_the_size_limit_is_refused(lifefate):
    with Path("huge.rle").open("wb") as huge:
        huge.truncate(2**30 + 1)
    assert "the limit is 1 GiB" in lifefate("run", "huge.rle", exits=3).stderr


def test_warnings_stay_off_stdout(lifefate):
    result = lifefate("convert", "-", "-o", "-", "--to", "csv", stdin="x=2,y=1,rule=B2/S\nobo!")
    assert result.stdout == "#Rule: B2/S\n1,0,1\n"
    assert "gives the rule in a comment" in result.stderr
