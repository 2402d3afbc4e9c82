#!/usr/bin/env python3
"""Finds every way in which two gliders can collide, and tabulates what becomes of them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import product

import lifefate
from lifefate import Pattern

GLIDER = lifefate.load("glider")  # It flies down and to the right.
REACH = 12
DISTANCE = 20
LONG_AFTER = 8 * DISTANCE


def last_moment_apart(first: Pattern, second: Pattern) -> Pattern | None:
    """The two, just before they first disturb each other. None if they never do."""
    both = first | second

    def are_disturbed(time: int) -> bool:
        return both[time] != first[time] | second[time]

    if not are_disturbed(LONG_AFTER):
        return None
    return both[bisect_left(range(LONG_AFTER), True, key=are_disturbed) - 1]


def canonical(pattern: Pattern) -> str:
    """The same text for a pattern wherever it is, and however it is turned or mirrored."""
    views = [side.rotate(turns) for side in (pattern, pattern.flip()) for turns in range(4)]
    return min(view.to_text("csv") for view in views)


def collisions() -> Iterator[Pattern]:
    """Head-on and at a right angle, over all lanes and timings that come near."""
    first = GLIDER.shift(-DISTANCE, -DISTANCE)
    for turns, delay, lane in product((1, 2), range(-4 * REACH, 4 * REACH), range(-REACH, REACH)):
        second = first[delay % 4].shift(delay // 4 + lane, delay // 4).rotate(turns)
        meeting = last_moment_apart(first, second)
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
