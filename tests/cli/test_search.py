import hashlib
import json
import shutil
import subprocess
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parents[1] / "python/samples/results-2.json"
MOVES = {
    "half": lambda x, y: (-x, -y),
    "quarter": lambda x, y: (-y, x),
    "flip": lambda x, y: (x, -y),
    "diagonal": lambda x, y: (y, x),
}


def cells_of(lifefate, source):
    lines = lifefate("convert", source, "--to", "life106", "-o", "-").stdout.splitlines()
    return [tuple(map(int, line.split())) for line in lines if not line.startswith("#")]


def shape_of(cells):
    left, top = map(min, zip(*cells, strict=True))
    return {(x - left, y - top) for x, y in cells}


@pytest.mark.parametrize(
    ("name", "width", "height", "moves"),
    [
        ("C2_1", 31, 31, "half"),
        ("C2_2", 32, 31, "half"),
        ("C2_4", 32, 32, "half"),
        ("C4_1", 31, 31, "half quarter"),
        ("C4_4", 32, 32, "half quarter"),
        ("D2_+1", 16, 31, "flip"),
        ("D2_+2", 16, 32, "flip"),
        ("D2_x", 16, 16, "diagonal"),
        ("D4_+1", 31, 31, "half flip"),
        ("D4_+2", 32, 31, "half flip"),
        ("D4_+4", 32, 32, "half flip"),
        ("D4_x1", 31, 31, "half diagonal"),
        ("D4_x4", 32, 32, "half diagonal"),
        ("D8_1", 31, 31, "half quarter flip diagonal"),
        ("D8_4", 32, 32, "half quarter flip diagonal"),
    ],
)
def test_a_soup_has_just_its_symmetry(lifefate, name, width, height, moves):
    shape = shape_of(cells_of(lifefate, f"soup@{name}:a"))
    assert tuple(map(max, zip(*shape, strict=True))) == (width - 1, height - 1)
    kept = [key for key, move in MOVES.items() if shape_of([move(*c) for c in shape]) == shape]
    assert kept == moves.split()


@pytest.mark.parametrize(("name", "width"), [("C1", 16), ("8x32", 32), ("1x256", 256)])
def test_a_plain_soup_is_the_hash_in_rows(lifefate, name, width):
    bits = format(int(hashlib.sha256(b"a:b").hexdigest(), 16), "0256b")
    wanted = {(i % width, i // width) for i, bit in enumerate(bits) if bit == "1"}
    assert set(cells_of(lifefate, f"soup@{name}:a:b")) == wanted


def test_a_wrong_symmetry_gets_the_list(lifefate):
    assert "D4_+1" in lifefate("search", "--soups", "1", "--symmetry", "D4", exits=2).stderr
    assert "D4_+1" in lifefate("run", "soup@D4:a", exits=3).stderr


def test_samples_load_and_hold_their_object(lifefate):
    options = ["--soups", "300", "--seed", "a", "--symmetry", "d8_1", "--samples", "2"]
    rarest, entry = list(lifefate.json("search", *options)["census"].items())[-1]
    assert entry["sample"] == entry["samples"][0]
    assert rarest in lifefate.json("classify", entry["sample"])["census"]
    table = lifefate("search", *options).stdout
    assert table.index("a still life of") < table.index("blinker")


def test_a_file_of_version_2_goes_further(lifefate, tmp_path):
    results = shutil.copy(SAMPLE, tmp_path)
    options = ["--seed", "a", "--rule", "B368/S245", "--symmetry", "8x32", "--samples", "2"]
    fresh = lifefate.json("search", "--soups", "150", *options)
    assert fresh["growth"]
    assert lifefate.json("search", "--soups", "150", "--results", results) == fresh


def test_growth_is_sorted_out_when_version_1_is_opened(lifefate, tmp_path):
    search = [
        "search",
        "--soups",
        "2",
        "--first",
        "250",
        "--seed",
        "a",
        "--rule",
        "B368/S245",
        "--results",
        "r.json",
    ]
    wanted = lifefate.json(*search)
    file = json.loads((tmp_path / "r.json").read_text())
    census = {k: {"count": v["count"], "soup": v["soups"][0]} for k, v in file["census"].items()}
    file.update(version=1, census=census, growing=file.pop("growth")[0]["soups"])
    (tmp_path / "r.json").write_text(json.dumps(file))
    assert lifefate.json(*search) == wanted


@pytest.mark.parametrize("seed", ["a'; touch b; '", "-x $(touch b)", "two\nlines", "é"])
def test_the_line_to_go_on_keeps_the_seed(lifefate, tmp_path, seed):
    stopped = lifefate("search", "--soups", "1e9", f"--seed={seed}", "--timeout", "0.05", exits=4)
    line = stopped.stderr.split("to go on: ")[1]
    script = "lifefate() { printf '%s\\0' \"$@\"; }; " + line
    words = subprocess.check_output(["bash", "-c", script], cwd=tmp_path, text=True).split("\0")
    assert words[words.index("--seed") + 1] == seed
    assert not (tmp_path / "b").exists()


def test_a_list_goes_on_past_a_bad_input(lifefate, tmp_path):
    (tmp_path / "list").write_text("block\n\nno-such\nblinker\nblock\n")
    result = lifefate("search", "--lines", "list", "--json", exits=3)
    error, census = map(json.loads, result.stdout.splitlines())
    assert (error["input"], census["soups"]) == ("no-such", "3")
    assert census["census"]["xs4_33"]["count"] == "2"


def test_an_explosive_rule_is_named_and_its_soups_are_bounded(lifefate):
    result = lifefate("search", "--soups", "1", "--seed", "a", "--rule", "B34/S34", "--json")
    assert "B34/S34 seems explosive" in result.stderr
    assert json.loads(result.stdout)["unknown"] == ["soup:a0"]
