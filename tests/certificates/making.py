"""Certificates that no search made, true or not."""

from dataclasses import replace

from checking.cells import ORIGIN, corners, dot, length, minus, odd, plus, shifted
from checking.figure import Figure
from checking.growth import read_figure
from checking.reading import from_rle

LIFE = "B3/S23"
# Under this rule a cell grows into a solid square, and under the next into a striped one.
SOLID = "B12345678/S012345678"
STRIPED = "B12356/S1578"


def at(rle, x=0, y=0):
    return shifted(from_rle(rle), (x, y))


def rle_of(cells):
    def run(count, letter):
        return f"{count if count > 1 else ''}{letter}" if count else ""

    left, top = corners(cells)[0] if cells else (0, 0)
    text, x, y = "", left, top
    for row, column in sorted(cell[::-1] for cell in cells):
        text += run(row - y, "$") + run(column - (x if row == y else left), "b") + "o"
        x, y = column + 1, row
    return {"x": str(left), "y": str(top), "rle": text + "!"}


def shift_of(vector):
    return {"dx": str(vector[0]), "dy": str(vector[1])}


def certificate(rule, cells, proof, kind, **claims):
    return {
        "format": "lifefate certificate",
        "version": 1,
        "fate": {"rule": rule, "class": kind, **claims},
        "pattern": {"rule": rule, "cells": rle_of(cells)},
        "proof": proof,
    }


def cycle(generation, period, shift=(0, 0)):
    return {
        "kind": "cycle",
        "generation": str(generation),
        "period": str(period),
        "shift": shift_of(shift),
    }


def ash(generation, *movers):
    entries = [
        {"cells": rle_of(cells), "period": str(period), "displacement": shift_of(displacement)}
        for cells, period, displacement in movers
    ]
    return {"kind": "ash", "generation": str(generation), "movers": entries}


def growth(generation, size, figure):
    def entries(listed):
        return [{"cores": numbers, "cells": rle_of(cells)} for numbers, cells in listed]

    return {
        "kind": "growth",
        "generation": str(generation),
        "period": str(figure.period),
        "size": str(size),
        "cores": [
            {"step": shift_of(step), "cells": rle_of(cells)}
            for step, (_, cells) in zip(figure.steps, figure.cores, strict=True)
        ],
        "chains": entries(figure.chains),
        "faces": entries(figure.faces),
    }


def figure_of(period, cores, chains=(), faces=()):
    """Each core is its step and its cells."""
    numbered = [([number], cells) for number, (_, cells) in enumerate(cores)]
    return Figure(period, [step for step, _ in cores], numbered, list(chains), list(faces))


def fit_cores(figure, size, cells):
    """Makes S(size) these cells, by giving each one that is amiss to the nearest core."""
    anchors = [plus(ORIGIN, step, size) for step in figure.steps]
    for cell in cells ^ figure.at_size(size):
        _, nearest = min((length(minus(cell, anchor)), n) for n, anchor in enumerate(anchors))
        numbers, own = figure.cores[nearest]
        figure.cores[nearest] = numbers, own ^ {minus(cell, anchors[nearest])}
    return figure


def fit_chains(figure, size, cells, centre, reach):
    """Gives each chain what is amiss in its middle link. `size` is even, and no link has cells."""
    amiss = cells ^ figure.at_size(size)
    for number, (ends, _) in enumerate(figure.chains):
        first, last = figure.points(ends)
        pitch = minus(last, first)
        seen = shifted(amiss, plus(centre, plus(first, last), size // 2), -1)
        link = {c for c in seen if length(c) <= reach and 0 <= dot(c, pitch) < dot(pitch, pitch)}
        figure.chains[number] = ends, shifted(link, centre)
    return figure


def from_the_start(rule, figure, kind, size=None, **claims):
    """The pattern is S(size) itself, so that condition 7 holds whatever the figure is."""
    size = figure.least_size() if size is None else size
    return certificate(rule, figure.at_size(size), growth(0, size, figure), kind, **claims)


def square(period=1):
    """The figure of a solid square under SOLID. The chain makes up for the shared edge."""
    tile = frozenset((x, y) for x in range(2 * period) for y in range(2 * period))
    cores = [((x * period, y * period), frozenset()) for y in (-1, 1) for x in (-1, 1)]
    return figure_of(period, cores, [([1, 2], tile)], [([0, 1, 2], tile), ([3, 1, 2], tile)])


def with_core(figure, step, cells=frozenset()):
    added = [len(figure.cores)], cells
    return replace(figure, steps=[*figure.steps, step], cores=[*figure.cores, added])


def with_twin(figure, offset):
    """The figure and a shifted copy of it, added modulo 2."""
    lists = figure.cores, figure.chains, figure.faces
    doubled = ([(ends, cells ^ shifted(cells, offset)) for ends, cells in each] for each in lists)
    return Figure(figure.period, figure.steps, *doubled)


def with_chain_cut(proof, before, after):
    """The same growth at a longer period, with a new core that cuts its one chain in that ratio."""
    old, times = read_figure(proof), before + after
    (((first, last), link),) = old.chains
    pitch = minus(old.steps[last], old.steps[first])
    steps = [plus(ORIGIN, step, times) for step in old.steps]
    figure = replace(old, period=old.period * times, steps=steps)
    figure = with_core(figure, plus(steps[first], pitch, before))
    figure.chains = [
        ([end, len(steps)], odd(cell for k in range(links) for cell in shifted(link, pitch, k)))
        for end, links in ((first, before), (last, after))
    ]
    size = figure.least_size()
    return fit_cores(figure, size, old.at_size(size * times))
