"""What the two checkers say of a certificate."""

import json
import re
import subprocess

import checker
import pytest
from checking.errors import Refuted
from conftest import Program


def verify(certificate, *options):
    """The exit code of `lifefate verify`, and the one JSON object that it prints."""
    result = subprocess.run(
        [Program.path, "verify", "-", "--json", "--threads", "1", *options],
        input=certificate if isinstance(certificate, bytes) else json.dumps(certificate).encode(),
        capture_output=True,
        timeout=300,
        check=False,
    )
    # A sanitizer also exits with 1, but not with just our own line.
    assert result.returncode in (0, 1, 3, 4), result.stderr
    assert re.fullmatch(rb"(lifefate: .*\n)?", result.stderr), result.stderr
    return result.returncode, json.loads(result.stdout)


def accepted(certificate):
    """The fate that `verify` prints."""
    code, printed = verify(certificate)
    assert code == 0, printed
    return printed


def rejection(certificate):
    """The reason that `verify` gives."""
    code, printed = verify(certificate)
    assert code == 1, printed
    return printed["error"].partition("rejected: ")[2]


def python_confirms(certificate):
    return checker.check(json.dumps(certificate).encode())["confirmed"]


def python_rejection(certificate):
    with pytest.raises(Refuted) as caught:
        python_confirms(certificate)
    return str(caught.value)


def both_accept(certificate):
    return python_confirms(certificate).items() <= accepted(certificate).items()
