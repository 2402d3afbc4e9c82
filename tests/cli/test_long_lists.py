"""Long lists keep to the memory that they are given."""

import json

import pytest
from conftest import Program
from test_system_limits import measure

pytestmark = pytest.mark.skipif(Program.is_sanitized, reason="a sanitizer takes memory of its own")
FIND = ["find", "glider", "gosper-gun", "-g", "1e9", "--list", "200000", "--max-memory", "120M"]


def test_a_list_of_matches_is_streamed(lifefate):
    result, peak = measure(lifefate, *FIND, "--json")
    assert len(json.loads(result.stdout)["matches"]) == 200_000
    assert peak < 120


@pytest.mark.parametrize("words", [["--json", "--lines", "/dev/null"], []])
def test_a_list_that_is_held_back_keeps_to_the_cap(lifefate, words):
    result, peak = measure(lifefate, *FIND, *words)
    assert (result.returncode, result.stdout.count("phase")) in [(0, 200_000), (4, 0)]
    assert peak < 150
