"""Both checkers accept what `classify` writes, and other proofs of the same fates."""

import json

import pytest
from checking.reading import cells_of
from judging import accepted, both_accept, python_confirms, rejection
from making import LIFE, SOLID, at, certificate, cycle, from_the_start, square, with_chain_cut
from subjects import LARGE, SMALL, real


@pytest.mark.parametrize("name", SMALL | LARGE)
def test_verify_prints_the_fate_that_classify_found(name):
    proved = real(name)
    assert proved["fate"]["class"] == (SMALL | LARGE)[name][2]
    assert accepted(proved) == proved["fate"] | {"input": "-"}


@pytest.mark.parametrize("name", SMALL)
def test_the_plain_engine_accepts_it_and_not_for_a_moved_pattern(name, lifefate):
    proved = real(name)
    check = ["verify", "-", "--engine", "plain"]
    assert lifefate.json(*check, stdin=json.dumps(proved)) == proved["fate"] | {"input": "-"}
    proved["pattern"]["cells"]["x"] = str(int(proved["pattern"]["cells"]["x"]) + 1)
    if proved["proof"]["kind"] != "cycle":
        assert "the pattern is not" in lifefate(*check, stdin=json.dumps(proved), exits=1).stderr


@pytest.mark.parametrize("name", SMALL)
def test_the_python_checker_confirms_the_same(name):
    proved = real(name)
    checked = {"rule", "class", "lifespan", "period", "population", "displacement"}
    checked |= {"growth", "quadratic", "settled_by"}
    assert python_confirms(proved) == {k: v for k, v in proved["fate"].items() if k in checked}


def test_the_python_checker_meets_every_class():
    assert {kind for _, _, kind in SMALL.values()} == {
        *("extinct", "still", "oscillator", "spaceship", "ash"),
        *("gun", "rake", "puffer", "linear-growth", "quadratic-growth"),
    }


@pytest.mark.parametrize("name", ["glider", "block-and-glider", "dot-puffer", "solid"])
def test_any_claim_but_the_rule_and_class_may_be_absent(name):
    proved = real(name)
    proved["fate"].pop("objects", None)
    for key in proved["fate"].keys() - {"rule", "class"}:
        assert both_accept(proved | {"fate": {k: v for k, v in proved["fate"].items() if k != key}})


def test_an_objects_name_may_be_absent():
    proved = real("glider")
    del proved["fate"]["census"]["xq4_153"]["name"], proved["fate"]["objects"][0]["name"]
    assert accepted(proved)["census"]["xq4_153"]["name"] == "glider"


@pytest.mark.parametrize(
    ("rule", "proof", "kind", "period"),
    [
        (LIFE, cycle(7, 120, (30, 30)), "spaceship", "4"),
        ("B3/S23:T6,9", cycle(0, 4, (1, 1)), "oscillator", "72"),
        ("B3/S23:T6,9", cycle(0, 8, (-4, 11)), "oscillator", "72"),
        ("B3/S23:T6,9", cycle(0, 144), "oscillator", "72"),
    ],
)
def test_the_least_period_follows_from_any_return(rule, proof, kind, period):
    assert both_accept(certificate(rule, at("bo$2bo$3o!"), proof, kind, period=period))


def test_a_shift_that_maps_a_torus_to_itself_is_no_motion():
    blocks = at("2o2b2o$2o2b2o!", -4, 0)
    assert both_accept(certificate("B3/S23:T8,8", blocks, cycle(0, 3, (4, 0)), "still", period="1"))


@pytest.mark.parametrize("period", [1, 2])
def test_the_coefficient_does_not_depend_on_the_proofs_period(period):
    assert both_accept(from_the_start(SOLID, square(period), "quadratic-growth", quadratic="4/1"))


@pytest.mark.parametrize(
    ("name", "ratio"),
    [("rake", (1, 1)), ("wick", (1, 1)), ("wick", (1, 2))],
)
def test_a_core_that_a_chain_only_passes_changes_no_claim(name, ratio):
    proved = real(name)
    claims = {key: proved["fate"][key] for key in ("period", "growth")}
    figure = with_chain_cut(proved["proof"], *ratio)
    assert both_accept(from_the_start(LIFE, figure, proved["fate"]["class"], **claims))
    assert rejection(from_the_start(LIFE, figure, "linear-growth")).startswith("class is")


def test_many_cells_are_written_as_macrocell(lifefate):
    blocks = "2$".join(["2ob" * 71 + "$" + "2ob" * 71] * 71) + "!"
    proved = json.loads(lifefate("classify", "-", "--certificate", "-", stdin=blocks).stdout)
    assert proved["pattern"]["cells"].keys() == {"x", "y", "macrocell"}
    assert cells_of(proved["pattern"]) == at(blocks)
    assert accepted(proved)["census"]["xs4_33"]["count"] == str(71 * 71)
