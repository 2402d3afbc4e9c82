"""Each forgery breaks one condition of docs/certificates.md, and both checkers name that one."""

from dataclasses import replace

import pytest
from checking.growth import read_figure
from judging import both_accept, python_rejection, rejection
from making import (
    LIFE,
    SOLID,
    ash,
    at,
    certificate,
    cycle,
    figure_of,
    fit_cores,
    from_the_start,
    growth,
    square,
    with_core,
)
from subjects import real

NOTHING = frozenset()
BLOCK = at("2o$2o!")
GLIDER = at("bo$2bo$3o!")
SQUARE = square()
FORGERIES = []


def forges(ours, pythons):
    def listed(make):
        FORGERIES.append(pytest.param(make, ours, pythons, id=make.__name__))
        return make

    return listed


def block(x, y):
    return at("2o$2o!", x, y), 1, (0, 0)


def glider(x, y):
    return at("bo$2bo$3o!", x, y), 4, (1, 1)


def ash_of(*movers, kind="ash", rule=LIFE):
    return certificate(rule, NOTHING.union(*(m[0] for m in movers)), ash(0, *movers), kind)


def filler(figure, size=30):
    return from_the_start(SOLID, figure, "quadratic-growth", size)


def wick():
    return read_figure(real("wick")["proof"])


@forges("the generation is below 0", "the generation is negative")
def cycle_before_the_start():
    return certificate(LIFE, BLOCK, cycle(-1, 1), "still")


@forges("the period is not above 0", "cycle: the period")
def cycle_of_no_time():
    return certificate(LIFE, at("3o!"), cycle(0, 0), "still")


@forges("the period is not above 0", "cycle: the period")
def cycle_backward():
    return certificate(LIFE, GLIDER, cycle(8, -4, (-1, -1)), "spaceship")


@forges("the shift runs against an edge of the grid", "cycle 1")
def glider_that_has_yet_to_reach_the_border():
    return certificate("B3/S23:P40,40", GLIDER, cycle(0, 4, (1, 1)), "oscillator")


@forges("the shift runs against an edge of the grid", "cycle 1")
def glider_across_a_tube():
    return certificate("B3/S23:T0,40", GLIDER, cycle(0, 4, (1, 1)), "spaceship")


@forges("the pattern does not return after the period", "cycle 2")
def cycle_with_another_shift():
    return certificate(LIFE, GLIDER, cycle(0, 4, (1, -1)), "spaceship")


@forges("the pattern does not return after the period", "cycle 2")
def cycle_a_generation_early():
    return certificate(LIFE, at("2o$o!"), cycle(0, 1), "still")


@forges("the pattern does not return after the period", "cycle 2")
def cycle_with_another_shift_on_a_torus():
    return certificate("B3/S23:T8,8", GLIDER, cycle(0, 4, (5, 1)), "oscillator")


@forges("movers part only on the plane", "ash: not on the plane")
def ash_on_a_torus():
    return ash_of(block(0, 0), glider(20, 20), rule="B3/S23:T100,100")


@forges("the pattern is not the union of the movers", "ash 1")
def ash_that_leaves_out_a_block_ahead():
    proved = ash_of(block(0, 0), glider(20, 20))
    return proved | {
        "pattern": ash_of(block(0, 0), glider(20, 20), block(10**30, 10**30))["pattern"]
    }


@forges("a mover has no cells", "ash 2: a mover has no cells")
def empty_mover():
    return ash_of(block(0, 0), (NOTHING, 2, (1, 0)))


@forges("a mover's period is not above 0", "ash 2: a period")
def mover_of_no_time():
    return ash_of((at("3o!"), 0, (0, 0)), glider(20, 20))


@forges("a mover does not return after its period", "ash 2: a mover does not return")
def glider_said_to_fly_away():
    return ash_of(block(40, 40), (GLIDER, 4, (-1, -1)))


@forges("two resting movers may touch", "ash 3")
def blinkers_that_touch_in_their_other_phase():
    return ash_of((at("o$o$o!"), 2, (0, 0)), (at("o$o$o!", 4, 0), 2, (0, 0)), kind="oscillator")


@forges("two resting movers may touch", "ash 3")
def block_listed_twice():
    return ash_of(block(0, 0), block(0, 0), kind="still")


@forges("two movers travel at one velocity", "ash 4: two movers have one velocity")
def gliders_listed_apart():
    return ash_of(glider(0, 0), (at("bo$2bo$3o!", 99, 0), 8, (2, 2)), kind="spaceship")


@forges("two movers may yet meet", "ash 4: two movers may meet")
def glider_aimed_at_a_far_block():
    return ash_of(glider(0, 0), block(10**30, 10**30))


@forges("two movers may yet meet", "ash 4: two movers may meet")
def glider_a_cell_too_near():
    return ash_of(block(0, 0), glider(13, 0))


@forges("growth is proved only on the plane", "growth: not on the plane")
def growth_on_a_torus():
    return from_the_start(SOLID + ":T500,500", SQUARE, "quadratic-growth")


@forges("the period is not above 0", "growth: the period")
def growth_of_no_time():
    return filler(replace(SQUARE, period=0))


@forges("a core outruns light", "growth 1")
def core_faster_than_light():
    return filler(with_core(SQUARE, (2, 0)))


@forges("a chain or face names no core", "growth 2: a corner is no core")
def chain_to_no_core():
    forged = filler(SQUARE)
    forged["proof"]["chains"][0]["cores"] = [1, 4]
    return forged


@forges("a chain or face names no core", "growth 2: a corner is no core")
def face_at_no_core():
    forged = filler(SQUARE)
    forged["proof"]["faces"][0]["cores"] = [2**64 - 1, 1, 2]
    return forged


@forges("a chain or face has one core twice", "growth 2: a corner twice")
def chain_to_its_own_start():
    return filler(replace(SQUARE, chains=[*SQUARE.chains, ([0, 0], NOTHING)]))


@forges("a chain or face has one core twice", "growth 2: a corner twice")
def face_with_two_corners():
    return filler(replace(SQUARE, faces=[*SQUARE.faces, ([0, 1, 0], NOTHING)]))


@forges("two chains have the same ends", "growth 2: the same corners twice")
def chain_there_and_back():
    return filler(replace(SQUARE, chains=[*SQUARE.chains, ([2, 1], NOTHING)]))


@forges("two faces have the same corners", "growth 2: the same corners twice")
def face_counted_three_times():
    tile = SQUARE.faces[0][1]
    return filler(replace(SQUARE, faces=[*SQUARE.faces, ([2, 0, 1], tile), ([1, 0, 2], tile)]))


@forges("two edges cross", "growth 3: two edges cross")
def both_diagonals():
    return filler(replace(SQUARE, chains=[*SQUARE.chains, ([0, 3], NOTHING)]))


@forges("a core lies in a face", "growth 3: a core lies inside")
def core_in_a_face():
    return filler(with_core(square(2), (-1, -1)))


@forges("a core lies in a face", "growth 3: a core lies inside")
def core_in_a_face_that_turns_the_other_way():
    return filler(with_core(square(2), (1, 1)))


@forges("a core lies on another, or on an edge", "growth 4")
def core_on_an_edge():
    return filler(with_core(SQUARE, (0, 1)))


@forges("a core lies on another, or on an edge", "growth 4")
def core_on_a_core():
    figure = with_core(with_core(wick(), (2, -2)), (2, -2))
    return from_the_start(LIFE, figure, "puffer", 99)


@forges("the size is too small to be safe", "growth 5")
def faces_a_size_too_small():
    return filler(SQUARE, SQUARE.least_size() - 1)


@forges("the size is too small to be safe", "growth 5")
def chain_a_size_too_small():
    return from_the_start(LIFE, wick(), "puffer", wick().least_size() - 1)


@forges("there is no chain or face", "growth 6: there is no")
def block_said_to_grow():
    return from_the_start(LIFE, figure_of(1, [((0, 0), BLOCK)]), "linear-growth")


@forges("a chain is empty", "growth 6: a chain or a filling is empty")
def links_that_cancel():
    figure = figure_of(1, [((0, 0), NOTHING), ((1, 0), NOTHING)], [([0, 1], at("2o!"))])
    return from_the_start(LIFE, fit_cores(figure, 30, BLOCK), "linear-growth")


@forges("a face is empty", "growth 6: a chain or a filling is empty")
def tiles_that_cancel():
    cores = [(step, NOTHING) for step in [(0, 0), (1, 0), (0, 1)]]
    figure = figure_of(1, cores, faces=[([0, 1, 2], at("b2o$obo$2o!"))])
    return from_the_start(LIFE, fit_cores(figure, 30, BLOCK), "quadratic-growth")


@forges("the pattern is not the skeleton at its size", "growth 7")
def hole_that_heals():
    holed = SQUARE.at_size(30) - {(0, 0)}
    return certificate(SOLID, holed, growth(0, 30, SQUARE), "quadratic-growth")


@forges("a period later, the pattern is not the skeleton one size larger", "growth 8")
def spark_said_to_last():
    return from_the_start(LIFE, with_core(wick(), (2, -2), at("o!")), "puffer")


@pytest.mark.parametrize(("make", "ours", "pythons"), FORGERIES)
def test_a_forged_proof_is_rejected_for_its_own_reason(make, ours, pythons):
    forged = make()
    assert rejection(forged) == ours
    assert python_rejection(forged).startswith(pythons)


def test_each_bound_itself_is_accepted():
    assert both_accept(ash_of(block(0, 0), glider(14, 0)))
    assert both_accept(ash_of(block(0, 0), block(4, 0), kind="still"))
    assert both_accept(filler(SQUARE, SQUARE.least_size()))
    assert both_accept(from_the_start(LIFE, wick(), "puffer"))
    assert both_accept(from_the_start(LIFE, with_core(wick(), (2, -2)), "puffer"))
