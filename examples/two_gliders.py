#!/usr/bin/env python3
"""Finds every way in which two gliders can collide, and tabulates what becomes of them."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

import lifefate
from lifefate import Pattern

GLIDER = lifefate.load("glider")  # It flies down and to the right.
REACH = 12
DISTANCE = 20


def last_moment_apart(first: Pattern, second: Pattern) -> Pattern | None:
    """The two, just before they first disturb each other. None if they never do."""
    for _ in range(8 * DISTANCE):
        both = first | second
        first, second = first[1], second[1]
        if both[1] != first | second:
            return both
    return None


def canonical(pattern: Pattern) -> str:
    """The same text for a pattern wherever it is, and however it is turned or mirrored."""
    views = [side.rotate(turns) for side in (pattern, pattern.flip()) for turns in range(4)]
    return min(view.to_text("csv") for view in views)


def collisions() -> Iterator[Pattern]:
    """Head-on and at a right angle, over all lanes and timings that come near."""
    first = GLIDER.shift(-DISTANCE, -DISTANCE)
    offsets = range(-REACH, REACH + 1)
    for turns, phase, dx, dy in product((1, 2), range(4), offsets, offsets):
        meeting = last_moment_apart(first, first[phase].rotate(turns).shift(dx, dy))
        if meeting:
            yield meeting


def outcome(pattern: Pattern) -> str:
    census = pattern.classify().to_dict().get("census", {})
    parts = (f"{entry['count']} {entry.get('name', code)}" for code, entry in census.items())
    return ", ".join(parts) or "nothing"


def main() -> None:
    distinct = {canonical(pattern): pattern for pattern in collisions()}
    print(f"{len(distinct)} collisions")
    for result, count in Counter(map(outcome, distinct.values())).most_common():
        print(f"{count:4}  {result}")


if __name__ == "__main__":
    main()
