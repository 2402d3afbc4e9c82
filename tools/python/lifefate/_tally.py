"""What some ranges of soups gave. Tallies add up in any order, and to the same sum."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from . import _core


@dataclass(frozen=True)
class Soups:
    """All that decides what a soup of a given number becomes."""

    rule: str
    seed: str
    max_generations: int


def _joined(ranges: Sequence[range]) -> list[range]:
    joined: list[range] = []
    for part in sorted(ranges, key=lambda each: each.start):
        if joined and part.start < joined[-1].stop:
            raise ValueError(f"soup {part.start} would be counted twice")
        start = joined.pop().start if joined and part.start == joined[-1].stop else part.start
        joined.append(range(start, part.stop))
    return joined


@dataclass(frozen=True)
class Tally:
    finished: Sequence[range] = ()
    finds: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """By apgcode: the count, and the first soup that gave it."""
    longest: tuple[int, int] | None = None
    """A soup and its lifespan."""
    growing: Sequence[int] = ()
    unknown: Sequence[int] = ()

    @property
    def record(self) -> int:
        return self.longest[1] if self.longest else 0

    def __add__(self, other: Tally) -> Tally:
        # As the engine's SoupCensus::append does, but for ranges in any order.
        finds = dict(self.finds)
        for apgcode, (count, soup) in other.finds.items():
            earlier_count, earlier_soup = finds.get(apgcode, (0, soup))
            finds[apgcode] = (earlier_count + count, min(earlier_soup, soup))
        lives = [life for life in (self.longest, other.longest) if life]
        lives.sort(key=lambda life: (-life[1], life[0]))
        return Tally(
            _joined([*self.finished, *other.finished]),
            finds,
            lives[0] if lives else None,
            sorted([*self.growing, *other.growing]),
            sorted([*self.unknown, *other.unknown]),
        )

    def missing(self, wanted: range) -> list[range]:
        """What is left of `wanted`, which holds the finished ranges."""
        starts = [wanted.start, *(part.stop for part in self.finished)]
        stops = [*(part.start for part in self.finished), wanted.stop]
        return [gap for gap in map(range, starts, stops) if gap]


def take_tally(soups: Soups, part: range, record: int, threads: int) -> tuple[Tally, float]:
    """Searches one range, and times it. Lives shorter than `record` may go unreported."""
    start = time.monotonic()
    census = _core.search_range(
        soups.rule, soups.seed, soups.max_generations, part.start, len(part), record, threads
    )
    return Tally([part], *census), time.monotonic() - start
