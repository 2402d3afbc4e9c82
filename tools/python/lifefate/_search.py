import json
import operator
import os
import time
import warnings
from collections.abc import Generator
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from . import _core
from ._cluster import tallies_from_cluster
from ._errors import InputError
from ._pattern import Pattern
from ._plan import Plan
from ._results import read_results, write_results
from ._tally import Soups, Tally, take_tally

_SECONDS_BETWEEN_SAVES = 1
_MOST_THREADS = 1024


@dataclass(frozen=True)
class SearchResult:
    """The census of a search. A soup is given as the text that `load` takes."""

    _json: str

    def to_dict(self) -> dict[str, Any]:
        """What `lifefate search --json` prints."""
        fields: dict[str, Any] = json.loads(self._json)
        return fields

    @property
    def soups(self) -> int:
        return int(self.to_dict()["soups"])

    @property
    def seed(self) -> str:
        return str(self.to_dict()["seed"])

    @property
    def first(self) -> int:
        return int(self.to_dict()["first"])

    @property
    def rule(self) -> str:
        return str(self.to_dict()["rule"])

    @property
    def census(self) -> dict[str, int]:
        """How many there were of each object, by apgcode, the commonest first."""
        return {code: int(find["count"]) for code, find in self.to_dict()["census"].items()}

    @property
    def samples(self) -> dict[str, str]:
        """The first soup that gave each object."""
        return {code: find["sample"] for code, find in self.to_dict()["census"].items()}

    @property
    def longest(self) -> tuple[str, int] | None:
        """The longest-lived soup that settles, and its lifespan."""
        life = self.to_dict()["longest"]
        return None if life is None else (life["soup"], int(life["lifespan"]))

    @property
    def growing(self) -> list[str]:
        """The soups that grow forever. They add nothing to the census."""
        return list(self.to_dict()["growing"])

    @property
    def unknown(self) -> list[str]:
        """The soups with no proof. They add nothing to the census."""
        return list(self.to_dict()["unknown"])

    def __reduce__(self) -> tuple[Any, ...]:
        return SearchResult, (self._json,)

    def __repr__(self) -> str:
        return (
            f"<SearchResult: {self.soups:,} soups of seed {self.seed!r}, {len(self.census)} kinds>"
        )


def _settle_soups(
    saved: Soups | None, rule: str | None, seed: str | None, max_generations: int | None
) -> Soups:
    """What was not given is as in the results file, or else the default."""
    usual = saved or Soups("B3/S23", _core.fresh_seed(), _core.soup_generations)
    soups = Soups(
        Pattern(rule=usual.rule if rule is None else rule).rule,
        usual.seed if seed is None else seed,
        usual.max_generations if max_generations is None else operator.index(max_generations),
    )
    if not isinstance(soups.seed, str):
        raise TypeError("the seed is text, such as 'a'")
    if soups.max_generations < 0:
        raise InputError("max_generations can't be negative")
    if ":" in soups.rule:
        raise InputError("soups run on the plane; give a rule with no grid")
    if soups.seed[-1:].isdigit():
        message = f"the seed {soups.seed!r} ends in a digit, so it shares soups with other seeds"
        warnings.warn(message, stacklevel=3)
    return soups


def _check_resumable(path: Path, saved: Soups, tally: Tally, soups: Soups, wanted: range) -> None:
    for name, value in asdict(saved).items():
        if value != getattr(soups, name):
            raise InputError(f"{path}: its {name} is {value!r}, not {getattr(soups, name)!r}")
    for part in tally.finished:
        if part.start < wanted.start or part.stop > wanted.stop:
            raise InputError(
                f"{path}: it counts soups {part.start} to {part.stop - 1}, which this search "
                "doesn't cover; ask for them too, or name another file"
            )


def _tallies_from_here(
    threads: int | None, soups: Soups, plan: Plan
) -> Generator[tuple[Tally, float], None, None]:
    while part := plan.next_range(1):
        yield take_tally(soups, part, plan.tally.record, min(threads or 0, _MOST_THREADS))


def _follow(
    plan: Plan, parts: Generator[tuple[Tally, float], None, None], soups: Soups, path: Path | None
) -> None:
    """Adds the parts to the plan as they come, and keeps the results file up to date."""

    def save() -> float:
        if path:
            write_results(path, soups, plan.tally)
        return time.monotonic()

    # A file that can't be written is found out before any work.
    saved_at = save()
    try:
        with closing(parts):
            for part, seconds in parts:
                plan.add(part, seconds)
                if time.monotonic() > saved_at + _SECONDS_BETWEEN_SAVES:
                    saved_at = save()
    finally:
        save()


def search(
    soups: int,
    seed: str | None = None,
    *,
    first: int = 0,
    rule: str | None = None,
    max_generations: int | None = None,
    threads: int | None = None,
    client: Any = None,
    results: str | os.PathLike[str] | None = None,
) -> SearchResult:
    """Takes the census of `soups` random soups, from number `first`, and proves each one's fate.

    It runs on `threads` here (default: all cores), or on the cluster of a Dask `client`, with the
    same result. With `results`, that file is kept up to date, and a search goes on from it.
    """
    wanted = range(first, first + operator.index(soups))
    if first < 0 or soups < 0 or wanted.stop >= 2**63:
        raise InputError("soups and first can't be negative, and their sum must be under 2^63")
    if threads is not None and threads < 1:
        raise InputError("threads is 1 or more")
    path = None if results is None else Path(results)
    saved, tally = (path and read_results(path)) or (None, Tally())
    source = _settle_soups(saved, rule, seed, max_generations)
    if path and saved:
        _check_resumable(path, saved, tally, source, wanted)

    plan = Plan(wanted, tally)
    if client is None:
        parts = _tallies_from_here(threads, source, plan)
    else:
        parts = tallies_from_cluster(client, source, plan)
    _follow(plan, parts, source, path)
    census = (plan.tally.finds, plan.tally.longest, plan.tally.growing, plan.tally.unknown)
    return SearchResult(_core.search_json(source.rule, source.seed, first, len(wanted), census))
