"""Spreads ranges of soups over a Dask cluster."""

from collections.abc import Generator
from typing import Any

from . import _core
from ._plan import Plan
from ._tally import Soups, Tally, take_tally

# A range that takes down this many workers, over Dask's own retries, is given up.
_MOST_LOSSES = 5


def search_on_worker(version: str, soups: Soups, part: range, record: int) -> tuple[Tally, float]:
    if version != _core.version:
        raise RuntimeError(f"a worker has lifefate {_core.version}, and the client {version}")
    return take_tally(soups, part, record, 1)


def tallies_from_cluster(
    client: Any, soups: Soups, plan: Plan
) -> Generator[tuple[Tally, float], None, None]:
    """Yields for each of the plan's ranges, in any order. Closing it cancels those that wait."""
    from distributed import KilledWorker, as_completed

    under_way: dict[Any, tuple[range, int]] = {}
    finishing = as_completed(loop=client.loop)

    def submit(part: range, losses: int) -> None:
        details = (_core.version, soups, part, plan.tally.record)
        future = client.submit(search_on_worker, *details, pure=False)
        under_way[future] = (part, losses)
        finishing.add(future)

    def keep_busy() -> None:
        # Only a few tasks wait at a time, so a search may be of any size and the cluster may grow.
        threads = max(sum(client.nthreads().values()), 1)
        while len(under_way) < 2 * threads + 1 and (part := plan.next_range(threads)):
            submit(part, 0)

    try:
        keep_busy()
        for future in finishing:
            part, losses = under_way.pop(future)
            try:
                result = future.result()
            except KilledWorker:
                if losses == _MOST_LOSSES:
                    raise
                submit(part, losses + 1)
                continue
            yield result
            keep_busy()
    finally:
        if under_way and client.status == "running":
            client.cancel(list(under_way))
