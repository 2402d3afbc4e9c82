"""Spreads ranges of soups over a Dask cluster."""

from collections.abc import Callable, Generator, Iterator
from itertools import islice
from typing import Any

from ._tally import Soups, Tally, take_tally

# A range that takes down this many workers, over Dask's own retries, is given up.
_MOST_LOSSES = 5


def cluster_threads(client: Any) -> int:
    return max(int(sum(client.nthreads().values())), 1)


def tallies_from_cluster(
    client: Any, soups: Soups, parts: Iterator[range], record: Callable[[], int]
) -> Generator[Tally, None, None]:
    """Yields one tally for each part, in any order. Closing it cancels what is under way."""
    from distributed import KilledWorker, as_completed

    under_way: dict[Any, tuple[range, int]] = {}
    finishing = as_completed(loop=client.loop)

    def submit(part: range, losses: int) -> None:
        future = client.submit(take_tally, soups, part, record(), 1, pure=False)
        under_way[future] = (part, losses)
        finishing.add(future)

    def keep_busy() -> None:
        # Only a few tasks wait at a time, so a search may be of any size and the cluster may grow.
        for part in islice(parts, max(2 * cluster_threads(client) + 2 - len(under_way), 0)):
            submit(part, 0)

    try:
        keep_busy()
        for future in finishing:
            part, losses = under_way.pop(future)
            try:
                tally = future.result()
            except KilledWorker:
                if losses == _MOST_LOSSES:
                    raise
                submit(part, losses + 1)
                continue
            yield tally
            keep_busy()
    finally:
        if under_way and client.status == "running":
            client.cancel(list(under_way))
