"""The results file of a search. docs/python.md describes it."""

import json
import os
from pathlib import Path
from typing import Any

from . import _core
from ._errors import InputError
from ._tally import Soups, Tally

_FORMAT = "lifefate-search"
_VERSION = 1


def write_results(path: Path, soups: Soups, tally: Tally) -> None:
    longest = tally.longest and {"soup": str(tally.longest[0]), "lifespan": str(tally.longest[1])}
    fields = {
        "format": _FORMAT,
        "version": _VERSION,
        "rule": soups.rule,
        "seed": soups.seed,
        "max_generations": str(soups.max_generations),
        "finished": [
            {"first": str(part.start), "soups": str(len(part))} for part in tally.finished
        ],
        "census": {
            apgcode: {"count": str(count), "soup": str(soup)}
            for apgcode, (count, soup) in sorted(tally.finds.items())
        },
        "longest": longest,
        "growing": [str(soup) for soup in tally.growing],
        "unknown": [str(soup) for soup in tally.unknown],
    }
    _core.replace_file(os.fsencode(path), (json.dumps(fields, indent=1) + "\n").encode())


def _number(digits: object) -> int:
    if not (isinstance(digits, str) and digits.isascii() and digits.isdigit()):
        raise ValueError(f"{digits!r} is not a count in quotes")
    return int(digits)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{value!r} is not text")
    return value


def _tally_in(fields: dict[str, Any]) -> Tally:
    parts = [(_number(part["first"]), _number(part["soups"])) for part in fields["finished"]]
    longest = fields["longest"]
    # Adding sorts the lists, and refuses ranges that overlap.
    tally = Tally() + Tally(
        [range(first, first + count) for first, count in parts],
        {k: (_number(v["count"]), _number(v["soup"])) for k, v in fields["census"].items()},
        None if longest is None else (_number(longest["soup"]), _number(longest["lifespan"])),
        [_number(soup) for soup in fields["growing"]],
        [_number(soup) for soup in fields["unknown"]],
    )
    samples = [soup for _, soup in tally.finds.values()]
    for soup in (*samples, *(tally.longest or ())[:1], *tally.growing, *tally.unknown):
        if not any(soup in part for part in tally.finished):
            raise ValueError(f"soup {soup} is counted, but in no finished range")
    return tally


def read_results(path: Path) -> tuple[Soups, Tally] | None:
    """None if there is no file yet, or an empty one."""
    try:
        content = path.read_bytes()
        fields = json.loads(content) if content else None
    except FileNotFoundError:
        return None
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not a results file: {error.msg}") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: can't read: {error}") from None
    if not content:
        return None
    if not isinstance(fields, dict) or fields.get("format") != _FORMAT:
        raise InputError(f'{path}: not a results file: its "format" is not "{_FORMAT}"')
    if fields.get("version") != _VERSION:
        version = json.dumps(fields.get("version"))
        raise InputError(f"{path}: its version is {version}, not {_VERSION}; try a later lifefate")
    try:
        soups = Soups(
            _text(fields["rule"]), _text(fields["seed"]), _number(fields["max_generations"])
        )
        return soups, _tally_in(fields)
    except KeyError as error:
        raise InputError(f"{path}: the results are damaged: {error} is missing") from None
    except (AttributeError, TypeError, ValueError) as error:
        raise InputError(f"{path}: the results are damaged: {error}") from None
