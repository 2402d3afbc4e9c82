"""A true proof doesn't carry a false claim."""

from functools import reduce
from operator import getitem

import pytest
from checker import UNCHECKED
from checking.movers import as_mover
from checking.reading import world_of
from judging import accepted, both_accept, python_rejection, rejection
from making import LIFE, ash, at, certificate, cycle
from subjects import SMALL, real

ONE_OF_EACH = {kind: name for name, (_, _, kind) in reversed(SMALL.items())}


@pytest.mark.parametrize(("kind", "name"), ONE_OF_EACH.items())
def test_no_other_class_is_accepted(kind, name):
    forged = real(name)
    for other in [*sorted(ONE_OF_EACH.keys() - {kind}), "unknown"]:
        forged["fate"] = {"rule": forged["fate"]["rule"], "class": other}
        assert rejection(forged).startswith("class is ")


@pytest.mark.parametrize(
    ("name", "path", "value", "reason"),
    [
        ("glider", "rule", "B36/S23", "rule is 'B3/S23', not 'B36/S23'"),
        ("glider", "rule", "b3s23", "rule is 'B3/S23', not 'b3s23'"),
        ("torus", "rule", "B3/S23", "rule is 'B3/S23:T8,8', not 'B3/S23'"),
        ("wick", "class", "rake", "class is 'puffer', not 'rake'"),
        ("traffic-light", "period", "4", "period is '2', not '4'"),
        ("traffic-light", "period", "+2", "period is '2', not '+2'"),
        ("torus", "period", "4", "period is '32', not '4'"),
        ("block-and-glider", "period", "1", "period is '4', not '1'"),
        ("gun", "period", "60", "period is '30', not '60'"),
        ("wick", "period", "8", "period is '4', not '8'"),
        ("diehard", "lifespan", "131", "the lifespan is not the least"),
        ("diehard", "lifespan", "129", "the pattern has not settled at the lifespan"),
        ("b-heptomino", "lifespan", "149", "the lifespan is not the least"),
        ("b-heptomino", "lifespan", "147", "the pattern has not settled at the lifespan"),
        ("glider", "lifespan", str(10**40), "the lifespan is not the least"),
        ("glider", "lifespan", "-1", "the lifespan is below 0"),
        ("wick", "lifespan", "0", "growth has no lifespan"),
        ("glider", "displacement.dx", "-1", "displacement.dx is '1', not '-1'"),
        ("tube", "displacement.dy", "8", "displacement.dy is '0', not '8'"),
        ("glider", "speed", "c/2 diagonal", "speed is 'c/4 diagonal', not 'c/2 diagonal'"),
        ("glider", "speed_value", 0.5, "speed_value is '0.25', not '0.5'"),
        ("lwss", "population.min", "8", "population.min is '9', not '8'"),
        ("lwss", "population.max", "9", "population.max is '12', not '9'"),
        ("pre-block", "apgcode", "xs4_252", "apgcode is 'xs4_33', not 'xs4_252'"),
        ("traffic-light", "census.xp2_7.count", "1", "census.xp2_7.count is '4', not '1'"),
        ("traffic-light", "census.xp2_7.name", "toad", "census.xp2_7.name is 'blinker', not"),
        ("traffic-light", "census.xs4_33", {"count": "0"}, "census.xs4_33 is absent, not"),
        ("traffic-light", "census", {}, "census.xp2_7 is "),
        ("pre-block", "objects.0.box.x", "1", "objects.0.box.x is "),
        ("wick", "growth", "1/4", "growth is '1/2', not '1/4'"),
        ("wick", "growth", "2/4", "growth is '1/2', not '2/4'"),
        ("wick", "settled_by", "0", "settled_by is "),
        ("gun", "emits.xq4_153.count", "2", "emits.xq4_153.count is '1', not '2'"),
        ("rake", "emits", {}, "emits.xq4_153 is "),
        ("gun", "sources", [], "sources.0 is there"),
        ("gun", "sources.0.period", "60", "sources.0.period is "),
        ("gun", "sources.0.box.width", "35", "sources.0.box.width is "),
        ("rake", "sources.0.displacement.dx", "0", "sources.0.displacement.dx is "),
        ("rake", "sources.0.speed", "0", "sources.0.speed is "),
        ("rake", "sources.0.emits", {}, "sources.0.emits."),
        ("solid", "quadratic", "2/1", "quadratic is '4/1', not '2/1'"),
        ("max", "quadratic", "1/2", "quadratic is '1/4', not '1/2'"),
        ("solid", "growth", "4/1", "the proof doesn't bear out 'growth'"),
        ("wick", "quadratic", "0/1", "the proof doesn't bear out 'quadratic'"),
        ("diehard", "period", "1", "the proof doesn't bear out 'period'"),
        ("block-and-glider", "apgcode", "xs4_33", "the proof doesn't bear out 'apgcode'"),
        ("glider", "colour", "red", "the proof doesn't bear out 'colour'"),
    ],
)
def test_a_false_claim_is_named(name, path, value, reason):
    forged = real(name)
    keys = [int(key) if key.isdigit() else key for key in path.split(".")]
    reduce(getitem, keys[:-1], forged["fate"])[keys[-1]] = value
    assert rejection(forged).startswith(reason)
    if name in SMALL and name != "gun" and keys[0] not in UNCHECKED:  # The gun takes a second.
        assert python_rejection(forged).startswith(f"claim {keys[0]}:")


def test_the_proofs_own_period_is_no_claim():
    forged = certificate(LIFE, at("3o!"), cycle(0, 6), "oscillator", period="6")
    assert rejection(forged) == "period is '2', not '6'"
    forged = certificate(LIFE, at("2o$2o!"), ash(0, (at("2o$2o!"), 2, (0, 0))), "oscillator")
    assert rejection(forged) == "class is 'still', not 'oscillator'"


def test_a_lifespan_outlasts_a_brush_that_leaves_no_trace():
    # Their sparks touch at generation 48, and only the next one is not the two alone.
    shapes = at("3b2o$bo4bo$o$o5bo$6o!"), at("2bo4bo$2ob4ob2o$2bo4bo!", -26, -6)
    movers = [as_mover(world_of(LIFE), shape, 15) for shape in shapes]
    proof = ash(180, *((m.at(180), m.period, m.displacement) for m in movers))
    start = shapes[0] | shapes[1]
    assert both_accept(certificate(LIFE, start, proof, "ash", lifespan="50"))
    forged = certificate(LIFE, start, proof, "ash", lifespan="0")
    assert rejection(forged) == "objects disturb each other after the lifespan"
    assert python_rejection(forged) == "claim lifespan: it is 50"


def test_objects_need_the_lifespan():
    forged = real("pre-block")
    del forged["fate"]["lifespan"]
    assert rejection(forged) == "the proof doesn't bear out 'objects'"


def test_only_an_unfinished_fate_may_call_a_puffer_linear_growth():
    vague = real("wick")
    vague["fate"] = {"rule": LIFE, "class": "linear-growth", "unfinished": "timeout"}
    assert both_accept(vague)
    assert "unfinished" in accepted(vague)
    vague["fate"]["growth"] = "1/2"
    assert rejection(vague) == "class is 'puffer', not 'linear-growth'"
    assert python_rejection(vague) == "claim class: it is puffer"
