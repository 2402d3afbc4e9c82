"""Cuts the soups that a search still needs into ranges of a few seconds' work."""

from collections.abc import Iterable

# That is all that a stop or a lost worker costs, under however slow a rule.
_SECONDS_PER_RANGE = 2.5
_FIRST_RANGE = 16
_MOST_GROWTH = 8


class Plan:
    def __init__(self, missing: Iterable[range]) -> None:
        self._gaps = list(missing)
        self._soups_timed = 0
        self._seconds = 1e-9

    def next_range(self, searchers: int) -> range:
        """Empty when all are handed out. The last are short, so that the searchers end together."""
        if not self._gaps:
            return range(0)
        timely = int(self._soups_timed / self._seconds * _SECONDS_PER_RANGE) + 1
        size = min(timely, _MOST_GROWTH * self._soups_timed) or _FIRST_RANGE
        if searchers > 1:
            size = min(size, sum(map(len, self._gaps)) // (2 * searchers) + _FIRST_RANGE)
        gap = self._gaps.pop(0)
        if gap[size:]:
            self._gaps.insert(0, gap[size:])
        return gap[:size]

    def note_pace(self, part: range, seconds: float) -> None:
        self._soups_timed += len(part)
        self._seconds += seconds
