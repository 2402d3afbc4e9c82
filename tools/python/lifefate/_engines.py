"""Engines remember their results, so they are kept between calls and lent out one at a time."""

from collections.abc import Callable
from typing import TypeVar

from . import _core

_Result = TypeVar("_Result")

# The last one used is lent first. `pop` and `append` are atomic, so threads need no lock.
_idle: list[_core.Engine] = []


def with_engine(work: Callable[[_core.Engine], _Result]) -> _Result:
    try:
        engine = _idle.pop()
    except IndexError:
        engine = _core.Engine()
    try:
        return work(engine)
    except MemoryError:
        if not _idle:
            raise
        _idle.clear()  # What other threads' engines remember counts against the same cap.
        return work(engine)
    finally:
        _idle.append(engine)


def clear_cache() -> None:
    """Frees the results that are remembered to speed up later jumps. No pattern changes."""
    _idle.clear()
