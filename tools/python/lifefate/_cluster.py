"""Spreads ranges of soups over a Dask cluster."""

import time
from typing import Any

from . import _core
from ._plan import Plan

# A range that takes down this many workers, over Dask's own retries, is given up.
_MOST_LOSSES = 5


def search_on_worker(version: str, task: str, part: range, record: int) -> tuple[str, float]:
    if version != _core.version:
        raise RuntimeError(f"a worker has lifefate {_core.version}, and the client {version}")
    start = time.monotonic()
    return _core.search_range(task, part.start, len(part), record), time.monotonic() - start


def search_on_cluster(client: Any, job: _core.SearchJob) -> None:
    """Adds to the job each range that it lacks, in any order."""
    from distributed import KilledWorker, as_completed

    plan = Plan(range(*gap) for gap in job.missing())
    task = job.task()
    under_way: dict[Any, tuple[range, int]] = {}
    finishing = as_completed(loop=client.loop)

    def submit(part: range, losses: int) -> None:
        details = (_core.version, task, part, job.record())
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
                census, seconds = future.result()
            except KilledWorker:
                if losses == _MOST_LOSSES:
                    raise
                submit(part, losses + 1)
                continue
            job.add(census)
            plan.note_pace(part, seconds)
            keep_busy()
    finally:
        job.save()
        if under_way and client.status == "running":
            client.cancel(list(under_way))
