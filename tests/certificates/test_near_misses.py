"""Proofs of growth that hold for a while. Conditions 7 and 8 alone would let most of them by."""

import random
from dataclasses import replace
from fractions import Fraction
from functools import cache

import pytest
from checking.cells import ORIGIN, shifted
from checking.growth import read_figure
from checking.reading import cells_of, world_of
from judging import accepted, both_accept, python_rejection, rejection, verify
from making import (
    LIFE,
    SOLID,
    STRIPED,
    at,
    certificate,
    figure_of,
    fit_chains,
    fit_cores,
    from_the_start,
    growth,
    rle_of,
    square,
    with_twin,
)
from subjects import MAX, real

QUADRATIC = "quadratic-growth"
TOO_SMALL = "the size is too small to be safe"
NOT_THE_PATTERN = "the pattern is not the skeleton at its size"


def grows_for_now(rule, figure, size):
    later = world_of(rule).run(figure.at_size(size), figure.period)[-1]
    return later == figure.at_size(size + 1)


def at_safe_size(proved, start, figure, **claims):
    """A proof about `start` that keeps the timing of a real one, and so meets condition 5."""
    proof, size = proved["proof"], figure.least_size()
    generation = int(proof["generation"]) + (size - int(proof["size"])) * figure.period
    rule, kind = proved["fate"]["rule"], proved["fate"]["class"]
    return certificate(rule, start, growth(generation, size, figure), kind, **claims)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("name", "rule"), [("solid", SOLID), ("striped", STRIPED)])
def test_fillers_whose_faces_close_on_each_other(name, rule, seed):
    chance, proved = random.Random(seed), real(name)
    offset = chance.randrange(40, 10 ** (2 + seed)), chance.randrange(-40, 40)
    figure = with_twin(read_figure(proved["proof"]), offset)
    assert grows_for_now(rule, figure, 8)
    early = from_the_start(rule, figure, QUADRATIC, 8)
    assert rejection(early) == TOO_SMALL
    assert python_rejection(early).startswith("growth 5")
    # Where two fillings overlap they cancel, and the real ones don't.
    late = at_safe_size(proved, {ORIGIN, offset}, figure)
    assert rejection(late) in ("a face is empty", NOT_THE_PATTERN)


def test_streams_that_graze_are_accepted_just_if_they_pass(lifefate):
    proved, passed = real("gun"), []
    gun, figure = cells_of(proved["pattern"]), read_figure(proved["proof"])
    for lane in range(21, 33):
        # The far gun's gliders fly by the near gun's eastern block.
        distance = random.Random(lane).randrange(200, 2000)
        offset = lane - distance, -distance
        both = gun | shifted(gun, offset)
        counts = lifefate.json_lines("run", rle_of(both)["rle"], "gosper-gun", "-g", "30000")
        passed.append(int(counts[0]["population"]) == 2 * int(counts[1]["population"]))
        twins = with_twin(figure, offset)
        assert rejection(from_the_start(LIFE, twins, "gun", 2)) == TOO_SMALL
        code, _ = verify(at_safe_size(proved, both, twins, growth="1/3"))
        assert code == (0 if passed[-1] else 1), lane
    assert set(passed) == {True, False}


@pytest.mark.parametrize("seed", range(3))
def test_cells_that_cancel_add_nothing_to_the_coefficient(seed):
    chance, figure = random.Random(seed), square()
    # The copies of these six cells cancel each other, except at the face's corners.
    padding = at("2bobo2$o3bo2$obo!", chance.randrange(-3, 1), chance.randrange(-3, 1))
    corners, tile = figure.faces[0]
    figure.faces[0] = corners, tile ^ padding
    figure = fit_cores(figure, 30, square().at_size(30))
    assert both_accept(from_the_start(SOLID, figure, QUADRATIC, quadratic="4/1"))
    listed = Fraction(sum(len(cells) for _, cells in figure.faces), 2)
    for wrong in listed, 4 + Fraction(1, chance.randrange(10**20, 10**21)):
        claim = f"{wrong.numerator}/{wrong.denominator}"
        forged = from_the_start(SOLID, figure, QUADRATIC, quadratic=claim)
        assert rejection(forged) == f"quadratic is '4/1', not '{claim}'"
        assert python_rejection(forged) == "claim quadratic: it is 4/1"


@cache
def max_round_a_resting_core():
    """Max as four faces, so that core 4 can hold what stays in place."""
    cells, nothing = read_figure(real("max")["proof"]).at_size(24), frozenset()
    cores = [(step, nothing) for step in [(0, -2), (2, 0), (0, 2), (-2, 0), ORIGIN]]
    chains = [([n, other], nothing) for n in range(4) for other in ((n + 1) % 4, 4)]
    faces = [([n, (n + 1) % 4, 4], at("o$o!", 13, 13)) for n in range(4)]
    figure = fit_chains(figure_of(4, cores, chains, faces), 24, cells, (13, 13), 12)
    return fit_cores(figure, 24, cells)


def test_max_has_that_proof_too():
    redrawn = at_safe_size(real("max"), at(MAX), max_round_a_resting_core(), quadratic="1/4")
    assert accepted(redrawn)["quadratic"] == "1/4"


@pytest.mark.parametrize("seed", range(4))
def test_a_spacefiller_with_a_block_far_ahead(seed):
    chance, alone = random.Random(seed), max_round_a_resting_core()
    far = chance.randrange(100, 200) * 1000**seed
    block = at("2o$2o!", *chance.choice([(far, 13), (13, -far), (-far, far)]))
    start = at(MAX) | block
    figure = replace(alone, cores=[*alone.cores[:4], ([4], alone.cores[4][1] | block)])
    assert grows_for_now(LIFE, figure, 12)
    early = from_the_start(LIFE, figure, QUADRATIC, 12)
    assert rejection(early) == TOO_SMALL
    assert python_rejection(early).startswith("growth 5")
    assert rejection(at_safe_size(real("max"), start, alone)) == NOT_THE_PATTERN
    # A safe size comes after the collision, which only a near block lets us run.
    if seed == 0:
        assert rejection(at_safe_size(real("max"), start, figure)) == NOT_THE_PATTERN
