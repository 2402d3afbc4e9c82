"""Seeded edits of real certificates. `verify` survives each, and accepts only what is true."""

import json
import random
from collections import Counter
from contextlib import suppress

import pytest
from checker import UNCHECKED
from checking.errors import Malformed, Refuted, Unsupported
from checking.reading import cells_of, from_rle, parse
from judging import python_confirms, verify
from making import rle_of
from subjects import classified, real

NAMES = ["traffic-light", "glider", "block-and-glider", "torus", "tube", "dot-puffer", "solid"]
ODDITIES = [None, True, 0, -1, 1.5, "", "x", "1e3", "0", "-1", str(2**63), str(-(10**30)), [], {}]
# Some edits ask for a very long run. Running out of time is a right answer to them.
BUDGET = "--timeout", "1", "--max-memory", "2G"


def places(value):
    """Each container within `value`, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def nudged(value, chance):
    """A value of the same form that is nearly the same, or else an oddity."""
    if isinstance(value, int):
        return value + chance.choice([-1, 1])
    if isinstance(value, str) and value.lstrip("-").isdigit():
        return str(int(value) + chance.choice([-4, -1, 1, 2, 4, int(value)]))
    if isinstance(value, str) and value.endswith("!"):
        return rle_of(set(from_rle(value)) ^ {(chance.randrange(5), chance.randrange(5))})["rle"]
    if isinstance(value, list) and value:
        return chance.choice([value[::-1], value[1:], [*value, chance.choice(value)]])
    return chance.choice(ODDITIES)


def edit(certificate, chance):
    """Changes one value, and gives the name of the part that it is in."""
    part = chance.choice(["proof", "proof", "proof", "fate", "pattern"])
    container, key = chance.choice(list(places(certificate[part])))
    match chance.randrange(10):
        case 0:
            del container[key]
        case 1:
            container[key] = chance.choice(ODDITIES)
        case _:
            container[key] = nudged(container[key], chance)
    return part


def assert_true(certificate):
    """Neither the Python checker nor a search of the pattern finds otherwise."""
    with suppress(Unsupported):
        python_confirms(certificate)
    pattern, claims = certificate["pattern"], certificate["fate"]
    cells = rle_of(cells_of(pattern))
    text = f"#CXRLE Pos={cells['x']},{cells['y']}\nx = 0, y = 0\n{cells['rle']}"
    truth = json.loads(classified("-", pattern["rule"], text))["fate"]
    # A name may be left out, and a source's box is where it is at the proof's generation.
    for key in claims.keys() - {"input", "settled_by"}:
        free = {"name", "box"} if key == "sources" else {"name"}
        assert without(claims[key], free) == without(truth[key], free)


def without(value, keys):
    if isinstance(value, list):
        return [without(each, keys) for each in value]
    if isinstance(value, dict):
        return {key: without(each, keys) for key, each in value.items() if key not in keys}
    return value


@pytest.mark.parametrize("name", NAMES)
def test_the_checkers_agree_on_an_edited_value(name):
    codes = Counter()
    for seed in range(45):
        certificate = real(name)
        if seed % 2:  # With few claims, more edits of the proof leave it true.
            certificate["fate"] = {key: certificate["fate"][key] for key in ("rule", "class")}
        part = edit(certificate, random.Random(f"{name} {seed}"))
        code, printed = verify(certificate, *BUDGET)
        print(seed, json.dumps(certificate), printed)  # It is shown if the test fails.
        codes[code] += 1
        if code == 0:
            assert_true(certificate)
        elif code != 4 and part == "proof" and not certificate["fate"].keys() & UNCHECKED:
            with pytest.raises((Refuted if code == 1 else Malformed, Unsupported)):
                python_confirms(certificate)
    assert codes.keys() >= {0, 1, 3}


@pytest.mark.parametrize("name", ["glider", "block-and-glider", "solid"])
def test_an_edited_byte_is_refused_or_does_no_harm(name):
    original = json.dumps(real(name)).encode()
    refused = 0
    for seed in range(25):
        chance = random.Random(f"{name} {seed}")
        start = chance.randrange(len(original))
        piece = chance.choice(
            [b"", b"\0", b"\xff", b'"', b"\\", b"[", b"}", b",", b"-", b"1", b" "]
        )
        edited = original[:start] + piece + original[start + chance.randrange(3) :]
        code, printed = verify(edited, *BUDGET)
        print(seed, edited, printed)
        if code == 0:
            assert_true(parse(edited))
        refused += code in (1, 3)
    assert refused > 0
