import itertools
import random
import warnings
from pathlib import Path

import pytest

import lifefate as lf

TWO = "#N a\nx = 3, y = 1\n3o!\n#N b\nx = 2, y = 2\n2o$2o!\n"
# Each repeats as it stands under its rule.
OBJECTS = [
    ("bo$2bo$3o!", "B3/S23"),
    ("bo$2bo$3o!", "B36/S23"),
    ("bo$2bo$3o!", "B0123478/S01234678"),
    ("bo$2bo$3o!", "B3/S2-i34q"),
    ("b2o$o2bo!", "B2/S"),
    ("2o!", "B2/S34H"),
    ("o$bo!", "B2/S013V"),
    ("o!", "B01/S4"),
    ("2o$o!", "B026/S1"),
    ("o!", "B0/S"),
    ("2o!", "W0"),
]


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_several_patterns_are_read_together_or_picked():
    Path("two.rle").write_text(TWO)
    for patterns in (lf.load_all("two.rle"), lf.load_all(Path("two.rle")), lf.parse_all(TWO)):
        assert [(p.name, p.population) for p in patterns] == [("a", 3), ("b", 4)]
    assert lf.load("two.rle#2").name == "b"
    assert lf.search(["two.rle"]).samples == {"xp2_7": "two.rle#1", "xs4_33": "two.rle#2"}
    with pytest.raises(lf.InputError, match="2 patterns"):
        lf.load("two.rle")


def test_an_apgcode_that_its_rule_contradicts_warns_at_the_call():
    with pytest.warns(UserWarning, match="promises a spaceship") as caught:
        lf.load("xq1_69")
    assert caught[0].filename == __file__


def test_a_census_names_the_rule_and_symmetry():
    assert lf.search(2, "a", rule="b3s23/C2_4") == lf.search(2, "a", symmetry="C2_4")


def test_a_file_is_not_replaced_with_less():
    Path("two.rle").write_text(TWO)
    first = lf.load_all("two.rle")[0]
    for pattern in (first, first[3], first.with_cell(9, 9), first.with_rule("B36/S23")):
        with pytest.raises(lf.InputError, match="would lose its other patterns"):
            pattern.save("two.rle")
    assert Path("two.rle").read_text() == TWO
    first.save("one.rle")
    with pytest.raises(lf.InputError, match="would lose its pattern"):
        lf.load("one.rle").save("one.rle", "png")
    lf.load("one.rle").with_cell(9, 9).save("one.rle")
    assert (lf.load("one.rle").name, lf.load("one.rle").population) == ("a", 4)


def test_an_apgcode_reads_back_with_the_same_future_or_is_refused():
    chance, saved = random.Random(1), 0
    for (runs, rule), grid in itertools.product(OBJECTS, ["", ":T20,20", ":P0,20"]):
        pattern = lf.load(runs, rule + grid)[chance.randrange(40, 48)]
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                pattern.save("a.apgcode")
        except lf.InputError:
            continue
        saved += 1
        back = lf.load("a.apgcode")
        assert back.rule == pattern.rule
        assert back.classify().apgcode == pattern.classify().apgcode
    assert saved >= 8


@pytest.mark.parametrize(
    "source", ["glider", "x = 8, y = 5\nbo$2bo$3o!", "#CXRLE Pos=1,2\n3o$o$bo!"]
)
def test_a_sweep_places_a_pattern_as_loading_it_with_the_rule_does(lifefate, source):
    rule = "B3/S23:P12,12"
    (swept,) = lf.load(source).sweep([rule])
    assert swept == lf.load(source, rule).classify()
    printed = lifefate.json("classify", source, "--rules", "-", stdin=rule)
    assert printed == lifefate.json("classify", source, "--rule", rule)
    assert int(printed["lifespan"]) == swept.lifespan
